"""From a text to its nouns."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import groupby

from genus.analysis.agreement import Sense, in_doubt
from genus.analysis.corrections import Correction, corrections
from genus.analysis.mistakes import mistake_in, suspicion
from genus.analysis.phrases import Phrase, Sentence
from genus.analysis.priors import SUSPECTED, TEXT
from genus.analysis.reader import Reader
from genus.analysis.readings import Reading
from genus.analysis.spellings import Spelling
from genus.analysis.tokens import Token
from genus.classroom.texts.subtitles import speech_of
from genus.exports import Export
from genus.languages import Language
from genus.languages.grammar import Slots
from genus.lexicon import Entry
from genus.lookup.headwords import query_of
from genus.refusals import BadInput, TooLarge

# With a smaller dictionary, unknown words do not show that a paragraph is in another language.
_TELLING_NOUNS = 10_000
MAX_CHARACTERS = 200_000
# A paragraph is in another language if it has so many words, and less than this share are known.
_FEWEST_TO_TELL, _MOSTLY_KNOWN = 8, 0.6


@dataclass(frozen=True, slots=True)
class Noun:
    """One use of a noun."""

    sentence: Sentence
    phrase: Phrase
    # The likeliest first, then the other nouns that it may well be.
    senses: tuple[Sense, ...]
    # Whether its phrase has a mistake.
    is_mistaken: bool = False

    @property
    def token(self) -> Token:
        return self.sentence.tokens[self.phrase.head]

    @property
    def phrase_start(self) -> int:
        return self.sentence.tokens[self.phrase.start].start

    @property
    def determiner(self) -> Token | None:
        """The one that agrees with it."""
        agrees = self.senses[0].fit not in ("", "wrong") and self.senses[0].governed
        places = self.phrase.determiners if agrees and not self.is_mistaken else ()
        return self.sentence.tokens[places[-1]] if places else None

    @property
    def reading(self) -> Reading:
        return self.senses[0].reading

    @property
    def genders(self) -> tuple[str, ...]:
        """Those of all its senses. Empty for a plural that shows none."""
        return tuple({gender: None for each in self.senses for gender in each.genders})

    @property
    def slots(self) -> Slots:
        """The cases and numbers that it can have here. Empty where its forms are not known."""
        return (
            frozenset() if self.is_guess else frozenset().union(*(it.slots for it in self.senses))
        )

    @property
    def entry(self) -> Entry:
        return self.reading.entry

    @property
    def is_guess(self) -> bool:
        return self.reading.source == "guess"

    def is_trusted(self, most: float = SUSPECTED / 2) -> bool:
        """Whether the chance of a mistake in its phrase is less than this."""
        return self.sentence.chances is None or suspicion(self.sentence, self.phrase) < most

    def query(self, language: Language) -> str:
        """What to look up, to be answered with this very noun, or with all that it may be."""
        if len(self.senses) > 1:
            return self.reading.form
        return self.entry.noun if self.is_guess else query_of(language, self.entry)


@dataclass(frozen=True)
class ReadText:
    export: Export
    # Of subtitles, only the speech.
    text: str
    nouns: list[Noun]
    # In order, and apart.
    corrections: list[Correction]
    word_count: int
    # How many paragraphs seem to be in another language, and were not read.
    foreign: int
    is_speech: bool

    @property
    def language(self) -> Language:
        return self.export.language

    @cached_property
    def faulty_sentences(self) -> set[int]:
        """The ids of those with a mistake."""
        return {id(each.sentence) for each in self.corrections}

    @property
    def second_script(self) -> bool:
        return 2 * sum(noun.token.second_script for noun in self.nouns) > len(self.nouns)


def read_text(export: Export, text: str) -> ReadText:
    if (speech := speech_of(text)) is not None:
        text = speech
    if len(text) > MAX_CHARACTERS:
        raise TooLarge(
            f"That text has {len(text):,} characters{' of speech' * bool(speech)}, "
            f"and the limit is {MAX_CHARACTERS:,}: take it a chapter at a time."
        )
    if not text.strip():
        raise BadInput(f"The text is empty. Give a few sentences of {export.language.name}.")
    reader, nouns, found = Reader(export, TEXT), list[Noun](), list[Correction]()
    paragraphs = list(_paragraphs(text, reader.read(text)))
    can_tell = reader.tagger.is_learnt and len(reader.lexicon) >= _TELLING_NOUNS
    own = list(_own(paragraphs)) if can_tell else paragraphs
    sentences = [sentence for each in own for sentence in each]
    words = [
        (it, name)
        for each in sentences
        for it, name in zip(each.spellings, each.classes, strict=True)
    ]
    names = {
        it.text
        for it, name in words
        if name == "name" and any(w.word_class == name for w in it.words)
    }
    for sentence in sentences:
        for phrase in sentence.phrases:
            senses = [each for each in phrase.senses if each.reading.word_class != "name"]
            if mistake := mistake_in(sentence, phrase, reader.tagger.cells):
                found += corrections(export.language, text, sentence, mistake)
                meant = (it for it in senses if it.reading is mistake.noun)
                senses = [replace(it, slots=frozenset({mistake.slot})) for it in meant]
            # Once a word has been a name, it is one wherever it stands alone.
            is_name = phrase.start == phrase.head and sentence.tokens[phrase.head].word in names
            if senses and not (phrase.determiners or mistake) and senses[0].reading.inflected:
                # A commoner name beats another noun's form: aus Polen.
                is_name |= phrase.senses[0].reading.word_class == "name"
            if senses and sentence.is_a(phrase.head, "noun") and not is_name:
                nouns.append(Noun(sentence, phrase, tuple(_different(senses)), bool(mistake)))
    count = sum(spelling.is_word for spelling, _ in words)
    foreign = len(paragraphs) - len(own)
    return ReadText(export, text, nouns, list(_apart(found)), count, foreign, bool(speech))


def _paragraphs(text: str, sentences: Sequence[Sentence]) -> Iterator[list[Sentence]]:
    end = number = 0

    def paragraph(sentence: Sentence) -> int:
        nonlocal end, number
        number += "\n" in text[end : sentence.tokens[0].start]
        end = sentence.tokens[-1].end
        return number

    return (list(each) for _, each in groupby(sentences, paragraph))


def _own(paragraphs: list[list[Sentence]]) -> Iterator[list[Sentence]]:
    """Those in the language. Capitals may be names, so only the other words tell."""
    words = [[it for s in each for it in s.spellings if it.is_word] for each in paragraphs]
    small = ([it for it in each if it.text.islower()] for each in words)
    foreign = {n: _is_foreign(it) for n, it in enumerate(small) if len(it) >= _FEWEST_TO_TELL}
    told = list(foreign)
    for number, paragraph in enumerate(paragraphs):
        # Next to a foreign paragraph, any words will do: a licence has headings, and shouts.
        after = bisect(told, number)
        is_near = any(foreign[it] for it in told[max(after - 1, 0) : after + 1])
        if not foreign.get(number, is_near and _is_foreign(words[number])):
            yield paragraph


def _is_foreign(words: Sequence[Spelling]) -> bool:
    """A rare word tells nothing: it may be a technical term, or another language's by chance."""
    known = sum(any(each.uses > 1 for each in it.others + it.nouns) for it in words)
    unknown = sum(not (it.others or it.nouns) for it in words)
    return known < _MOSTLY_KNOWN * (known + unknown)


def _apart(found: list[Correction]) -> Iterator[Correction]:
    end = 0
    for each in sorted(found, key=lambda correction: correction.start):
        if each.start >= end:
            end = each.end
            yield each


def _different(senses: list[Sense]) -> list[Sense]:
    """Those in doubt that a learner would care for: not projekt and projekat, nor deca and dete."""
    if not senses[1:]:
        return senses
    lead, found = senses[0].reading.entry, dict[object, Sense]()
    for each in in_doubt(senses, TEXT):
        entry = each.reading.entry
        singular = lead.paradigm and lead.noun in entry.plurals and lead.noun != entry.noun
        if entry is lead or not (entry.may_be_variant_of(lead) or singular):
            found.setdefault((entry.noun, each.genders), each)
    return list(found.values())


@lru_cache(1024)
def cases_of(language: Language, slots: Slots) -> tuple[tuple[str, str], ...]:
    """Each case and number, in the learner's order. A language without cases has empty ones."""
    found = {(slot.case, slot.plural) for slot in slots}
    return tuple(
        (case, number)
        for plural, number in enumerate(("singular", "plural"))
        for case in language.grammar.cases_as_taught
        if (case, plural) in found
    )


@lru_cache(1024)
def case_in_words(language: Language, slots: Slots) -> str:
    """Such as "nominative or accusative singular"."""
    said, cases = [], cases_of(language, slots)
    for number in dict.fromkeys(number for _, number in cases):
        own = {case for case, each in cases if each == number}
        if len(own) == len(language.grammar.cases):
            said.append(number)
        else:
            said.append(f"{language.grammar.case_names(own)} {number}")
    return "" if said == ["singular", "plural"] else ", or ".join(said)
