"""/sr/decline: a noun's forms as the three production networks say them."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from genus.exports import Export
from genus.languages import SERBIAN
from genus.lookup.answers import Answer, answer
from genus.refusals import BadInput, NotFound, one_of
from genus.studies.serbian.declension.corpus import corpus_of
from genus.studies.serbian.declension.explorer import Declension, decline, known_instead, recorded
from genus.studies.serbian.declension.inputs import CELL_BY_KEY, CELLS, CONDITIONS
from genus.studies.serbian.declension.phonology import FEATURES, spell
from genus.studies.serbian.declension.records import DeclensionRecord, as_record, as_table
from genus.studies.serbian.declension.results import results_of
from genus.web.context import Lang, Twin, export_for, json_response, render, table_download
from genus.web.scripts import written

_EXAMPLES = ("medved", "krava", "selo", "sudija", "savetnik", "biljka", "mast", "време")
_CHOICES = {
    "gender": ("", *SERBIAN.genders),
    "animate": ("", "yes", "no"),
    "cell": ("", *CELL_BY_KEY),
    "network": ("", *CONDITIONS),
}

router = APIRouter()


def _export(request: Request, lang: str) -> Export:
    export = export_for(request, lang)
    if "decline" not in export.language.extra_pages:
        raise NotFound(f"Genus has no production networks for {export.language.name}.")
    return export


def _chosen(name: str, given: str | None) -> str:
    return one_of(name, given, _CHOICES[name])


def _declined(found: Answer, gender: str, animate: str) -> Declension:
    told = _chosen("animate", animate)
    return decline(found, _chosen("gender", gender), told == "yes" if told else None)


@router.get("/{lang}/decline", name="decline", include_in_schema=False)
async def page(request: Request, lang: str, q: str = _EXAMPLES[0]) -> Response:
    export = _export(request, lang)
    q = written(q)
    chosen = {name: _chosen(name, request.query_params.get(name)) for name in _CHOICES}
    context: dict[str, Any] = {"declension": None, "offered": [], "write": written}
    status, found = 200, None
    try:
        context["answer"] = found = answer(export, q)
        context["declension"] = declension = _declined(found, chosen["gender"], chosen["animate"])
        if declension.lemma is None:
            context["offered"] = known_instead(export, found.typed.word, declension.entry.gender)
    except BadInput as refusal:
        status, context["message"] = refusal.status, refusal
        context["offered"] = known_instead(export, found.typed.word) if found else []
    return render(
        request,
        "decline.html",
        status,
        part="declension.html",
        query=q,
        chosen=chosen,
        examples=list(map(written, _EXAMPLES)),
        lemmas=corpus_of(export).lemmas,
        results=results_of(export),
        recorded=partial(recorded, export),
        spell=spell,
        CELLS=CELLS,
        CONDITIONS=CONDITIONS,
        FEATURES=FEATURES,
        **context,
    )


@router.get("/{lang}/decline.{kind}", name="decline_table", include_in_schema=False)
async def table(
    request: Request, lang: str, kind: Twin, q: str = "", gender: str = "", animate: str = ""
) -> Response:
    export = _export(request, lang)
    declension = _declined(answer(export, q), gender, animate)
    return table_download(as_table(declension), f"genus-{export.name}-forms", kind)


@router.get("/api/{lang}/decline", name="api_decline", response_model=DeclensionRecord)
async def api(
    request: Request,
    lang: Lang,
    q: Annotated[str, Query(description="A noun, in either script")] = "",
    gender: Annotated[str, Query(description="m, f or n: replaces the gender input")] = "",
    animate: Annotated[str, Query(description="yes or no: replaces the animacy input")] = "",
    cell: Annotated[str, Query(description="Such as gen.pl: adds that cell's syllables")] = "",
) -> Response:
    """A Serbian noun's forms, with what each production network says if it knows the noun."""
    declension = _declined(answer(_export(request, lang), q), gender, animate)
    return json_response(as_record(declension, q, _chosen("cell", cell)))
