"""Training the tagger: first on treebanks, then also on text that this first one has labelled."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from genus.analysis.phrases import Sentence
from genus.analysis.priors import TEXT
from genus.analysis.reader import Reader
from genus.analysis.tagger import (
    CLASSES,
    Cell,
    Counts,
    Row,
    Tagger,
    cells_of,
    features_of,
    uses_by_class,
)
from genus.exports import Export
from scripts.data.learners import essays
from scripts.data.treebanks import sentences_of
from scripts.tagger.corpora import Corpus, corpus_of, everyday
from scripts.tagger.examples import (
    Example,
    analysed,
    as_written,
    corrected,
    from_corpus,
    unread,
    with_cells,
    with_titles_as_nouns,
)
from scripts.tagger.network import Network, Recipe
from scripts.tagger.variation import Variation

# How many words and verbs it knows by name, and how often any other feature must occur.
_WORDS, _VERBS, _FEWEST_USES = 500, 200, 15
# They are few beside a treebank, so each counts for more.
_EVERYDAY_COPIES = 3
# A class that the first network is this sure of is taken for the word's.
_SURE = 0.9


def _counts(reader: Reader, examples: Sequence[Example], gold: Sequence[Example]) -> Counts:
    grammar, features = reader.language.grammar, Counter[str]()
    for text, count in Counter(word.text for each in examples for word in each).items():
        spelling = reader.spelling(text)
        uses = uses_by_class(spelling, TEXT.slip, reader.tagger.cells)
        features.update(dict.fromkeys(features_of(spelling, uses), count))
    kinds = defaultdict[str, list[str]](list)
    for name, count in features.most_common():
        kinds[name.split()[0]] += [name] * (count >= _FEWEST_USES or name.startswith("word"))
    kinds["word"], kinds["verb"] = kinds["word"][:_WORDS], kinds["verb"][:_VERBS]
    cells = Counter(cells_of(grammar))
    cells.update(
        it for each in gold for word in each if word.classes == ("noun",) for it in word.cells
    )
    return Counts(
        sorted(name for names in kinds.values() for name in names),
        [round(cells[cell] / cells.total(), 5) for cell in cells_of(grammar)],
    )


class Trainer:
    def __init__(self, export: Export, recipe: Recipe, seed: int, text: Corpus | None = None):
        """`text` takes the place of a shipped language's treebanks and everyday sentences."""
        self.reader, self.recipe, self.random = Reader(export, TEXT), recipe, Random(seed)
        torch.manual_seed(seed)
        reader, code = self.reader, export.language.code
        self.gold = from_corpus(reader, text or corpus_of(sentences_of(code, "train")))
        if recipe.titles_as_nouns:
            self.gold = [with_titles_as_nouns(reader, each) for each in self.gold]
        self.own = [] if text else from_corpus(reader, everyday(code))
        pairs = [(rows, corrected(reader, rows)) for rows in essays(code, "train")]
        self.essays = [pair for pair in pairs if pair[1]]
        every = self.gold + self.own * _EVERYDAY_COPIES + [right for _, right in self.essays]
        self.counts = _counts(reader, every, self.gold)
        reader.tagger = Tagger(export, self.counts)
        self._row = cache(reader.tagger.row)
        self.variation = Variation(reader, self.random)
        self._label = cache(self._label_row)

    def _label_row(
        self, classes: tuple[str, ...], cells: frozenset[Cell], wrong: bool | None
    ) -> list[float]:
        every = self.reader.tagger.cells
        allowed = [name in classes for name in CLASSES] + [it in cells or not cells for it in every]
        return [*map(float, allowed), float(bool(wrong)), float(wrong is not None)]

    def _rows(self, example: Example) -> list[Row]:
        sentence = unread(self.reader, example)
        return [self._row(each, sentence.priors.slip) for each in sentence.spellings]

    def _batches(self, examples: Sequence[Example]) -> Iterator[list[Example]]:
        """Of one length each, so that nothing is padded."""
        by_length = defaultdict(list)
        for each in examples:
            by_length[len(each)].append(each)
        for length, alike in by_length.items():
            size = max(self.recipe.batch // max(length, 6), 1)
            yield from (alike[start : start + size] for start in range(0, len(alike), size))

    def _loss(self, network: Network, batch: Sequence[Example]) -> Tensor:
        words = torch.from_numpy(np.array(list(map(self._rows, batch))))
        labels = torch.tensor([[self._label(*word[1:]) for word in each] for each in batch])
        classes, cells, wrong, known = torch.split(labels, [*network.outputs, 1], -1)
        *logits, suspected = network.logits(words)
        # Minus the log of the chance of all that a word may be.
        loss = sum(
            (each.logsumexp(-1) - (each - 1e4 * (1 - allowed)).logsumexp(-1)).sum()
            for each, allowed in zip(logits, (classes, cells), strict=True)
        )
        mistakes = functional.binary_cross_entropy_with_logits(
            suspected, wrong, known, reduction="sum"
        )
        return (loss + 2 * mistakes) / self.recipe.batch

    def _fit(self, epoch: Callable[[], list[Example]], recipe: Recipe) -> Network:
        grammar = self.reader.language.grammar
        network = Network(len(self.counts.features), grammar, recipe)
        optimiser = torch.optim.AdamW(
            network.parameters(), weight_decay=recipe.weight_decay, fused=True
        )
        seen = 0
        while seen < recipe.words:
            examples = epoch()
            self.random.shuffle(examples)
            batches = list(self._batches(examples))
            self.random.shuffle(batches)
            for batch in batches:
                seen += sum(map(len, batch))
                if (done := seen / recipe.words) > 1:
                    break
                optimiser.param_groups[0]["lr"] = recipe.peak_rate * min(20 * done, 1 - done)
                optimiser.zero_grad()
                self._loss(network, batch).backward()  # type: ignore[no-untyped-call]
                torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
                optimiser.step()
        return network.eval()

    def _labelled(self, network: Network, examples: Sequence[Example]) -> list[Example]:
        """Each word's likeliest class comes first, and is its only one if that is sure."""
        found = {}
        for batch in self._batches(examples):
            with torch.no_grad():
                chances = network(torch.from_numpy(np.array(list(map(self._rows, batch)))))
            for example, rows in zip(batch, chances.tolist(), strict=True):
                words = []
                for word, row in zip(example, rows, strict=True):
                    own = {name: row[CLASSES.index(name)] for name in word.classes}
                    order = tuple(sorted(own, key=lambda name: -own[name]))
                    sure = own[order[0]] > _SURE * sum(own.values())
                    words.append(word._replace(classes=order[:1] if sure else order))
                found[id(example)] = words
        return [found[id(each)] for each in examples]

    def _analysed(self, examples: Sequence[Example]) -> list[tuple[Example, Sentence]]:
        sentences = [analysed(self.reader, each) for each in examples]
        return [(with_cells(it, each), it) for each, it in zip(examples, sentences, strict=True)]

    def train(self) -> Network:
        gold, vary = self._analysed(self.gold), self.variation
        short = replace(self.recipe, words=self.recipe.words // 8)
        first = self._fit(lambda: vary.epoch(gold) + self.own, short)
        own = self._analysed(self._labelled(first, self.own))
        right = self._analysed(self._labelled(first, [each for _, each in self.essays]))
        written = [
            as_written(self.reader, rows, each)
            for (rows, _), (each, _) in zip(self.essays, right, strict=True)
        ]
        # Beside many essays, the treebank is heard more than once.
        copies = 1 + len(right) // len(gold) // 4
        sentences = (gold + own * _EVERYDAY_COPIES) * copies + right
        return self._fit(lambda: [*vary.epoch(sentences), *map(vary.typed, written)], self.recipe)
