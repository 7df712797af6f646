"""Markup that a keystroke or a long table needs many times, where macros would cost too much."""

from collections.abc import Sequence
from html import escape
from itertools import repeat
from typing import Any

import orjson
from markupsafe import Markup

from genus.languages import Gender
from genus.languages.letters import as_ending
from genus.lookup.curve_chart import shown_genders
from genus.lookup.traces import Trace
from genus.output.tables import Cell, Table, Value, share_text
from genus.web.scripts import written
from genus.web.urls import url_for

_PERCENT_CELLS = [f"<td>{percent}%" for percent in range(101)]


def json_attribute(value: Any) -> Markup:
    """JSON for an attribute in single quotes, a third shorter than with its quotes escaped."""
    text = orjson.dumps(value, option=orjson.OPT_SERIALIZE_NUMPY).decode()
    text = text.replace("&", "\\u0026").replace("'", "\\u0027")
    return Markup(text.replace("<", "\\u003c").replace(">", "\\u003e"))


def curve_key(trace: Trace) -> Markup:
    tags = [gender_tag(gender) for gender in shown_genders(trace)]
    if trace.shares():
        name = escape(trace.language.gender_names[trace.gender])
        tags.append(Markup(f'<span class="real">nouns with that ending that are {name}</span>'))
    return Markup(f'<p class="key">{" ".join(tags)}</p>')


def curve_numbers(name: str, trace: Trace) -> Markup:
    """A curve as a table."""
    titles = ["Sound read" if trace.sound else "Letter read", *trace.language.gender_names.values()]
    paths = trace.curve.p.values()
    columns = [[_PERCENT_CELLS[int(each * 100 + 0.5)] for each in path] for path in paths]
    if shares := trace.shares():
        titles.append(f"Nouns that are {trace.language.gender_names[trace.gender]}")
        real = [f"<td>{escape(share_text(share))}" for share in shares]
        columns.append(["<td>", *real, *["<td>"] * (len(trace.labels) - len(real))])
    # Escaped in one call; no symbol holds a line break.
    header = escape("\n".join(titles)).replace("\n", '<th scope="col">')
    labels = escape("\n".join(trace.labels)).replace("\n", "\n<tr><th>")
    starts = f"<tr><th>none yet\n<tr><th>{labels}".split("\n")
    rows = "".join(map("".join, zip(starts, *columns, strict=True)))
    return Markup(
        f'<details class="numbers" id="{name}-numbers"><summary>The numbers</summary>'
        f'<div class="scroll" tabindex="0"><table class="curve"><thead><tr><th scope="col">{header}'
        f"<tbody>{rows}</table></div></details>"
    )


def read_so_far(trace: Trace, step: int) -> Markup:
    """What a network has read, linked where that is an ending with nouns."""
    lang, text = trace.language.code, trace.read_so_far(step)
    if trace.is_ending(step):
        return ending_link(lang, text, text)
    return Markup(f'<span class="word" lang="{lang}" dir="auto">{escape(text)}</span>')


def ending_link(lang: str, ending: str, text: str = "") -> Markup:
    ending = ending.lstrip("-")
    ending, text = written(ending), text.replace(ending, written(ending), 1)
    url, text = url_for("endings", lang=lang, ending=ending), escape(text or as_ending(ending))
    # A sentence has fenced off its own ending, which "auto" would not notice.
    way = "ltr" if "\u2067" in text else "auto"
    return Markup(
        f'<a class="word ending" lang="{lang}" dir="{way}" href="{escape(url)}">{text}</a>'
    )


def noun_link(lang: str, noun: str, text: str = "") -> Markup:
    url = escape(url_for("noun", lang=lang, q=written(noun)))
    return Markup(f'<a class="word" lang="{lang}" href="{url}">{escape(written(text or noun))}</a>')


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
        url = escape(url_for(value.link[0], **{"lang": lang, **value.link[1]}))
        text = written(value.text) if "q" in value.link[1] else value.text
        return f'<a class="word" lang="{lang}" href="{url}">{escape(text)}</a>'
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
