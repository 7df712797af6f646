"""Strings that could be nouns and are not, with a chosen lean towards a gender."""

import re
from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from genus.analysis.spellings import Spelling
from genus.explore.stimuli.settings import gender_named, generator, span, whole
from genus.explore.strings import Columns, guesses, readable
from genus.exports import Export, cached_on_export
from genus.guesser import STEPS, in_steps
from genus.guesser.model import model_of
from genus.languages.letters import is_letters
from genus.lexicon import lexicon_of
from genus.lexicon.columns import columns_of
from genus.lexicon.endings import all_endings
from genus.lexicon.keys import bare_letters
from genus.lexicon.norms import nouns_in_use, old20, rows_in_use
from genus.networks.symbols import Symbols, Vocabulary
from genus.output.tables import share_text
from genus.refusals import BadInput

MOST = 5_000
STRONG = (0.9, 1)
_DRAWN_AT_ONCE = 2_000
# A request gets some draws, and earns more with each find. So a hopeless one soon ends.
_ANYWAY, _FOR_A_FIND = 10_000, 40
# Finds are rare below one in so many draws. So many last letters of a find are tried again.
_RARE, _TAIL = 10, 3
# Most words that a dictionary lacks are a known word's beginning with another ending.
_OWN_ENDING, _SHARED_ANYWAY = 3, 5
# Letters that so many nouns hold offend nobody: the con of leçon.
_COMMON = 100

_LONGEST = 20
# With more of a word than this still to come, it no longer matters how much.
_FAR = 3
# How many of the letters after it a letter depends on: three give the likelier strings, and two
# many more. Letters that meet in fewer nouns than one of so many are a loan's, or a seam.
_CONTEXTS = {3: 8_000, 2: 600}
# In letters: a stem, and a noun that a reader would notice inside another.
_SHORTEST_STEM, _NOTICED = 2, 4

Codes = NDArray[np.int64]


class _Chain:
    """Writes strings that are spelled like the language's nouns, from the last letter to the first.

    Each letter is drawn from the places in real nouns that have the same letters after them, and as
    many still to come before them. So a string has the length asked for, and begins as nouns do.
    """

    def __init__(self, nouns: Sequence[Symbols], context: int) -> None:
        self.vocabulary = Vocabulary(letter for noun in nouns for letter in noun)
        self._context = context
        codes, lengths = self._backward(nouns), np.array(list(map(len, nouns)))
        states = np.stack([self._states(codes, lengths, at) for at in range(_LONGEST)], 1)
        size = len(self.vocabulary)
        moves = np.sort((states * size + codes)[codes > 0])
        letters = moves % size ** (self._context + 1)
        _, which, counts = np.unique(letters, return_inverse=True, return_counts=True)
        self._seen, self._next = np.divmod(
            moves[counts[which] > len(nouns) / _CONTEXTS[context]], size
        )

    def _backward(self, words: Sequence[Symbols]) -> Codes:
        """(word, _LONGEST)"""
        rows = [self.vocabulary.encode(it[::-1]) + [0] * (_LONGEST - len(it)) for it in words]
        return np.array(rows, np.int64).reshape(-1, _LONGEST)

    def _states(self, codes: Codes, lengths: Codes, at: int) -> Codes:
        """What the letter at a place depends on, as one number for each word."""
        states = (lengths - at).clip(0, _FAR)
        for place in range(at - self._context, at):
            states = states * len(self.vocabulary) + (codes[:, place] if place >= 0 else 0)
        return states

    def write(self, endings: Sequence[Symbols], lengths: Codes, random: Generator) -> list[str]:
        """A string with one of the endings for each length, but for those that get stuck."""
        codes = self._backward(endings)[random.integers(len(endings), size=len(lengths))]
        for at in range(lengths.max()):
            states = self._states(codes, lengths, at)
            first, last = self._seen.searchsorted(states), self._seen.searchsorted(states, "right")
            drawn = first + (random.random(len(first)) * (last - first)).astype(np.intp)
            is_open = (last > first) & (codes[:, at] == 0)
            codes[is_open, at] = self._next[drawn[is_open]]
        letters = np.array(["", *self.vocabulary.symbols], object)
        finished = codes[np.count_nonzero(codes, 1) == lengths, lengths.max() - 1 :: -1]
        return list(map("".join, letters[finished].tolist()))


def _looks_compound(export: Export, word: str) -> bool:
    """Whether it ends in a noun, which would give it its gender. The word is in lower case."""
    language, nouns = export.language, nouns_in_use(export)
    suffixes = (len(each) + 1 for each in language.compounding.suffixes if word.endswith(each))
    sizes = range(max([_NOTICED, *suffixes]), len(word) - _SHORTEST_STEM + 1)
    return language.last_part_decides and any(word[-size:] in nouns for size in sizes)


@cached_on_export
def _chain_of(export: Export, context: int) -> _Chain:
    columns, rows = columns_of(export), rows_in_use(export)
    nouns = map(columns.noun, rows[columns.classroom[rows] & (columns.gender[rows] >= 0)].tolist())
    simple = (it for it in nouns if is_letters(it) and not _looks_compound(export, it.lower()))
    spelled = map(export.language.letters, simple)
    return _Chain([letters for letters in spelled if len(letters) <= _LONGEST], context)


@cached_on_export
def _obscene(export: Export) -> re.Pattern[str]:
    """Obscene nouns, and their families by their stems; but not what decent nouns are made of."""
    lexicon, unfit = lexicon_of(export), np.flatnonzero(~columns_of(export).classroom).tolist()
    nouns = [bare_letters(it.noun) for row in unfit if "obscene" in (it := lexicon[row]).flags]
    decent = " ".join(nouns_in_use(export))
    stems = {it[: max(_NOTICED, len(it) - 1)] for it in nouns}
    banned = {it for it in stems if len(it) > _NOTICED or decent.count(it) < _COMMON}
    banned.update(noun for noun in nouns if len(noun) >= _NOTICED)
    return re.compile("|".join(map(re.escape, sorted(banned))) or "$^")


def _is_new(export: Export, string: str) -> bool:
    """No form of any word, nor a compound, a derivative or the beginning of one."""
    lexicon, model = lexicon_of(export), model_of(export)
    start = string[: max(_SHARED_ANYWAY, len(string) - _OWN_ENDING)]
    if lexicon.begins_form(start) or lexicon.words.begins_form(start):
        return False
    if any(string[:size] in nouns_in_use(export) for size in range(_NOTICED, len(string))):
        return False
    # The guesser holds back on gibberish, which is not the same as an even balance of cues.
    if model.surprise(model.alphabet.spell(string)) > model.confidence.odd:
        return False
    if _obscene(export).search(bare_letters(string)) or _looks_compound(export, string):
        return False
    spelling = Spelling(lexicon, _cased(export, string))
    return not (spelling.nouns or spelling.others)


def _cased(export: Export, string: str) -> str:
    return string.capitalize() if export.language.capitalises_nouns else string


def _ending(export: Export, typed: object) -> str:
    ending = readable(export, [typed])[0].lower() if str(typed).strip("- ") else ""
    if not lexicon_of(export).rows_ending_in(ending):
        raise BadInput(f"No {export.language.name} noun ends in -{ending}.")
    return ending


def _drawn(
    export: Export, found: Sequence[str], ending: str, length: object, seed: int
) -> Iterator[list[str]]:
    """Batch after batch of strings that were not drawn before."""
    random, spell, seen = generator(seed), export.language.letters, set[str]()
    letters = spell(ending)
    usual = min(max(6, len(letters) + 3), _LONGEST - 3)
    low, high = map(int, span("length", (usual, usual + 3) if length is None else length, _LONGEST))
    least = len(letters) + _SHORTEST_STEM
    if high < least:
        raise BadInput(f"A pseudo-word needs a stem, and so at least {least} letters here.")
    for context in _CONTEXTS:
        drawn, before = 0, len(found)
        while (drawn := drawn + _DRAWN_AT_ONCE) <= _ANYWAY + _FOR_A_FIND * (len(found) - before):
            lengths = random.integers(max(low, least), high + 1, _DRAWN_AT_ONCE)
            # Where finds are rare, half of the draws try again the endings that had some.
            is_rare = 0 < len(found) * _RARE < len(seen)
            tails = sorted({spell(it)[-max(len(letters), _TAIL) :] for it in found if is_rare})
            endings = tails + [letters] * max(len(tails), 1)
            written = dict.fromkeys(_chain_of(export, context).write(endings, lengths, random))
            if fresh := [string for string in written if string not in seen]:
                seen.update(fresh)
                yield fresh


def _too_few(n: int, found: int, what: str, advice: str) -> BadInput:
    count = f"Only {found:,} of {n:,} {what} were" if found else f"No {what} were"
    return BadInput(f"{count} found. {advice}")


def _described(export: Export, strings: Sequence[str]) -> Columns:
    columns = guesses(export, [_cased(export, string) for string in strings])
    lengths = np.array([len(export.language.letters(string)) for string in strings])
    return columns | {"length": lengths, "old20": old20(export, strings)}


def pseudowords(
    export: Export,
    n: int,
    gender: str | None,
    p: object,
    length: object,
    ending: str,
    seed: int,
) -> Columns:
    """The guesser's chance of `gender` is within `p`. Without a gender, that of every one is."""
    language, n = export.language, whole("n", n, 1, MOST)
    low, high = span("p", (STRONG if gender else (0, 1)) if p is None else p, 1)
    genders = [gender_named(language, gender)] if gender else language.genders
    if not gender and not low <= 1 / len(genders) <= high:
        raise BadInput(f"The genders cannot all be {low:.0%} to {high:.0%} likely. Choose one.")
    places, found, leans = list(map(language.genders.index, genders)), list[str](), []
    for strings in _drawn(export, found, _ending(export, ending), length, seed):
        leans.append(in_steps(model_of(export).guess(strings))[:, places] / STEPS)
        for place in np.flatnonzero(((low <= leans[-1]) & (leans[-1] <= high)).all(1)):
            if _is_new(export, strings[place]):
                found.append(strings[place])
            if len(found) == n:
                return _described(export, found)
    advice = "Check the ending and its accents, or allow more letters: short strings are words."
    drawn = np.concatenate(leans) if leans else np.full((1, 1), low)
    if (share := ((low <= drawn) & (drawn <= high)).all(1).mean()) < 0.5:
        name = language.gender_names[genders[0]]
        advice = (
            f"Of the strings of that length and ending, {share_text(share)} are {low:.0%} to "
            f"{high:.0%} {name if gender else 'likely in every gender'}. "
            f"The average one is {share_text(drawn[:, 0].mean())} {name}."
        )
    raise _too_few(n, len(found), "pseudo-words", advice)


@cached_on_export
def rival_endings(export: Export) -> list[str]:
    """For a first pair: the endings of two genders that most real stems share."""
    columns, lexicon = columns_of(export), lexicon_of(export)
    short = [it for it in all_endings(export) if len(it.text) <= _OWN_ENDING]
    stems = {
        it.text: {columns.noun(row)[: -len(it.text)] for row in lexicon.rows_ending_in(it.text)}
        for it in short
    }
    genders = export.language.genders[:2]
    pairs = product(*([it.text for it in short if it.gender == gender] for gender in genders))
    return list(max(pairs, key=lambda pair: len(stems[pair[0]] & stems[pair[1]]), default=()))


def minimal_pairs(
    export: Export, n: int, endings: Sequence[str], length: object, seed: int
) -> Columns:
    """Each stem with both endings. `length` is that of the word with the first."""
    n, lexicon, found = whole("n", n, 1, MOST), lexicon_of(export), list[str]()
    given = endings if isinstance(endings, tuple | list) else ()
    both = list(dict.fromkeys(_ending(export, each) for each in given))
    if len(both) != 2:
        raise BadInput("A minimal pair needs two different endings.")
    # The second ending is not drawn with the stem, so their join must be no rarer than a drawn one.
    rare = len(lexicon.rows_ending_in(both[1])) / min(_CONTEXTS.values())
    for strings in _drawn(export, found, both[0], length, seed):
        for stem in (string.removesuffix(both[0]) for string in strings):
            is_joined = len(lexicon.rows_ending_in(stem[-_SHORTEST_STEM:] + both[1])) > rare
            if is_joined and all(_is_new(export, stem + ending) for ending in both):
                found.append(stem + both[0])
            if len(found) == n:
                words = [it.removesuffix(both[0]) + ending for it in found for ending in both]
                pairs = {"pair": np.arange(1, n + 1).repeat(2), "ending": np.tile(both, n)}
                return pairs | _described(export, words)
    raise _too_few(n, len(found), "pairs", "Few stems of that length take both endings.")
