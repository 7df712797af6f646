"""Figure 4 and Tables 3 to 5: what kind of noun the models get wrong."""

from collections.abc import Mapping

from genus.languages import FRENCH
from genus.output.exhibits import Rows, Traces
from genus.output.tables import Cell, decimal, gender_cell, percent
from genus.studies.french.labels import WORDS, ending_in, p_value, short_title, tick
from genus.studies.french.published import PUBLISHED
from genus.studies.french.results import FORMS, Apart, Form, Genders, Shared, Totals
from genus.studies.report import Report

FORMATIONS = ("simplex", "suffix", "conversion", "polylexical", "nonconcat", "prefix", "")


def _bars(groups: Mapping[str, Genders], *, counts: str, names: str) -> Traces:
    """`counts` and `names` are their axes."""
    for gender in map(FRENCH.gender, "fm"):
        yield {
            "style": gender.code,
            "orientation": "h" if counts == "x" else "v",
            counts: [group[gender.code] for group in groups.values()],
            names: list(groups),
            "marker": {"color": gender.ink, "pattern": {"shape": gender.pattern}},
            "hovertemplate": f"%{{{counts}}}",
        }


def _direction(totals: Totals) -> Rows:
    for model, ours in totals.direction.items():
        theirs = PUBLISHED.direction[model]
        shares = percent(ours.feminine.value, 0), percent(theirs.share, 0)
        yield short_title(model), ours.f, ours.m, *shares, p_value(ours.p), theirs.p


def _shared(shared: Shared, formations: list[str]) -> Rows:
    for name in formations:
        in_test = shared.test[name] / sum(shared.test.values())
        in_errors = shared.errors.get(name, 0) / shared.n
        test, errors, ratio = PUBLISHED.shared.formations.get(name, (None,) * 3)
        shares = percent(in_test), percent(test, 0), percent(in_errors), percent(errors, 0)
        yield name, *shares, decimal(in_errors / in_test, 2), decimal(ratio, 2)


def _apart(apart: Apart) -> Rows:
    columns = (apart.spelling, PUBLISHED.apart.spelling, apart.sound, PUBLISHED.apart.sound)
    for gender in map(FRENCH.gender, "fm"):
        yield gender_cell(gender, gender.name.capitalize()), *(it[gender.code] for it in columns)
    yield "Total", *(it.total for it in columns)


def _apart_by_formation(apart: Apart, formations: list[str]) -> Rows:
    pairs = (apart.spelling, PUBLISHED.apart.spelling), (apart.sound, PUBLISHED.apart.sound)
    for name in formations:
        shares: list[float | None] = []
        for ours, theirs in pairs:
            shares += ours.formations.get(name, 0) / ours.total, theirs.formations.get(name)
        yield name, *(percent(it, 0) for it in shares)


def _lengths(totals: Totals, form: Form) -> Rows:
    groups, theirs = totals.apart[form].lengths, PUBLISHED.lengths[form]
    for it in groups:
        length = f"{it.length} or more" if it is groups[-1] else it.length
        yield length, it.f, it.m, percent(1 - it.feminine.value, 0), theirs.get(it.length)


def _phonemes(totals: Totals) -> Rows:
    def example(nouns: list[str]) -> Cell | None:
        return Cell(nouns[0], noun=nouns[0]) if nouns else None

    for it in totals.phonemes:
        errors = it.errors.f, example(it.examples["f"]), it.errors.m, example(it.examples["m"])
        shares = (
            percent(p, 0) for p in (it.errors.feminine.value, PUBLISHED.phonemes.get(it.phoneme))
        )
        yield f"/{it.phoneme}/", percent(it.nouns.feminine.value, 0), *errors, *shares


def _named_endings(totals: Totals) -> Rows:
    for it in totals.named_endings:
        counts = it.nouns.f, it.errors.f, it.nouns.m, it.errors.m
        yield ending_in(it.form, it.ending), gender_cell(FRENCH.gender(it.missed)), *counts


def _suffix_like(totals: Totals) -> Rows:
    for key in ("share", "share_of_two_letters_or_more", "suffixed_feminine"):
        ours, theirs = getattr(totals.suffix_like, key), PUBLISHED.suffix_like.get(key)
        yield key, percent(ours), percent(theirs, 0)


def _contrasts(totals: Totals) -> Rows:
    for it in totals.contrasts:
        each = zip(FORMS, (it.letters, it.sounds), (it.spelling, it.sound), strict=True)
        for form, ending, ours in each:
            label, theirs = ending_in(form, ending), PUBLISHED.contrasts[ending]
            digits = int(round(theirs, 2) != theirs)
            yield label, ours.nouns, percent(ours.feminine), percent(theirs, digits)


def add_to(report: Report, totals: Totals) -> None:
    models = {tick(model): it for model, it in totals.direction.items()}
    report.chart("direction", _direction(totals), _bars(models, counts="x", names="y"))
    formations = [name for name in FORMATIONS if name in totals.shared.test]
    report.table("shared", _shared(totals.shared, formations))
    report.table("apart", _apart(totals.apart))
    report.table("apart-formations", _apart_by_formation(totals.apart, formations))
    for form in FORMS:
        groups = totals.apart[form].lengths
        lengths = {f"{it.length}{'+' * (it is groups[-1])}": it for it in groups}
        bars = _bars(lengths, counts="y", names="x")
        report.chart("{form}-lengths", _lengths(totals, form), bars, **WORDS[form])
    examples = report.exhibit("examples").labels["paper" if totals.edition == "paper" else "open"]
    report.table("phonemes", _phonemes(totals), examples=examples)
    if totals.named_endings:
        report.table("named-endings", _named_endings(totals))
    report.table("suffix-like", _suffix_like(totals))
    report.table("contrasts", _contrasts(totals))
