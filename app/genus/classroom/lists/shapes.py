"""How a list is laid out: its entries made one to a row; and prose, which is no list."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise, permutations

from genus.classroom.files.grids import Grid, Row, sample, with_header
from genus.classroom.files.limits import LIMITS
from genus.classroom.lists.cells import has_article, is_grammar
from genus.classroom.lists.columns import Columns
from genus.classroom.lists.labels import heading_kind
from genus.classroom.lists.probing import MOSTLY, Evidence

# In prose, this share of the words stand in sentences.
_SENTENCE_SHARE = 0.6
_LONGEST_ENTRY_WORDS = 4
# On alternate lines, the two halves differ by this share of known words, over this many pairs.
_ALTERNATION, _FEWEST_PAIRS = 0.5, 3
# At most this share of translations are words of the language as well.
_COGNATES = 0.6
# So many known and unknown words may take turns in any list.
_BY_CHANCE = 4
# Fewer words on a lone line could be one noun and its translation.
_SHORTEST_RUN = 3
_SAMPLE_CELLS, _SAMPLE_LINES = 400, 120
_FIELD = re.compile(r"(?:\W )?(\w[\w ]{1,24}?) ?(?::|$) ?(.*)")


def _words(evidence: Evidence, rows: Sequence[Row]) -> list[str]:
    cells = [cell for row in sample(rows) for cell in row.cells[:_SAMPLE_CELLS]][:_SAMPLE_CELLS]
    return [c for c in cells if any(map(str.isalpha, c)) and not is_grammar(evidence.language, c)]


def is_prose(evidence: Evidence, grid: Grid) -> bool:
    cells = _words(evidence, grid.rows)
    if grid.header or not any(mark in cell for cell in cells for mark in ".!?"):
        return False
    sentences = [
        c for c in cells if c.count(" ") >= (2 if c[-1] in ".!?" else _LONGEST_ENTRY_WORDS)
    ]
    if len(" ".join(sentences).split()) < _SENTENCE_SHARE * len(" ".join(cells).split()):
        return False
    # A list with example sentences has a column of nouns.
    rows = sample(grid.rows)
    short = ((n, c) for row in rows for n, c in enumerate(row.cells[:10]) if c.count(" ") < 2)
    words = Counter(n for n, cell in short if evidence(cell).known and cell[-1] not in ".!?")
    fewest = 1 if grid.separator == "tab" else max(2, min(len(rows) / 2, 4 + len(rows) / 5))
    return max(words.values(), default=0) < fewest


def with_fields(evidence: Evidence, grid: Grid) -> Grid:
    """Lines that recur below the entries (Meaning: daily life) as their columns."""

    def field(row: Row) -> tuple[str, str]:
        labelled = ":" in row.cells[0] or grid.separator == "colon or dash"
        match = _FIELD.fullmatch(row.cells[0]) if labelled else None
        value = ", ".join(filter(None, [match[2], *row.cells[1:]])) if match else ""
        return (match[1], value) if match and value else ("", "")

    counts = Counter(name for name, _ in map(field, grid.rows[:_SAMPLE_LINES]) if name)
    kinds = {name: heading_kind(evidence.language, name) for name, n in counts.items() if n > 1}
    # Bedeutung may be an entry, once for each of two senses.
    sure = [
        counts[name]
        for name, kind in kinds.items()
        if kind in ("translation", "English", "example") and counts[name] > 1 + evidence(name).known
    ]
    if grid.header or not sure:
        return grid
    nouns = ("noun", evidence.language.name)
    names = [it for it in kinds if 2 * counts[it] >= max(sure) and kinds[it] not in nouns]
    entries: list[tuple[Row, dict[str, str]]] = []
    for row in grid.rows:
        name, value = field(row)
        if name in names and entries:
            below = entries[-1][1]
            below[name] = f"{below[name]}; {value}" if name in below else value
        else:
            entries.append((Row(row.line, (value,)) if kinds.get(name) in nouns else row, {}))
    places = range(max(len(row.cells) for row, _ in entries))
    LIMITS.check_shape(len(entries), len(places) + len(names))
    rows = [
        Row(row.line, (*map(row.cell, places), *(below.get(name, "") for name in names)))
        for row, below in entries
    ]
    return replace(grid, rows=rows, header=Row(0, (*("" for _ in places), *names)), separator="")


def reshaped(evidence: Evidence, grid: Grid, column: int | None) -> tuple[Grid, str]:
    """The grid with one entry to a row, and how it was arranged, if not so."""
    grid = with_header(grid, partial(_heads_articles, evidence, grid))
    rows, how = grid.rows, ""
    if grid.header:
        return grid, how
    if grid.usual_width == 1 and not 1 < (column or 0) <= grid.width:
        if cut := _cut_at_spaces(evidence, rows):
            rows, how = cut, "words parted by spaces"
        elif pairs := _alternate_lines(evidence, rows):
            rows, how = pairs, "translations on alternate lines"
    if column is None and _is_run(evidence, rows, grid.separator):
        LIMITS.check("rows", sum(len(row.filled) for row in rows) // 3)
        rows = [Row(row.line, (cell,)) for row in rows for cell in _run_entries(evidence, row)]
        return replace(grid, rows=rows), "a run of words"
    # What follows the commas may be only articles and plural endings: das Haus, -¨er.
    tails = [is_grammar(evidence.language, c) for row in sample(rows) for c in row.cells[1:]]
    if grid.separator == "comma and space" and sum(tails) > MOSTLY * len(tails):
        return replace(grid, rows=[Row(n, (", ".join(it),)) for n, it in rows], separator=""), ""
    return replace(grid, rows=rows), how


def _heads_articles(evidence: Evidence, grid: Grid, cells: Sequence[str]) -> bool:
    """Pays, Capitale: a first row of bare nouns, where the nouns below one have their articles."""
    first, *below = sample([row for row in grid.rows if len(row.cells) > 1]) or [Row(0, ())]
    if cells != first.cells or any(evidence(cell).marked for cell in cells[:100]):
        return False
    nouns = [it for cell in cells[:100] if cell[:1].isupper() and (it := evidence(cell)).listed]
    # Haus, House is an entry, though both are German.
    if len(nouns) < 2 or any(
        one.noun.lower() in re.findall(r"\w+", f"{other.noun} {other.meaning}".lower())
        for one, other in permutations(nouns, 2)
    ):
        return False
    return any(evidence.marked([row.cell(n) for row in below]) for n in range(len(cells)))


def stacked(evidence: Evidence, grid: Grid, columns: Columns) -> Grid | None:
    """Lists side by side (noun, translation, noun, translation), one below the other."""
    header, width = grid.header, grid.width
    for period in (each for each in range(2, width // 2 + 1) if width % each == 0):
        lists = columns.cells[columns.main % period :: period]
        if (
            header.cells == header.cells[:period] * (width // period)
            if header
            else all(map(evidence.all_nouns, [*lists, [cell for it in lists for cell in it]]))
        ):
            starts = range(0, width, period)
            rows = (Row(row.line, row.cells[n : n + period]) for n in starts for row in grid.rows)
            header = header and Row(header.line, header.cells[:period])
            return replace(grid, header=header, rows=[row for row in rows if row.filled])
    return None


def _alternate_lines(evidence: Evidence, rows: Sequence[Row]) -> list[Row] | None:
    start = rows[:_SAMPLE_LINES]
    for side in (0, 1):
        paired = _paired(evidence, start, side)
        pairs = [(row.cells[side], row.cells[1 - side]) for row in paired if len(row.filled) == 2]
        # A line alone is a heading if it opens a block. Few others may be.
        lines = {row.line for row in start}
        alone = sum(len(row.filled) == 1 and row.line - 1 in lines for row in paired)
        if len(pairs) < max(_FEWEST_PAIRS, len(paired) / 2, 4 * alone):
            continue
        own = [[evidence.is_own(it) + evidence(it).marked for it in pair] for pair in pairs]
        lead = sum(one - other for one, other in own)
        # Nouns and verbs may happen to take turns too, but then both halves are of the language.
        told = ((evidence(one), other) for one, other in pairs)
        both = sum(all(map(evidence.is_own, pair)) for pair in pairs)
        # Unknown nouns may happen to be every other one, so more is asked without another sign.
        signs = sum(seen.marked or other.lower() in seen.meaning.lower() for seen, other in told)
        most = _COGNATES * len(pairs) if 2 * signs >= len(pairs) else (len(pairs) - _BY_CHANCE) / 4
        if lead >= _ALTERNATION * len(pairs) and both <= most:
            return _paired(evidence, rows, side)
    return None


def _paired(evidence: Evidence, rows: Sequence[Row], side: int) -> list[Row]:
    """The pairs of lines that best set the language on this side and a translation on the other."""
    lines = [", ".join(row.cells) for row in rows]
    # From 0 for a foreign line to 2 for a noun with its article. The whole list needs it cheap.
    share = evidence.is_own if len(rows) <= _SAMPLE_LINES else evidence.own_share
    own = [share(line) + has_article(evidence.language, line) for line in lines]
    follows = [False, *(b.line == a.line + 1 for a, b in pairwise(rows)), False]
    # What the best pairing is worth from each line on. Two nouns with articles are no pair.
    worth = [0.0] * (len(rows) + 2)
    for n in reversed(range(len(rows) - 1)):
        gain = 1.5 + own[n + side] - 2 * own[n + 1 - side] if follows[n + 1] else 0
        worth[n] = max(worth[n + 1], worth[n + 2] + gain)
    paired, n = [], 0
    while n < len(rows):
        length = 2 if worth[n] > worth[n + 1] + 1e-6 else 1
        indent = [""] * (length == 1 and side and follows[n] and own[n] > MOSTLY)
        paired.append(Row(rows[n].line, (*indent, *lines[n : n + length])))
        n += length
    return paired


def _with_articles(evidence: Evidence, words: Sequence[str]) -> list[str]:
    """Each word with the numbering and article before it."""
    articles, places = evidence.language.grammar.determiners, enumerate(map(str.lower, words), 1)
    ends = [n for n, word in places if any(map(str.isalpha, word)) and word not in articles]
    return [" ".join(words[a:b]) for a, b in pairwise([0, *ends, len(words)]) if a < b]


def _cut_at_spaces(evidence: Evidence, rows: Sequence[Row]) -> list[Row] | None:
    """Where a word of the language is followed by one that is not: das Haus house."""
    language = evidence.language
    if len(rows) == 1:
        # Haus Tür Tisch, but not pomme de terre.
        line, run = rows[0].cells[0], _with_articles(evidence, rows[0].cells[0].split())
        plain = evidence.all_nouns(run[:_SAMPLE_CELLS]) and not evidence(line).headword
        return [Row(rows[0].line, tuple(run))] if plain else None

    def cut(row: Row) -> Row:
        words = _with_articles(evidence, ", ".join(row.cells).split())
        bare = enumerate(word.rstrip(",") for word in words)
        rest = (n for n, it in bare if n and it[:1].isalpha() and not is_grammar(language, it))
        end = len(words) if words[0][0] == "#" or words[-1][-1] == ":" else next(rest, len(words))
        # Pomme de terre goes on after its first word.
        end += 2 * (
            " ".join(words[end:]).startswith(language.grammar.links) and len(words) > end + 2
        )
        return Row(row.line, tuple(filter(None, (" ".join(words[:end]), " ".join(words[end:])))))

    tried = [(row.cell(0), row.cell(1).partition(" ")[0]) for row in map(cut, sample(rows))]
    fits = sum(evidence(one).known and not evidence(other).known for one, other in tried if other)
    return [cut(row) for row in rows] if 3 * fits > len(tried) and fits > 1 else None


def _is_run(evidence: Evidence, rows: Sequence[Row], separator: str) -> bool:
    """Whether the nouns simply follow one another: "Hund, Katze, Maus"."""
    words, widths = _words(evidence, rows), {len(row.cells) for row in rows}
    if len(rows) == 1:
        different = {evidence(word).noun for word in words}
        capitals = evidence.language.capitalises_nouns and not any(map(str.islower, words))
        if len(different) + capitals >= _SHORTEST_RUN or max(widths) > LIMITS.columns:
            return True
    elif 2 * len(words) < min(3 * len(sample(rows)), _SAMPLE_CELLS):
        return False
    elif sum(len(row.filled) > 2 for row in rows) < len(rows) / 3:
        # Two to a line are a word and its translation, unless the list is only wrapped so.
        return len(rows) == 2 and widths == {1, 2} and all(evidence(w).headword for w in words)
    # Translations are unknown, and plurals and topics repeat.
    known = {each.noun for each in map(evidence, words) if each.known}
    # Rows of one length are a table if tabs cut them, or if a cell is a number or an article.
    plain = separator != "tab" and len(_words(evidence, rows[:1])) == max(widths)
    table = len(rows) > 1 and len(widths) == 1 and not plain
    return len(known) > max(1, MOSTLY * len(words)) and not table


def _run_entries(evidence: Evidence, row: Row) -> list[str]:
    """In "Haus, das, Tisch, der" an article belongs to the noun before it."""
    cells = row.filled
    starts = [n for n, cell in enumerate(cells) if not (n and is_grammar(evidence.language, cell))]
    return [", ".join(cells[a:b]) for a, b in pairwise([*starts, len(cells)])]
