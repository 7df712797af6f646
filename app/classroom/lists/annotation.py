"""Each row of a list with its answer, and a check of the article that the list gave it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from app.classroom.lists.labels import Label
from app.classroom.lists.layout import Listed, WordList
from app.exports import Export
from app.languages import Language
from app.lexicon.matching import Match, determiner_fits
from app.lookup.answers import Answer, Unreadable, answer_all, cited_genders
from app.sheets import Rule, sheet_of

# Small enough that no step of the models keeps other threads waiting.
_BATCH = 1000


class Annotated(NamedTuple):
    """A row that could not be read has a `note` and nothing else."""

    # Its place in the list, from 1.
    number: int
    listed: Listed
    note: str
    # As the dictionary has it, and in the script that the list used.
    key: str = ""
    noun: str = ""
    genders: tuple[str, ...] = ()
    # Gender and article, as a dictionary would cite them. A plural may have no gender: "".
    articles: tuple[tuple[str, str], ...] = ()
    plural_only: bool = False
    source: str = ""
    # A guess's probability.
    confidence: float | None = None
    rule: Rule | None = None
    # What the list says of the gender where that looks wrong or doubtful, and which of the two.
    warning: str = ""
    wrong: bool = False

    @property
    def article(self) -> str:
        return "/".join(dict.fromkeys(article for _, article in self.articles))

    @property
    def is_guess(self) -> bool:
        return self.source == "guess"

    @property
    def follows_rule(self) -> bool | None:
        """None where the gender is not known. A rare variant (der Butter) does not save a rule."""
        if self.is_guess or not self.rule:
            return None
        return any(gender == self.rule.gender for gender, _ in self.articles)

    @property
    def breaks_rule(self) -> bool:
        return self.follows_rule is False

    @property
    def needs_checking(self) -> bool:
        return bool(self.warning) or not self.noun


@dataclass(frozen=True)
class AnnotatedList:
    language: Language
    words: WordList
    # In the list's own order.
    rows: list[Annotated]

    @property
    def title(self) -> str:
        return self.words.title or f"{self.language.name} nouns"

    def breakers_first(self) -> list[Annotated]:
        return sorted(self.rows, key=lambda row: (not row.breaks_rule, not row.needs_checking))

    def count(self, test: Callable[[Annotated], bool]) -> int:
        return sum(map(test, self.rows))


def annotate(export: Export, words: WordList, size: str) -> AnnotatedList:
    sheet_of(export, size)  # An unknown size is refused even if no row gets as far as a rule.
    return AnnotatedList(export.language, words, list(_annotated(export, words.rows, size)))


def _annotated(export: Export, rows: list[Listed], size: str) -> Iterator[Annotated]:
    capitals = export.language.capitalises_nouns and (
        3 * sum(not row.text.islower() for row in rows) > len(rows)
    )
    for start in range(0, len(rows), _BATCH):
        batch = rows[start : start + _BATCH]
        answers = answer_all(export, [row.text for row in batch], size)
        again = {
            place: text
            for place, (row, answer) in enumerate(zip(batch, answers, strict=True))
            if isinstance(answer, Answer) and (text := _with_its_article(row, answer))
        }
        for place, better in zip(again, answer_all(export, [*again.values()], size), strict=True):
            answers[place] = better if isinstance(better, Answer) else answers[place]
        for number, (row, answer) in enumerate(zip(batch, answers, strict=True), start + 1):
            if isinstance(answer, Unreadable):
                yield Annotated(number, row, _why_unread(row, answer))
            else:
                yield _with_answer(number, row, answer, capitals)


def _with_its_article(row: Listed, answer: Answer) -> str:
    """The text to ask again, where an article from another column may point to another noun."""
    if not row.label or len(row.label.determiners) != 1 or answer.reading.typed.determiner:
        return ""
    (article,) = row.label.determiners
    new_plural = answer.source == "guess" and answer.language.determiners[article] == "p"
    return f"{answer.written(article)} {row.text}" if answer.reading.others or new_plural else ""


def _why_unread(row: Listed, answer: Unreadable) -> str:
    # The rest of the message tells someone at a search box what to type.
    cause = answer.error.partition(" Type ")[0]
    return f"Not read. {cause if any(map(str.isalpha, row.text)) else 'There is no noun here.'}"


def _with_answer(number: int, row: Listed, answer: Answer, capitals: bool) -> Annotated:
    """`capitals`: whether the list writes its nouns with one, and so its verbs without."""
    genders = answer.genders
    guessed = answer.source == "guess"
    rule = answer.rule
    if rule.ending and answer.reading.typed.second_script:
        rule = replace(rule, cue=answer.written(rule.cue))
    warning, wrong = _check(row.label, answer)
    if capitals and row.text.islower() and not (row.label or answer.reading.typed.determiner):
        warning = "Your list has it in lower case: is it meant as a noun?"
    return Annotated(
        number,
        row,
        _note(answer),
        answer.noun,
        answer.written(answer.noun),
        genders,
        tuple((each, answer.article(each)) for each in cited_genders(genders, answer.entry)),
        answer.plural_only,
        answer.source,
        answer.guess[genders[0]] if guessed else None,
        rule if genders else None,
        warning,
        wrong,
    )


def _note(answer: Answer) -> str:
    reading, entry = answer.reading, answer.entry
    notes = []
    if reading.match.inflected:
        notes.append(f"{answer.written(reading.match.form)} is a form of this noun.")
    elif reading.match.respelled:
        notes.append(f"Respelled from “{answer.written(reading.typed.word)}”.")
    if reading.head:
        notes.append(f"Gender taken from {answer.written(reading.head.noun)}.")
    if entry.plural_only:
        notes.append("Plural only.")
    if len(entry.genders) < 2:
        return " ".join(notes)
    if rarer := entry.genders[len(cited_genders(entry.genders, entry)) :]:
        notes.append(f"Less often {' or '.join(map(answer.article, rarer))}.")
    elif len(set(entry.senses)) > 1:
        senses = answer.senses.items()
        notes.append("; ".join(f"{answer.article(each)}: {sense}" for each, sense in senses))
    return " ".join(notes)


def _check(label: Label | None, answer: Answer) -> tuple[str, bool]:
    """A sentence about the list's own article or gender mark, and whether that is wrong."""
    language, match, genders = answer.language, answer.reading.match, answer.genders
    if not label and not match.determiner:
        return "", False
    if label and not label.understood:
        return f"Your list has “{label.text}”, which is no article or gender.", False
    typed = (match.determiner,) if match.determiner else ()
    doubtful = [
        each
        for each in dict.fromkeys(typed + label.determiners if label else typed)
        if match.inflected or set(genders).isdisjoint(language.determiners[each])
    ]
    marks = [each for each in label.genders if each not in genders] if label and genders else []
    if not doubtful and not marks:
        return "", False

    misfits = [
        f"“{answer.written(each)}”"
        for each in doubtful
        if not determiner_fits(language, Match(match.entry, match.form, match.respelled, each))
    ]
    if given := " and ".join([*misfits, *(answer.language.gender_names[each] for each in marks)]):
        if answer.source == "guess":
            return f"Your list has {given}. Our guess differs, but it is only a guess.", False
        basis = "the dictionary has" if answer.source == "dictionary" else "its parts give"
        return f"Your list has {given}; {basis} {answer.headword}.", True
    if match.inflected or answer.plural_only or language.determiners[doubtful[0]] == "p":
        return "", False
    # Die Mädchen is right for several girls, and a common mistake for one.
    article = answer.written(doubtful[0])
    return f"“{article}” fits only the plural; the singular is {answer.headword}.", False
