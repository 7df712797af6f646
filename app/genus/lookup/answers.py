"""From typed text to an answer: the one pipeline behind pages, API and command line."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from genus.analysis.agreement import Fit, Sense, excuse, in_doubt
from genus.analysis.entries import Marked, Parsed, parse_all
from genus.analysis.priors import BOX, EVERYDAY
from genus.analysis.reader import Reader
from genus.analysis.readings import Reading, Source, WordClass
from genus.exports import Export
from genus.languages import Language
from genus.lexicon import Entry, lexicon_of
from genus.lexicon.analogy import by_analogy
from genus.lexicon.cleaning import in_script
from genus.lexicon.inflection import cases_in_words
from genus.lookup.headwords import article_of, headword_of, plural_article, with_articles
from genus.refusals import BadInput
from genus.sheets import DEFAULT_SIZE, Rule, rule_for
from genus.sheets.cues import Known

_MOST_SHOWN = 4


@dataclass(frozen=True, slots=True)
class Unreadable:
    query: str
    error: str


@dataclass(slots=True)
class Answer:
    export: Export
    query: str
    typed: Parsed
    # The leading sense, and its homographs that fit the text as well.
    homographs: Sequence[Sense]
    # The leader's first; regional and rare ones last. Empty for a word that is no noun.
    genders: tuple[str, ...]
    # Those whose articles are printed: the usual ones, or those that a right article picked.
    cited: tuple[str, ...]
    # What the form alone suggests, from a model that never saw this noun.
    guess: dict[str, float]
    rule: Rule

    @property
    def language(self) -> Language:
        return self.export.language

    @property
    def sense(self) -> Sense:
        return self.typed.senses[0]

    @property
    def reading(self) -> Reading:
        return self.typed.senses[0].reading

    @property
    def entry(self) -> Entry:
        """The dictionary's entry; for anything else, a made-up one."""
        return self.reading.entry

    @property
    def noun(self) -> str:
        return self.reading.entry.noun

    @property
    def source(self) -> Source:
        return self.reading.source

    @property
    def word_class(self) -> WordClass | None:
        return self.reading.word_class

    @property
    def is_noun(self) -> bool:
        return self.reading.is_noun

    @property
    def fit(self) -> Fit:
        return self.sense.fit

    @property
    def guessed(self) -> str:
        return max(self.guess, key=self.guess.__getitem__)

    @property
    def follows_determiner(self) -> bool:
        """Whether a guess goes by the determiner that was typed, against the form."""
        return self.source == "guess" and self.genders != (self.guessed,)

    @property
    def plural_only(self) -> bool:
        return self.entry.plural_only

    @property
    def meaning(self) -> str:
        return self.entry.meaning

    @property
    def senses(self) -> dict[str, str]:
        """Gender -> what the noun means with it, where that is known."""
        entries = [each.reading.entry for each in self.homographs if each.reading.entry.senses]
        found: dict[str, str] = {}
        for entry in entries:
            found |= {gender: entry.meaning for gender in entry.genders if gender not in found}
        return found

    @property
    def kind(self) -> str:
        """Why it has several genders."""
        return "homographs" if len(self.genders) > len(self.entry.genders) > 0 else self.entry.kind

    def marked(self, mark: Literal["regional", "rare"]) -> list[str]:
        """Those of `genders` and `plurals` that are only in such use."""
        entries = [each.reading.entry for each in self.homographs]
        found = [value for entry in entries for value in getattr(entry, mark)]
        if not found:
            return found
        return sorted(set(found).difference(*(e.usual_genders + e.usual_plurals for e in entries)))

    @property
    def plurals(self) -> tuple[str, ...]:
        """The leader's, then those of its homographs."""
        return tuple({p: None for each in self.homographs for p in each.reading.entry.plurals})

    @property
    def analogy(self) -> Entry | None:
        """Guessed forms, for an unknown word. PDV and iBook are like no listed noun."""
        rest = self.noun[1:]
        if self.word_class is not None or self.entry.plurals or rest != rest.lower():
            return None
        made = by_analogy(self.export, self.noun, self.genders[0])
        return made if made.plurals else None

    @property
    def inflection(self) -> str:
        """The form's case and number in words; empty for a dictionary form."""
        reading, typed, slots = self.reading, self.typed, self.sense.slots
        governed = typed.modifiers or typed.preposition or self.fit in ("plural", "oblique")
        if self.source == "guess" or not (reading.inflected or governed):
            return ""
        # Without a paradigm, other cases are allowed for want of knowledge, and not to be claimed.
        if not reading.entry.paradigm and reading.inflected:
            if reading.form not in reading.entry.plurals:
                return ""
            slots = frozenset(slot for slot in slots if slot.plural) or slots
        return cases_in_words(self.language, slots)

    @property
    def excuse(self) -> Reading | None:
        """Another noun that the determiner fits: das Tag is rare, but no mistake."""
        return excuse(self.language.grammar, self.typed.senses)

    @property
    def article_conflict(self) -> bool:
        """Whether no case or number lets the determiner go with the form. A guess never says so."""
        return self.fit == "wrong" and self.reading.is_certain and not self.excuse

    @property
    def correction(self) -> str:
        """The text with its phrase mended, where that has a mistake and one correction."""
        text, found = self.typed.text, self.typed.corrections
        if not found or not all(each.suggestion for each in found):
            return ""
        for each in reversed(found):
            text = f"{text[: each.start]}{each.suggestion}{text[each.end :]}"
        return self.written(text).replace("'", "’")

    @property
    def first_noun(self) -> str:
        return first_noun(self.export, self.reading)

    @property
    def breaks_rule(self) -> bool:
        """A regional or rare gender does not save a rule, and a guess breaks none."""
        entries = (each.reading.entry for each in self.homographs)
        holds = any(
            self.rule.holds_for(it) for it in entries if it is self.entry or it.gender in self.cited
        )
        return self.source != "guess" and bool(self.genders) and not holds

    @property
    def rivals(self) -> list[Reading]:
        """The other things that the text can be: its listed nouns, and all that is in doubt."""
        lead, senses = self.reading, self.typed.senses
        close = in_doubt(senses, BOX) if senses[1:] else ()
        found = (it.reading for it in senses[1:] if it in close or _is_always_shown(it.reading))
        return [each for each in found if _is_worth_offering(each, lead)]

    @property
    def candidates(self) -> tuple[Reading, ...]:
        """The nouns between which there is real doubt, the leader first; else none.

        Beside a word of another class, they are the listed nouns that are spelled like it.
        """
        lead, nouns = self.sense, [each for each in self.rivals if each.word_class == "noun"]
        if not (nouns and self.entry.genders):
            return tuple(each for each in nouns if each.is_listed and not self.is_noun)
        # An article that fits has settled it, unless it fits only what a rule makes.
        settled = lead.fit == "right" and not lead.reading.derivation
        close = [it for it in in_doubt(self.typed.senses, BOX) if it.fit == "right" or not settled]
        close += [it for it in self.homographs if it.reading.entry.gender not in self.entry.genders]
        shown = [
            it for it in nouns if it.entry.usual_genders and any(c.reading is it for c in close)
        ]
        return (lead.reading, *shown)[:_MOST_SHOWN] if shown else ()

    @property
    def others(self) -> tuple[Reading, ...]:
        """The rivals that are not among the candidates. A listed noun is never left out."""
        shown = self.candidates
        rest = [each for each in self.rivals if each not in shown]
        return tuple(it for place, it in enumerate(rest) if place < _MOST_SHOWN or it.is_listed)

    def written(self, text: str) -> str:
        """Text from the lexicon, in the script that was typed."""
        return in_script(self.export.language, text, self.typed.second_script)

    def article(self, gender: str) -> str:
        return self.written(article_of(self.export.language, self.reading.entry, gender))

    @property
    def articles(self) -> list[tuple[str, str]]:
        """Each cited gender that has an article, with it."""
        return [(gender, article) for gender in self.cited if (article := self.article(gender))]

    @property
    def headword(self) -> str:
        """The noun after its articles: der/die See."""
        return with_articles(list(map(self.article, self.cited)), self.written(self.noun))

    @property
    def as_given(self) -> str:
        """The headword, or for a plural that plural after its article."""
        reading = self.reading
        if not (self.fit == "plural" or (reading.inflected and reading.form in self.entry.plurals)):
            return self.headword
        article = plural_article(self.language, self.entry, self.cited[0], reading.form)
        return self.written(with_articles([article], reading.form))


def answer(export: Export, text: str, size: str = DEFAULT_SIZE) -> Answer:
    (result,) = answer_all(export, [text], size)
    if isinstance(result, Unreadable):
        raise BadInput(result.error)
    return result


def answer_all(
    export: Export, texts: Sequence[str | Marked], size: str = DEFAULT_SIZE
) -> list[Answer | Unreadable]:
    """One result a text, in order. `size` names the cheat sheet that gives the rule."""
    reader = Reader(export, BOX)
    found = parse_all(reader, texts)
    parsed = [each for each in found if isinstance(each, Parsed)]
    reader.guess(parsed)
    for each in parsed:
        if each.determiner and each.senses[1:]:
            _put_printed_first(export.language, each)
    guesses = iter(reader.chances([each.reading.entry.noun for each in parsed]))
    queries = (text if isinstance(text, str) else text.text for text in texts)
    return [
        _answer(export, query, each, next(guesses), size)
        if isinstance(each, Parsed)
        else Unreadable(query, str(each))
        for query, each in zip(queries, found, strict=True)
    ]


def _put_printed_first(language: Language, typed: Parsed) -> None:
    """A noun that is typed just as Genus prints it is that noun."""
    text = typed.text.replace("'", "’")
    fitting = (each for each in typed.senses if each.fit == "right")
    if first := next(
        (it for it in fitting if headword_of(language, it.reading.entry) == text), None
    ):
        typed.senses.sort(key=lambda sense: sense is not first)


def _answer(
    export: Export, query: str, typed: Parsed, chances: dict[str, float], size: str
) -> Answer:
    homographs = homographs_of(typed.senses)
    genders, cited = genders_of(homographs)
    rule = rule_of(export, typed.reading, cited, size)
    return Answer(export, query, typed, homographs, genders, cited, chances, rule)


def homographs_of(senses: Sequence[Sense]) -> list[Sense]:
    """The first, and the other listed nouns of its spelling that the phrase allows as well."""

    def kind(sense: Sense) -> tuple[object, ...]:
        it = sense.reading
        return it.form, it.entry.noun, it.word_class, it.entry.plural_only, sense.fit, sense.agrees

    lead, *rest = senses
    return [
        lead,
        *(it for it in rest if it.reading.source == "dictionary" and kind(it) == kind(lead)),
    ]


def genders_of(homographs: Sequence[Sense]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """All of them, and those to print: the usual ones, unless the leader has none."""
    lead = homographs[0].reading.entry
    if len(homographs) == 1 == len(lead.genders):
        return lead.genders, lead.genders
    usual = [g for it in homographs for g in it.genders if g in it.reading.entry.usual_genders]
    # An adjective may allow only a rare gender: горячее кофе.
    usual = usual or [*lead.usual_genders[:1]]
    cited = tuple(dict.fromkeys(usual if lead.usual_genders else (*lead.genders[:1], *usual)))
    every = (gender for each in homographs for gender in each.reading.entry.genders)
    return tuple(dict.fromkeys((*cited, *every))), cited[: 1 if lead.plural_only else None] or ("",)


def first_noun(export: Export, reading: Reading) -> str:
    """That of a phrase which has its gender, and to which the rule applies: salle de bains."""
    entry, language, lexicon = reading.entry, export.language, lexicon_of(export)
    first, _, rest = language.spaced(entry.noun).partition(" ")
    if rest and reading.head and reading.head.noun == first:
        return first
    link = rest.replace("'", "' ").partition(" ")[0]
    is_linked = link in language.grammar.prepositions or link in language.grammar.fusions
    if not (rest and entry.genders and (is_linked or language.head_word(entry.noun) == first)):
        return ""
    if nouns := lexicon.homographs(first):
        return first if any(entry.gender in noun.usual_genders for noun in nouns) else ""
    # An unlisted one, such as a construct form, unless it is another kind of word: petit déjeuner.
    return "" if is_linked or lexicon.words.candidates(first) else first


def rule_of(export: Export, reading: Reading, cited: tuple[str, ...], size: str) -> Rule:
    """What the sheet tells a reader who takes the text so. `cited` are its printed genders."""
    if first := first_noun(export, reading):
        return rule_for(export, first, size, known=_known(reading, cited))
    made = reading.derivation
    clipped = made.base if made and made.rule in ("clipping", "prefix") else ""
    head = reading.head.noun if reading.head else clipped
    return rule_for(export, reading.entry.noun, size, head=head, known=_known(reading, cited))


def _known(reading: Reading, cited: tuple[str, ...]) -> Known:
    """What a reader of the sheet sees in a noun, whatever its letters."""
    rule, entry = reading.derivation.rule if reading.derivation else "", reading.entry
    if rule == "infinitive":
        return "infinitive"
    # Of the two genders of a word for a person, the woman's is the second.
    if rule in ("feminine", "inclusive") or (entry.kind == "either" and cited == entry.genders[1:]):
        return "woman"
    return "person" if rule and entry.kind == "either" else ""


def _is_always_shown(rival: Reading) -> bool:
    """An everyday noun is shown even if it takes an accent more: marché, beside marche."""
    headword = rival.source == "dictionary" and not (rival.word or rival.inflected)
    return rival.is_listed or (headword and rival.uses >= EVERYDAY)


def _is_worth_offering(rival: Reading, lead: Reading) -> bool:
    """Not another spelling of the same noun (LKW, Lkw), nor an invented singular (Brotbacke)."""
    one, other = rival.entry, lead.entry
    letters = {"".join(filter(str.isalpha, each.noun.lower())) for each in (one, other)}
    if one.may_be_variant_of(other) and one.noun != other.noun and len(letters) == 1:
        return False
    if rival.word:
        return not rival.respelled
    invented = rival.source == "compound" and rival.inflected and not lead.inflected
    return rival.is_listed or (one.classroom and not invented)
