"""Each noun with its preposition, determiners, numbers and adjectives."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from genus.analysis.agreement import NO_FRAME, Frame, Sense
from genus.analysis.priors import EVIDENT, SUSPECTED, Priors
from genus.analysis.spellings import Spelling
from genus.analysis.tagger import CLASSES, Cell, Row
from genus.analysis.tokens import NUMBER, Token
from genus.languages.grammar import PLAIN, Grammar, Slots

NOMINAL = ("noun", "name")


@dataclass(slots=True)
class Phrase:
    """Its words are places in their sentence."""

    head: int
    preposition: int | None = None
    determiners: list[int] = field(default_factory=list)
    # The numbers and adjectives before its noun; the adjectives after it, or after "to be".
    modifiers: list[int] = field(default_factory=list)
    following: list[int] = field(default_factory=list)
    frame: Frame = NO_FRAME
    # The likeliest first.
    senses: list[Sense] = field(default_factory=list)

    @property
    def start(self) -> int:
        first = [] if self.preposition is None else [self.preposition]
        return (*first, *self.determiners, *self.modifiers, self.head)[0]

    @property
    def is_bare(self) -> bool:
        return self.preposition is None and not self.determiners


@dataclass(slots=True)
class Sentence:
    grammar: Grammar
    tokens: list[Token]
    spellings: list[Spelling]
    # The caller's, with the chance of a missing accent that this sentence shows.
    priors: Priors
    # The likeliest of each word.
    classes: list[str] = field(default_factory=list)
    # The tagger's, where it was asked.
    chances: Row | None = None
    phrases: list[Phrase] = field(default_factory=list)

    def key(self, place: int) -> str:
        return self.spellings[place].key if 0 <= place < len(self.tokens) else ""

    def after(self, place: int) -> str:
        """The next word, as it sounds."""
        return "".join(each.sounded for each in self.spellings[place + 1 : place + 2])

    def is_link(self, place: int) -> bool:
        return self.key(place) == "," or self.key(place) in self.grammar.conjunctions

    def opens_title(self, place: int) -> bool:
        return self.tokens[place].word.istitle() and self.tokens[place - 1].word.islower()

    def is_a(self, place: int, *classes: str) -> bool:
        return 0 <= place < len(self.classes) and self.classes[place] in classes

    def chance(self, place: int, name: str) -> float:
        if self.chances is None:
            return float(self.classes[place] == name)
        return float(self.chances[place, CLASSES.index(name)])

    def suspicion(self, place: int) -> float:
        """The chance that a word has the wrong ending."""
        return 0 if self.chances is None else float(self.chances[place, -1])

    def cells(self, place: int, usual: Mapping[Cell, float]) -> Mapping[Cell, float]:
        """The chance of each case and number."""
        if self.chances is None:
            return usual
        return dict(zip(usual, self.chances[place, len(CLASSES) : -1].tolist(), strict=True))

    def verbs(self) -> dict[str, str]:
        """Those that the grammar lists, each with what it says of them."""
        words = (it.words for place, it in enumerate(self.spellings) if self.is_a(place, "verb"))
        lemmas = (word.lemma for each in words for word in each)
        return {lemma: self.grammar.verbs[lemma] for lemma in lemmas if lemma in self.grammar.verbs}

    def is_determiner(self, place: int) -> bool:
        """A treebank may call a possessive an adjective, and a fused article a preposition."""
        classes = ("determiner", "adjective", "preposition")
        return self.is_a(place, *classes) and self.key(place) in self.grammar.determiners

    def allowed(self, place: int, declensions: tuple[str, ...] = (PLAIN,)) -> Slots | None:
        """What a determiner, a number or an adjective allows. None where it tells nothing."""
        grammar, key = self.grammar, self.key(place)
        if self.is_determiner(place):
            return grammar.allowed_before(key, self.after(place), self.is_a(place + 1, *NOMINAL))
        if key in grammar.quantifiers:
            return None
        if key == NUMBER:
            return grammar.slots
        if key in grammar.measures:
            return None if self.is_a(place, "adjective") else grammar.measures[key]
        if self.is_a(place, "numeral"):
            return grammar.counted(key)
        return self.spellings[place].as_adjective(declensions)

    def is_mixed_colour(self, place: int) -> bool:
        """Such a colour does not agree: une robe vert pomme, une photo noir et blanc."""
        if self.key(place) not in self.grammar.colours:
            return False
        paired = self.key(place + 1) in self.grammar.conjunctions
        shaded = self.is_a(place + 1, "noun", "adjective", "name")
        return shaded or (paired and self.key(place + 2) in self.grammar.colours)

    def counts(self, place: int) -> bool:
        key, grammar = self.key(place), self.grammar
        if self.is_determiner(place) or self.is_a(place, *NOMINAL):
            return False
        measures = key in grammar.measures and not self.is_a(place, "adjective")
        return self.is_a(place, "numeral") or key in grammar.quantifiers or measures

    def governs(self, place: int) -> bool:
        """Whether it counts, and overrules what stands before it: za dva dana, ein paar Tage."""
        if not self.counts(place):
            return False
        slots = self.allowed(place)
        return slots is None or len({slot.case for slot in slots}) < len(self.grammar.cases)


def _joins_adjectives(sentence: Sentence, place: int) -> bool:
    """Ein sehr alter und kluger Mann, den här bilen."""
    if sentence.key(place) in sentence.grammar.file.particles.split():
        return sentence.is_determiner(place - 1)
    if sentence.is_a(place, "adverb"):
        return sentence.is_a(place + 1, "adjective", "adverb", "numeral")
    link = sentence.is_link(place)
    return link and sentence.is_a(place - 1, "adjective") and not sentence.is_a(place + 1, *NOMINAL)


def _before(sentence: Sentence, head: int, limit: int) -> Phrase:
    """What stands between `limit` and a noun, as far as it belongs to it."""
    phrase, place = Phrase(head), head - 1
    while place >= limit and not sentence.is_determiner(place):
        if sentence.is_a(place, "adjective", "determiner") or sentence.counts(place):
            if sentence.key(place) in sentence.grammar.prepositions:
                break
            # Without an ending, one that stands before another is an adverb: ein ganz neues Auto.
            adverb = phrase.modifiers[:1] == [place + 1] and sentence.allowed(place) == frozenset()
            phrase.modifiers[:0] = [place] * (not adverb)
        elif not _joins_adjectives(sentence, place):
            break
        place -= 1
    # Le/la prof has two.
    while place >= limit and (sentence.is_determiner(place) or _parts_articles(sentence, place)):
        phrase.determiners[:0] = [place] * sentence.is_determiner(place)
        # A phrase begins at a fused word, and a title at its capital: una delle, in La vita.
        if sentence.key(place) in sentence.grammar.fusions or sentence.opens_title(place):
            return phrase
        place -= 1
    if place >= limit and sentence.key(place) in sentence.grammar.prepositions:
        # The tagger may hesitate before a wrong case: wegen das Wetter.
        is_possible = sentence.chance(place, "preposition") > SUSPECTED / 2
        if is_possible or sentence.is_a(place, "determiner"):
            phrase.preposition = place
    return phrase


def _parts_articles(sentence: Sentence, place: int) -> bool:
    words = sentence.grammar.determiners
    return sentence.key(place) == "/" and sentence.key(place - 1) in words


def frame_of(sentence: Sentence, phrase: Phrase) -> Frame:
    grammar, determiner, preposition = sentence.grammar, None, None
    declensions, before = NO_FRAME.declensions, phrase.start - 1
    owner = grammar.file.owner
    if owner and sentence.is_a(before, *NOMINAL) and re.search(owner, sentence.key(before)):
        declensions = tuple(reversed(grammar.declensions))
    if phrase.preposition is not None:
        preposition = grammar.prepositions[sentence.key(phrase.preposition)]
    for place in phrase.determiners:
        # Of several, one may be a pronoun or an adjective: eine der Frauen, der eine Mann.
        determiner = (sentence.allowed(place) or frozenset()).union(determiner or ())
        own = grammar.paradigms[sentence.key(place)].adjectives
        declensions = own if place == phrase.determiners[0] else declensions + own
    modifiers: list[Slots] = []
    for place in phrase.modifiers:
        slots = sentence.allowed(place, declensions)
        if sentence.governs(place):
            shows_gender = slots and len({slot.gender for slot in slots}) < len(grammar.genders)
            determiner, preposition, declensions = slots if shows_gender else None, None, (PLAIN,)
            modifiers = [] if shows_gender else [slots or grammar.slots]
        elif slots is not None:
            modifiers.append(slots)
    return Frame(determiner, preposition, tuple(modifiers), declensions)


def _slots(sentence: Sentence, phrase: Phrase) -> Slots:
    """Those that its noun can have in any of its readings. An unknown one can have all."""
    nouns = sentence.spellings[phrase.head].nouns
    own = frozenset().union(*(each.slots for each in nouns if not each.respelled))
    return own or sentence.grammar.subjects.get(sentence.key(phrase.head), sentence.grammar.slots)


def _lend_determiner(sentence: Sentence, inner: Phrase, outer: Phrase) -> None:
    """A noun may stand within another's phrase: die zwei Meter hohe Mauer, die Tomaten Suppe."""
    if not (inner.determiners and outer.is_bare and outer.start == inner.head + 1):
        return
    one, other = sentence.spellings[inner.head], sentence.spellings[outer.head]
    counted = any(map(sentence.counts, inner.modifiers))
    measures = counted and sentence.is_a(outer.start, "adjective")
    apart = not (inner.modifiers or outer.modifiers) and one.lexicon.has_form(one.text + other.text)
    allowed = sentence.allowed(inner.determiners[-1]) or frozenset()
    is_spare = measures or (apart and allowed.isdisjoint(_slots(sentence, inner)))
    if is_spare and allowed & _slots(sentence, outer):
        outer.preposition, outer.determiners = inner.preposition, inner.determiners
        inner.preposition, inner.determiners = None, []


def _is_participle(spelling: Spelling) -> bool:
    return any(word.tag == "past-participle" for word in spelling.words)


def _is_governed(sentence: Sentence, phrase: Phrase) -> bool:
    fused = any(sentence.key(place) in sentence.grammar.fusions for place in phrase.determiners)
    return fused or phrase.preposition is not None


def _describes(sentence: Sentence, place: int) -> bool:
    participle = sentence.is_a(place, "verb") and _is_participle(sentence.spellings[place])
    return (participle or sentence.is_a(place, "adjective")) and not sentence.is_determiner(place)


def _follows(sentence: Sentence, chain: list[Phrase], place: int) -> bool:
    """Not a pronoun (elle écrit), nor a word with a capital, which may be a name (el dúo Leda).

    A participle may go with any noun after a comma, or with the next: una vez emitido el fallo.
    """
    opens = sentence.key(place - 1) == "," or sentence.key(place + 1) in sentence.grammar.tabled
    is_loose = sentence.is_a(place, "verb") and opens
    is_loose |= sentence.tokens[place].word.istitle()
    is_noun = sentence.is_a(chain[-1].head, *NOMINAL)
    return sentence.grammar.file.adjectives_follow and is_noun and not is_loose


def _is_generic(sentence: Sentence, subject: Phrase) -> bool:
    """Such a subject need not agree: glass är gott."""
    case = sentence.grammar.file.generic_subjects
    if not (case and subject.is_bare):
        return False
    return any(slot.case == case for slot in _slots(sentence, subject))


def _attach_adjectives(sentence: Sentence, phrases: list[Phrase]) -> None:
    """Each to the nearest noun that it agrees with, of a chain such as une robe de coton.

    After "to be", the chain's first noun comes first.
    """
    grammar, heads = sentence.grammar, {phrase.head: phrase for phrase in phrases}
    owned = {place for it in phrases for place in range(it.start, it.head) if place not in heads}
    chain: list[Phrase] = []
    is_predicate = is_plural = False
    for place, spelling in enumerate(sentence.spellings):
        if phrase := heads.get(place):
            linked = _is_governed(sentence, phrase) or not phrase.determiners
            paired = bool(chain) and sentence.key(phrase.start - 1) in grammar.conjunctions
            goes_on = (linked or paired) and not is_predicate and sentence.is_a(place, *NOMINAL)
            chain, is_plural = [*chain * goes_on, phrase], goes_on and (is_plural or paired)
            is_predicate = False
        elif place in owned or not chain:
            continue
        elif sentence.is_a(place, "verb") and is_copula(grammar, spelling):
            is_predicate = grammar.file.predicates_agree and chain[0].preposition is None
            is_predicate &= not _is_generic(sentence, chain[0])
            # A plural complement may count as the subject: une foule de gens sont venus.
            plurals = [it for it in chain[1:] if all(slot.plural for slot in _slots(sentence, it))]
            chain = [*plurals, chain[0]] * (is_predicate and not is_plural)
        elif sentence.is_mixed_colour(place):
            chain = []
        elif _describes(sentence, place) and (is_predicate or _follows(sentence, chain, place)):
            if phrase := _described(sentence, chain, place, is_plural, phrases[0]):
                phrase.following.append(place)
        elif not sentence.is_a(place, "adverb") and not sentence.is_link(place):
            chain = []


def _described(
    sentence: Sentence, chain: list[Phrase], place: int, paired: bool, first: Phrase
) -> Phrase | None:
    """None for what may go with several: frère et sœur aînés, les langues grecque et latine."""
    allowed = sentence.allowed(place) or sentence.grammar.slots
    numbers = {slot.plural for slot in allowed}
    alike = [it for it in reversed(chain) if any(s.plural in numbers for s in _slots(sentence, it))]
    listed = sentence.is_link(place - 1) or sentence.is_link(place + 1)
    if (paired and True in numbers) or (listed and not alike and True not in numbers):
        return None
    # That a further noun agrees with it excuses nothing, where the tagger is sure of a mistake.
    # A bare complement is as one with its noun, though: un reloj de plata nuevo.
    is_sure = sentence.suspicion(place) > EVIDENT and any(it.determiners for it in alike[:1])
    nearest = alike[:1] if is_sure else alike
    fitting = (it for it in nearest if not allowed.isdisjoint(_slots(sentence, it)))
    # After a place it may be the subject's: elle rentre du travail fatiguée, torna a casa stanco.
    loose = _is_participle(sentence.spellings[place]) or not chain[0].determiners
    loose &= _is_governed(sentence, chain[0])
    loose &= sentence.is_a(chain[0].start - 1, "verb")
    loose &= first is chain[0] or not allowed.isdisjoint(_slots(sentence, first))
    return next(fitting, None if loose else (alike or chain[-1:])[0])


def is_copula(grammar: Grammar, spelling: Spelling) -> bool:
    return any(grammar.verbs.get(word.lemma) == "copula" for word in spelling.words[:2])


def _heads(sentence: Sentence) -> Iterator[int]:
    """A pronoun that shows a gender has a phrase too, for the sake of its adjectives."""
    for place, name in enumerate(sentence.classes):
        is_subject = name == "pronoun" and sentence.key(place) in sentence.grammar.subjects
        if name in NOMINAL or is_subject:
            yield place


def phrases_of(sentence: Sentence) -> list[Phrase]:
    """In the order of their nouns, with their frames but not yet their senses."""
    phrases: list[Phrase] = []
    follows = sentence.grammar.file.adjectives_follow
    for head in _heads(sentence):
        limit = phrases[-1].head + 1 if phrases else 0
        while follows and phrases and limit < head and _describes(sentence, limit):
            limit += 1
        phrases.append(
            _before(sentence, head, limit) if sentence.is_a(head, *NOMINAL) else Phrase(head)
        )
        if len(phrases) > 1 and not follows:
            _lend_determiner(sentence, *phrases[-2:])
    if follows or sentence.grammar.file.predicates_agree:
        _attach_adjectives(sentence, phrases)
    for phrase in phrases:
        phrase.frame = frame_of(sentence, phrase) if phrase.start < phrase.head else NO_FRAME
    return phrases
