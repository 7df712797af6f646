"""/LANG/compare: two to six nouns through one model."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from app.explore.comparison import MOST, compare
from app.explore.comparison_chart import overlay_figure, overlay_table
from app.lookup.curve_chart import curve_figure
from app.refusals import BadInput
from app.web.context import export_for, is_fragment, render

router = APIRouter(include_in_schema=False)


@router.get("/{lang}/compare", name="compare")
async def page(
    request: Request,
    lang: str,
    w: Annotated[list[str] | None, Query()] = None,
    model: str = "",
    gender: str = "",
) -> Response:
    export = export_for(request, lang)
    language = export.language
    words = language.comparisons[0].nouns if w is None else tuple(filter(str.strip, w))
    model = model or language.models[0]
    template = "fragments/comparison.html" if is_fragment(request) else "compare.html"
    context: dict[str, Any] = {"words": words, "model": model, "gender": gender, "boxes": MOST}
    try:
        comparison = compare(export, words, model, gender)
    except BadInput as refusal:
        return render(request, template, 422, comparison=None, message=refusal, **context)
    steps = max(len(noun.trace.labels) for noun in comparison.nouns)
    return render(
        request,
        template,
        comparison=comparison,
        overlay=overlay_figure(comparison),
        numbers=overlay_table(comparison),
        figures=[curve_figure(noun.trace, small=True, room=steps) for noun in comparison.nouns],
        **context,
    )
