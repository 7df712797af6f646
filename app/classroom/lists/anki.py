"""An annotated list as an Anki deck. A noun keeps its note id, so importing again updates it."""

import io
import sqlite3
import time
import zipfile
import zlib
from contextlib import closing
from html import escape
from itertools import count

from app.classroom.lists.annotation import Annotated, AnnotatedList
from app.classroom.lists.layout import UNNAMED
from app.refusals import BadInput

_FIELDS = ("Noun", "Translation", "Answer", "Rule", "Notes")
_FRONT = '<div class="noun">{{Noun}}</div><div class="aside">{{Translation}}</div>'
_BACK = (
    '{{FrontSide}}<hr id="answer"><div class="noun">{{Answer}}</div>'
    '<p>{{Rule}}</p><div class="aside">{{Notes}}</div>'
)
_STYLE = """
.card { font: 18px/1.5 sans-serif; text-align: center; }
.noun { font: 36px/1.3 Georgia, serif; }
.aside { opacity: .75; }
.guess { font: bold 18px sans-serif; }
.m { color: #1d5cc2; } .f { color: #bf1c58; } .n { color: #14713f; }
.nightMode .m { color: #83b2ff; } .nightMode .f { color: #ff8db3; }
.nightMode .n { color: #67d39b; }
"""


def _stable_id(name: str) -> int:
    return (1 << 30) + zlib.crc32(name.encode()) % (1 << 30)


def anki_deck(annotated: AnnotatedList) -> bytes:
    """One card a noun, in the list's order. Rows with the same noun share it."""
    import genanki

    nouns: dict[str, list[Annotated]] = {}
    for row in annotated.rows:
        if row.noun:
            nouns.setdefault(row.key, []).append(row)
    if not nouns:
        raise BadInput("No row of the list could be read as a noun.")

    model = genanki.Model(
        _stable_id("Genus noun"),
        "Genus noun",
        fields=[{"name": name} for name in _FIELDS],
        templates=[{"name": "Gender", "qfmt": _FRONT, "afmt": _BACK}],
        css=_STYLE,
    )
    name = f"Genus::{annotated.title}"
    unread = annotated.count(lambda row: not row.noun)
    about = f"Rows left out, as no noun could be read in them: {unread}." if unread else ""
    # Anki shows a deck's name as text.
    deck = genanki.Deck(_stable_id(name), name, about)
    for place, (key, rows) in enumerate(nouns.items()):
        guid = genanki.guid_for("genus", annotated.language.code, key)
        fields = _fields(annotated, rows)
        deck.add_note(genanki.Note(model, fields, tags=_tags(rows[0]), guid=guid, due=place))

    # Not `write_to_file`, which leaves the list behind in a temporary file.
    with closing(sqlite3.connect(":memory:")) as database:
        now = time.time()
        genanki.Package(deck).write_to_db(database.cursor(), now, count(int(now * 1000)))
        database.commit()
        collection = database.serialize()
    package = io.BytesIO()
    with zipfile.ZipFile(package, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("collection.anki2", collection)
        archive.writestr("media", "{}")
    return package.getvalue()


def _text(text: str) -> str:
    """Neither HTML, nor Anki's own [sound:...] and [latex], nor MathJax."""
    return escape(text).replace("[", "[\u2060").replace("\\", "\\\u2060")


def _tags(row: Annotated) -> list[str]:
    return ["genus", f"genus::{row.source}", *["genus::rule-breaker"] * row.breaks_rule]


def _fields(annotated: AnnotatedList, rows: list[Annotated]) -> list[str]:
    first, words = rows[0], annotated.words
    articles = {article: gender for gender, article in reversed(first.articles)}
    spans = (f'<span class="{articles[each]}">{each}</span>' for each in first.article.split("/"))
    answer = f"{'/'.join(spans)} {_text(first.noun)}"
    rule = first.rule.sentence(annotated.language) if first.rule else ""
    if first.is_guess:
        answer += '<div class="guess">A guess: this noun is not in the dictionary.</div>'
    elif first.breaks_rule:
        rule += " This noun is an exception."

    notes = [first.note, *(row.warning for row in rows)]
    for row in rows:
        # The list's own noun and article are left out where they add nothing or are wrong.
        said = {row.noun, row.listed.gloss, row.listed.label and row.listed.label.text}
        notes += [
            cell if name.startswith(UNNAMED) else f"{name}: {cell}"
            for place, (name, cell) in enumerate(zip(words.columns, row.listed.cells, strict=False))
            if cell and cell not in said and (place != words.noun_column or _has_more(row, cell))
        ]
    glosses = dict.fromkeys(row.listed.gloss for row in rows if row.listed.gloss)
    return [
        _text(first.noun) + " (plural)" * first.plural_only,
        _text("; ".join(glosses)),
        answer,
        _text(rule),
        "<br>".join(_text(note) for note in dict.fromkeys(notes) if note),
    ]


def _has_more(row: Annotated, cell: str) -> bool:
    """Whether the noun's own cell goes on, with a plural for instance."""
    return not row.wrong and not cell.endswith(row.listed.text)
