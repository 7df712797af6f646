"""An annotated list as an Anki deck. A noun keeps its note id, so importing again updates it."""

import io
import sqlite3
import time
import tomllib
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from html import escape
from itertools import count
from pathlib import Path

from genus.classroom.lists.annotation import AnnotatedList
from genus.classroom.lists.labels import heading_kind
from genus.classroom.lists.reader import UNNAMED, shortened
from genus.classroom.lists.rows import Annotated
from genus.lookup.headwords import before_noun

_NOTE_TYPE = Path(__file__).with_suffix(".toml")
# A heading is repeated on every card.
_LONGEST_HEADING = 30


def _stable_id(name: str) -> int:
    return (1 << 30) + zlib.crc32(name.encode()) % (1 << 30)


def anki_deck(annotated: AnnotatedList) -> bytes:
    """One card a noun, in the list's order. Rows with the same noun share it."""
    import genanki

    cards: dict[tuple[str, tuple[str, ...], bool, str], list[Annotated]] = {}
    for row in annotated.settled():
        cards.setdefault((row.key, row.genders, row.plural, row.plural_form), []).append(row)
    # The commonest card of a spelling keeps the id of the spelling, which it has always had.
    leading = {rows[0].key: card for card, rows in sorted(cards.items(), key=_rarest_first)}
    alike = Counter(card[:3] for card in cards)

    note_type = tomllib.loads(_NOTE_TYPE.read_text("utf-8"))
    model = genanki.Model(_stable_id(note_type["name"]), **note_type)
    name = f"Genus::{annotated.title}"
    left_out = len(annotated.left_out())
    about = f"Rows left out, as they hold no noun: {left_out}." if left_out else ""
    # Anki shows a deck's name as text.
    deck = genanki.Deck(_stable_id(name), name, about)
    for place, (card, rows) in enumerate(cards.items()):
        key, genders, plural, plural_form = card
        apart = () if leading[key] == card else (*genders, "plural" * plural)
        # Die Bank, Bänke and die Bank, Banken differ in nothing else.
        apart += (plural_form,) * (bool(apart) and alike[card[:3]] > 1)
        guid = genanki.guid_for("genus", annotated.language.code, key, *apart)
        fields = _fields(annotated, rows)
        deck.add_note(genanki.Note(model, fields, tags=_tags(rows[0]), guid=guid, due=place))

    # Not `write_to_file`, which leaves the list behind in a temporary file.
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute("pragma temp_store = memory")
        now = time.time()
        genanki.Package(deck).write_to_db(database.cursor(), now, count(int(now * 1000)))
        database.commit()
        collection = database.serialize()
    package = io.BytesIO()
    with zipfile.ZipFile(package, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("collection.anki2", collection)
        archive.writestr("media", "{}")
    return package.getvalue()


def _rarest_first(card: tuple[object, list[Annotated]]) -> tuple[object, ...]:
    row = card[1][0]
    return not row.plural, row.entry.frequency, row.genders


def _text(text: str) -> str:
    """Neither HTML, nor Anki's own [sound:...] and [latex], nor MathJax."""
    return escape(text).replace("[", "[\u2060").replace("\\", "\\\u2060")


def _tags(row: Annotated) -> list[str]:
    return ["genus", f"genus::{row.source}", *["genus::rule-breaker"] * row.breaks_rule]


def _fields(annotated: AnnotatedList, rows: list[Annotated]) -> list[str]:
    first, language = rows[0], annotated.language
    # Anki keeps the style of a note type that it has, and an older one goes by the gender's code.
    spans = (
        f'<span class="{escape(code)} {language.gender(code).colour}">{_text(article)}</span>'
        if code
        else _text(article)
        for code, article in first.articles
    )
    answer = "/".join(spans) + before_noun(first.article) + _text(first.noun)
    if first.plural_form and not first.plural:
        answer += f'<div style="font-size:.5em">plural: {_text(first.plural_form)}</div>'
    rule = first.rule.sentence(language) if first.rule else ""
    if first.is_guess:
        answer += '<div class="guess">A guess: this noun is not in the dictionary.</div>'
    elif first.breaks_rule:
        rule += " This noun is an exception."

    notes = [first.note, *(note for row in rows for note in _own_notes(annotated, row))]
    glosses = dict.fromkeys(row.listed.gloss for row in rows if row.listed.gloss)
    return [
        _text(first.noun) + " (plural)" * first.plural,
        _text("; ".join(glosses) or first.meaning),
        answer,
        _text(rule),
        "<br>".join(_text(note) for note in dict.fromkeys(notes) if note),
    ]


def _own_notes(annotated: AnnotatedList, row: Annotated) -> Iterator[str]:
    """What its other cells add. Those of a corrected row may repeat the mistake."""
    words, listed = annotated.words, row.listed
    cells = () if row.wrong or row.choice else listed.cells
    for place, (name, cell) in enumerate(zip(words.columns, cells, strict=False)):
        if place in words.noun_columns:
            # Only if it goes on, with a plural for instance, and without its number.
            _, noun, more = cell.partition(listed.text)
            name, cell = UNNAMED, more and noun + more
        counts = cell.rstrip(".)").isdigit() and heading_kind(annotated.language, name) != "lesson"
        if cell not in ("", row.noun, listed.gloss, listed.label.text) and not counts:
            yield (
                cell if name.startswith(UNNAMED) else f"{shortened(name, _LONGEST_HEADING)}: {cell}"
            )
