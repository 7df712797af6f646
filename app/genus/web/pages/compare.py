"""/LANG/compare: two to six nouns through one model."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel

from genus.explore.comparison import MOST, Comparison, compare, overlay_figure, overlay_table
from genus.exports import Export
from genus.lookup.traces import network_named
from genus.networks.curves import paper_twin
from genus.refusals import BadInput
from genus.web.context import Twin, export_for, render, table_download
from genus.web.scripts import written

router = APIRouter(include_in_schema=False)


class View(BaseModel):
    w: list[str] = []
    model: str = ""
    gender: str = ""
    training: str = ""

    def filled(self, export: Export) -> "View":
        language = export.language
        words = self.w or list(map(written, language.comparisons[0].nouns))
        return self.model_copy(update={"w": words, "model": self.model or language.models[0]})

    def comparison(self, export: Export) -> Comparison:
        network = network_named(export, self.model, self.training)
        return compare(export, self.w, network, self.gender)


@router.get("/{lang}/compare", name="compare")
async def page(request: Request, lang: str, view: Annotated[View, Query()]) -> Response:
    export = export_for(request, lang)
    view = view.filled(export)
    twins = [model for model in export.language.models if paper_twin(export, model)]
    form: dict[str, Any] = {"part": "comparison.html", "view": view, "boxes": MOST, "twins": twins}
    try:
        comparison = view.comparison(export)
    except BadInput as refusal:
        return render(request, "compare.html", 422, comparison=None, message=refusal, **form)
    form |= {"overlay": overlay_figure(comparison), "numbers": overlay_table(comparison)}
    return render(request, "compare.html", comparison=comparison, **form)


@router.get("/{lang}/compare.{kind}", name="compare_download")
async def twin(request: Request, lang: str, kind: Twin, view: Annotated[View, Query()]) -> Response:
    export = export_for(request, lang)
    table = overlay_table(view.filled(export).comparison(export))
    return table_download(table, f"genus-{export.name}-comparison", kind)
