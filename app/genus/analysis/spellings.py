"""All that one word can be, whatever stands around it."""

import re
from collections.abc import Sequence
from functools import cached_property

from genus.analysis.adjectives import Adjective, adjectives, declines, slots_allowed
from genus.analysis.compounding import by_last_part
from genus.analysis.priors import EVERYDAY, UNSEEN
from genus.analysis.readings import Reading, derived, listed, other_words
from genus.derivations import rules_of
from genus.derivations.base import Rule
from genus.languages.grammar import Slots
from genus.lexicon import Lexicon
from genus.lexicon.words import ASPIRATE, Word


class Spelling:
    """A text has few different ones, so all that is slow is done once for each."""

    def __init__(self, lexicon: Lexicon, text: str) -> None:
        self.lexicon, self.text, self.lower = lexicon, text, text.lower()
        self.is_word = text[0].isalnum() and text[-1] != "-" and not text.isdecimal()
        self.others = list(other_words(lexicon, text.lstrip("-"))) if text[-1].isalpha() else []
        self.nouns: list[Reading] = []
        self._is_settled = True
        if text[-1] in "'.":
            self.others = [it for it in other_words(lexicon, text) if not it.respelled]
        if self.is_word and text[-1] != "'":
            self._find_nouns()

    def _find_nouns(self) -> None:
        """Rules and compounds are slow, so they are not tried on what is a noun already."""
        lexicon, language, text = self.lexicon, self.lexicon.language, self.text
        self.nouns = list(listed(lexicon, text))
        # A listed name says all that the same name among the other words does.
        names = {it.form: it for it in self.nouns if it.word_class == "name"}
        for twin in [it for it in self.others if it.word_class == "name" and it.form in names]:
            names[twin.form].uses = max(names[twin.form].uses, twin.uses)
            self.others.remove(twin)
        whole = (it for it in self.nouns if not (it.respelled or it.inflected))
        self._is_settled = any(
            it.entry.usual_genders and (it.entry.frequency or not self.others) for it in whole
        )
        if self._is_settled or " " in text or self.lower in language.grammar.own_words:
            return
        self.nouns += self._made(rules_of(language).usual)
        if not (self.nouns or self.others):
            self.nouns += derived(lexicon, text, rules_of(language).last_resorts)
        exact = (it for it in self.nouns + self.others if not it.respelled)
        if language.last_part_decides and all(it.inflected and it.uses < EVERYDAY for it in exact):
            known = {it.entry.noun for it in self.nouns}
            self.nouns += [it for it in by_last_part(lexicon, text) if it.entry.noun not in known]

    def _made(self, rules: Sequence[Rule]) -> list[Reading]:
        """What rules make of it, beyond what the dictionary has."""
        found = []
        for made in derived(self.lexicon, self.text, rules):
            same = (it for it in self.nouns if it.entry.noun == made.entry.noun)
            twin = next((it for it in same if {*made.entry.genders} <= {*it.entry.genders}), None)
            if twin and twin.entry.usual_genders:
                # A listed infinitive is as likely as an unlisted one, even if it was not counted.
                twin.uses = max(twin.uses, made.uses) if not twin.entry.frequency else twin.uses
            else:
                found.append(made)
        return found

    @cached_property
    def as_typed(self) -> float:
        """The share of its readings' uses that need no respelling."""
        every = self.nouns + self.others
        return 1 - sum(it.uses for it in every if it.respelled) / sum(
            (it.uses for it in every), UNSEEN
        )

    @cached_property
    def all_nouns(self) -> list[Reading]:
        """For where its article fits none of the others: das Regen, la professeur."""
        if not self.is_word or " " in self.text:
            return self.nouns
        rules = rules_of(self.lexicon.language)
        return self.nouns + self._made(rules.after_determiner + rules.usual * self._is_settled)

    @cached_property
    def words(self) -> list[Word]:
        """Those of other classes as it stands, else as it may be meant; the commonest first."""
        exact = [it for it in self.others if not it.respelled]
        found = exact or ([] if any(it.is_listed for it in self.nouns) else self.others)
        return sorted((it.word for it in found if it.word), key=lambda word: -word.frequency)

    @cached_property
    def key(self) -> str:
        """As the grammar spells it: fuer is für."""
        own = self.lexicon.language.grammar.own_words
        if self.lower in own or not self.words:
            return (
                f"{self.lower}'" if f"{self.lower}'" in own and len(self.text) == 1 else self.lower
            )
        return self.words[0].form if self.words[0].form in own else self.lower

    @cached_property
    def sounded(self) -> str:
        """In lower case, with any accent that was left out: el area begins with a stressed a."""
        exact = any(not it.respelled for it in self.nouns)
        return self.lower if exact or not self.nouns else self.nouns[0].form.lower()

    @cached_property
    def sounds(self) -> tuple[bool, ...]:
        """For each sound that changes the word before, whether it begins with that."""
        sounds = self.lexicon.language.grammar.sounds
        found = (re.match(it.pattern, self.sounded) for it in sounds)
        return tuple(bool(each) and not self.is_aspirate for each in found)

    @cached_property
    def is_aspirate(self) -> bool:
        """Whether no word changes before it, whatever its first letters."""
        words = self.lexicon.words.candidates(self.lower)
        marks = [word.tag for word in words if word.form == self.lower]
        return ASPIRATE in marks or any(ASPIRATE in it.entry.flags for it in self.nouns)

    @cached_property
    def adjectives(self) -> list[Adjective]:
        """None for a word that does not decline."""
        grammar, words = self.lexicon.language.grammar, list(filter(declines, self.words))
        # An unknown one with a capital is made from a name: Berliner.
        if self.lower in grammar.invariable or not (words or self.text.islower()):
            return []
        form = words[0].form.lower() if words else self.lower
        words = [word for word in words if word.form.lower() == form]
        plain = grammar.unchanged.get(form, [form])
        found = (it for each in plain for it in adjectives(self.lexicon, each, words))
        return [it for it in found if it.attested or slots_allowed(grammar, [it], grammar.endings)]

    def as_adjective(self, declensions: tuple[str, ...]) -> Slots | None:
        """What it allows after a determiner that takes these. None where it tells nothing."""
        grammar = self.lexicon.language.grammar
        return slots_allowed(grammar, self.adjectives, declensions) if self.adjectives else None
