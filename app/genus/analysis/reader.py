"""The five steps that every caller takes: tokens, readings, tagging, phrases, agreement."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property, partial
from math import prod
from typing import Protocol

from genus.analysis.agreement import NO_FRAME, Frame, Sense, noun_senses, ranked, weighed
from genus.analysis.guesses import by_gender, unknown
from genus.analysis.phrases import NOMINAL, Phrase, Sentence, phrases_of
from genus.analysis.priors import CERTAIN, Priors
from genus.analysis.spellings import Spelling
from genus.analysis.tagger import CLASSES, Cell, Row, class_of, tagger_of
from genus.analysis.tokens import Token, sentences_of, tokens_of
from genus.exports import Export
from genus.guesser import guess
from genus.lexicon import lexicon_of
from genus.lexicon.cleaning import require_letters
from genus.lexicon.keys import has_accent

_NO_DIGITS = str.maketrans("", "", "0123456789")


class Framed(Protocol):
    frame: Frame
    senses: list[Sense]


def _is_cited_noun(sentence: Sentence) -> bool:
    """A determiner and a noun, and nothing else, need no tagger: der Tisch, le/la prof."""
    grammar, (*before, noun) = sentence.grammar, sentence.spellings
    articles = " ".join(each.key for each in before).split(" / ")
    if not (noun.is_word and all(each in grammar.determiners for each in articles)):
        return False
    if not noun.others or sentence.priors.noun == CERTAIN:
        return True
    # The first word may be an adverb or a subject instead: tout droit, ona radi.
    if before[0].words[:1] and before[0].words[0].tag == "adverb" and noun.adjectives:
        return False
    is_clause = articles[0] in grammar.subjects and any(word.is_finite for word in noun.words)
    nouns = [it for it in noun.nouns or noun.all_nouns if it.is_listed or it.form == noun.text]
    agrees = any(each.slots & grammar.determiners[articles[0]] for each in nouns)
    return agrees or (not is_clause and any(each.is_listed for each in nouns))


def _is_clause(sentence: Sentence) -> bool:
    """Such a text cites no noun: das weiß ich nicht."""
    verbs = (it for place, it in enumerate(sentence.spellings) if sentence.is_a(place, "verb"))
    return "pronoun" in sentence.classes and any(w.is_finite for it in verbs for w in it.words)


def _likeliest(chances: Row) -> list[str]:
    return [CLASSES[number] for number in chances.argmax(1).tolist()]


class Reader:
    """Lives for one job, so that its memory of the words does too."""

    def __init__(self, export: Export, priors: Priors) -> None:
        self.export, self.language, self.priors = export, export.language, priors
        self.lexicon, self.tagger = lexicon_of(export), tagger_of(export)
        self.spelling = cache(partial(Spelling, self.lexicon))
        self._guesses: dict[str, dict[str, float]] = {}

    @cached_property
    def _noun_senses(self) -> Callable[..., list[Sense]]:
        return cache(partial(noun_senses, cells=self.tagger.cells))

    def read(self, text: str) -> list[Sentence]:
        tokens = tokens_of(self.lexicon, text)
        plain = self._lacks_accents(tokens)
        sentences = [self.sentence(each, plain) for each in sentences_of(self.lexicon, tokens)]
        self.analyse(sentences)
        self.guess(it for each in sentences for it in each.phrases if each.is_a(it.head, "noun"))
        return sentences

    def sentence(self, tokens: list[Token], plain: bool = False) -> Sentence:
        """Whoever typed one accent has the others too, and Cyrillic has a key for each letter."""
        priors, spellings = self.priors, [self.spelling(token.word) for token in tokens]
        if any(token.second_script for token in tokens):
            priors = priors._replace(slip=0)
        elif any(has_accent(each.text) for each in spellings if each.is_word):
            priors = priors._replace(slip=priors.slip**2)
        elif plain or self._lacks_accents(tokens):
            priors = priors._replace(slip=1)
        return Sentence(self.language.grammar, tokens, spellings, priors)

    def _lacks_accents(self, tokens: Sequence[Token]) -> bool:
        """Whether the words are so much likelier if their writer leaves all accents out."""
        slip, words = self.priors.slip, [it.word for it in tokens if it.word[0].isalpha()]
        if self.priors.cited or any(map(has_accent, words)):
            return False
        shares = (self.spelling(word).as_typed for word in words)
        return prod(share + slip * (1 - share) for share in shares) ** 2 < slip

    def senses(self, spelling: Spelling, frame: Frame, priors: Priors) -> list[Sense]:
        """All that a word can be where only its frame is known, the likeliest first."""
        cells = self.tagger.cells
        nouns = noun_senses(spelling, frame, cells, priors)
        others = [weighed(spelling, each, frame, cells, priors) for each in spelling.others]
        return ranked(nouns + others) if others else nouns

    def senses_or_guess(self, word: str, frame: Frame, priors: Priors) -> list[Sense]:
        """With a guess, where nothing else makes a noun of a word that has to be one."""
        senses = self.senses(self.spelling(word), frame, priors)
        if senses and (priors.noun < CERTAIN or any(each.reading.is_noun for each in senses)):
            return senses
        # After a determiner, an abbreviation may have digits: la 5G.
        coded = frame.determiner and word.isupper()
        require_letters(self.language, word.translate(_NO_DIGITS) if coded else word)
        return [Sense(unknown(self.lexicon, word, frame), CERTAIN), *senses]

    def analyse(self, sentences: Sequence[Sentence]) -> None:
        """Tag those that have no classes yet. Then find their phrases, and the senses of each."""
        self._tag([each for each in sentences if not each.classes])
        for sentence in sentences:
            sentence.phrases = phrases_of(sentence)
            for phrase in sentence.phrases:
                if sentence.is_a(phrase.head, *NOMINAL) and sentence.spellings[phrase.head].is_word:
                    phrase.senses = self._senses_in(sentence, phrase)

    def _senses_in(self, sentence: Sentence, phrase: Phrase) -> list[Sense]:
        spelling, frame, priors = sentence.spellings[phrase.head], phrase.frame, sentence.priors
        senses = list(self._noun_senses(spelling, frame, priors=priors))
        if senses[1:] and not priors.cited and self.language.grammar.cases[1:]:
            return noun_senses(spelling, frame, self._by_case(sentence, phrase.head), priors)
        # Only a determiner makes a noun of another known word: not par conséquent.
        is_noun = sentence.is_a(phrase.head, "noun") and (frame.determiner or not spelling.words)
        if not senses and (priors.cited or is_noun):
            return [Sense(unknown(self.lexicon, spelling.text, frame), 1)]
        return senses

    def _by_case(self, sentence: Sentence, place: int) -> dict[Cell, float]:
        """The tagger's chance of each case. A number it mostly takes from the commonest noun."""
        usual = self.tagger.cells
        here = sentence.cells(place, usual)
        return {
            (case, plural): share
            * (here[case, False] + here[case, True])
            / (usual[case, False] + usual[case, True])
            for (case, plural), share in usual.items()
        }

    def _tag(self, sentences: Sequence[Sentence]) -> None:
        for each in sentences:
            if _is_cited_noun(each):
                each.classes = ["determiner"] * (len(each.tokens) - 1) + ["noun"]
            elif not self.tagger.is_learnt:
                each.classes = [self._class_alone(it, each.priors) for it in each.spellings]
        sentences = [each for each in sentences if not each.classes]
        favoured = ("noun",) if self.priors.cited else NOMINAL
        expected = [self.priors.headword if name in favoured else 1 for name in CLASSES]
        rows = [
            [self.tagger.row(it, each.priors.slip) for it in each.spellings] for each in sentences
        ]
        for each, chances in zip(sentences, self.tagger.chances(rows), strict=True):
            each.chances, each.classes = chances, _likeliest(chances[:, : len(CLASSES)])
            if not (self.priors.cited and _is_clause(each)):
                each.classes = _likeliest(chances[:, : len(CLASSES)] * expected)

    def _class_alone(self, spelling: Spelling, priors: Priors) -> str:
        grammar = self.language.grammar
        if spelling.key in grammar.own_words:
            return "determiner" if spelling.key in grammar.determiners else "preposition"
        if senses := self.senses(spelling, NO_FRAME, priors):
            return class_of(senses[0].reading)
        return "noun" if priors.cited and spelling.is_word else "other"

    def chances(self, nouns: Sequence[str]) -> list[dict[str, float]]:
        """The guesser's, for each gender. It is quick only on many nouns at once."""
        if new := [noun for noun in dict.fromkeys(nouns) if noun not in self._guesses]:
            self._guesses.update(zip(new, guess(self.export, new), strict=True))
        return [self._guesses[noun] for noun in nouns]

    def guess(self, words: Iterable[Framed]) -> None:
        """Give each unknown one its likeliest gender."""
        unknowns = [it for it in words if it.senses and it.senses[0].reading.source == "guess"]
        nouns = [each.senses[0].reading.entry.noun for each in unknowns]
        for each, chances in zip(unknowns, self.chances(nouns), strict=True):
            reading = each.senses[0].reading
            weigh = partial(
                weighed, self.spelling(reading.form), cells=self.tagger.cells, priors=self.priors
            )
            # A list's article is checked against the guess, so it does not steer it.
            frame = NO_FRAME if self.priors.requires_citation else each.frame
            options = by_gender(self.lexicon, reading, chances)
            each.senses[0] = weigh(max(options, key=lambda it: weigh(it, frame).weight), each.frame)
