"""What people really type, made from edited text: mistakes, fragments, other words, no accents."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate
from random import Random

from genus.analysis.inflecting import Changes, agreeing, inflected
from genus.analysis.phrases import Phrase, Sentence
from genus.analysis.reader import Reader
from genus.analysis.readings import Reading
from genus.analysis.spellings import Spelling
from genus.analysis.tagger import class_of
from genus.languages.grammar import Slot, Slots
from genus.lexicon import Entry
from genus.lexicon.inflection import slots_of_form
from scripts.tagger.corpora import without_accents
from scripts.tagger.examples import Example, Word, analysed, with_cells

# Shares: of phrases that get a mistake, and of nouns, verbs and adjectives that are swapped.
_PLANTED, _SWAPPED = 0.12, 0.12
# Of sentences, that are typed in each careless way.
_CARELESS = 0.1
_LONGEST_FRAGMENT, _TRIES = 6, 4
_OPEN = ("noun", "verb", "adjective")
# Uses per million words of the nouns that are swapped in or cited.
_IN_USE = 0.5


def _noun(sentence: Sentence, phrase: Phrase) -> tuple[Reading, Slot] | None:
    """Of a phrase that agrees: a noun that keeps its form in any slot, and the slot that it has."""
    grammar, key = sentence.grammar, sentence.key(phrase.head)
    slots = grammar.subjects.get(key) if sentence.is_a(phrase.head, "pronoun") else None
    if phrase.senses and phrase.senses[0].agrees and phrase.senses[0].reading.is_certain:
        slots = phrase.senses[0].slots
    if not slots or not agreeing(sentence, phrase) or any(map(sentence.governs, phrase.modifiers)):
        return None
    noun = phrase.senses[0].reading.entry.noun if phrase.senses else key
    return Reading(Entry(noun, ()), key, "guess", "noun", 1, slots=grammar.slots), min(slots)


def plant(random: Random, sentence: Sentence, phrase: Phrase, any_case: bool = True) -> Changes:
    """A learner's mistake: another gender or case, in one word of the phrase or in all."""
    if not (found := _noun(sentence, phrase)):
        return {}
    (noun, slot), grammar = found, sentence.grammar
    # Without cases to go by, a form of both numbers is right in both: les prix.
    own = (it.slots if grammar.cases[1:] else it.reading.slots for it in phrase.senses[:1])
    right = {each[1:] for slots in own for each in slots}
    genders = {
        slot.gender,
        *(g for sense in phrase.senses[:2] for g in sense.reading.entry.usual_genders),
    }
    options = [slot._replace(gender=it) for it in grammar.genders if it not in genders] * 4
    if any_case or phrase.preposition is not None:
        cases = [it for it in grammar.cases if (it, slot.plural) not in right]
        # The dictionary form is the commonest mistake.
        options += [slot._replace(case=it) for it in cases + 3 * [*{*cases} & {grammar.cases[0]}]]
    # A plural is forgotten, but hardly ever added.
    options += [slot._replace(plural=False)] * ({plural for _, plural in right} == {True})
    free = replace(
        phrase, frame=phrase.frame._replace(declensions=(random.choice([*grammar.declensions]),))
    )
    if len(grammar.declensions) > 1 and phrase.modifiers and random.random() < _CARELESS * 2:
        return inflected(sentence, free, noun, slot) or {}
    changes = (options and inflected(sentence, phrase, noun, random.choice(options))) or {}
    # Where fusing is a choice, a learner makes it with the wrong article too: im Stadt.
    pair = f"{sentence.key(phrase.start)} {changes.get(phrase.start + 1)}"
    if pair in grammar.file.fused and random.random() < 0.7:
        return changes | {phrase.start: grammar.file.fused[pair], phrase.start + 1: ""}
    if len(changes) > 1 and all(changes.values()) and random.random() < 0.5:
        place = max(random.choices([*changes], k=2))
        return {place: changes[place]}
    return changes


def uninflected(random: Random, sentence: Sentence, phrase: Phrase) -> Changes:
    """The noun left in its dictionary form: alone (des Kind), or with its whole phrase."""
    sense, grammar = phrase.senses[0], sentence.grammar
    entry, frame = sense.reading.entry, phrase.frame
    if not (sense.agrees and sense.reading.is_listed and sense.reading.inflected and entry.genders):
        return {}
    found = _noun(sentence, phrase)
    if found and not any(it.plural or it in grammar.nominative for it in sense.slots):
        gender = random.choice([entry.gender, entry.gender, *grammar.genders])
        changes = inflected(sentence, phrase, found[0], Slot(gender, grammar.cases[0], False))
        if changes and random.random() < 0.6:
            return changes | {phrase.head: entry.noun}
    allowed = filter(None, (frame.preposition, frame.determiner, *frame.modifiers))
    still_right = slots_of_form(sentence.spellings[0].lexicon.language, entry, entry.noun)
    return {} if still_right.intersection(*allowed) else {phrase.head: entry.noun}


def with_changes(example: Example, changes: Changes) -> Example:
    words = []
    for place, word in enumerate(example):
        if place not in changes:
            words.append(word)
        elif new := changes[place].split():
            new[0] = new[0].capitalize() if word.text[0].isupper() else new[0]
            words += [Word(each, ("preposition",), wrong=None) for each in new[:-1]]
            words.append(word._replace(text=new[-1], wrong=True))
    return words


def _kind(spelling: Spelling, name: str) -> Hashable:
    """What a word must share with another to take its place."""
    if name == "noun":
        nouns = (it for it in spelling.nouns if it.is_listed and it.word_class == name)
        best = max(nouns, key=lambda each: each.uses, default=None)
        return best and (best.slots, spelling.sounds)
    word = next((each for each in spelling.words if each.word_class == name), None)
    if not word or word.frequency > 200:
        return None
    return (
        name,
        word.tag,
        spelling.lower[-1],
        name == "adjective" and spelling.as_adjective(("plain",)),
    )


class Variation:
    def __init__(self, reader: Reader, random: Random) -> None:
        self.reader, self.random, self.grammar = reader, random, reader.language.grammar
        nouns = (it for it in reader.lexicon if it.frequency > _IN_USE and it.classroom)
        forms = sorted({form for it in nouns for form in (it.noun, *it.plurals, *it.paradigm)})
        self._forms = [reader.spelling(form) for form in forms if form.isalpha()]
        self._doubtful = [each for each in self._forms if each.words]
        pools: dict[Hashable, dict[str, float]] = defaultdict(dict)
        for spelling in self._doubtful:
            for each in spelling.nouns + spelling.others:
                kind = not each.respelled and _kind(spelling, class_of(each))
                if kind and class_of(each) in _OPEN:
                    pools[kind][each.form] = each.uses**0.5
        self._alike = cache(self._alike_in_both_numbers)
        self._pools = {kind: ([*it], [*accumulate(it.values())]) for kind, it in pools.items()}

    def varied(self, example: Example, sentence: Sentence) -> Example:
        """`sentence` is its analysis."""
        words, changes = self._swapped(example, sentence), dict[int, str]()
        for phrase in sentence.phrases:
            slots = phrase.senses[0].reading.slots if phrase.senses else frozenset()
            if slots and phrase.determiners and self.random.random() < _SWAPPED:
                words[phrase.head], slots = self._in_both_numbers(words[phrase.head], phrase)
            # Adjectives are the fewer, and the harder to learn.
            times = 1 + bool(phrase.modifiers) + 2 * bool(phrase.following)
            made = {}
            if self.random.random() < _PLANTED * times:
                made = plant(self.random, sentence, phrase)
            elif phrase.determiners and self.grammar.cases[1:] and self.random.random() < _PLANTED:
                made = self._hidden(sentence, phrase, slots)
            if self._is_still_right(phrase, made, slots, example[phrase.head]):
                made = {}
            if phrase.senses and not made and self.random.random() < _PLANTED:
                made = uninflected(self.random, sentence, phrase)
            changes |= made
        return self.typed(with_changes(words, changes))

    def _is_still_right(self, phrase: Phrase, changes: Changes, slots: Slots, noun: Word) -> bool:
        """In the other number, where no verb has to agree with it: sie öffnet die Fenster."""
        new = changes.get(phrase.determiners[0], "") if phrase.determiners else ""
        cases = {case for case, _ in noun.cells} - {self.grammar.cases[0]}
        allowed = slots & self.grammar.determiners.get(new, frozenset())
        return any(slot.case in cases for slot in allowed)

    def _in_both_numbers(self, word: Word, phrase: Phrase) -> tuple[Word, Slots]:
        """A noun whose plural is its singular, so that only the verb can tell: die Lehrer ist."""
        own = phrase.senses[0]
        noun = self.random.choice(self._alike(own.slots) or [own.reading])
        return word._replace(text=noun.form), noun.slots

    def _alike_in_both_numbers(self, slots: Slots) -> list[Reading]:
        nouns = (it for each in self._forms for it in each.nouns[:1] if it.is_listed)
        both = (it for it in nouns if not it.inflected and it.form in it.entry.plurals)
        return [it for it in both if slots <= it.slots] if self.grammar.cases[1:] else []

    def _hidden(self, sentence: Sentence, phrase: Phrase, slots: Slots) -> Changes:
        """A mistake that is right for another case or number, and so only the sentence shows."""
        slots &= phrase.frame.preposition or slots
        for _ in range(_TRIES):
            changes = plant(self.random, sentence, phrase)
            if slots & self.grammar.determiners.get(
                changes.get(phrase.determiners[0], ""), frozenset()
            ):
                return changes
        return {}

    def _swapped(self, example: Example, sentence: Sentence) -> Example:
        """With words that can be of several classes, of which a treebank has too few."""
        words = list(example)
        for place, (word, spelling) in enumerate(zip(example, sentence.spellings, strict=True)):
            chosen = word.classes[0] in _OPEN and self.random.random() < _SWAPPED
            if chosen and (pool := self._pools.get(_kind(spelling, word.classes[0]))):
                (text,) = self.random.choices(pool[0], cum_weights=pool[1])
                words[place] = word._replace(text=text.title() if word.text.istitle() else text)
        return words

    def typed(self, example: Example) -> Example:
        texts, chance = [word.text for word in example], self.random.random
        if chance() < _CARELESS:
            texts = [it.lower() for it in texts]
        elif chance() < _CARELESS / 2:
            texts = [it.lower() if chance() < 0.5 else it for it in texts]
        elif chance() < _CARELESS / 4:
            texts = [it if it[0] == "<" else it.upper() for it in texts]
        if chance() < _CARELESS:
            texts = list(map(without_accents, texts))
        if chance() < _CARELESS and texts[1:] and not texts[-1].isalpha():
            texts.pop()
        return [word._replace(text=text) for word, text in zip(example, texts, strict=False)]

    def fragment(self, example: Example, sentence: Sentence) -> Iterator[Example]:
        """A few words as they are typed in the box: from a phrase's or the sentence's start."""
        starts = [0, *(it.start for it in sentence.phrases)]
        starts += [place for place, name in enumerate(sentence.classes) if name == "verb"][:1]
        start = self.random.choice(starts)
        inner = {place for it in sentence.phrases for place in range(it.start, it.head)}
        last = min(start + _LONGEST_FRAGMENT, len(example))
        ends = [
            place
            for place in range(start + 1, last)
            if sentence.is_a(place, "noun", "name", "verb", "adjective") and place not in inner
            if all(word.text[0].isalnum() for word in example[start:place])
        ]
        if ends:
            words = self._swapped(example, sentence)[start : self.random.choice(ends[:3]) + 1]
            # A clause is no fragment: its verb does tell the case.
            verbs = [
                sentence.spellings[start + n]
                for n, it in enumerate(words)
                if it.classes[0] == "verb"
            ]
            is_clause = any(word.is_finite for it in verbs for word in it.words[:1])
            yield self.typed(words) if is_clause else self._alone(words)

    def cited(self) -> Example:
        """Any noun after a determiner, as it is looked up."""
        spelling = self.random.choice(self._doubtful if self.random.random() < 0.7 else self._forms)
        slots = frozenset().union(*(each.slots for each in spelling.nouns if each.is_listed))
        words = sorted(
            word for word, allowed in self.grammar.determiners.items() if allowed & slots
        )
        articles = [word for word in words if self.grammar.paradigms[word].kind]
        word = self.random.choice(
            (articles if self.random.random() < 0.5 else []) or words or ["?"]
        )
        return self._alone([Word(word, ("determiner",)), Word(spelling.text, ("noun",))], 3)

    def _alone(self, words: Example, times: int = 1) -> Example:
        """Out of its sentence any case will do, so only what cannot agree is a mistake."""
        words = [word._replace(cells=frozenset()) for word in words]
        sentence = analysed(self.reader, words)
        words = with_cells(sentence, words)
        if sentence.phrases and self.random.random() < 2 * times * _PLANTED / (1 + times // 3):
            changes = plant(self.random, sentence, sentence.phrases[0], any_case=False)
            wrong = with_changes(words, changes)
            senses = [it for each in analysed(self.reader, wrong).phrases[:1] for it in each.senses]
            follows = any(place > sentence.phrases[0].head for place in changes)
            words = wrong if follows or not (senses and senses[0].agrees) else words
        if self.random.random() < _CARELESS:
            words[0] = words[0]._replace(text=words[0].text[0].upper() + words[0].text[1:])
        return self.typed(words)

    def epoch(self, examples: Sequence[tuple[Example, Sentence]]) -> list[Example]:
        found = [self.varied(*each) for each in examples]
        found += [it for each in examples for it in self.fragment(*each)]
        return found + [self.cited() for _ in range(len(examples) // 4 + 500)]
