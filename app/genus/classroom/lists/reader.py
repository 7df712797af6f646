"""Reading a word list of any format: a result, or a sentence that says why not."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from genus.classroom.files import Grid, read_grids
from genus.classroom.files.grids import sample
from genus.classroom.files.limits import LIMITS
from genus.classroom.lists import labels
from genus.classroom.lists.cells import has_article, read_cell
from genus.classroom.lists.columns import Chosen, Columns
from genus.classroom.lists.labels import NO_LABEL, Label
from genus.classroom.lists.probing import MOSTLY, Evidence
from genus.classroom.lists.shapes import is_prose, reshaped, stacked, with_fields
from genus.exports import Export
from genus.refusals import BadInput

# What columns are called in a list without a header.
NOUN_HEADING, LABEL_HEADING, UNNAMED = "Your list", "Your article", "Column "
# Below this share of words that could be the language's, a file is no word list.
_READABLE_SHARE = 0.25
# Below this share of words that the dictionary knows, the language is questioned.
_KNOWN_SHARE = 0.4
# Between the translations of a pair, though not in "postman/woman" or "actor/-ress".
_BETWEEN_GLOSSES = re.compile(r" ?/(?! ?(?:-|woman)) ?| (?:and|und|et) ")
# A whole line in brackets, which is more than an entry: (Source: page 2).
_REMARK = re.compile(r"\((?=.*[:\t.!?])[^()]*\)")
_BULLET = re.compile(r"^[-*•] ")
_UNNAMED_SHEETS = ("Sheet", "Tabelle", "Feuil", "Feuille", "List", "Лист")


class Prose(BadInput):
    """Sentences, which the text reader takes."""


class Listed(NamedTuple):
    """One entry of the user's list. The two nouns of a pair share their cells."""

    cells: tuple[str, ...]
    # The noun to look up, and what the row says of it apart from a leading article.
    text: str
    label: Label = NO_LABEL
    # Its translation, where the list has one.
    gloss: str = ""
    # title, heading, remark, gap or entry.
    role: str = "entry"

    @property
    def names_a_verb(self) -> bool:
        return self.gloss.lower().startswith("to ")


@dataclass
class WordList:
    columns: list[str]
    rows: list[Listed]
    # Those that were looked up, the main one first.
    noun_columns: list[int]
    title: str = ""
    # What was decided about the file: phrases for one line, and sentences that ask for a look.
    understood: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    separator: str = ""

    @property
    def summary(self) -> str:
        return f"Read as {'; '.join(self.understood)}."


def shortened(text: str, length: int = 60) -> str:
    return text if len(text) <= length else f"{text[: length - 1].rstrip()}…"


def read_list(
    export: Export,
    content: bytes,
    column: int | None = None,
    encoding: str | None = None,
    translations: int | None = None,
) -> WordList:
    """The nouns' and the translations' columns count from 1 and skip empty ones; 0 is none.

    What is not given is found.
    """
    if (column is not None and column < 1) or (translations or 0) < 0:
        raise BadInput("Columns are counted from 1.")
    language, evidence = export.language, Evidence(export)
    headed = partial(labels.is_header, language)
    grids = read_grids(content, LIMITS, headed, legacy=language.encodings, encoding=encoding)
    grids = [with_fields(evidence, grid) for grid in grids]
    first = grids[0]
    if len(grids) == 1 and column is None and is_prose(evidence, first):
        raise Prose(
            "This is running text, not a list of nouns: Read a text marks its nouns. "
            "To have it read as a list, choose column 1."
        )
    if not any(grid.rows for grid in grids):
        raise BadInput("The list is a header with no nouns below it.")
    read = partial(_read_grid, evidence, Chosen(column, translations), len(grids) == 1)
    lists = [(grid.name, read(grid)) for grid in grids if grid.rows]
    words = lists[0][1] if len(lists) == 1 else _joined(evidence, lists)
    if (last := max(column or 0, translations or 0)) > max(len(it.columns) for _, it in lists):
        raise BadInput(f"There is no column {last}: the list has {len(words.columns)}.")

    readable, known = _shares(evidence, words)
    if readable < _READABLE_SHARE:
        start = shortened(", ".join(words.rows[0].cells))
        raise BadInput(
            f"This does not look like a list of {language.name} nouns: it begins “{start}”. "
            "Put one noun on each line, or in one column."
        )
    if known < _KNOWN_SHARE * readable and len(words.rows) >= 5:
        words.doubts.append(
            f"Few of these words are in the {language.name} dictionary. "
            "Is the list in another language, or another encoding?"
        )
    kind = "a Markdown table" if first.separator == "Markdown" else "text"
    if first.encoding.lower() not in ("ascii", "utf-8", "utf-8-sig"):
        kind = f"{kind} in {first.encoding}" if first.encoding else "a workbook"
    cut = len(words.columns) > 1 and first.separator.islower()
    words.understood.insert(0, f"{kind}, cut at each {first.separator}" if cut else kind)
    words.separator = first.separator
    return words


def _shares(evidence: Evidence, words: WordList) -> tuple[float, float]:
    """Of entries that could be words of the language, and whose words the dictionary knows."""
    texts = [row.text for row in sample([r for r in words.rows if r.role == "entry"])]
    readable = sum(bool(evidence(text).noun) or evidence.is_own(text) for text in texts)
    return readable / max(len(texts), 1), sum(map(evidence.is_own, texts)) / max(len(texts), 1)


def _read_grid(evidence: Evidence, chosen: Chosen, alone: bool, grid: Grid) -> WordList:
    grid, how = reshaped(evidence, grid, chosen.nouns)
    LIMITS.check_shape(len(grid.rows), grid.width)
    columns = Columns(evidence, grid := grid.trimmed(), chosen)
    if not chosen.nouns and (tall := stacked(evidence, grid, columns)):
        grid, columns, how = tall, Columns(evidence, tall, chosen), "lists side by side"
    rows = list(_entries(evidence, grid, columns))
    LIMITS.check("rows", sum(row.role == "entry" for row in rows))
    # Alone in a list, n, e and s are no genders.
    if not any(row.label.gives_gender and row.label.genders for row in rows):
        rows = [
            r._replace(label=r.label._replace(genders=())) if r.label.unsure else r for r in rows
        ]

    titles = [row.filled[0] for row in grid.titles] + [r.text for r in rows if r.role == "title"]
    if grid.name and alone and grid.name.rstrip("0123456789 ") not in _UNNAMED_SHEETS:
        titles.append(grid.name)
    title = shortened(titles[0].lstrip("# ").rstrip(":"), 80) if titles else ""
    found = {
        how: how,
        f"the title “{shortened(title, 40)}”": title,
        f"a header in row {grid.header and grid.header.line}": grid.header and grid.header.line,
        f"nouns in {_numbered([*columns.nouns])}": grid.width > 1,
        f"genders or word classes in {_numbered(columns.labels)}": columns.labels,
        f"translations in {_numbered([columns.translation or 0])}": columns.translation is not None,
    }
    doubts = [
        f"Column {other + 1} holds {evidence.language.name} nouns too: choose it if you meant it."
        for other in columns.rivals
    ]
    if columns.is_foreign(columns.main) and not chosen.nouns:
        heading = shortened(columns.headings[columns.main])
        doubts.append(f"The nouns were taken from under “{heading}”. Is that right?")
    unnamed = {**dict.fromkeys(columns.labels[:1], LABEL_HEADING), columns.main: NOUN_HEADING}
    names = [it or unnamed.get(n, f"{UNNAMED}{n + 1}") for n, it in enumerate(columns.headings)]
    return WordList(names, rows, [*columns.nouns], title, [k for k in found if found[k]], doubts)


def _numbered(places: Sequence[int]) -> str:
    return f"column{'s' * (len(places) > 1)} {', '.join(str(each + 1) for each in sorted(places))}"


def _roles(evidence: Evidence, grid: Grid, main: int) -> Iterator[str]:
    """Title, heading, remark or entry. A heading is alone, set apart, or written otherwise."""
    language, rows, usual = evidence.language, grid.rows, grid.usual_width
    full = [row for row in sample(rows[1:]) if len(row.filled) >= usual]
    starts = [read_cell(language, row.cell(main))[0][0].text[:1] for row in full]
    lower_case = sum(map(str.islower, starts)) >= MOSTLY * max(len(starts), 1)
    # A blank line after each row sets none apart.
    spaced = len(rows) > 2 and rows[2].line > rows[1].line + 1
    gaps = [False, *(b.line > a.line + 1 and not spaced for a, b in pairwise(rows)), False]
    first, topics, classes = not grid.header, False, False
    for index, row in enumerate(rows):
        (text, *more), apart = (filled := row.filled), gaps[index + 1]
        if text[0] == "(" and _REMARK.fullmatch("\t".join(filled)):
            yield "remark"
            continue
        # Verben is a noun too, and so is phrases.
        names_class = text[0].isupper() and not more and labels.section_label(language, text).text
        if text.startswith(("# ", "##")) or labels.names_a_section(language, filled):
            heads = True
        elif (
            names_class
            and row is not rows[-1]
            and (usual > 1 or not evidence.is_headword(text.split()[-1]))
        ):
            heads = classes = True
        elif (more and not (first and apart)) or row is rows[-1] or not text[0].isalpha():
            heads = False
        elif text[-1] in ":!?" or not text[0].isupper():
            heads = text[-1] == ":"
        elif (unread := first and not evidence(row.cell(main)).noun) or more:
            heads = unread
        elif classes and usual > 1 and (lower_case or not has_article(language, text)):
            heads = True
        elif usual == 1:
            entry = has_article(language, text) and evidence(text).headword
            heads = (first or gaps[index]) and lower_case and not entry
        else:
            # Within a block, a listed noun is a topic only if the first block began with one too.
            topic = evidence(text).known and (topics or not (index and evidence(text).headword))
            heads = first or gaps[index] or (lower_case and topic and not apart)
            topics |= heads and (first or not index) and not any(gaps[index + 1 :])
        yield "entry" if not heads else "title" if first and not index else "heading"
        first &= heads


def _entries(evidence: Evidence, grid: Grid, columns: Columns) -> Iterator[Listed]:
    language, section = evidence.language, labels.section_label(evidence.language, grid.name)
    roles = _roles(evidence, grid, next(iter(columns.nouns)))
    for row, role in zip(grid.rows, roles, strict=True):
        if role != "entry":
            if role != "remark":
                section = labels.section_label(language, row.filled[0])
            yield Listed(row.cells, row.filled[0], role=role)
            continue
        # Among Anki's tags, only some are word classes.
        tags = [labels.section_label(language, row.cell(each)) for each in columns.remarks]
        # A noun with its article is one under any heading, but not so un café, s'il vous plaît.
        main = row.cell(columns.main)
        astray = section.word_class != "noun" and has_article(language, main) and "," not in main
        label = next((each for each in tags if each.text), NO_LABEL if astray else section)
        for cell in filter(None, map(row.cell, columns.labels)):
            found = labels.cell_label(language, cell)
            stray = Label(cell, stray=shortened(cell, 20)) if cell.isalpha() else NO_LABEL
            label = (found if found.text else stray).merged(label)
        items: list[tuple[str, Label]] = []
        gloss = "" if columns.translation is None else row.cell(columns.translation)
        gloss = _BULLET.sub("", gloss)
        for cell, heading in columns.nouns_in(row):
            if cell and (not items or any(map(str.isalpha, cell))):
                given, own = evidence.entries(cell)
                items += [(each.text, each.label.merged(heading)) for each in given]
                gloss = gloss or own
        parts = _BETWEEN_GLOSSES.split(gloss) if len(items) > 1 else [gloss]
        if not items:
            yield Listed(row.cells, "", role="gap" if columns.is_chosen else "entry")
        for place, (text, mark) in enumerate(items):
            own = parts[place] if len(parts) == len(items) else gloss
            yield (listed := Listed(row.cells, text, mark.merged(label), own))
            # The rest are its principal parts.
            if listed.names_a_verb or listed.label.word_class == "verb":
                break


def _joined(evidence: Evidence, lists: Sequence[tuple[str, WordList]]) -> WordList:
    """Several sheets as one list. Columns of one name line up, and so do the nouns."""
    known = [_shares(evidence, words)[1] for _, words in lists]
    sure = [each for each, share in zip(lists, known, strict=True) if share >= max(known) / 3]
    # One of sentences has the headings of the others.
    headings = [words.columns for _, words in sure if NOUN_HEADING not in words.columns]
    kept = [each for each in lists if each in sure or each[1].columns in headings]
    first = sure[0][1]
    doubts = [
        f"“{shortened(name)}” was left out: it has no list of {evidence.language.name} words."
        for name, words in lists
        if (name, words) not in kept
    ] + [f"“{shortened(name)}”: {doubt}" for name, words in kept for doubt in words.doubts]
    title = next((words.title for _, words in (*kept, *lists) if words.title), "")
    if len(kept) == 1:
        return replace(first, title=title, doubts=doubts)

    def keys(words: WordList) -> list[tuple[str, int]]:
        names = list(words.columns)
        names[words.noun_columns[0]] = first.columns[first.noun_columns[0]]
        return [(name, names[:place].count(name)) for place, name in enumerate(names)]

    every = list(dict.fromkeys(key for _, words in kept for key in keys(words)))
    LIMITS.check("rows", count := sum(len(words.rows) for _, words in kept))
    LIMITS.check_shape(count, len(every))
    rows = []
    for name, words in kept:
        own = keys(words)
        for row in words.rows:
            cells = dict(zip(own, row.cells, strict=False))
            rows.append(row._replace(cells=(*(cells.get(key, "") for key in every), name)))
    understood = [f"{len(kept)} parts joined", *first.understood]
    names = [*(name for name, _ in every), "Sheet"]
    return WordList(names, rows, first.noun_columns, title, understood, doubts)
