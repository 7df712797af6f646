"""/ and /LANG: type a noun. The answer and curves come with each keystroke, the rest just after."""

from typing import Any

from fastapi import APIRouter, Request, Response

from app.exports import Export
from app.guesser import look_alikes
from app.languages import LANGUAGES
from app.lexicon.endings import endings_in
from app.lookup.answers import Answer, answer
from app.lookup.curve_chart import curve_figure
from app.lookup.suggestions import completions, did_you_mean
from app.lookup.traces import traces_of, transcription_of
from app.networks.curves import network_of
from app.networks.symbols import reads_sound
from app.networks.transcription import read_transcription
from app.refusals import BadInput
from app.web.context import export_for, is_fragment, render

_LOOK_ALIKES = 10
_LIVE = "fragments/answer.html"

router = APIRouter(include_in_schema=False)


@router.get("/", name="home")
async def home(request: Request, lang: str = next(iter(LANGUAGES))) -> Response:
    export = export_for(request, lang)
    return _page(request, "home.html", export, export.language.sample_nouns[0], None)


async def noun(request: Request) -> Response:
    export = export_for(request, request.path_params["lang"])
    query = request.query_params.get("q", export.language.sample_nouns[0])
    template = _LIVE if is_fragment(request) else "noun.html"
    return _page(request, template, export, query, request.query_params.get("ipa"))


@router.get("/{lang}/more", name="more")
async def more(request: Request, lang: str, q: str = "") -> Response:
    export = export_for(request, lang)
    try:
        found = answer(export, q)
    except BadInput:
        return render(request, "fragments/after_typing.html", answer=None)
    offered = [e for e in completions(export, found.reading.typed.word) if e.noun != found.noun]
    context: dict[str, Any] = _more(export, found) | {"completions": offered}
    return render(request, "fragments/after_typing.html", answer=found, **context)


def _page(request: Request, template: str, export: Export, query: str, ipa: str | None) -> Response:
    context: dict[str, Any] = {
        "language": export.language,
        "query": query,
        "live": template == _LIVE,
    }
    try:
        found = answer(export, query)
    except BadInput as refusal:
        return render(request, template, refusal.status, answer=None, message=refusal, **context)
    context |= _curves(export, found, ipa)
    if template != _LIVE:
        context |= _more(export, found)
    return render(request, template, 422 if context["ipa_fault"] else 200, answer=found, **context)


def _curves(export: Export, found: Answer, edited: str | None) -> dict[str, Any]:
    usual, fault = transcription_of(export, found), ""
    try:
        ipa = (read_transcription(export, edited) if edited and usual else "") or usual
    except BadInput as refusal:
        ipa, fault = "", str(refusal)
    models = [model for model in export.language.models if ipa or not reads_sound(model)]
    traces = traces_of(export, models, found, ipa)
    return {
        "traces": traces,
        "figures": [curve_figure(trace, small=trace is not traces[0]) for trace in traces],
        "ipa": usual if edited is None else edited,
        "ipa_edited": ipa != usual,
        "ipa_fault": fault,
        "ipa_keys": network_of(export, "sound-backward").vocabulary.off_keyboard if usual else "",
    }


def _more(export: Export, found: Answer) -> dict[str, Any]:
    return {
        "meant": did_you_mean(export, found),
        "completions": [],
        "alike": look_alikes(export, found.noun, _LOOK_ALIKES),
        "endings": endings_in(export, found.noun),
    }


# A plain Starlette route: FastAPI's parameter checks would cost a keystroke a tenth of its time.
router.add_route("/{lang}", noun, name="noun", include_in_schema=False)
