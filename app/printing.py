"""Making a PDF: a Typst template and JSON in, bytes out."""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

import orjson

from app.locations import TEMPLATES
from app.refusals import BadInput

if TYPE_CHECKING:
    import typst

HANDOUTS = TEMPLATES / "handouts"
# Our name -> Typst's.
PAPERS = {"a4": "a4", "letter": "us-letter"}


def check_paper(paper: str) -> str:
    if paper not in PAPERS:
        raise BadInput(f"The paper must be {' or '.join(PAPERS)}.")
    return paper


@cache
def _fonts() -> "typst.Fonts":
    """Only those inside Typst, so that a PDF is the same on every machine."""
    import typst

    return typst.Fonts(include_system_fonts=False, include_embedded_fonts=True)


def render_pdf(template: str, data: Mapping[str, Any], paper: str = "a4") -> bytes:
    """Fill a template in templates/handouts. Its `data` is text, and is never read as markup."""
    import typst

    inputs = {"data": orjson.dumps(data).decode(), "paper": PAPERS[check_paper(paper)]}
    return typst.compile(
        HANDOUTS / template, root=HANDOUTS, font_paths=_fonts(), sys_inputs=inputs, format="pdf"
    )
