"""Each entry of a list with its answer, and a check of the article that the list gave it."""

import re
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from genus.analysis.agreement import NO_FRAME, Sense, in_doubt
from genus.analysis.entries import Parsed, SeveralWords
from genus.analysis.guesses import unknown
from genus.analysis.phrases import Phrase
from genus.analysis.priors import LIST
from genus.analysis.reader import Reader
from genus.analysis.readings import Reading
from genus.classroom.lists import choosing, remarks
from genus.classroom.lists.choosing import Claim, Habits
from genus.classroom.lists.labels import ADVERBIAL
from genus.classroom.lists.reader import Listed, WordList, shortened
from genus.classroom.lists.remarks import printed_article
from genus.classroom.lists.rows import KEEP, LEAVE_OUT, PLURAL, Annotated
from genus.exports import Export
from genus.languages import Language
from genus.lexicon import Entry
from genus.lexicon.cleaning import in_script
from genus.lookup.answers import genders_of, homographs_of, rule_of
from genus.lookup.headwords import query_of, with_articles
from genus.output.exhibits import exhibits
from genus.refusals import BadInput
from genus.sheets import sheet_of

# Small enough that no step of the models keeps other threads waiting.
_BATCH = 1000
# A guess this sure comes from a suffix of the language: Entgoogelung is no stray English line.
_TELLING_FORM = 0.97
_MOST_OPTIONS = 6
_DIGITS = re.compile(r"\d+")
_PLAIN_CHOICES = (LEAVE_OUT, KEEP, PLURAL)
_NO_NOUN = exhibits("classroom")["no-noun"].labels


@dataclass(frozen=True)
class AnnotatedList:
    export: Export
    words: WordList
    # In the list's own order.
    rows: list[Annotated]

    @property
    def language(self) -> Language:
        return self.export.language

    @property
    def title(self) -> str:
        return self.words.title or f"{self.language.name} nouns"

    def nouns(self) -> list[Annotated]:
        return [row for row in self.rows if row.noun and not row.left_out]

    def settled(self) -> list[Annotated]:
        """The nouns that go on a worksheet or in a deck."""
        return [row for row in self.nouns() if not row.in_doubt]

    def in_doubt(self) -> list[Annotated]:
        return [row for row in self.rows if row.in_doubt]

    def left_out(self) -> list[Annotated]:
        """The entries that hold no noun."""
        return [r for r in self.rows if not (r.noun or r.left_out) and r.listed.role == "entry"]

    def practisable(self) -> list[Annotated]:
        """Each different noun whose gender is known. A guess is nothing to be drilled in."""
        known = (row for row in self.settled() if row.genders and not row.is_guess)
        different = {(row.entry, row.genders, row.plural, row.second_script): row for row in known}
        return list(different.values())

    def breakers_first(self) -> list[Annotated]:
        return sorted(
            self.rows, key=lambda row: (not row.breaks_rule, not row.needs_checking, not row.number)
        )

    def wrong_first(self) -> list[Annotated]:
        """Then those to check. One that was settled as it stood keeps its place."""
        return sorted(
            self.breakers_first(),
            key=lambda r: (not r.wrong, not (r.needs_checking or r.choice in (KEEP, PLURAL))),
        )

    def query(self, row: Annotated) -> str:
        """What to type for the page of this very noun."""
        return in_script(self.language, query_of(self.language, row.entry), row.second_script)

    def options(self, row: Annotated) -> dict[str, str]:
        """What the user may choose for a row -> its label."""
        options = {} if row.in_doubt else {"": "As read"}
        if row.in_doubt or row.choice == KEEP:
            options[KEEP] = with_articles([row.article], row.noun)
        if row.choice == PLURAL or (row.in_doubt and row.key in row.entry.plurals):
            article = printed_article(self.language, row.entry, row.entry.gender, row.key)
            options[PLURAL] = f"{with_articles([article], row.noun)} (plural)"
        (parsed,) = choosing.parse_rows(Reader(self.export, LIST), [row.listed])
        for value, (sense, gender) in _options(self.export, parsed).items():
            entry = sense.reading.entry
            if value == row.choice or (entry, (gender,)) != (row.entry, row.genders):
                noun = with_articles([printed_article(self.language, entry, gender)], entry.noun)
                label = in_script(
                    self.language, noun, isinstance(parsed, Parsed) and parsed.second_script
                )
                meaning = entry.meaning if entry != row.entry else ""
                options[value] = shortened(f"{label}: {meaning}".removesuffix(": "), 40)
        return options | {LEAVE_OUT: "Leave out"}


def _as_own_word(export: Export, parsed: Parsed) -> Sense:
    """An unlisted noun, in its likeliest gender."""
    reader = Reader(export, LIST)
    word = Phrase(0, senses=[Sense(unknown(reader.lexicon, parsed.word, NO_FRAME), 1)])
    reader.guess([word])
    return word.senses[0]


def _options(export: Export, parsed: Parsed | BadInput) -> dict[str, tuple[Sense, str]]:
    """The nouns that she may choose, in an order that no other row changes."""
    if isinstance(parsed, BadInput):
        return {}
    genders = export.language.genders
    nouns = [each for each in parsed.senses if not each.reading.word]
    nouns.sort(key=lambda each: (each.reading.respelled, -each.reading.uses))
    options = [
        (f"{place}.{genders.index(gender)}", (sense, gender))
        for place, sense in enumerate(nouns or [_as_own_word(export, parsed)])
        for reading in [sense.reading]
        if not place or (reading.entry.classroom and not reading.respelled)
        for gender in (genders if reading.source == "guess" else reading.entry.genders)
    ]
    return dict(options[: max(_MOST_OPTIONS, len(genders))])


def annotate(
    export: Export, words: WordList, size: str, choices: Mapping[str, str] | None = None
) -> AnnotatedList:
    """`choices`: a row's id -> one of its options."""
    sheet_of(export, size)  # An unknown size is refused even if no row gets as far as a rule.
    return AnnotatedList(export, words, list(_annotated(export, words.rows, size, choices or {})))


def _annotated(
    export: Export, rows: Sequence[Listed], size: str, choices: Mapping[str, str]
) -> Iterator[Annotated]:
    habits, seen, number = choosing.habits_of(export, rows), Counter[int](), 0
    for start in range(0, len(rows), _BATCH):
        part = rows[start : start + _BATCH]
        batch = choosing.parse_rows(choosing.reader_for(export, habits), part)
        for row, parsed in zip(part, batch, strict=True):
            # Without digits, so that renumbering keeps her choices.
            letters = _DIGITS.sub("", "\t".join((row.text, *row.cells)))
            checksum = zlib.crc32(letters.encode())
            seen[checksum] += 1
            key = f"{checksum:x}-{seen[checksum]}"
            choice = choices.get(key, "")
            picked = _options(export, parsed).get(choice) if choice else None
            if choice == PLURAL:
                row = row._replace(label=row.label._replace(plural=True))
            numbered = bool(picked) or row.role != "title"
            number += numbered
            head = number * numbered, key, choice * (bool(picked) or choice in _PLAIN_CHOICES), row
            if row.role != "entry" and not picked:
                yield Annotated(*head, _NO_NOUN[row.role])
            elif isinstance(parsed, BadInput):
                yield Annotated(*head, _NO_NOUN.get(row.label.word_class) or _why_not(row, parsed))
            else:
                senses = [picked[0]] if picked else _senses(export, row, parsed, habits)
                if not picked and (
                    other := _other_class(export.language, row, parsed, senses[0].reading, habits)
                ):
                    yield Annotated(*head, _NO_NOUN[other])
                else:
                    yield _answered(
                        export, head, parsed, senses, picked and picked[1], habits, size
                    )


def _why_not(row: Listed, refusal: BadInput) -> str:
    if isinstance(refusal, SeveralWords):
        return _NO_NOUN["phrase"]
    # The rest of the message tells someone at a search box what to type.
    cause = str(refusal).partition(" Type ")[0]
    return f"Not read. {cause if any(map(str.isalpha, row.text)) else 'There is no noun here.'}"


def _senses(export: Export, row: Listed, parsed: Parsed, habits: Habits) -> list[Sense]:
    """A list gives dictionary forms: bata, little brother, is no genitive of the mallet."""
    senses = choosing.chosen(row, parsed, habits)
    lead = senses[0].reading
    if row.gloss and lead.inflected and not lead.word and parsed.word == parsed.text:
        cited = lead.form in (*lead.entry.plurals, *lead.entry.forms, *lead.entry.paradigm[:1])
        if not (cited or choosing.resembles(lead.entry, row.gloss)):
            return [_as_own_word(export, parsed), *senses]
    return senses


def _other_class(
    language: Language, row: Listed, parsed: Parsed, lead: Reading, habits: Habits
) -> str:
    """What the entry is instead of a noun: a word class, name, phrase or stray; or empty."""
    # After its article, "adj." says how a noun declines: der Deutsche.
    declines = row.label.word_class == "adjective" and (parsed.determiner or row.label.determiners)
    if row.label.word_class and not declines:
        return "" if row.label.word_class == "noun" else row.label.word_class
    marked = bool(parsed.frame.determiner or row.label.plural)
    counts = parsed.determiner and parsed.word in language.grammar.quantifiers
    if parsed.opening or parsed.preposition or parsed.determiner in ADVERBIAL or counts:
        return "phrase"
    is_clause = parsed.goes_on or (row.text[-1] == "." and bool(parsed.rest))
    unlisted = lead.source != "dictionary" or bool(parsed.modifiers or parsed.rest)
    loose = " " in row.text and not marked and lead.word_class != "name"
    if (
        row.text[-1] in "!?"
        or is_clause
        or (loose and (lead.source == "guess" or (habits.marks and unlisted)))
    ):
        return "phrase"
    if not lead.is_noun:
        return lead.word_class or ""
    if marked:
        return ""
    telling = habits.capitals and not habits.all_capitals
    if (
        language.capitalises_nouns
        and telling
        and row.text.islower()
        and (unlisted or lead.inflected)
    ):
        return "other"
    named = (
        telling
        and not language.capitalises_nouns
        and row.text.istitle()
        and not row.gloss.islower()
    )
    if lead.word_class == "name" or (named and lead.word_class is None):
        return "" if "takes-article" in lead.entry.flags else "name"
    unlike = habits.marks or (habits.translated and not row.gloss)
    return "stray" if lead.source == "guess" and unlike and lead.confidence < _TELLING_FORM else ""


def _plurals(entry: Entry, row: Listed) -> str:
    usual = entry.usual_plurals
    hers = choosing.her_plural(entry, row) if len(usual) > 1 else ""
    return hers if hers in usual else "/".join(usual[:2])


def _meant(row: Listed, senses: list[Sense]) -> list[Sense]:
    """The first and its homographs, unless her row tells them apart or has a wrong article."""
    found = homographs_of(senses)
    if not found[1:]:
        return found
    most = choosing.support(row, found[0].reading)
    found = [each for each in found if choosing.support(row, each.reading) >= most]
    return in_doubt(found, LIST) if found[0].fit == "wrong" else found


def _answered(
    export: Export,
    head: tuple[int, str, str, Listed],
    parsed: Parsed,
    senses: list[Sense],
    picked: str | None,
    habits: Habits,
    size: str,
) -> Annotated:
    language, row = export.language, head[3]
    meant = _meant(row, senses)
    lead, entry = meant[0].reading, meant[0].reading.entry
    claims = choosing.claims_of(language, row, parsed) if parsed.frame.determiner else []
    genders = (picked,) if picked else tuple(filter(None, genders_of(meant)[1]))
    write = partial(in_script, language, second_script=parsed.second_script)
    plural = entry.plural_only or _is_given_in_plural(row, lead, claims)
    whole = " ".join(filter(None, (parsed.modifiers, parsed.word, parsed.rest)))
    shown, noun = entry, lead.form if plural else entry.noun
    if habits.capitals and whole.istitle() and noun.islower() and parsed.word.lower() == noun:
        # The capitals of Noël and le Nouvel An are hers.
        shown, noun = replace(entry, noun=whole, plurals=()), whole
    elif row.gloss and whole != parsed.word:
        # Her translation is of all its words: soba is no living room.
        head = *head[:3], row._replace(gloss=f"{write(whole)}: {row.gloss}")
    articles: dict[str, str] = {}
    for gender in genders or [""]:
        article = write(printed_article(language, shown, gender, lead.form * plural))
        articles[article] = "" if article in articles else gender
    rule = rule_of(export, lead, genders, size) if genders else None
    if rule and parsed.second_script:
        rule = rule.written(write)
    several = (
        [it.reading for it in meant if it.reading.entry.gender in genders] if genders[1:] else []
    )
    warning, wrong = "", False
    if row.label.stray:
        warning = f"Your list has “{row.label.stray}”, which is no article or gender."
    elif claims and not picked:
        right = with_articles([*articles], write(noun))
        warning, wrong = remarks.objection(language, row, meant, senses, claims, right, write)
        if senses[1:] and not (warning or plural):
            warning = remarks.rare_noun(language, row, senses, write)
        if habits.english and not (warning or plural):
            warning = remarks.other_sense(language, row, senses, write)
    elif (row.gloss or habits.all_capitals) and not (picked or row.label.text):
        warning = remarks.other_word(row, senses, habits, write)
    if head[2] in (KEEP, PLURAL) and not wrong:
        warning = ""
    meanings = (each.entry.meaning for each in several or [lead])
    return Annotated(
        *head,
        remarks.note_on(language, lead, parsed.word, several, plural, write),
        entry,
        write(noun),
        genders,
        tuple((gender, article) for article, gender in articles.items()),
        plural,
        parsed.second_script,
        write(_plurals(shown, row)) if len(several) < 2 else "",
        " / ".join(dict.fromkeys(filter(None, meanings))),
        lead.source,
        lead.confidence if lead.source == "guess" and genders == entry.genders else None,
        rule,
        warning,
        wrong,
    )


def _is_given_in_plural(row: Listed, lead: Reading, claims: Sequence[Claim]) -> bool:
    """Her translation is of the plural then. A bare plural is only a way to the noun."""
    if not (claims or row.gloss or row.label.plural) or lead.form not in lead.entry.plurals:
        return False
    only_plural = any(all(slot.plural for slot in claim.slots) for claim in claims)
    return lead.inflected or row.label.plural or only_plural
