"""The Jinja environment, with what every template may use."""

from collections.abc import Callable, MutableMapping
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.runtime import Context

from genus.classroom.practice.cards import pick_of
from genus.languages.letters import as_ending
from genus.lexicon.inflection import declension
from genus.locations import TEMPLATES
from genus.lookup import describing, headwords
from genus.lookup.curve_chart import curve_chart
from genus.lookup.describing import chance, likelihood
from genus.networks.symbols import model_title
from genus.output.tables import isolated, share_text
from genus.sheets.edition import scripts_of
from genus.web import markup
from genus.web.assets import static_url
from genus.web.scripts import chosen_script, script_of, written
from genus.web.urls import plain_url, url_for


class _Context(Context):
    def call(__self, __obj: Callable[..., Any], *arguments: Any, **named: Any) -> Any:
        """Jinja asks every function whether it wants the context, and none of ours does."""
        named.pop("_block_vars", None)
        named.pop("_loop_vars", None)
        return __obj(*arguments, **named)


class _Environment(Environment):
    context_class = _Context

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dict: copying Jinja's ChainMap for each render is a twentieth of a keystroke."""
        return {**self.globals, **(d or {})}


environment = _Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_FUNCTIONS = (
    *(url_for, plain_url, static_url, chosen_script, script_of, scripts_of, pick_of),
    *(markup.gender_tag, markup.noun_link, markup.ending_link, markup.table_rows),
    *(curve_chart, markup.curve_key, markup.curve_numbers, markup.read_so_far),
    *(headwords.article_of, headwords.before_noun, headwords.cited_genders, headwords.query_of),
    *(describing.class_in_words, describing.class_name, describing.listing, describing.objection),
    *(describing.room_for, headwords.wiktionary_url),
)
environment.globals.update({it.__name__: it for it in _FUNCTIONS}, declension_of=declension)
environment.filters.update(
    json=markup.json_attribute,
    written=written,
    as_ending=as_ending,
    isolated=isolated,
    chance=chance,
    model_title=model_title,
    likelihood=likelihood,
    share=share_text,
    percent=lambda share, digits=1: f"{share:.{digits}%}",
    number=lambda number: f"{number:,.0f}",
)
