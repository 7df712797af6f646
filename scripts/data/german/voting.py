"""One entry a noun, by a vote among three dictionaries and the noun's last part."""

from collections import Counter, defaultdict
from collections.abc import Collection, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from genus.languages import GERMAN
from genus.lexicon import Entry
from scripts.data.german.claims import Claims
from scripts.data.german.declension import could_be_plural
from scripts.data.german.parts import PARTICLES
from scripts.data.german.suffixes import verb_stem
from scripts.data.german.usage import Usage
from scripts.grammars import with_grammar

# Any two votes beat one. Alone, Wiktionary beats the last part, which beats the other two.
WIKTIONARY, LAST_PART, DING, LANGUAGETOOL = 1.2, 1.1, 1.0, 0.9
# What a dictionary lists after its first choice counts for this much of its vote.
SECOND_CHOICE = 0.4
LINKS = with_grammar(GERMAN).compounding.links
SHORTEST_FRONT, SHORTEST_LAST_PART = 3, 3
# A last part votes if this share of the nouns that end in it have its gender.
LEAST_AGREEMENT = 0.8
# A further plural is rare if it is written less than this often for each use of the first.
LEAST_PLURAL_USE = 0.05
SURE_SUFFIXES = dict.fromkeys(("heit", "keit", "schaft", "ierung", "ität", "ation", "erin"), "f")
SURE_SUFFIXES |= {"ismus": "m"}


def _common(claims: Sequence[Entry]) -> list[Entry]:
    """A common noun goes before an abbreviation, a name, or a plural without a singular."""

    def rank(entry: Entry) -> tuple[bool, ...]:
        return "name" in entry.flags, "abbreviation" in entry.flags, entry.plural_only

    best = min(map(rank, claims), default=None)
    return [entry for entry in claims if rank(entry) == best]


def _ballot(choices: Iterable[str], weight: float) -> Counter[str]:
    ranked = enumerate(dict.fromkeys(choices))
    return Counter({choice: weight * (SECOND_CHOICE if n else 1) for n, choice in ranked})


@dataclass(frozen=True)
class Vote:
    wiktionary: Claims
    languagetool: Claims
    ding: Claims
    usage: Usage
    # The nouns that are English words as they stand.
    loans: Container[str] = ()

    @cached_property
    def _heads(self) -> dict[str, Entry]:
        known = (_common(own)[0] for own in (self.languagetool | self.wiktionary).values())
        return {e.noun.lower(): e for e in known if e.gender and not e.flags}

    @cached_property
    def _fronts(self) -> set[str]:
        nouns = {form.lower() for e in self._heads.values() for form in (e.noun, *e.plurals)}
        verbs = map(verb_stem, self.usage.infinitives)
        return {*nouns, *(noun.removesuffix("e") for noun in nouns), *verbs, *PARTICLES}

    @cached_property
    def _families(self) -> dict[str, list[Entry]]:
        families = defaultdict(list)
        for entry in self._heads.values():
            if head := self.last_part(entry.noun):
                families[head.noun].append(entry)
        return dict(families)

    @cached_property
    def _singulars(self) -> dict[str, set[str]]:
        """Plural -> the nouns whose first it is."""
        found = defaultdict(set)
        for entry in (entry for own in self.wiktionary.values() for entry in own if entry.plurals):
            found[entry.plurals[0]].add(entry.noun)
        return dict(found)

    def _is_anothers(self, plural: str, noun: str) -> bool:
        """Whether its uses are mostly another word's: Ecken is no evidence for das Eck."""
        written = self.usage.probabilities
        rivals = self._singulars.get(plural, set()) - {noun}
        commoner = any(written.get(rival, 0) > written.get(noun, 0) for rival in rivals)
        return commoner or plural in self.wiktionary

    def _is_borrowed(self, plural: str, noun: str) -> bool:
        """Wiktionary lends Praxis the plural of Praktik."""
        owners = self._singulars.get(plural, ())
        return not could_be_plural(noun, plural) and any(could_be_plural(o, plural) for o in owners)

    def _is_front(self, text: str) -> bool:
        """A word with or without its link, or a compound: Stadtentwicklungs-."""
        stems = [text.removesuffix(link) for link in LINKS]
        if text[-1] == "-" or any(s in self._fronts or s in self.usage.other_words for s in stems):
            return True
        return any(len(h.noun) > SHORTEST_LAST_PART for s in stems for h in self._last_parts(s))

    def _last_parts(self, noun: str) -> Iterator[Entry]:
        word = noun.lower()
        for cut in range(SHORTEST_FRONT, len(word) - SHORTEST_LAST_PART + 1):
            if (head := self._heads.get(word[cut:])) and self._is_front(word[:cut]):
                yield head

    def last_part(self, noun: str) -> Entry | None:
        """The longest listed noun that ends this one, after another word."""
        return next(self._last_parts(noun), None)

    def expected_gender(self, noun: str) -> str:
        """By a suffix that has no exceptions, or by a last part that its compounds bear out."""
        if suffix := next(filter(noun.endswith, SURE_SUFFIXES), ""):
            return SURE_SUFFIXES[suffix]
        if (head := self.last_part(noun)) is None:
            return ""
        genders = [
            head.gender,
            *(e.gender for e in self._families.get(head.noun, ()) if e.noun != noun),
        ]
        gender, count = Counter(genders).most_common(1)[0]
        return gender if count >= LEAST_AGREEMENT * len(genders) else ""

    def could_end_so(self, noun: str, gender: str) -> bool:
        """Whether any noun that can be its last part has this gender: Kultur|teil, Kult|urteil."""
        tables = (e for head in self._last_parts(noun) for e in self.wiktionary.get(head.noun, ()))
        return any(entry.gender == gender for entry in tables)

    def _is_slip(self, noun: str, gender: str) -> bool:
        """Of one weak source's gender that goes against the last part.

        Ding has many slips. A loan, or a noun of LanguageTool's, is likelier to be no compound:
        Sparring has no Ring, and Testat no Tat.
        """
        doubted = noun in self.ding or noun.endswith(("en", "ln", "rn"))
        fits = self.could_end_so(noun, gender) and not noun.endswith(tuple(SURE_SUFFIXES))
        return doubted and noun not in self.loans and not fits

    def _inherited_plurals(self, noun: str, gender: str, given: Container[str]) -> list[str]:
        """The last part's, if most of its compounds have a plural."""
        head = self.last_part(noun)
        if head and head.gender != gender:
            head = next((e for e in self.wiktionary.get(head.noun, ()) if e.gender == gender), None)
        if head is None:
            return []
        family = self._families.get(head.noun, [head])
        if 2 * sum(bool(entry.plurals) for entry in family) <= len(family):
            return []
        front = noun[: -len(head.noun)]

        def joined(forms: Iterable[str]) -> list[str]:
            return [front + (form if front[-1] == "-" else form.lower()) for form in forms]

        # A dictionary may show that it ends in a homograph: Geschäftsbanken, not -bänke.
        for table in (head, *self.wiktionary.get(head.noun, ())):
            if table.gender == gender and any(form in given for form in joined(table.plurals)):
                return joined(table.plurals)
        return joined(head.plurals)

    def nouns(self, noun: str) -> list[Entry]:
        """The spelling's nouns, each with its share of the spelling as `frequency`."""
        own = [_common(s.get(noun, ())) for s in (self.wiktionary, self.ding, self.languagetool)]
        wiktionary, ding, languagetool = own
        if noun.lower() in self.usage.infinitives and (wiktionary or ding):
            languagetool = []
        if languagetool and ding and ding[0].plural_only and noun in languagetool[0].plurals:
            # Ding cites many a noun only in the plural: Lernmittel.
            ding = []
        if ding and "name" in ding[0].flags and not languagetool:
            # Two dictionaries know the river Elbe, and one the elf.
            wiktionary = [
                e for e in self.wiktionary.get(noun, ()) if "name" in e.flags
            ] or wiktionary
        elif wiktionary and "name" in wiktionary[0].flags and any(e.plurals for e in ding):
            # Wiktionary has die Sonne only as a name.
            wiktionary = []
        tables = wiktionary or ding or languagetool
        if "name" in tables[0].flags or tables[0].plural_only:
            return [replace(tables[0], frequency=1.0, regional=(), rare=())]
        lines = Counter(gender for entry in ding for gender in entry.usual_genders)
        ballots = [
            _ballot((gender for entry in wiktionary for gender in entry.genders), WIKTIONARY),
            _ballot(
                [g for g, _ in lines.most_common()] or [g for e in ding for g in e.genders], DING
            ),
            _ballot((gender for entry in languagetool for gender in entry.genders), LANGUAGETOOL),
        ]
        listed = sum(ballots, Counter[str]())
        expected = "" if "adjectival" in tables[0].flags else self.expected_gender(noun)
        first = max(listed, key=lambda gender: listed[gender] + LAST_PART * (gender == expected))
        alone = listed[first] < LAST_PART and expected and expected not in listed
        if alone and self._is_slip(noun, first):
            return []
        usual = {first} | {g for g in listed if sum(g in ballot for ballot in ballots) > 1}
        if not wiktionary:
            usual |= {g for entry in ding if first in entry.genders for g in entry.usual_genders}
            tables = [table for table in tables if table.gender in usual]
        if not any(first in table.genders for table in tables):
            tables = [next(e for e in (*ding, *languagetool) if first in e.genders)]
        regional = {gender for entry in ding for gender in entry.regional}
        made = [
            self._with_plurals(_marked(table, usual, regional), [wiktionary, ding, languagetool])
            for table in _distinct(tables, first, [*wiktionary, *ding, *languagetool])
        ]
        weights = [
            (1 + lines[e.gender]) ** 2 / (1 + n) * bool(e.usual_genders) for n, e in enumerate(made)
        ]
        weights[0] = max(weights) * 2
        return [replace(e, frequency=w / sum(weights)) for e, w in zip(made, weights, strict=True)]

    def _with_plurals(self, entry: Entry, sources: Sequence[Sequence[Entry]]) -> Entry:
        noun = entry.noun
        if "adjectival" in entry.flags:
            return replace(entry, plurals=() if entry.genders == ("n",) else (f"{noun}n",))
        ballots = [
            _ballot((p for e in own if e.gender in entry.genders for p in e.plurals), weight)
            for own, weight in zip(sources, (WIKTIONARY, DING, LANGUAGETOOL), strict=True)
        ]
        given = ballots[0] or ballots[1]
        inherited = _ballot(self._inherited_plurals(noun, entry.gender, given), LAST_PART)
        if sources[0] and not ballots[0] and not ballots[1]:
            # LanguageTool gives a plural to everything: die Milche.
            ballots[2] = Counter({p: v for p, v in ballots[2].items() if self._written(p, noun)})
            inherited.clear()
        votes = sum(ballots, Counter[str]())
        if not sources[0] and self._keeps_english_plural(noun, votes):
            return replace(entry, plurals=(f"{noun}s",))
        for form, weight in inherited.items():
            if form in votes or (not sources[0] and weight == LAST_PART):
                votes[form] += weight
        if not votes:
            return replace(entry, plurals=())
        ranked = [form for form, _ in votes.most_common()]
        first, *others = [form for form in ranked if not self._is_borrowed(form, noun)] or ranked
        # Of the forms that Wiktionary does not list, only the winner is trusted.
        others = [form for form in others if form in ballots[0]]
        # Writing decides where it can: Risiken is commoner than Risikos, genitives and all.
        for place, form in enumerate(others):
            commoner = self._written(form, noun) > self.usage.probabilities.get(first, 0)
            if commoner and not self._is_anothers(form, noun):
                first, others[place] = form, first
        least = LEAST_PLURAL_USE * self._written(first, noun)
        rare = [
            form
            for form in others
            if form not in ballots[1] and not self._written(form, noun) > least
        ]
        others.sort(key=rare.__contains__)
        return replace(entry, plurals=(first, *others), rare=(*entry.rare, *rare))

    def _keeps_english_plural(self, noun: str, given: Collection[str]) -> bool:
        """Ding has Captaine, which nobody writes, for Captains."""
        attested = self.usage.attested
        unused = list(given) == [f"{noun}e"] and not attested(f"{noun}e")
        return unused and noun in self.loans and attested(f"{noun}s")

    def _written(self, plural: str, noun: str) -> float:
        """How often a plural is written, where that cannot be the singular or its genitive."""
        return 0.0 if plural in (noun, f"{noun}s") else self.usage.probabilities.get(plural, 0.0)


def _distinct(tables: Sequence[Entry], first: str, claims: Sequence[Entry]) -> Iterator[Entry]:
    """One table with several genders is one noun; a table with new genders is another noun."""
    adjectival = {g for entry in claims if "adjectival" in entry.flags for g in entry.genders}
    seen: set[str] = set()
    for table in sorted(
        tables, key=lambda table: (table.gender != first, first not in table.genders)
    ):
        genders = sorted((g for g in table.genders if g not in seen), key=lambda g: g != first)
        inflects = "adjectival" in table.flags or (
            "m" in adjectival and table.gender != "n" and len(claims) < 4 and table is not claims[0]
        )
        if genders and inflects:
            table = replace(table, flags=tuple(dict.fromkeys((*table.flags, "adjectival"))))
            # Der Angestellte is also die Angestellte; only der Beamte has a feminine of its own.
            if "m" in adjectival - seen and genders != ["n"] and not table.noun.endswith("eamte"):
                genders = [gender for gender in "mf" if gender not in seen]
        if genders:
            seen.update(genders)
            yield replace(table, genders=tuple(genders))


def _marked(table: Entry, usual: set[str], regional: set[str]) -> Entry:
    if "adjectival" in table.flags:
        return replace(table, regional=(), rare=())
    unusual = [gender for gender in table.genders if gender not in usual]
    return replace(
        table,
        genders=tuple(sorted(table.genders, key=unusual.__contains__)),
        regional=tuple(gender for gender in unusual if gender in regional),
        rare=tuple(gender for gender in unusual if gender not in regional),
    )
