"""A text with its articles left out, and a key. Without articles, each noun's gender is asked."""

import re
import unicodedata
from dataclasses import dataclass, field

from genus.analysis.inflecting import inflected
from genus.analysis.priors import DOUBT, EVERYDAY, SUSPECTED
from genus.analysis.tokens import Token
from genus.classroom.instructions import wording
from genus.classroom.texts.reader import Noun, ReadText
from genus.languages.grammar import Grammar
from genus.lexicon.cleaning import in_script
from genus.output.printing import render_pdf
from genus.refusals import BadInput

# Typesetting takes about 0.1 MB a gap.
MAX_GAPS = 2_000
# The highest chance that a word is of another class; and of a mistake, in a learner's text.
_DOUBTED, _TRUSTED_OF_LEARNER = 0.1, 0.002
# For each noun. An edited chapter has a few too, which cast no doubt on its other sentences.
_STRAY_FINDINGS = 0.02
_UNPRINTED = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff]")


@dataclass(frozen=True)
class Gap:
    start: int
    end: int
    answer: str
    # The one that colours the answer, if the noun has only one here.
    gender: str
    # The rest of its phrase.
    noun: str
    # Printed at the gap, so that it has one answer where it can.
    cues: list[str] = field(default_factory=list)
    also: list[str] = field(default_factory=list)


def asked_articles(grammar: Grammar) -> dict[str, list[str]]:
    """By kind, those that show a gender. One that is fused or elided stays in the text."""
    tables = grammar.articles
    if grammar.determiners and not grammar.file.determiners:
        tables = {"": next(iter(grammar.paradigms.values())).forms}
    order = [(case, plural) for plural in (False, True) for case in grammar.cases_as_taught]
    return {
        kind: [
            *{
                word: None
                for slot in sorted(table, key=lambda s: order.index(s[1:]))
                if not slot.plural
                for it in table[slot]
                for word in (it, *(sound.changes.get(it, it) for sound in grammar.sounds))
                if word[-1] != "'"
            }
        ]
        for kind, table in tables.items()
    }


def _is_sure(noun: Noun) -> bool:
    """Whether it cannot well be another word or noun here, and has a gender of general use."""
    sense, chance = noun.senses[0], noun.sentence.chance(noun.phrase.head, "noun")
    if noun.is_guess or noun.is_mistaken or noun.senses[1:] or chance < 1 - _DOUBTED:
        return False
    return sense.agrees and sense.fit != "marked"


def _is_right(read: ReadText, noun: Noun) -> bool:
    """Not the article of a rarer homograph, which may be a slip for the commoner: une livre."""
    sentence, phrase, lead = noun.sentence, noun.phrase, noun.reading
    # Without cases, an article that agrees is right whatever its sentence.
    has_cases = bool(read.language.cases)
    is_faulty = len(read.corrections) > _STRAY_FINDINGS * len(read.nouns)
    most = SUSPECTED / (DOUBT if noun.senses[0].hides_number else 2)
    if not noun.is_trusted(_TRUSTED_OF_LEARNER if has_cases and is_faulty else most):
        return False
    # Of two phrases that cannot both be the subject, the checker may have picked the wrong one.
    if has_cases and not phrase.frame.preposition and id(sentence) in read.faulty_sentences:
        return False
    rivals = (it.reading for it in phrase.senses if it.reading.entry.genders != lead.entry.genders)
    if any(each.is_twin_of(lead) and each.uses > lead.uses for each in rivals):
        return False
    return sentence.chance(phrase.determiners[-1], "determiner") > 1 - _DOUBTED


def article_gaps(read: ReadText) -> list[Gap]:
    """Only an article that the checker is sure of: the key never teaches a text's mistake."""
    kinds = {it: kind for kind, own in asked_articles(read.language.grammar).items() for it in own}
    return [
        _article_gap(read, noun, article, kinds[article.word.lower()])
        for noun in read.nouns
        if (article := noun.determiner) and article.word.lower() in kinds
        if _is_sure(noun) and _is_right(read, noun) and article.end <= noun.token.start
    ]


def _article_gap(read: ReadText, noun: Noun, article: Token, kind: str) -> Gap:
    text = read.text
    start, end, clean, second_script = noun.token
    word = text[start:end]
    if "\n" in word:
        word = in_script(read.language, clean, second_script)
    is_second = kind == "indefinite" and "definite" in read.language.grammar.articles
    cues = ["indefinite"] * is_second + ["plural"] * noun.senses[0].hides_number
    return Gap(
        article.start,
        article.end,
        text[article.start : article.end],
        _only_gender(noun),
        _printed(" ".join(f"{text[article.end : start]}{word}".split())),
        cues,
        _alternatives(noun),
    )


def _alternatives(noun: Noun) -> list[str]:
    """The articles of the noun's other genders: le or la ministre, der or das Joghurt."""
    found, place = dict[str, list[str]](), noun.phrase.determiners[-1]
    here = {slot[1:] for slot in noun.slots}
    for slot in sorted(noun.reading.slots):
        if slot[1:] in here and slot.gender not in noun.entry.rare:
            changes = inflected(noun.sentence, noun.phrase, noun.reading, slot) or {}
            if [*changes] == [place]:
                regional = " (regional)" * (slot.gender in noun.entry.regional)
                found.setdefault(changes[place] + regional, []).append(slot.case)
    return [
        word if len(set(cases)) == len(here) else f"{word} (if {' or '.join(dict.fromkeys(cases))})"
        for word, cases in found.items()
    ]


def gender_gaps(read: ReadText) -> list[Gap]:
    """After the first use of each noun whose gender is sure, and not given by a determiner."""
    gaps: dict[tuple[str, int], Gap] = {}
    names = read.language.gender_names
    for noun in read.nouns:
        entry, end = noun.entry, noun.token.end
        # A rare noun's case form is too often some other word.
        known = not noun.reading.inflected or entry.frequency >= EVERYDAY
        if _is_sure(noun) and known and _only_gender(noun) and not noun.phrase.determiners:
            right = dict.fromkeys((*noun.genders, *entry.usual_genders))
            answer, *also = (names[gender] for gender in right)
            word = in_script(read.language, entry.noun, noun.token.second_script)
            gap = Gap(end, end, answer, noun.genders[0], word, [], also)
            gaps.setdefault((entry.noun, entry.homograph), gap)
    return list(gaps.values())


def _only_gender(noun: Noun) -> str:
    return noun.genders[0] if len(noun.genders) == 1 and not noun.is_guess else ""


def _printed(text: str) -> str:
    lines = _UNPRINTED.sub("", unicodedata.normalize("NFC", text)).replace("\t", " ")
    return re.sub(r"\r\n?|[\v\f\u2028\u2029]", "\n", lines)


def _first_part(read: ReadText, gaps: list[Gap]) -> tuple[int, str]:
    """Where the gap-fill ends, and a notice if that is not the text's end."""
    if len(gaps) <= MAX_GAPS:
        return len(read.text), ""
    beyond = gaps[MAX_GAPS].start
    sentence = next(noun.sentence for noun in read.nouns if noun.token.end >= beyond)
    # Between sentences, unless the whole part is one.
    end = start if (start := sentence.tokens[0].start) > gaps[0].start else gaps[MAX_GAPS - 1].end
    rest = " ".join(_printed(read.text[end : end + 80]).split()[:8])
    return end, (
        f"A gap-fill takes up to {MAX_GAPS:,} gaps, and this text has {len(gaps):,}. "
        f"Only its first part is printed; the rest begins at “{rest} …”."
    )


def overflow(read: ReadText) -> str:
    """What to tell of a text that has too many gaps."""
    if len(read.nouns) <= MAX_GAPS:
        return ""
    return _first_part(read, article_gaps(read) or gender_gaps(read))[1]


def gap_fill(read: ReadText, paper: str = "a4", instructions: str = "english") -> bytes:
    language, text = read.language, read.text
    articles = article_gaps(read)
    if read.corrections and language.grammar.articles and not articles:
        raise BadInput("No article of this text is surely right. Correct it in the checker first.")
    gaps = articles or gender_gaps(read)
    if not gaps:
        raise BadInput("This text has no noun whose gender is known, so there is nothing to ask.")
    stop, notice = _first_part(read, gaps)
    gaps = [gap for gap in gaps if gap.end <= stop]
    starts, ends = [0, *(gap.end for gap in gaps)], [*(gap.start for gap in gaps), stop]
    pieces = [_printed(text[start:end]) for start, end in zip(starts, ends, strict=True)]
    pieces[0], pieces[-1] = pieces[0].lstrip(), pieces[-1].rstrip()
    data = {
        "words": wording(language, instructions, read.second_script),
        "lang": language.code,
        "rtl": language.direction == "rtl",
        "articles": asked_articles(language.grammar) if articles else None,
        "choices": list(language.gender_names.values()),
        "pieces": [re.sub(r"\n\s*\n", "\n\n", piece) for piece in pieces],
        "gaps": gaps,
        "notice": notice,
    }
    return render_pdf("gap-fill.typ", data, paper, language)
