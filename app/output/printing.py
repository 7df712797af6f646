"""Making a PDF: a Typst template and JSON in, bytes out."""

import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import orjson

from app.locations import TEMPLATES
from app.refusals import BadInput

_TYPESETTER = Path(__file__).with_name("typesetter.py")
HANDOUTS = TEMPLATES / "handouts"
# Our name -> Typst's.
PAPERS = {"a4": "a4", "letter": "us-letter"}


def check_paper(paper: str) -> str:
    if paper not in PAPERS:
        raise BadInput(f"The paper must be {' or '.join(PAPERS)}.")
    return paper


def render_pdf(template: str, data: Mapping[str, Any], paper: str = "a4") -> bytes:
    """Fill a template in templates/handouts. Its `data` is text, and is never read as markup.

    Typst runs in a process of its own: it keeps its last documents, which would cost the server
    80 MB and leave users' words in its memory.
    """
    inputs = {"data": orjson.dumps(data).decode(), "paper": PAPERS[check_paper(paper)]}
    command = [sys.executable, "-P", str(_TYPESETTER), str(HANDOUTS / template)]
    return subprocess.check_output(command, input=orjson.dumps(inputs))
