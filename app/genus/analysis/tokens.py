"""Cutting a text into sentences of words, each with its place in the text as it was given."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, pairwise
from typing import NamedTuple

from genus.languages import Language
from genus.languages.letters import is_mark
from genus.lexicon import Lexicon
from genus.lexicon.cleaning import MAX_LENGTH, read, require_letters
from genus.lexicon.spelling import could_spell
from genus.refusals import BadInput

# Tokens that stand for a kind of thing. No word holds an angle bracket.
NUMBER, FOREIGN, _BREAK, _LINE = "<number>", "<foreign>", "<break>", "<line>"
SENTENCE_ENDS = frozenset(".!?…")

_APOSTROPHE = re.compile("['’‘ʼ´`]")
_HYPHEN = re.compile("[-‐‑]")
_WRAP = r"[-‐‑\xad¬][ \t]{0,3}\r?\n[ \t]{0,20}"
_WRAPPED = re.compile(_WRAP)
_INVISIBLE = "\xad\u200b\u200c\u200d\u2060\ufeff"
# Markup and quotation marks do not part an article from its noun.
_UNSEEN = rf"""</?[a-zA-Z][^<>\n]{{0,300}}>|&\#?\w{{1,10}};|[*_"'`«»„“”‘’‚‹›{_INVISIBLE}]"""
_ADDRESS = r"(?:https?://|www\.)[^\s<>]+|[\w.+-]{1,64}+@\w[\w.-]*"
_NUMBER = r"\d+(?:[.,:]\d+)+(?!\w)"
# A word that begins with a digit, unlike 19th or 1ER: 5G, 32-Jährige.
_NAMED_BY_NUMBER = re.compile(r"\d+(?:[A-Z]|.*-.*[^\W\d]|\D{5,})")
_INITIALS = r"(?:[^\W\d_]\.){2,}"
_KINDS = {"address": FOREIGN, "number": NUMBER, "break": _BREAK, "line": _LINE}


class Token(NamedTuple):
    start: int
    end: int
    # Clean, and in the lexicon's script. An elided word keeps its apostrophe.
    word: str
    second_script: bool = False


@cache
def _pattern(language: Language) -> re.Pattern[str]:
    marks = "".join(filter(is_mark, map(chr, range(0x300, 0x2000))))
    letters = rf"[^\W_]+(?:[{marks}]+[^\W_]*)*"
    join = rf"{_WRAP}|[{_INVISIBLE}]+|[-‐‑'’‘ʼ´`׳״·{re.escape(language.grammar_file.joiners)}]"
    ending = f"(?:{language.inclusive.pattern.pattern})?" if language.inclusive else ""
    # Half of a compound keeps its hyphen: Ober- und Unterhitze.
    word = rf"{letters}(?:(?:{join}){letters})*{ending}(?:-(?=[ ,/]))?"
    return re.compile(
        rf"(?P<address>{_ADDRESS})|(?P<number>{_NUMBER})|{_INITIALS}|(?P<word>{word}\.?)"
        rf"|(?P<unseen>{_UNSEEN})|(?P<break>\n\s*\n)|(?P<line>\n)|\S"
    )


def tokens_of(lexicon: Lexicon, text: str, loosely: bool = False) -> list[Token]:
    """`loosely`, a listed noun of several words that ends the text may be rare, or lack hyphens."""
    tokens, known = [], dict[str, list[Token]]()
    for found in _pattern(lexicon.language).finditer(text):
        kind, raw, at = found.lastgroup, found[0], found.start()
        if kind == "word" and _is_elided(lexicon, raw, text[found.end() : found.end() + 1]):
            tokens.append(Token(at, found.end() + 1, f"{raw}'"))
        elif kind == "word":
            if raw not in known:
                known[raw] = list(_words(lexicon, raw))
            for start, end, word, second_script in known[raw]:
                tokens.append(Token(at + start, at + end, word, second_script))
        elif kind != "unseen":
            tokens.append(Token(at, found.end(), _KINDS.get(kind or "", raw)))
    return list(_with_long_nouns(lexicon, tokens, loosely))


def _is_elided(lexicon: Lexicon, word: str, after: str) -> bool:
    """With a space after its apostrophe: un' amica."""
    return (
        bool(_APOSTROPHE.match(after)) and f"{word.lower()}'" in lexicon.language.grammar.own_words
    )


def sentences_of(lexicon: Lexicon, tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """A line's end is a sentence's only before a capital, and a full stop not after an ordinal."""
    own, sentence = lexicon.language.grammar.own_words, list[Token]()
    for token, following in pairwise([*tokens, Token(0, 0, _BREAK)]):
        last = sentence[-1].word if sentence else ""
        if token.word == _LINE:
            ends = following.word[0].isupper() and last != "," and last.lower() not in own
        elif token.word == "." and last.isdecimal() and len(last) <= 2 and following.word.isalpha():
            sentence[-1] = Token(sentence[-1].start, token.end, NUMBER)
            continue
        else:
            ends = token.word == _BREAK or token.word in SENTENCE_ENDS
            sentence += [token] * (token.word != _BREAK)
        if ends and sentence:
            yield sentence
            sentence = []
    if sentence:
        yield sentence


def _with_long_nouns(lexicon: Lexicon, tokens: Sequence[Token], loosely: bool) -> Iterator[Token]:
    place, grammar = 0, lexicon.language.grammar
    while place < len(tokens):
        found, taken, text = tokens[place], 1, tokens[place].word
        if place + 2 < len(tokens) and tokens[place + 1].word in grammar.conjunctions:
            last = grammar.paradigms.get(tokens[place + 2].word)
            words = lexicon.words.candidates(text) if last and last.kind == "indefinite" else ()
            # The end of a number is no article: trente et un jours.
            if any(word.tag == "numeral" for word in words):
                found, taken = found._replace(end=tokens[place + 2].end, word=NUMBER), 3
        # Loosely only where a noun is expected: chez toi is seldom le chez-toi.
        is_due = loosely and (not place or tokens[place - 1].word.lower() in grammar.own_words)
        for end in range(place + 1, len(tokens)):
            word = tokens[end].word
            text += word if text[-1] == "'" else f" {word}"
            if not (word[0].isalpha() and text[0].isalpha() and lexicon.begins_form(text)):
                break
            ends = end + 1 == len(tokens)
            if lexicon.has_form(text) and _is_long_noun(lexicon, text, is_due and ends):
                found, taken = found._replace(end=tokens[end].end, word=text), end + 1 - place
        yield found
        place += taken


def joins(text: str) -> int:
    return sum(map(text.count, " '-"))


def _is_long_noun(lexicon: Lexicon, text: str, loosely: bool) -> bool:
    """It has a join wherever the text has: l'arme is not larme."""
    return any(
        joins(form) == joins(text)
        and could_spell(lexicon.language, text, form)
        and (loosely or ("-" not in form and bool(entry.frequency or entry.senses or named)))
        for entry in lexicon.candidates(text)
        for named in ["name" in entry.flags and not text.islower()]
        for form in (entry.noun, *entry.inflected)
    )


def _words(lexicon: Lexicon, raw: str, at: int = 0) -> Iterator[Token]:
    """The words in a run of letters, hyphens and apostrophes, and any full stop after it."""
    grammar, whole = lexicon.language.grammar, _token(lexicon, raw, at)
    if not raw:
        return
    if raw[-1] == ".":
        dotted = f"{whole.word}."
        if dotted.lower() in grammar.titles or _is_listed(lexicon, dotted, exactly=True):
            yield whole._replace(word=dotted)
        else:
            yield from _words(lexicon, raw[:-1], at)
            yield Token(whole.end - 1, whole.end, ".")
    elif raw[-1] == "-":
        yield whole._replace(word=f"{whole.word}-")
    elif len(raw) > MAX_LENGTH or _is_plain(raw) or _is_listed(lexicon, whole.word):
        yield whole
    elif cut := _APOSTROPHE.search(raw):
        front = _token(lexicon, raw[: cut.start()], at)
        elided = front._replace(end=at + cut.end(), word=f"{front.word}'")
        yield elided if any(word[-1] == "'" for word in grammar.unchanged) else front
        yield from _words(lexicon, raw[cut.end() :], at + cut.end())
    elif cut := _loose_end(lexicon, raw):
        yield from _words(lexicon, raw[: cut.start()], at)
        # With its hyphen, so that the pronoun of servez-les is no article.
        last = _token(lexicon, raw[cut.end() :], at + cut.end())
        yield last._replace(start=at + cut.start(), word=f"-{last.word}")
    else:
        yield whole


def _is_plain(raw: str) -> bool:
    return raw.isalpha() and "ʼ" not in raw


def _loose_end(lexicon: Lexicon, raw: str) -> re.Match[str] | None:
    """The hyphen before a word that is no part of a noun: ce jour-là, dit-il, Ein- / und."""
    language = lexicon.language
    if wrap := _WRAPPED.search(raw):
        return wrap if raw[wrap.end() :] in language.grammar.conjunctions else None
    *_, cut = chain([None], _HYPHEN.finditer(raw))
    if cut is None or language.last_part_decides:
        return None
    last = _token(lexicon, raw[cut.end() :], 0).word
    words = lexicon.words.candidates(last)
    return cut if any(w.form == last and w.tag in ("pronoun", "adverb") for w in words) else None


def _is_listed(lexicon: Lexicon, word: str, exactly: bool = False) -> bool:
    """With its apostrophes, hyphens and full stop; `exactly`, with its capitals too."""
    nouns = (form for entry in lexicon.candidates(word) for form in (entry.noun, *entry.inflected))
    forms = chain(nouns, (each.form for each in lexicon.words.candidates(word)))
    return word in forms if exactly else word.lower() in map(str.lower, forms)


def _token(lexicon: Lexicon, raw: str, at: int) -> Token:
    language, end = lexicon.language, at + len(raw)
    if raw[:1].isdigit() and not _NAMED_BY_NUMBER.fullmatch(raw):
        return Token(at, end, raw if raw.isdecimal() else NUMBER)
    try:
        typed = read(language, _unwrapped(lexicon, raw) if "\n" in raw else raw)
        if not language.plain_spellings:
            require_letters(language, typed.text)
    except BadInput:
        return Token(at, end, FOREIGN)
    # Њ is Nj, but ЊИВА is NJIVA.
    shouted = typed.second_script and len(raw) > 1 and raw.isupper()
    return Token(at, end, typed.text.upper() if shouted else typed.text, typed.second_script)


def _unwrapped(lexicon: Lexicon, raw: str) -> str:
    """A hyphen at a line's end goes, unless the word has one there: E-Mail, arc-en-ciel."""
    parts = _WRAPPED.split(raw)
    kept = "-".join(parts)
    capital = any(b[0].isupper() and not (a + b).isupper() for a, b in pairwise(parts))
    return kept if capital or _is_listed(lexicon, kept) else "".join(parts)
