"""A text's different nouns, and how the cheat sheet does on them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from genus.classroom.texts.reader import Noun, ReadText
from genus.lexicon import Entry
from genus.lexicon.cleaning import in_script
from genus.lookup.answers import rule_of
from genus.lookup.headwords import article_of, with_articles
from genus.output.tables import Table
from genus.sheets import DEFAULT_SIZE, Rule

COLUMNS = (
    "article", "noun", "gender", "source", "count", "forms",
    "rule", "rule_gender", "follows_rule", "plural", "meaning",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Headword:
    uses: list[Noun]
    # Those that the text gives it.
    genders: tuple[str, ...]
    rule: Rule

    @property
    def entry(self) -> Entry:
        return self.uses[0].entry

    @property
    def is_guess(self) -> bool:
        return self.uses[0].is_guess

    @property
    def is_open(self) -> bool:
        """Whether its sentences leave open which of several nouns it is."""
        return len(self.uses[0].senses) > 1

    @property
    def nouns(self) -> list[tuple[Entry, tuple[str, ...]]]:
        """Each that it may be, with its genders."""
        if self.is_open:
            return [(each.reading.entry, each.genders) for each in self.uses[0].senses]
        return [(self.entry, self.genders)]

    @property
    def follows_rule(self) -> bool | None:
        """None where there is no sure gender to judge the rule by."""
        if self.is_guess or self.is_open or not self.genders or self.entry.plural_only:
            return None
        return self.rule.holds_for(self.entry)

    @property
    def classroom(self) -> bool:
        head = self.uses[0].reading.head
        return self.entry.classroom and (head is None or head.classroom)


class Vocabulary:
    def __init__(self, read: ReadText, size: str = DEFAULT_SIZE) -> None:
        self.read, self._second_script = read, read.second_script
        uses: dict[object, list[Noun]] = defaultdict(list)
        for noun in read.nouns:
            entries = (each.reading.entry for each in noun.senses)
            uses[frozenset((it.noun, it.homograph, it.genders) for it in entries)].append(noun)
        # In the order of the text.
        self.headwords = [self._headword(each, size) for each in uses.values()]
        self.judged = [each for each in self.headwords if each.follows_rule is not None]
        self.right = [each for each in self.judged if each.follows_rule]

    def _headword(self, uses: list[Noun], size: str) -> Headword:
        given, first = {gender for noun in uses for gender in noun.genders}, uses[0]
        genders = tuple(each for each in first.entry.genders if each in given) or first.genders
        return Headword(uses, genders, rule_of(self.read.export, first.reading, genders, size))

    def written(self, text: str) -> str:
        return in_script(self.read.language, text, self._second_script)

    def to_learn(self) -> list[Headword]:
        """Those that the sheet gets wrong, the commonest in this text first."""
        missed = (each for each in self.judged if not each.follows_rule and each.classroom)
        return sorted(missed, key=lambda each: (-len(each.uses), -each.entry.frequency))

    def _articles(self, entry: Entry, genders: tuple[str, ...]) -> list[str]:
        return [article_of(self.read.language, entry, each) for each in genders or ("",)]

    def as_list(self) -> str:
        """One noun a line, after the article that picks its sense. A guess gets none."""
        lines = (
            with_articles([] if word.is_guess else self._articles(entry, genders), entry.noun)
            for word in self.headwords
            for entry, genders in word.nouns
        )
        return self.written("\n".join(dict.fromkeys(lines)))

    def table(self) -> Table:
        return Table("The nouns of your text", COLUMNS, list(map(self._row, self.headwords)))

    def _row(self, word: Headword) -> list[str | int]:
        entries, rule, write = [entry for entry, _ in word.nouns], word.rule, self.written
        return [
            write(_either(article for each in word.nouns for article in self._articles(*each))),
            write(_either(entry.noun for entry in entries)),
            _either(gender for _, genders in word.nouns for gender in genders),
            word.uses[0].reading.source,
            len(word.uses),
            write(", ".join(dict.fromkeys(noun.reading.form for noun in word.uses))),
            *rule.cells(word.follows_rule),
            "" if word.is_guess else write(_either(", ".join(it.usual_plurals) for it in entries)),
            _either((entry.meaning for entry in entries), " / "),
        ]


def _either(values: Iterable[str], joint: str = "/") -> str:
    return joint.join(dict.fromkeys(filter(None, values)))
