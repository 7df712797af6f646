"""Markup that a keystroke or a long table needs many times, where macros would cost too much."""

from collections.abc import Sequence
from html import escape
from itertools import repeat
from typing import Any

import orjson
from markupsafe import Markup

from app.languages import Gender
from app.lookup.traces import Trace
from app.output.figure import Figure
from app.output.tables import Cell, Table, Value
from app.web.urls import url_for

_PERCENT_CELLS = [f"<td>{percent}%" for percent in range(101)]


def _json_attribute(value: Any) -> str:
    """JSON for an attribute in single quotes, a third shorter than with its quotes escaped."""
    text = orjson.dumps(value, option=orjson.OPT_SERIALIZE_NUMPY).decode()
    text = text.replace("&", "\\u0026").replace("'", "\\u0027")
    return text.replace("<", "\\u003c").replace(">", "\\u003e")


def plot(name: str, figure: Figure, label: str, size: str = "medium", details: str = "") -> Markup:
    """The drawing alone; give it a text equivalent. A morphing swap redraws it in place.

    `size` is small, medium or tall; a figure whose layout has a `height` gets that instead.
    `details` is the id of its table, where that is not right beside it.
    """
    name, table = escape(name), details and f'aria-details="{details}" '
    return Markup(
        f'<div id="{name}" class="plot {size}" role="img" aria-label="{escape(label)}" {table}'
        f"data-figure='{_json_attribute(figure)}'>"
        f'<div id="{name}-canvas" hx-morph-skip></div></div>'
    )


def _header(sound: bool, genders: Sequence[Gender]) -> str:
    columns = ["Sound read" if sound else "Letter read", *(gender.name for gender in genders)]
    return "".join(f'<th scope="col">{escape(column)}' for column in columns)


def curve_numbers(name: str, trace: Trace) -> Markup:
    """A curve as a table."""
    p = trace.curve.p
    # Escaped in one call; no symbol holds a line break.
    labels = escape("\n".join(trace.labels)).replace("\n", "\n<tr><th>")
    starts = f"<tr><th>none yet\n<tr><th>{labels}".split("\n")
    columns = ([_PERCENT_CELLS[int(each * 100 + 0.5)] for each in path] for path in p.values())
    rows = "".join(map("".join, zip(starts, *columns, strict=True)))
    header = _header(trace.sound, trace.language.inventory)
    return Markup(
        f'<details class="numbers" id="{escape(name)}-numbers"><summary>The numbers</summary>'
        f'<table class="curve"><thead><tr>{header}<tbody>{rows}</table></details>'
    )


def ending_link(lang: str, ending: str, text: str = "") -> Markup:
    ending = ending.lstrip("-")
    url, text = url_for("endings", lang=lang, ending=ending), escape(text or f"-{ending}")
    return Markup(f'<a class="word ending" lang="{lang}" href="{escape(url)}">{text}</a>')


def noun_link(lang: str, noun: str, text: str = "") -> Markup:
    url = escape(url_for("noun", lang=lang, q=noun))
    return Markup(f'<a class="word" lang="{lang}" href="{url}">{escape(text or noun)}</a>')


def gender_tag(gender: Gender, text: str = "") -> Markup:
    """A gender by colour, shape and word. `text` replaces the word, as with an article."""
    return Markup(
        f'<span class="tag {gender.colour} {gender.marker}">{escape(text or gender.name)}</span>'
    )


def _content(value: Value, lang: str) -> str:
    if not isinstance(value, Cell):
        return (
            "–" if value is None else f"{value:,}" if isinstance(value, int) else escape(str(value))
        )
    if value.link:
        url = escape(url_for(value.link[0], lang=lang, **value.link[1]))
        return f'<a class="word" lang="{lang}" href="{url}">{escape(value.text)}</a>'
    if value.noun:
        return noun_link(lang, value.noun, value.text)
    if value.ending:
        return ending_link(lang, value.ending, value.text)
    return gender_tag(value.gender, value.text) if value.gender else escape(value.text)


def _cell(value: Value, numeric: bool, lang: str) -> str:
    shade = value.shade if isinstance(value, Cell) else None
    shading = "" if shade is None else f" shade-{round(shade * 5)}"
    opening = f'<td class="num{shading}">' if numeric else "<td>"
    return f"{opening}{_content(value, lang)}</td>"


def table_rows(table: Table, numeric: Sequence[bool], lang: str) -> Markup:
    """The first cell of a row is its header."""
    rows = (
        f'<tr><th scope="row">{_content(first, lang)}</th>'
        f"{''.join(map(_cell, rest, numeric[1:], repeat(lang)))}</tr>"
        for first, *rest in table.rows
    )
    return Markup("\n".join(rows))
