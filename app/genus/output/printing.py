"""Making a PDF: a Typst template and JSON in, bytes out."""

import re
import subprocess
import sys
import unicodedata
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import orjson

from genus.languages import Language
from genus.locations import FONTS, TEMPLATES
from genus.refusals import BadInput

_TYPESETTER = Path(__file__).with_name("typesetter.py")
# Our name -> Typst's.
PAPERS = {"a4": "a4", "letter": "us-letter"}
HANDOUTS = TEMPLATES / "handouts"
# Ranges of code points. `python -m scripts.sheets.font_coverage` writes it.
COVERAGE = FONTS / "coverage.txt"
OMISSION = "[…]"
_KNOWN_AS = {"CJK": "Chinese", "HIRAGANA": "Japanese", "KATAKANA": "Japanese", "HANGUL": "Korean"}


@cache
def _gaps() -> re.Pattern[str]:
    ranges = re.sub(r"\w+", lambda code: f"\\U{code[0]:0>8}", COVERAGE.read_text("ascii"))
    return re.compile(f"[^\\t{ranges}]+")


def unprintable(text: str) -> str:
    """The characters of a text that no bundled font has, each once."""
    return "".join(dict.fromkeys("".join(_gaps().findall(text))))


def printable(text: str) -> str:
    """With a mark in place of each run of such characters."""
    return _gaps().sub(OMISSION, text)


def scripts_of(characters: str) -> str:
    """As a reader would name them: "Chinese and Thai"."""
    words = (unicodedata.name(each, "").split(" ")[0] for each in characters if each.isalpha())
    names = list(dict.fromkeys(_KNOWN_AS.get(word, word.title()) for word in words if word))
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def check_paper(paper: str) -> str:
    if paper not in PAPERS:
        raise BadInput(f"The paper must be {' or '.join(PAPERS)}.")
    return paper


def _note(missing: str) -> str:
    if not missing:
        return ""
    what = f"text in {names} script" if (names := scripts_of(missing)) else "symbols"
    return f"{OMISSION} stands for {what}, which the fonts of this PDF cannot print."


def render_pdf(
    template: str, data: Mapping[str, Any], paper: str = "a4", language: Language | None = None
) -> bytes:
    """Fill a template in templates/handouts. Its `data` is text, and is never read as markup.

    `language` gives its genders their colours. What the fonts lack is left out, with a note.

    Typst runs in a process of its own: it keeps its last documents, which would cost the server
    80 MB and leave users' words in its memory.
    """
    text = orjson.dumps(data).decode()
    inputs = {
        "data": printable(text),
        "note": _note(unprintable(text)),
        "genders": orjson.dumps(language.inventory if language else ()).decode(),
        "paper": PAPERS[check_paper(paper)],
    }
    command = [sys.executable, "-P", str(_TYPESETTER), str(HANDOUTS / template)]
    try:
        return subprocess.check_output(command, input=orjson.dumps(inputs), stderr=subprocess.PIPE)
    except (subprocess.CalledProcessError, OSError) as error:
        # What it says may quote the user's words, so it is neither shown nor logged.
        raise BadInput(
            "The PDF could not be typeset, perhaps for lack of memory. "
            "Try again, or with a shorter text or list."
        ) from error
