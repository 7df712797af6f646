"""/LANG/study, with a CSV for each table and its JSON twin."""

from typing import Literal

from fastapi import APIRouter, Request, Response

from app.refusals import NotFound
from app.studies import study_of
from app.web.context import Lang, download, export_for, json_response, render

router = APIRouter()
Edition = Literal["", "paper", "open"]


@router.get("/{lang}/study", name="study", include_in_schema=False)
async def study(request: Request, lang: Lang, edition: Edition = "") -> Response:
    export = export_for(request, lang)
    report = study_of(export, edition)
    template = f"studies/{export.language.slug}.html" if export.language.has_study else "study.html"
    return render(request, template, report=report, results=report.results, edition=edition)


@router.get("/{lang}/study/{name}.csv", name="study_csv", include_in_schema=False)
async def study_csv(request: Request, lang: Lang, name: str, edition: Edition = "") -> Response:
    report = study_of(export_for(request, lang), edition)
    table = report.charts[name].table if name in report.charts else report.tables.get(name)
    if table is None:
        raise NotFound("The study has no such table.")
    return download(table.csv(), f"genus-{lang}-{name}.csv", "text/csv")


@router.get("/api/{lang}/results", name="results")
async def results(request: Request, lang: Lang, edition: Edition = "") -> Response:
    """What the study page shows. Only French has editions."""
    return json_response(study_of(export_for(request, lang), edition).results)
