"""An entry of a list with its answer."""

from typing import NamedTuple

from genus.classroom.lists.reader import Listed
from genus.lexicon import Entry
from genus.sheets import Rule

# What the user may choose for any row that is in doubt, besides another noun.
LEAVE_OUT, KEEP, PLURAL = "out", "keep", "plural"
_NO_ENTRY = Entry("", ())


class Annotated(NamedTuple):
    """A row that is no noun has a `note` that says what it is, and nothing after that."""

    # Its place in the list, from 1; 0 for a title.
    number: int
    # Stays the same when other rows are edited.
    id: str
    # What the user chose for it: one of `AnnotatedList.options`.
    choice: str
    listed: Listed
    note: str
    entry: Entry = _NO_ENTRY
    # As it is printed: in the script that the list used, and in the plural if it had that.
    noun: str = ""
    genders: tuple[str, ...] = ()
    # Gender and article. A plural article that shows no gender has "" for it.
    articles: tuple[tuple[str, str], ...] = ()
    plural: bool = False
    second_script: bool = False
    plural_form: str = ""
    meaning: str = ""
    source: str = ""
    # A guess's probability.
    confidence: float | None = None
    rule: Rule | None = None
    # What the list says of the gender where that looks wrong or doubtful, and which of the two.
    warning: str = ""
    wrong: bool = False

    @property
    def key(self) -> str:
        return self.entry.noun

    @property
    def article(self) -> str:
        return "/".join(article for _, article in self.articles)

    @property
    def left_out(self) -> bool:
        return self.choice == LEAVE_OUT

    @property
    def is_guess(self) -> bool:
        return self.source == "guess"

    @property
    def follows_rule(self) -> bool | None:
        """None where the gender is not known."""
        return None if self.is_guess or not self.rule else self.rule.gender in self.genders

    @property
    def breaks_rule(self) -> bool:
        return self.follows_rule is False

    @property
    def in_doubt(self) -> bool:
        """Such a row reaches no pupil until the user has settled it."""
        return bool(self.warning) and not (self.wrong or self.left_out)

    @property
    def needs_checking(self) -> bool:
        return bool(self.warning) or self.note.startswith("Not read")
