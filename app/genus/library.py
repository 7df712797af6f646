"""The front door for Python. Tables need pandas and plots plotly: `pip install genus[notebook]`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

import orjson

from genus.classroom.texts import read_text
from genus.classroom.texts.records import CheckRecord, TextRecord, check_record, text_record
from genus.explore import strings as given
from genus.explore.comparison import strings_figure
from genus.explore.stimuli import matching, people, pseudowords, tables
from genus.explore.whole_lexicon import lexicon_header, lexicon_rows
from genus.exports import BrokenExport, export_named
from genus.lexicon import lexicon_of
from genus.locations import STATIC
from genus.lookup.answers import answer
from genus.lookup.records import NounRecord, noun_records
from genus.lookup.traces import exact_network
from genus.output.exhibits import Figure
from genus.refusals import BadInput
from genus.sheets import DEFAULT_SIZE

if TYPE_CHECKING:
    import plotly.graph_objects as go
    from pandas import DataFrame

Record = TypeVar("Record")
Strings = str | Iterable[str]
Length = int | tuple[int, int] | None


def _as_sent(record: Record) -> Record:
    return cast("Record", orjson.loads(orjson.dumps(record)))


def _listed(strings: Strings) -> list[str]:
    if hasattr(strings, "columns"):
        raise BadInput("Give one column of the table, not all of it.")
    if isinstance(strings, str) or not isinstance(strings, Iterable):
        return [strings]
    return list(strings)


def _columns(table: "DataFrame", names: Iterable[str]) -> given.Columns:
    known = list(getattr(table, "columns", ()))
    if missing := [name for name in names if name not in known]:
        raise BadInput(f"The table has no column “{missing[0]}”. Its columns are {known}.")
    return {name: table[name].to_numpy() for name in names}


def _drawn(figure: Figure) -> "go.Figure":
    """In the colours of the site's light theme, which its stylesheet defines first."""
    import plotly.graph_objects as go

    theme = dict(re.findall(r"--([\w-]+): (.+);", (STATIC / "theme.css").read_text("utf-8"))[::-1])

    def resolved(found: re.Match[str]) -> str:
        value: str = theme[found[1]].replace('"', "'")
        if len(value) == len("#rrggbbaa"):
            red, green, blue, alpha = bytes.fromhex(value[1:])
            return f"rgba({red},{green},{blue},{alpha / 255:.2f})"
        return value

    themed = re.sub(r"var\(--([\w-]+)\)", resolved, orjson.dumps(figure).decode())
    return go.Figure(orjson.loads(themed)).update_layout(template="plotly_white")


class Genus:
    """One language, as `genus.load` returns it."""

    def __init__(self, code: str, models: str | PathLike[str] | None = None) -> None:
        try:
            self._export = export_named(str(code), Path(models).expanduser() if models else None)
            self._export.verify()
        except BrokenExport as fault:
            raise BadInput(str(fault)) from None
        language = self._export.language
        self.code, self.name = language.code, language.name
        self.genders, self.models = language.genders, language.models
        # Names the very models and dictionary, for a paper to cite.
        self.export = self._export.name

    def __repr__(self) -> str:
        return f"<Genus: {self.name}, export {self.export}>"

    def _table(self, data: Mapping[str, Any] | Sequence[Any], **options: Any) -> "DataFrame":
        from pandas import DataFrame

        table = DataFrame(data, **options)
        table.attrs["export"] = self.export
        return table

    def _network(self, model: str | None, training: str) -> str:
        return exact_network(self._export, model or self.models[0], training)

    def lookup(self, text: str, sheet: str = DEFAULT_SIZE) -> NounRecord:
        """A noun as people type it, with its genders, forms, rule, guess and curves."""
        found = answer(self._export, given.as_text(text), sheet)
        return _as_sent(noun_records(self._export, [found], curves=True)[0])

    def read(self, text: str) -> TextRecord:
        """The `nouns` of a text, each with its place, genders and cases."""
        return _as_sent(text_record(read_text(self._export, given.as_text(text))))

    def check(self, text: str) -> CheckRecord:
        """The `findings` in a text: its wrong articles and endings, corrected and explained."""
        return _as_sent(check_record(read_text(self._export, given.as_text(text))))

    @cached_property
    def _nouns(self) -> "DataFrame":
        rows = list(lexicon_rows(self._export, range(len(lexicon_of(self._export)))))
        return self._table(rows, columns=lexicon_header(self._export))

    def nouns(self) -> "DataFrame":
        """The whole dictionary, with the columns of lexicon.csv."""
        return self._nouns.copy()

    def predict(self, strings: Strings) -> "DataFrame":
        """A row for each string as it is given, with the guesser's `p_GENDER`."""
        return self._table(given.guesses(self._export, _listed(strings)))

    def curves(self, strings: Strings, model: str | None = None, training: str = "") -> "DataFrame":
        """An LSTM's `p` of each `gender` at each `step`. A sound model takes strings in IPA."""
        network = self._network(model, training)
        return self._table(given.curves(self._export, network, _listed(strings)))

    def states(self, strings: Strings, model: str | None = None, training: str = "") -> "DataFrame":
        """An LSTM's hidden state at each `step`, in the columns `h0`, `h1` and so on."""
        network = self._network(model, training)
        return self._table(given.states(self._export, network, _listed(strings)))

    def plot(
        self, strings: Strings, model: str | None = None, training: str = "", gender: str = ""
    ) -> "go.Figure":
        """The strings' curves for one gender, overlaid as on the compare page."""
        network = self._network(model, training)
        return _drawn(strings_figure(self._export, network, _listed(strings), gender))

    def pseudowords(
        self,
        n: int,
        gender: str | None = None,
        p: tuple[float, float] | None = None,
        seed: int = 0,
        *,
        length: Length = None,
        ending: str = "",
    ) -> "DataFrame":
        """Strings that could be nouns, with the chance of `gender` (or of every one) within `p`."""
        found = pseudowords.pseudowords(self._export, n, gender, p, length, ending, seed)
        return self._table(found)

    def minimal_pairs(
        self, n: int, endings: tuple[str, str], seed: int = 0, *, length: Length = None
    ) -> "DataFrame":
        """Pairs of pseudo-words that share a stem. `length` is that of the first of a pair."""
        return self._table(pseudowords.minimal_pairs(self._export, n, endings, length, seed))

    def matched(
        self,
        n: int = matching.USUAL_SETS,
        genders: Strings = (),
        seed: int = 0,
        *,
        length: float = matching.TOLERANCES["length"],
        zipf: float = matching.TOLERANCES["zipf"],
        old20: float = matching.TOLERANCES["old20"],
        min_zipf: float = matching.MIN_ZIPF,
    ) -> "DataFrame":
        """Sets with a typical and a misleading noun of each gender, alike within the tolerances."""
        limits = {"length": length, "zipf": zipf, "old20": old20}
        found = matching.matched(self._export, n, _listed(genders), limits, min_zipf, seed)
        return self._table(found)

    def balance(self, matched: "DataFrame") -> "DataFrame":
        """Each condition's means and standard deviations, for all or some rows of `matched`."""
        return self._table(tables.balance(self._export.language, _columns(matched, tables.NEEDED)))

    def plot_balance(self, matched: "DataFrame") -> "go.Figure":
        """The same as a plot, with a mark for each noun."""
        items = _columns(matched, tables.NEEDED)
        return _drawn(tables.balance_figure(self._export.language, items))

    def agreement(
        self,
        answers: "DataFrame",
        item: str = "string",
        choice: str = "choice",
        *,
        participant: str | None = None,
        ipa: str | None = None,
        sheet: str = DEFAULT_SIZE,
        seed: int = 0,
    ) -> "DataFrame":
        """Score each model on people's choices, one a row. The arguments name its columns."""
        columns = _columns(answers, [name for name in (item, choice, participant, ipa) if name])
        is_given = (answers[choice].notna() & answers[choice].astype(str).ne("")).to_numpy(bool)
        items, choices, participants, ipas = (
            list[object](columns[name][is_given] if name else ())
            for name in (item, choice, participant, ipa)
        )
        found = people.agreement(self._export, items, choices, participants, ipas, sheet, seed)
        return self._table(found)
