"""Annotated text as sentences of the reader's own words, each with what is known of it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from genus.analysis.phrases import NOMINAL, Sentence
from genus.analysis.reader import Reader
from genus.analysis.tagger import CLASSES, Cell
from genus.analysis.tokens import Token, sentences_of, tokens_of
from scripts.data.learners import ENDINGS, NOUN_FORM, Row
from scripts.data.treebanks import is_case
from scripts.tagger.corpora import UNMARKED, Corpus, Tagged

_CLASSES = {
    "NOUN": "noun", "PROPN": "name", "VERB": "verb", "AUX": "verb", "ADJ": "adjective",
    "DET": "determiner", "ADP": "preposition", "NUM": "numeral", "ADV": "adverb", "PART": "adverb",
    "PRON": "pronoun", "CCONJ": "conjunction", "SCONJ": "conjunction",
}  # fmt: skip
_NO_NOUN = tuple(name for name in CLASSES if name not in NOMINAL)


class Word(NamedTuple):
    text: str
    # Those that it may have. Where that is not known, all classes and no cells.
    classes: tuple[str, ...] = CLASSES
    cells: frozenset[Cell] = frozenset()
    # Whether its ending is a mistake, where that is known.
    wrong: bool | None = False


Example = list[Word]


def _word(reader: Reader, token: Token, tags: Sequence[Tagged]) -> Word:
    """A treebank may cut at a hyphen, where the last part decides, or within a long noun."""
    nouns = (each for each in tags if each.word_class == "NOUN" and " " in token.word)
    tag = next(nouns, tags[-1]) if tags else Tagged(0, 0, "X")
    if not any(map(str.isalpha, token.word)) and tag.word_class != "NUM":
        return Word(token.word, ("numeral" if token.word.isdecimal() else "other",))
    if tag.word_class == UNMARKED:
        return Word(token.word, _NO_NOUN)
    name = _CLASSES.get(tag.word_class, "other")
    if (
        name == "numeral"
        and tag.gender
        and token.word.lower() in reader.language.grammar.determiners
    ):
        name = "determiner"
    cases = (case for case in reader.language.grammar.cases if is_case(case, tag.case))
    known = name in NOMINAL and tag.gender
    return Word(token.word, (name,), frozenset((case, tag.plural) for case in cases if known))


def _relabelled(reader: Reader, words: Example) -> Example:
    """A treebank may call a lone common noun a name, which a learner would not: am Montag."""
    named = [False, *(word.classes == ("name",) for word in words), False]
    for place, word in enumerate(words):
        if named[place : place + 3] == [False, True, False] and word.cells:
            spelling = reader.spelling(word.text)
            common = any(
                it.is_listed and it.word_class == "noun" and it.uses > 10 for it in spelling.nouns
            )
            if common and reader.language.capitalises_nouns:
                words[place] = word._replace(classes=("noun",))
    return words


def with_titles_as_nouns(reader: Reader, words: Example) -> Example:
    """Where only names have a capital, a learner still wants the gender of el Senado."""

    def is_title(place: int, word: Word) -> bool:
        spelling = reader.spelling(word.text)
        common = (
            it.is_listed and it.word_class == "noun" and it.uses > 10 for it in spelling.nouns
        )
        determined = place > 0 and words[place - 1].classes == ("determiner",)
        named = any(it.word_class == "name" for it in spelling.nouns + spelling.others)
        return word.classes == ("name",) and any(common) and (determined or not named)

    return [it._replace(classes=("noun",)) if is_title(n, it) else it for n, it in enumerate(words)]


def from_corpus(reader: Reader, corpus: Corpus) -> list[Example]:
    at, tokens = corpus.at(), tokens_of(reader.lexicon, corpus.text)
    return [
        _relabelled(
            reader, [_word(reader, it, [*filter(None, at[it.start : it.end])]) for it in sentence]
        )
        for sentence in sentences_of(reader.lexicon, tokens)
    ]


def _by_row(reader: Reader, cells: Sequence[str]) -> Iterator[tuple[int, str]]:
    rows = [row for row, cell in enumerate(cells) for _ in f"{cell} "]
    for token in tokens_of(reader.lexicon, " ".join(cells)):
        if token.word != "<break>":
            yield rows[token.start], token.word


def corrected(reader: Reader, rows: Sequence[Row]) -> Example:
    """Only its capitals tell its classes, and only where all nouns have one."""
    words = [word for _, word in _by_row(reader, [row.corrected for row in rows])]
    telling = reader.language.capitalises_nouns
    return [Word(word, _NO_NOUN if word.islower() and telling else CLASSES) for word in words]


def as_written(reader: Reader, rows: Sequence[Row], right: Example) -> Example:
    """Each word is what its correction, in `right`, was found to be."""
    places = (row for row, _ in _by_row(reader, [row.corrected for row in rows]))
    found, words = dict(zip(places, right, strict=True)), []
    for place, text in _by_row(reader, [row.written for row in rows]):
        error = rows[place].error
        same = not error or error.endswith(("FORM", "ORTH", "SPELL")) or error.startswith("M:")
        word = found.get(place, Word(text)) if same else Word(text)
        wrong = error in (*ENDINGS, NOUN_FORM) or (None if error[:2] in ("R:", "U:") else False)
        words.append(word._replace(text=text, wrong=wrong))
    return words


def unread(reader: Reader, example: Example) -> Sentence:
    return reader.sentence([Token(0, 0, word.text) for word in example])


def analysed(reader: Reader, example: Example) -> Sentence:
    """With its phrases, by the classes that it is known to have."""
    sentence = unread(reader, example)
    sentence.classes = [word.classes[0] for word in example]
    reader.analyse([sentence])
    return sentence


def with_cells(sentence: Sentence, example: Example) -> Example:
    """A noun has those that its phrase allows. A treebank's label narrows them, if it is one."""
    # The grammar excuses these, so the tagger need not learn to.
    words = [
        it._replace(wrong=None) if sentence.is_mixed_colour(n) else it
        for n, it in enumerate(example)
    ]
    for phrase in sentence.phrases:
        word, fitting = words[phrase.head], [it for it in phrase.senses if it.agrees]
        if cells := frozenset(slot[1:] for each in fitting for slot in each.slots):
            words[phrase.head] = word._replace(cells=cells & word.cells or cells)
    return words
