"""/ and /LANG: type a noun. The answer and one curve come with each key, the rest at a pause."""

from typing import Any, Literal, NamedTuple

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from genus.exports import Export, cached_on_export
from genus.guesser import similar_nouns
from genus.lexicon.endings import endings_in
from genus.lookup import curve_chart
from genus.lookup.answers import Answer, answer
from genus.lookup.suggestions import completions, did_you_mean, from_english, is_known
from genus.lookup.traces import Trace, network_named, trace_of, trace_table, transcription_of
from genus.networks.curves import network_of, paper_twin
from genus.networks.symbols import reads_sound
from genus.networks.transcription import read_transcription
from genus.refusals import BadInput
from genus.sheets import DEFAULT_SIZE
from genus.web.context import VARY, download, export_for, is_fragment, render, table_download
from genus.web.scripts import chosen_script, written
from genus.web.templating import environment
from genus.web.urls import ROOT_PATH

_SIMILAR_NOUNS = 10
_SHARED_LETTERS = 3

router = APIRouter(include_in_schema=False)


class View(NamedTuple):
    """A noun page's address."""

    q: str
    # The network that leads, and whether it is trained as in the paper.
    model: str = ""
    training: str = ""
    sheet: str = ""
    ipa: str | None = None

    @classmethod
    def of(cls, request: Request, export: Export) -> "View":
        given = request.query_params
        named = {name: given[name] for name in cls._fields if name in given}
        return cls(written(named.pop("q", export.language.sample_nouns[0])), **named)

    def answer(self, export: Export) -> Answer:
        return answer(export, self.q, self.sheet or DEFAULT_SIZE)


class Sounds(NamedTuple):
    """What the sound models read, and what is wrong with an edit that they cannot."""

    ipa: str
    edited: bool = False
    fault: str = ""


def _sounds(export: Export, view: View, found: Answer) -> Sounds:
    usual = transcription_of(export, found)
    try:
        ipa = (view.ipa and read_transcription(export, view.ipa)) or usual
    except BadInput as refusal:
        return Sounds("", True, str(refusal))
    return Sounds(ipa, ipa != usual)


def _lead_model(export: Export, view: View, found: Answer) -> tuple[str, str]:
    """The model that was asked for and its sounds; the first model, where those are not known."""
    first = export.language.models[0]
    if not reads_sound(view.model):
        return view.model or first, ""
    network_named(export, view.model)
    ipa = _sounds(export, view, found).ipa
    return view.model if ipa else first, ipa


def _lead(export: Export, view: View, found: Answer) -> Trace:
    model, ipa = _lead_model(export, view, found)
    return trace_of(export, network_named(export, model, view.training), found, ipa)


def _more(export: Export, view: View, found: Answer) -> dict[str, Any]:
    language = export.language
    speaks = any(map(reads_sound, language.models))
    sounds = _sounds(export, view, found) if speaks else Sounds("")
    keys = network_of(export, "sound-backward").vocabulary.off_keyboard if speaks else None
    lead, _ = _lead_model(export, view, found)
    models = [m for m in language.models if m != lead and (sounds.ipa or not reads_sound(m))]
    networks = {model: network_named(export, model, view.training) for model in models}
    return {
        "others": {name: trace_of(export, it, found, sounds.ipa) for name, it in networks.items()},
        "sounds": sounds,
        "ipa_keys": keys,
        "meant": did_you_mean(export, found),
        "translations": from_english(export, found),
        "known": is_known(found),
        "completions": [],
        "alike": similar_nouns(export, found.noun, _SIMILAR_NOUNS),
        "endings": endings_in(export, found.noun),
    }


def _shown(export: Export, view: View, live: bool) -> tuple[int, dict[str, Any]]:
    """The status, and what the templates need."""
    language = export.language
    context: dict[str, Any] = {"language": language, "view": view, "size": view.sheet, "live": live}
    try:
        found = view.answer(export)
        lead = _lead(export, view, found)
    except BadInput as refusal:
        return refusal.status, context | {"answer": None, "message": refusal}
    switchable = lead.curve.model not in language.models or paper_twin(export, lead.curve.model)
    context |= {"answer": found, "lead": lead, "switchable": switchable}
    # An edited transcription changes the other curves, so they come along.
    if live and view.ipa is None:
        return 200, context
    context |= _more(export, view, found)
    return 422 if context["sounds"].fault else 200, context


def _fragment(export: Export, view: View) -> tuple[int, bytes]:
    status, context = _shown(export, view, live=True)
    template = environment.get_template("fragments/answer.html")
    return status, template.render(context, lang=export.language.code).encode()


@cached_on_export
def _beginning(export: Export, text: str, root_path: str, script: str) -> tuple[int, bytes]:
    """Everyone's words begin alike. The fragment's links depend on the last two."""
    return _fragment(export, View(text))


def _page(request: Request, template: str, export: Export) -> Response:
    view = View.of(request, export)
    if not is_fragment(request):
        status, context = _shown(export, view, live=False)
        return render(request, template, status, **context)
    if len(view.q) <= _SHARED_LETTERS and view == View(view.q):
        script = chosen_script(export.language.code)
        status, content = _beginning(export, view.q, ROOT_PATH.get(), script)
    else:
        status, content = _fragment(export, view)
    return HTMLResponse(content, status, VARY)


@router.get("/", name="home")
async def home(request: Request, lang: str = "") -> Response:
    export = export_for(request, lang or next(iter(request.app.state.exports)))
    return _page(request, "home.html", export)


async def noun(request: Request) -> Response:
    return _page(request, "noun.html", export_for(request, request.path_params["lang"]))


@router.get("/{lang}/more", name="more")
async def more(request: Request, lang: str) -> Response:
    export = export_for(request, lang)
    view = View.of(request, export)
    try:
        found = view.answer(export)
        context = _more(export, view, found)
    except BadInput:
        return render(request, "fragments/after_typing.html", answer=None)
    offered = completions(export, found.typed.word)
    context["completions"] = [entry for entry in offered if entry.noun != found.noun]
    return render(request, "fragments/after_typing.html", answer=found, view=view, **context)


@router.get("/{lang}/curve.{kind}", name="curve_download")
async def curve(request: Request, lang: str, kind: Literal["svg", "csv", "json"]) -> Response:
    export = export_for(request, lang)
    view = View.of(request, export)
    found = view.answer(export)
    trace, name = _lead(export, view, found), f"genus-{export.name}-{found.noun}"
    if kind != "svg":
        return table_download(trace_table(trace), name, kind)
    title = found.written(found.noun) if found.source == "guess" else found.headword
    svg = environment.get_template("curve.svg").render(trace=trace, title=title, chart=curve_chart)
    return download(svg.encode(), f"{name}.svg", "image/svg+xml")


# A plain Starlette route: FastAPI's parameter checks would cost a keystroke a tenth of its time.
router.add_route("/{lang}", noun, name="noun", include_in_schema=False)
