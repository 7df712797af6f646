"""/LANG/stimuli: pseudo-words and matched nouns for an experiment. The URL reproduces the set."""

from typing import Annotated, Any, Literal

import numpy as np
from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, model_validator

from genus.explore.stimuli import matching, pseudowords
from genus.explore.stimuli.settings import span
from genus.explore.stimuli.tables import balance, balance_figure, shown
from genus.explore.strings import Columns, rows_of
from genus.exports import Export
from genus.output.tables import Table
from genus.refusals import BadInput
from genus.web.context import Twin, export_for, off_loop, render, table_download
from genus.web.scripts import written

router = APIRouter(include_in_schema=False)


class View(BaseModel):
    make: Literal["pseudowords", "pairs", "matched"] = "pseudowords"
    n: int | None = None
    seed: int = 0
    shortest: int | None = None
    longest: int | None = None
    ending: list[str] = []
    gender: list[str] = []
    # In per cent.
    low: float | None = None
    high: float | None = None
    length: float = matching.TOLERANCES["length"]
    zipf: float = matching.TOLERANCES["zipf"]
    old20: float = matching.TOLERANCES["old20"]
    min_zipf: float = matching.MIN_ZIPF
    # The one that the link was made with.
    export: str = ""

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in given.items() if value != ""}

    @property
    def count(self) -> int:
        usual = matching.USUAL_SETS if self.make == "matched" else 30
        return usual if self.n is None else self.n

    def made(self, export: Export) -> Columns:
        genders = [gender for gender in self.gender if gender]
        if self.make == "matched":
            limits = {name: getattr(self, name) for name in matching.TOLERANCES}
            return matching.matched(export, self.count, genders, limits, self.min_zipf, self.seed)
        length = [each for each in (self.shortest, self.longest) if each is not None]
        letters = (length[0], length[-1]) if length else None
        if self.make == "pairs":
            endings = self.ending or pseudowords.rival_endings(export)
            return pseudowords.minimal_pairs(export, self.count, endings, letters, self.seed)
        p = None
        if (self.low, self.high) != (None, None):
            percent = span("chance", (self.low or 0, 100 if self.high is None else self.high), 100)
            p = [each / 100 for each in percent]
        gender, ending = next(iter(genders), None), next(iter(self.ending), "")
        return pseudowords.pseudowords(export, self.count, gender, p, letters, ending, self.seed)


def _page(request: Request, export: Export, view: View) -> Response:
    language, asked = export.language, view.model_dump(exclude_defaults=True)
    context: dict[str, Any] = {"view": view, "asked": asked, "export": export.name}
    context["endings"] = view.ending or pseudowords.rival_endings(export) * (view.make == "pairs")
    try:
        items = view.made(export)
    except BadInput as refusal:
        return render(request, "stimuli.html", 422, message=refusal, genders=view.gender, **context)
    if view.make == "matched":
        context["balance"] = shown(language, "The balance reached", balance(language, items))
        context["figure"] = balance_figure(language, items)
    table, genders = shown(language, "The stimuli", items), set(items.get("gender", view.gender))
    return render(request, "stimuli.html", items=table, genders=genders, **context)


@router.get("/{lang}/stimuli", name="stimuli")
async def page(request: Request, lang: str, view: Annotated[View, Query()]) -> Response:
    return await off_loop(_page, request, export_for(request, lang), view, long=view.count > 100)


@router.get("/{lang}/stimuli.{kind}", name="stimuli_download")
async def twin(request: Request, lang: str, kind: Twin, view: Annotated[View, Query()]) -> Response:
    export = export_for(request, lang)
    items = await off_loop(view.made, export, long=view.count > 100)
    words = {name: items[name] for name in ("string", "noun", "ending") if name in items}
    items |= {name: np.array(list(map(written, column.tolist()))) for name, column in words.items()}
    table = Table("", [*items, "export"], [(*row, export.name) for row in rows_of(items)])
    return table_download(table, f"genus-{export.name}-{view.make}-seed-{view.seed}", kind)
