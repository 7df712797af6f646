"""The Jinja environment, with what every template may use."""

from html import escape
from typing import Any

import orjson
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from app.answers import article_of, cited_genders
from app.describing import KINDS, chance, likelihood
from app.explorer import Trace
from app.languages import GENDER_NAMES, LANGUAGES
from app.lexicon import CASES
from app.locations import TEMPLATES
from app.symbols import model_title
from app.tables import Cell, share_text
from app.web.assets import static_url
from app.web.urls import url_for


def json_attribute(value: Any) -> Markup:
    """JSON for an attribute in single quotes, a third shorter than with its quotes escaped."""
    text = orjson.dumps(value, option=orjson.OPT_SERIALIZE_NUMPY).decode()
    for character in "&<>'":
        text = text.replace(character, f"\\u{ord(character):04x}")
    return Markup(text)


def curve_rows(trace: Trace) -> Markup:
    """Table rows, built here because a Jinja loop would double the cost of a keystroke."""
    row = "<tr><th scope=row>{}" + "<td class=num>{:.0%}" * len(trace.curve.p)
    read = ["nothing", *(escape(trace.read_so_far(n + 1)) for n in range(len(trace.labels)))]
    return Markup("".join(map(row.format, read, *trace.curve.p.values())))


environment = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
environment.globals.update(
    url_for=url_for,
    static_url=static_url,
    article_of=article_of,
    cited_genders=cited_genders,
    model_title=model_title,
    LANGUAGES=LANGUAGES,
    GENDER_NAMES=GENDER_NAMES,
    CASES=CASES,
    KINDS=KINDS,
)
environment.filters.update(
    json_attribute=json_attribute,
    chance=chance,
    likelihood=likelihood,
    share=share_text,
    curve_rows=curve_rows,
    percent=lambda share, digits=1: f"{share:.{digits}%}",
    number=lambda number: f"{number:,.0f}",
)
environment.tests.update(cell=lambda value: isinstance(value, Cell))
