"""The pages on all languages: /about, whose data they rest on, and /survey, side by side."""

from fastapi import APIRouter, Request, Response

from genus.refusals import NotFound
from genus.web.context import Twin, render, table_download

router = APIRouter(include_in_schema=False)


@router.get("/about", name="about")
async def about(request: Request) -> Response:
    sources = {
        export.language.name: {
            source.name: source for part in export.parts.values() for source in part.sources
        }
        for export in request.app.state.exports.listed.values()
    }
    return render(request, "about.html", sources=sources)


@router.get("/survey", name="survey")
async def survey(request: Request) -> Response:
    return render(request, "survey.html", charts=request.app.state.survey)


@router.get("/survey/{name}.{kind}", name="survey_csv")
# Where release 0.2.0 had the first table.
@router.get("/{lang}/study/survey-languages.{kind}")
async def survey_csv(request: Request, kind: Twin, name: str = "languages") -> Response:
    if name not in request.app.state.survey:
        raise NotFound("The survey has no such table.")
    return table_download(request.app.state.survey[name].table, f"genus-survey-{name}", kind)
