"""What a checker finds: in learners' essays, where mistakes were planted, and in edited text."""

import random
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from genus.analysis.adjectives import declined
from genus.analysis.spellings import Spelling
from genus.exports import Export
from genus.languages.grammar import Slot
from genus.lexicon import lexicon_of
from scripts.data.learners import ENDINGS, Row
from scripts.data.treebanks import Sentence, Token, is_case
from scripts.intervals import score
from scripts.tagger.corpora import corpus_of
from scripts.tagger.scoring import Scores, read_in_parts


class Finding(NamedTuple):
    start: int
    end: int
    suggestion: str | None


# Sentences -> the findings of each.
Checker = Callable[[Sequence[str]], list[list[Finding]]]


def genus_checker(export: Export) -> Checker:
    def check(sentences: Sequence[str]) -> list[list[Finding]]:
        starts = [0, *accumulate(len(each) + 2 for each in sentences)]
        found: list[list[Finding]] = [[] for _ in sentences]
        for at, read in read_in_parts(export, "\n\n".join(sentences)):
            for start, end, suggestion, *_ in read.corrections:
                number = bisect_right(starts, at + start) - 1
                shift = at - starts[number]
                found[number].append(Finding(start + shift, end + shift, suggestion))
        return found

    return check


def on_essays(check: Checker, essays: Sequence[Sequence[Row]]) -> Scores:
    """The last score is the stricter: the corpus must have every word that a suggestion changes."""
    texts = [" ".join(row.written for row in rows) for rows in essays]
    caught, justified, same, whole = 0, list[bool](), list[bool](), list[bool]()
    for rows, findings in zip(essays, check(texts), strict=True):
        starts = [0, *accumulate(len(row.written) + 1 for row in rows)]
        for start, end, suggestion in findings:
            inside = [row for row, at in zip(rows, starts, strict=False) if start <= at < end]
            endings = [row.corrected.lower() for row in inside if row.error in ENDINGS]
            caught += len(endings)
            justified.append(any(row.error for row in inside))
            if suggestion is not None:
                words = set(suggestion.lower().split())
                same += [each in words for each in endings]
                new = words - {row.written.lower() for row in inside}
                whole.append(new <= {it for row in inside for it in row.corrected.lower().split()})
    wrong = sum(row.error in ENDINGS for rows in essays for row in rows)
    return {
        "wrong endings within a finding": score(caught, wrong),
        "findings on a phrase that the corpus corrects": score(sum(justified), len(justified)),
        "those endings corrected as the corpus does": score(sum(same), len(same)),
        "suggestions with only the corpus’s words": score(sum(whole), len(whole)),
    }


def _of_other_gender(export: Export, token: Token) -> Iterator[str]:
    """The second gender is made the first, as a feminine masculine, and any other the second."""
    grammar, word = export.language.grammar, token.form.lower()
    case = next((it for it in grammar.cases if is_case(it, token.case)), grammar.cases[0])
    is_second = token.gender == grammar.genders[1]
    genders = token.gender, grammar.genders[not is_second]
    right, wrong = (Slot(it, case, token.plural) for it in genders)
    if token.word_class == "DET" and word in grammar.paradigms and word not in grammar.fusions:
        own, other = (grammar.paradigms[word].forms.get(slot, ()) for slot in (right, wrong))
    elif token.word_class == "ADJ" and is_second:
        cuts = Spelling(lexicon_of(export), word).adjectives
        own, other = (declined(grammar, cuts, slot) for slot in (right, wrong))
    else:
        return
    if word in own and other and other[0] not in own:
        yield other[0].capitalize() if token.form.istitle() else other[0]


def planted(
    export: Export, sentences: Sequence[Sentence], word_class: str
) -> list[tuple[str, int]]:
    """Each sentence that has such a word, with one of them in a wrong gender, and its place."""
    chance, found = random.Random(0), []
    for sentence in sentences:
        text, words = corpus_of([sentence])
        nouns = {token.number for token in sentence.tokens if token.word_class == "NOUN"}
        options = [
            (text[: at.start] + wrong + text[at.end :], at.start)
            for token, at in zip(sentence.tokens, words, strict=True)
            if token.word_class == word_class and token.gender
            # A treebank calls some pronouns determiners.
            if word_class != "DET" or (token.head in nouns and token.head > token.number)
            for wrong in _of_other_gender(export, token)
        ]
        found += chance.sample(options, min(len(options), 1))
    return found


def on_planted(check: Checker, mistakes: Sequence[tuple[str, int]]) -> dict[str, float]:
    """One counts as found if a finding lies on it or on a word next to it."""
    found = 0
    for (text, at), findings in zip(mistakes, check([text for text, _ in mistakes]), strict=True):
        start, end = at - 1, f"{text} ".index(" ", at) + 1
        found += any(each.start <= end and start <= each.end for each in findings)
    return score(found, len(mistakes))


def alarms(check: Checker, sentences: Sequence[Sentence]) -> dict[str, float]:
    """Findings for each word of edited text, whose own slips count against the checker."""
    words = sum(token.word_class != "PUNCT" for each in sentences for token in each.tokens)
    return score(sum(map(len, check([each.text for each in sentences]))), words)
