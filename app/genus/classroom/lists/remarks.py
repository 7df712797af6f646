"""What is said of a row: its article, a note on its noun, and any objection to her article."""

from collections.abc import Sequence

from genus.analysis.agreement import Sense, usual_noun
from genus.analysis.priors import DOUBT, EVERYDAY
from genus.analysis.readings import Reading
from genus.classroom.lists.choosing import Claim, Habits, is_cognate, means, resembles, support
from genus.classroom.lists.reader import Listed, shortened
from genus.languages import Language
from genus.languages.grammar import Slots
from genus.lexicon import Entry
from genus.lookup.explaining import Write
from genus.lookup.headwords import article_of, headword_of, plural_article, with_articles


def printed_article(language: Language, entry: Entry, gender: str, plural: str = "") -> str:
    """Before the noun, or that plural of it. In a language without articles, the gender's name."""
    if plural or entry.plural_only:
        article = plural_article(language, entry, gender, plural)
    else:
        usual = language.article(entry.noun, gender, "aspirate" in entry.flags)
        article = ("name" in entry.flags and article_of(language, entry, gender)) or usual
    return article or language.gender_names.get(gender, "")


def note_on(
    language: Language,
    lead: Reading,
    typed: str,
    homographs: Sequence[Reading],
    plural: bool,
    write: Write,
) -> str:
    entry, notes = lead.entry, []
    if lead.inflected and plural:
        singular = with_articles([printed_article(language, entry, entry.gender)], entry.noun)
        notes.append(f"The plural of {write(singular)}.")
    elif lead.inflected:
        notes.append(f"{write(lead.form)} is a form of this noun.")
    elif lead.respelled:
        notes.append(f"Respelled from “{write(typed)}”.")
    if lead.derivation:
        notes.append(lead.derivation.explanation(write))
    elif lead.head:
        notes.append(f"Gender taken from {write(lead.head.noun)}.")
    if entry.plural_only:
        notes.append("Plural only.")
    if len(homographs) > 1:
        meanings = (each.entry for each in homographs if each.entry.meaning)
        notes.append(
            "; ".join(
                f"{write(printed_article(language, e, e.gender))}: {e.meaning}" for e in meanings
            )
        )
    elif rarer := [each for each in entry.genders[1:] if each not in entry.usual_genders]:
        articles = (write(printed_article(language, entry, gender)) for gender in rarer)
        notes += [f"Less often {' or '.join(articles)}."] * (not plural)
    return " ".join(notes).strip()


def rare_noun(language: Language, row: Listed, senses: list[Sense], write: Write) -> str:
    """Der Tor is more often a slip than a fool, unless her translation says so."""
    usual = usual_noun(senses)
    if not usual or support(row, senses[0].reading) > 1:
        return ""
    meaning = f" ({shortened(usual.entry.meaning, 30)})" if usual.entry.meaning else ""
    everyday = write(headword_of(language, usual.entry))
    return f"This is a rare noun. The everyday one is {everyday}{meaning}."


def other_sense(language: Language, row: Listed, senses: list[Sense], write: Write) -> str:
    """Where her translation is not that of the homograph her article picks: die Leiter, boss."""
    lead, *rivals = (each.reading for each in senses)
    twins = (it for it in rivals if it.is_listed and it.is_twin_of(lead) and it.uses >= EVERYDAY)
    twin = next((it.entry for it in twins if it.entry.gender not in lead.entry.genders), None)
    if not (twin and twin.meaning and lead.entry.meaning and row.gloss):
        return ""
    if resembles(lead.entry, row.gloss):
        return ""
    own, other = (shortened(each.meaning, 30) for each in (lead.entry, twin))
    return f"This one means “{own}”, and {write(headword_of(language, twin))} “{other}”."


def other_word(row: Listed, senses: Sequence[Sense], habits: Habits, write: Write) -> str:
    """Where a bare word's translation casts doubt on it: sto is a table, but hers a hundred."""
    lead, *rivals = (each.reading for each in senses)
    listed = next((each.entry for each in rivals if each.is_listed), None)
    if lead.source == "guess" and listed:
        return f"This is read as a word of its own, but it is a form of {write(listed.noun)} too."
    common = any(it.word and (it.uses * DOUBT > lead.uses or lead.inflected) for it in rivals)
    doubtful = habits.english and lead.entry.meaning and (common or lead.respelled)
    # Among verbs and adjectives, with capitals that say nothing, Essen may be either.
    cited = any(it.is_cited_word and it.uses * DOUBT > lead.uses for it in rivals)
    is_borne_out = habits.english and resembles(lead.entry, row.gloss)
    if cited and habits.mixed and habits.all_capitals and not is_borne_out:
        return "This is a noun, but also another kind of word. Which is yours?"
    if not doubtful or resembles(lead.entry, row.gloss):
        return ""
    return f"As a noun this means “{shortened(lead.entry.meaning, 30)}”. Is yours another word?"


def _usual_slots(reading: Reading) -> Slots:
    entry, marked = reading.entry, reading.entry.regional + reading.entry.rare
    # Junge is a plural only where no article stands.
    singular = "adjectival" in entry.flags and reading.form not in entry.plurals
    return frozenset(
        s for s in reading.slots if s.gender not in marked and not (singular and s.plural)
    )


def objection(
    language: Language,
    row: Listed,
    meant: Sequence[Sense],
    senses: Sequence[Sense],
    claims: Sequence[Claim],
    right: str,
    write: Write,
) -> tuple[str, bool]:
    """A sentence about the list's own article or gender mark, and whether that is wrong."""
    lead = meant[0].reading
    usual = frozenset().union(*(_usual_slots(each.reading) for each in meant)) or lead.slots

    def named(claim: Claim) -> str:
        gender = next(iter(claim.slots)).gender
        return f"“{write(claim.text)}”" if claim.text else language.gender_names[gender]

    if not lead.entry.genders:
        claims = [claim for claim in claims if not any(slot.plural for slot in claim.slots)]
    if misfits := [claim for claim in claims if usual.isdisjoint(claim.slots)]:
        given = f"Your list has {' and '.join(map(named, misfits))}"
        if lead.source == "guess":
            plural = all(slot.plural for claim in misfits for slot in claim.slots)
            return "" if plural else f"{given}. Our guess differs, but it is only a guess.", False
        twins = [
            it.reading
            for it in senses
            if (it.reading.form == lead.form and not it.reading.inflected) or it.reading is lead
        ]
        fitting = [it for it in twins if all(claim.slots & it.slots for claim in misfits)]
        meanings = (means(it.entry, row.gloss) for it in fitting)
        if fitting and means(lead.entry, row.gloss) and not any(meanings):
            sure = not is_cognate(lead.entry, row.gloss)
            verb = "is" if sure else "may be"
            return f"{given}, but “{shortened(row.gloss, 30)}” {verb} {right}.", sure
        if fitting:
            return f"{given}, which is regional or rare; the usual one is {right}.", False
        basis = "the dictionary has" if lead.source == "dictionary" else "its form gives"
        return f"{given}; {basis} {right}.", not lead.derivation or lead.derivation.certain
    # Die Mädchen is right for several girls, and a common mistake for one.
    for claim in () if row.label.plural or lead.inflected or lead.entry.plural_only else claims:
        if all(slot.plural for slot in usual & claim.slots) and any(
            not s.plural for s in claim.slots
        ):
            return f"{named(claim)} fits only the plural; the singular is {right}.", False
    return "", False
