"""Reading a word list of any format: a result, or a sentence that says why not."""

from collections.abc import Sequence

from app.classroom.lists.blocks import width_of
from app.classroom.lists.grids import Grid
from app.classroom.lists.layout import WordList, lay_out, shortened
from app.classroom.lists.limits import MAX_BYTES, MAX_ROWS, check_shape, too_heavy, too_long
from app.classroom.lists.recognition import SAMPLE_ROWS, Recogniser
from app.classroom.lists.texts import decode, split_text
from app.classroom.lists.workbooks import read_workbook
from app.exports import Export
from app.refusals import BadInput

_PASTE = "copy the list out of it and paste it"
# How a file begins -> what it is, and what to do instead.
_OTHER_FORMATS = {
    (b"%PDF",): f"a PDF: {_PASTE}",
    (b"{\\rtf",): f"a rich text document: {_PASTE}",
    (b"\xd0\xcf\x11\xe0",): "an older Office file (.xls, .doc) or one with a password: "
    "save it as .xlsx or CSV, without a password",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8"): "a picture: type or paste the nouns",
    (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!"): "a compressed file: unpack it first",
    (b"<!doctype", b"<!DOCTYPE", b"<html", b"<?xml"): f"a web page or XML: {_PASTE}",
    (b'{"', b'["', b"[{", b"{\n", b"[\n"): "JSON: save the nouns one to a line",
}


def read_list(export: Export, content: bytes, column: int | None = None) -> WordList:
    """`column`, counted from 1, names the noun column; by default the dictionary finds it."""
    if len(content) > MAX_BYTES:
        raise too_heavy()
    if column is not None and column < 1:
        raise BadInput("Columns are counted from 1.")
    for beginnings, advice in _OTHER_FORMATS.items():
        if content.startswith(beginnings):
            raise BadInput(f"This is {advice}.")
    recognise = Recogniser(export)
    if content.startswith(b"PK\x03\x04"):
        grids = [_cut_if_one_column(recognise, grid) for grid in read_workbook(content)]
    else:
        grids = [split_text(recognise, decode(recognise, content))]
    grids = [grid for grid in grids if grid.rows]
    if not grids:
        raise BadInput("The list is empty. Paste some nouns, or choose a file.")

    # A cover sheet need not have the chosen column, as long as the widest sheet does.
    needed = min(column or 0, max(width_of(grid.rows) for grid in grids))
    lists = [
        lay_out(recognise, grid, column - 1 if column and width_of(grid.rows) >= needed else None)
        for grid in grids
    ]
    if not any(words.rows for words in lists):
        raise BadInput(lists[0].notes[0])
    words = lists[0] if len(lists) == 1 else _joined(recognise, grids, lists)
    readable, known = _shares(recognise, words)
    name = export.language.name
    if readable < 0.25 and known < 0.1:
        raise BadInput(
            f"This does not look like a list of {name} nouns: it begins "
            f"“{shortened(', '.join(grids[0].rows[0].filled))}”. "
            "Put one noun on each line, or in one column."
        )
    if known < 0.4 * readable and len(words.rows) >= 5:
        words.notes.append(
            f"Few of these words are in the {name} dictionary. Is the list in another language?"
        )
    return words


def _cut_if_one_column(recognise: Recogniser, grid: Grid) -> Grid:
    """Excel puts each line in one cell when a list is pasted, or a CSV has the other separator."""
    if width_of(grid.rows) > 1:
        return grid
    lines = [""] * grid.rows[-1].line
    for row in grid.rows:
        lines[row.line - 1] = row.cells[0]
    return Grid(split_text(recognise, "\n".join(lines)).rows, grid.sheet)


def _shares(recognise: Recogniser, words: WordList) -> tuple[float, float]:
    """The shares of rows that could be nouns, and that the dictionary knows."""
    if not words.rows:
        return 0, 0
    seen = [recognise(row.text) for row in words.rows[:: len(words.rows) // SAMPLE_ROWS + 1]]
    readable = sum(each.known or (each.noun != "" and " " not in each.noun) for each in seen)
    return readable / len(seen), sum(each.known for each in seen) / len(seen)


def _joined(recognise: Recogniser, grids: Sequence[Grid], lists: Sequence[WordList]) -> WordList:
    """The sheets of a workbook as one list. Columns of one name line up, and so do the nouns."""
    known = [_shares(recognise, each)[1] for each in lists]
    kept, notes = {}, []
    for grid, words, share in zip(grids, lists, known, strict=True):
        if share < max(known) / 3 or not words.rows:
            name = recognise.language.name
            notes.append(f"Sheet “{grid.sheet}” was left out: it has no list of {name} nouns.")
        else:
            kept[grid.sheet] = words
            notes += [f"Sheet “{grid.sheet}”: {note}" for note in words.notes]
    first = next(iter(kept.values()))
    if len(kept) == 1:
        first.notes = notes
        return first

    def keys(words: WordList) -> list[tuple[str, int]]:
        names = list(words.columns)
        names[words.noun_column] = first.columns[first.noun_column]
        return [(name, names[:place].count(name)) for place, name in enumerate(names)]

    columns = list(dict.fromkeys(key for words in kept.values() for key in keys(words)))
    count = sum(len(words.rows) for words in kept.values())
    if count > MAX_ROWS:
        raise too_long()
    check_shape(count, len(columns))
    rows = []
    for sheet, words in kept.items():
        own = keys(words)
        for row in words.rows:
            cells = dict(zip(own, row.cells, strict=False))
            rows.append(row._replace(cells=(*(cells.get(key, "") for key in columns), sheet)))
    names = [*(name for name, _ in columns), "Sheet"]
    return WordList(names, rows, first.noun_column, notes=notes)
