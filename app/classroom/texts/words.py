"""What the dictionary knows of each word of a text, whatever stands around it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from app.classroom.texts.tokens import BREAK, LINE, Token, tokens_of
from app.lexicon import Lexicon
from app.lexicon.reading import Typed
from app.lexicon.spelling import could_spell
from app.lexicon.words import Word
from app.lookup.evidence import COMMON_WORD, UNSEEN_NOUN
from app.lookup.readings import Reading, readings

SENTENCE_ENDS = frozenset({BREAK, *".!?:…"})
_MODIFIERS = ("adjective", "present-participle", "past-participle", "numeral")
# German has a capital on every fourth word within a sentence. Below this share, they are left out.
_FEW_CAPITALS = 0.05
_LONGEST_ABBREVIATION = 4
_FAR_COMMONER = 100


@dataclass(eq=False)
class Form:
    """One spelling. A text has few, so all that is slow is done once for each."""

    lexicon: Lexicon
    word: str
    # Whether its capitals, or their lack, say nothing: in a headline, or in lower-case German.
    caseless: bool = False

    def __post_init__(self) -> None:
        self.lower = self.word.lower()
        self.is_word = self.word[0].isalnum()
        self.capital = not self.caseless and self.word != self.lower

    @cached_property
    def others(self) -> list[Word]:
        """What it can be besides a noun, the commonest first."""
        language, named = self.lexicon.language, self.capital or self.caseless
        found = self.lexicon.words.candidates(self.word) if self.is_word else []
        found = [each for each in found if named or each.word_class != "name"]
        exact = [each for each in found if each.form.lower() == self.lower]
        if found and not exact and all(each.respelled for each in self.listed):
            exact = [each for each in found if could_spell(language, self.word, each.form)]
        return sorted(exact, key=lambda each: -each.frequency)

    @cached_property
    def other_class(self) -> str:
        if not self.others:
            return ""
        word = self.others[0]
        return word.word_class if word.word_class == "adjective" else word.tag or word.word_class

    @cached_property
    def is_modifier(self) -> bool:
        """Whether it can stand between an article and its noun."""
        if self.others:
            return any(w.word_class in _MODIFIERS or w.tag in _MODIFIERS for w in self.others)
        shape = self.lexicon.language.grammar.adjective
        return bool(shape and shape.fullmatch(self.word))

    @property
    def spelling(self) -> str:
        """As a noun would be written."""
        if not self.caseless:
            return self.word
        return self.lower.title() if self.lexicon.language.capitalises_nouns else self.lower

    @cached_property
    def readings(self) -> list[Reading]:
        """The nouns and listed names that it can be. One that is spelled so rules out the rest."""
        found = readings(self.lexicon, Typed(self.spelling, self.spelling, is_noun=True))
        found = [each for each in found if not each.word]
        if not self.caseless:
            found = [each for each in found if self._has_capitals_of(each)]
        exact = [each for each in found if not each.respelled]
        if not exact or not all(each.inflected for each in exact):
            return exact or found
        # Only a far commoner noun beats another's form: STRASSE is no dative of Strass.
        least = _FAR_COMMONER * max(each.entry.frequency + UNSEEN_NOUN for each in exact)
        return [each for each in found if each.entry.frequency > least] or exact

    def _has_capitals_of(self, reading: Reading) -> bool:
        """Dr is not DR, nor EL the rare El. A common noun may be in capitals for emphasis."""
        if self.word.isupper():
            return reading.form.isupper() or reading.entry.frequency >= COMMON_WORD
        return not reading.form.isupper()

    @cached_property
    def is_verb(self) -> bool:
        """Whether it can be a finite one."""
        return any(each.word_class == "verb" and not each.tag for each in self.others)

    @cached_property
    def may_be_noun(self) -> bool:
        lacks_capital = not (self.capital or self.caseless)
        unmarked = lacks_capital and self.lexicon.language.capitalises_nouns
        return self.is_word and not unmarked and self.word[-1] != "'"

    @cached_property
    def listed(self) -> list[Reading]:
        return self.readings if self.may_be_noun and self.lexicon.has_form(self.word) else []


def forms_of(lexicon: Lexicon, text: str) -> tuple[list[Token], list[Form]]:
    """A text's tokens, and the form of each."""
    known: dict[tuple[str, bool], Form] = {}

    def form(word: str, caseless: bool = False) -> Form:
        key = (word.lower() if caseless else word, caseless)
        if key not in known:
            known[key] = Form(lexicon, *key)
        return known[key]

    tokens = list(_without_wraps(lexicon, tokens_of(lexicon, text)))
    words = [token.word for token in tokens]
    lower_case = list(_in_lower_case(words)) if lexicon.language.capitalises_nouns else None
    return tokens, [
        form(word, bool(lower_case and lower_case[place]) or _is_shouted(words, place))
        for place, word in enumerate(words)
    ]


def _without_wraps(lexicon: Lexicon, tokens: Sequence[Token]) -> Iterator[Token]:
    """A line's end ends a heading or a verse, but not a line that was only full."""
    grammar = lexicon.language.grammar
    for place, token in enumerate(tokens):
        if token.word != LINE:
            yield token
        elif 0 < place < len(tokens) - 1:
            before = Form(lexicon, tokens[place - 1].word)
            leads_on = grammar.is_function_word(before.lower) or before.word == ","
            leads_on = leads_on or (not before.capital and before.is_modifier)
            capital = tokens[place + 1].word[0].isupper()
            if before.word in SENTENCE_ENDS or (capital and not leads_on):
                yield token._replace(word=BREAK)


def _is_shouted(words: Sequence[str], place: int) -> bool:
    if not words[place].isupper():
        return False
    beside = (*words[max(place - 1, 0) : place], *words[place + 1 : place + 2])
    return len(words[place]) > _LONGEST_ABBREVIATION or any(map(str.isupper, beside))


def _in_lower_case(words: Sequence[str]) -> Iterator[bool]:
    """For each word, whether its lack of a capital says nothing.

    That is so in a text with hardly any, and in a sentence that begins without one.
    """
    everywhere, careless = _lacks_capitals(words), False
    for place, word in enumerate(words):
        before = words[place - 1] if place else BREAK
        if before in (BREAK, "!", "?"):
            careless = word.islower() and word.isalpha()
        elif before == ".":
            # The full stop may be that of an abbreviation or an ordinal.
            ended = place > 1 and words[place - 2].isalpha()
            careless = ended and len(words[place - 2]) > _LONGEST_ABBREVIATION and word.islower()
        yield everywhere or (careless and word.islower())


def _lacks_capitals(words: Sequence[str]) -> bool:
    inner = [b for a, b in pairwise(words) if a not in SENTENCE_ENDS]
    initials = [word[0].isupper() for word in inner if word[0].isalpha() and not word.isupper()]
    return sum(initials) <= _FEW_CAPITALS * len(initials)
