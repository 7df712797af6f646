"""What a list says of its words and columns, in the words of labels.toml."""

import re
import tomllib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from genus.languages import Language

_GENDERS, _CLASSES, _OTHERS, _HEADINGS = (
    {word: meaning for meaning, words in table.items() for word in words.split()}
    for table in tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")).values()
)
ADVERBIAL = frozenset(word for word in _OTHERS if _OTHERS[word] == "adverbial")
# The n of n.f. and the s of s.f. are "noun", and the r of ž. r. is "gender".
_AROUND_GENDER = re.compile(r"^[ns][. ](?=\W*[mf])|(?<=[. ])r\W*$")
_LABEL_WORD = re.compile(r"[^\s.,;:/|()\[\]{}<>&+]+")
_HEADING_WORD = re.compile(r"n°|[#№]|[^\W\d_]+")
_SECTION = re.compile(r"([^\W\d_]+)(?: ?:| \d|\t\d+$)")
_LONGEST_LABEL, _LONGEST_HEADING_WORDS = 30, 4


class Label(NamedTuple):
    """What a list says of a word: das, der/die, (f.), nm, (Pl.), verb."""

    text: str = ""
    determiners: tuple[str, ...] = ()
    genders: tuple[str, ...] = ()
    word_class: str = ""
    plural: bool = False
    # The letters n, e and s also stand for "noun" or for a plural ending.
    unsure: bool = False
    # A stray word, such as a slip of the pen, in a column of articles.
    stray: str = ""

    @property
    def gives_gender(self) -> bool:
        return bool(self.determiners or self.genders) and not self.unsure

    def part(self, start: int, end: int | None) -> "Label":
        """In "der/die Lehrer/in" each noun has its own article."""
        return self._replace(
            determiners=self.determiners[start:end], genders=self.genders[start:end]
        )

    def merged(self, other: "Label") -> "Label":
        if not (self.text and other.text):
            return self if self.text else other
        # Beside an article, n says "noun".
        sure = [each for each in (self, other) if each.gives_gender] or [self, other]
        return Label(
            f"{self.text} {other.text}",
            tuple(dict.fromkeys(word for each in sure for word in each.determiners)),
            tuple(dict.fromkeys(code for each in sure for code in each.genders)),
            self.word_class or other.word_class,
            self.plural or other.plural,
            any(each.unsure for each in sure),
        )


NO_LABEL = Label()


def latin(language: Language, text: str) -> str:
    script, lower = language.second_script, text[:60].lower().replace("’", "'")
    return script.read(lower) if script and not lower.isascii() else lower


def read_label(language: Language, text: str) -> Label:
    """One without text, if this is no label."""
    return NO_LABEL if len(text) > _LONGEST_LABEL else _read_label(language, text)


@lru_cache(maxsize=1024)
def _read_label(language: Language, text: str) -> Label:
    genders = _GENDERS | {w.lower(): g.name for g in language.inventory for w in (g.code, g.name)}
    lower = latin(language, text := text.strip("()[]{}<> "))
    words = [lower] if lower in genders else _LABEL_WORD.findall(_AROUND_GENDER.sub("", lower))
    determiners = tuple(word for word in words if word in language.grammar.determiners)
    rest = [word for word in words if word not in determiners]
    if not words or not all(it in genders or it in _CLASSES or it in _OTHERS for it in rest):
        return NO_LABEL
    names = [f" {genders.get(word)} " for word in rest]
    codes = tuple(g.code for g in language.inventory if any(f" {g.name} " in it for it in names))
    classes = [_CLASSES[word] for word in rest if word in _CLASSES and word not in genders]
    word_class = "noun" if "noun" in classes else next(iter(classes), "")
    plural = "plural" in map(_OTHERS.get, rest)
    return Label(text, determiners, codes, word_class, plural, words in (["n"], ["e"], ["s"]))


def cell_label(language: Language, cell: str) -> Label:
    """In a column of labels, a word class may be qualified: nom commun, starkes Verb."""
    if (label := read_label(language, cell)).text:
        return label
    words = _LABEL_WORD.findall(latin(language, cell))
    name = next((_CLASSES[word] for word in words[:2] if word in _CLASSES), "")
    # The dictionary knows which proper nouns take an article.
    proper = {"propre", "proper", "vlastita"}.intersection(words)
    return Label(cell, word_class="" if proper else name) if name else NO_LABEL


def section_label(language: Language, heading: str) -> Label:
    """The word class of a section such as "## Verbs (12)". V opens a glossary's words in v."""
    words = _LABEL_WORD.findall(latin(language, heading).strip("# :()0123456789."))
    # Beside another word, as in Les verbes or Starke Verben, it is written out.
    named = [_CLASSES[it] for it in words[:2] if it in _CLASSES and (len(it) > 3 or not words[1:])]
    name = "" if heading.strip("# :") == "V" else next(iter(named), "")
    return Label(name, word_class=name)


def names_a_section(language: Language, cells: Sequence[str]) -> bool:
    """Lektion 3, "Thema: Essen", or a total."""
    if not (match := _SECTION.match("\t".join(cells[:3]))):
        return False
    kind = _HEADINGS.get(latin(language, match[1]))
    return kind == "total" or (kind == "lesson" and "\t" not in match[0])


def heading_kind(language: Language, text: str) -> str:
    """What a column with this heading would hold: noun, gender, English... Empty if unknown."""
    lower = latin(language, text)
    words = _HEADING_WORD.findall(lower)
    if len(words) > 1 and set(words) == set(language.articles.values()):
        return "article"
    # "Das Wort" is an entry, and "Unit 3" a title.
    entry = len(words) > 1 and words[0] in language.grammar.determiners
    if entry or len(words) > _LONGEST_HEADING_WORDS or re.search(r"\d", lower):
        return ""
    kinds = [_HEADINGS[w] for w in words if w in _HEADINGS and (len(w) > 2 or len(words) == 1)]
    kinds += [language.name] * (language.name.lower() == lower)
    # "English word" is a column of English, and "word class" one of classes.
    return min(kinds[::-1], key=lambda kind: (kind[0].islower(), kind == "noun"), default="")


def column_labels(language: Language, header: Sequence[str]) -> dict[int, Label]:
    """The columns of a header that has one for each gender: der (blau), die, das, Verben."""
    read = [max(read_label(language, it), read_label(language, it.split("(")[0])) for it in header]
    gendered = {n: it for n, it in enumerate(read) if len(it.determiners + it.genders) == 1}
    found = {n: it for n, it in gendered.items() if not it.plural}
    # "Haus, das, n" has two labels of one gender.
    different = {it.determiners for it in found.values()}, {it.genders for it in found.values()}
    if len(found) < 2 or sorted(map(len, different)) != [1, len(found)]:
        return {}
    return {
        n: it for n, it in enumerate(read) if n in gendered or it.word_class not in ("", "noun")
    }


def is_header(language: Language, cells: Sequence[str]) -> bool:
    """Headings are nouns too: "Wort; word" is an entry, and "Wort; Bedeutung" a header."""
    filled = [cell for cell in cells[:100] if cell]
    kinds = [heading_kind(language, cell) for cell in filled]
    if len(filled) == 1:
        return kinds[0] in ("noun", language.name) and filled[0].lower() != "name"
    if genders := column_labels(language, filled):
        return len(genders) == len(filled) or any(kinds)
    # Not just two words in a long line of nouns, nor an entry with its article.
    few = len(kinds) > 8 and 3 * kinds.count("") > 2 * len(kinds)
    article = filled[0].split()[0].lower() in language.grammar.determiners
    return len(set(kinds) - {""}) > 1 and not (few or article)
