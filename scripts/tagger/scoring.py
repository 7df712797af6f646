"""How well a text's nouns are marked, measured on what the reader returns."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from genus.analysis.priors import TEXT
from genus.analysis.reader import Reader
from genus.classroom.texts.reader import MAX_CHARACTERS, Noun, ReadText, read_text
from genus.exports import Export
from scripts.data.treebanks import is_case
from scripts.intervals import score
from scripts.tagger.corpora import Corpus, Tagged

Span = tuple[int, int]
Scores = dict[str, dict[str, float]]


class Marked(NamedTuple):
    span: Span
    noun: Noun


def read_in_parts(export: Export, text: str) -> Iterator[tuple[int, ReadText]]:
    """A text of any length, cut between paragraphs. Each part comes with its place."""
    at = 0
    while at < len(text):
        end = at + MAX_CHARACTERS
        end = text.rfind("\n\n", at, end) if end < len(text) else len(text)
        yield at, read_text(export, text[at:end])
        at = end


def marked_nouns(export: Export, text: str) -> Iterator[Marked]:
    for at, read in read_in_parts(export, text):
        yield from (Marked((at + it.token.start, at + it.token.end), it) for it in read.nouns)


def baseline(export: Export, text: str) -> Iterator[Span]:
    """Every capital within a sentence, where nouns have one; else every listed form of a noun."""
    for sentence in Reader(export, TEXT).read(text):
        for place, (token, word) in enumerate(
            zip(sentence.tokens, sentence.spellings, strict=True)
        ):
            listed = any(it.is_listed and it.word_class == "noun" for it in word.nouns)
            capital = place and token.word[0].isupper()
            if capital if export.language.capitalises_nouns else listed:
                yield token.start, token.end


def _tagged(at: Sequence[Tagged | None], span: Span) -> Tagged | None:
    """A treebank may cut at a hyphen, where the last part decides, or within a long noun."""
    words = [*filter(None, at[span[0] : span[1]])]
    spaced = len(words) < span[1] - span[0]
    nouns = (each for each in words if spaced and each.word_class == "NOUN")
    return next(nouns, words[-1]) if words else None


def nouns_of(corpus: Corpus) -> list[Tagged]:
    """Without the signs that a treebank calls nouns: %, €."""
    text, words = corpus
    return [
        each
        for each in words
        if each.word_class == "NOUN" and any(map(str.isalpha, text[each.start : each.end]))
    ]


def finding(corpus: Corpus, spans: Sequence[Span]) -> Scores:
    """Precision and recall with names left aside, and the share of names that are marked."""
    at = corpus.at()
    classes = [word.word_class if (word := _tagged(at, span)) else "" for span in spans]
    covered = {place for start, end in spans for place in range(start, end)}
    nouns, names = nouns_of(corpus), [each for each in corpus.words if each.word_class == "PROPN"]
    return {
        "precision": score(classes.count("NOUN"), len(classes) - classes.count("PROPN")),
        "recall": score(sum(each.end - 1 in covered for each in nouns), len(nouns)),
        "names marked": score(classes.count("PROPN"), len(names)),
    }


def agreement(corpus: Corpus, marked: Sequence[Marked]) -> Scores:
    """Among the nouns that were found: is the treebank's gender, or case, one of those shown?"""
    at, results = corpus.at(), dict[str, list[bool]]()
    for span, noun in marked:
        word = _tagged(at, span)
        if not word or word.word_class != "NOUN":
            continue
        if word.gender and noun.genders:
            right = word.gender in noun.genders
            results.setdefault("guessed gender" if noun.is_guess else "gender", []).append(right)
            results.setdefault("one gender", []).append(len(noun.genders) == 1)
        if word.case and (cases := {slot.case for slot in noun.slots}):
            results.setdefault("case", []).append(any(is_case(it, word.case) for it in cases))
            results.setdefault("one case", []).append(len(cases) == 1)
    return {name: score(sum(each), len(each)) for name, each in sorted(results.items())}
