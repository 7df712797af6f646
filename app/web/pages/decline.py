"""/sr/decline: a noun's forms as the three production networks say them."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from app.explore.errors.listing import Filter
from app.exports import Export
from app.languages import SERBIAN
from app.lexicon.reading import Typed, in_script, read
from app.refusals import BadInput, NotFound
from app.studies.serbian.declension.cells import CELL_BY_KEY, CELLS
from app.studies.serbian.declension.corpus import corpus_of
from app.studies.serbian.declension.explorer import Declension, as_record, decline, known_instead
from app.studies.serbian.declension.inputs import CONDITIONS
from app.studies.serbian.declension.phonology import FEATURES, spell
from app.web.context import Lang, export_for, is_fragment, json_response, render

_EXAMPLES = ("medved", "krava", "selo", "sudija", "savetnik", "biljka", "mast", "време")
_TRUTH = {"": "The noun’s own"}
_CHOICES = {
    choice.name: choice
    for choice in (
        Filter(
            "gender",
            "Gender input",
            _TRUTH | {g: n.capitalize() for g, n in SERBIAN.gender_names.items()},
        ),
        Filter("animate", "Animacy input", _TRUTH | {"yes": "Animate", "no": "Inanimate"}),
        Filter("cell", "", dict.fromkeys(("", *CELL_BY_KEY), "")),
        Filter("network", "", dict.fromkeys(("", *CONDITIONS), "")),
    )
}

router = APIRouter()


def _export(request: Request, lang: str) -> Export:
    export = export_for(request, lang)
    if "decline" not in export.language.extra_pages:
        raise NotFound(f"Genus has no production networks for {export.language.name}.")
    return export


def _declined(export: Export, typed: Typed, gender: str, animate: str) -> Declension:
    told = _CHOICES["animate"].read(animate)
    return decline(export, typed, _CHOICES["gender"].read(gender), told == "yes" if told else None)


@router.get("/{lang}/decline", name="decline", include_in_schema=False)
async def page(request: Request, lang: str, q: str = _EXAMPLES[0]) -> Response:
    export = _export(request, lang)
    chosen = {name: it.read(request.query_params.get(name)) for name, it in _CHOICES.items()}
    context: dict[str, Any] = {"declension": None, "offered": [], "write": str}
    status, typed = 200, None
    try:
        typed = read(export.language, q)
        context["write"] = partial(in_script, export.language, second_script=typed.second_script)
        context["declension"] = declension = _declined(
            export, typed, chosen["gender"], chosen["animate"]
        )
        if declension.lemma is None:
            context["offered"] = known_instead(export, typed.word, declension.entry.gender)
    except BadInput as refusal:
        status, context["message"] = refusal.status, refusal
        context["offered"] = known_instead(export, typed.word) if typed else []
    return render(
        request,
        "fragments/declension.html" if is_fragment(request) else "decline.html",
        status,
        query=q,
        chosen=chosen,
        choices=_CHOICES,
        examples=_EXAMPLES,
        corpus=corpus_of(export),
        spell=spell,
        CELLS=CELLS,
        CONDITIONS=CONDITIONS,
        FEATURES=FEATURES,
        **context,
    )


@router.get("/api/{lang}/decline", name="api_decline")
async def api(
    request: Request,
    lang: Lang,
    q: Annotated[str, Query(description="A noun, in either script")] = "",
    gender: Annotated[str, Query(description="m, f or n: replaces the gender input")] = "",
    animate: Annotated[str, Query(description="yes or no: replaces the animacy input")] = "",
    cell: Annotated[str, Query(description="Such as gen.pl: adds that cell's syllables")] = "",
) -> Response:
    """A Serbian noun's forms, with what each production network says if it knows the noun."""
    export = _export(request, lang)
    declension = _declined(export, read(export.language, q), gender, animate)
    record = as_record(declension, _CHOICES["cell"].read(cell))
    return json_response({"query": q, **record, "features": FEATURES})
