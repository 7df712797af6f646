"""Lists that are not one entry to a row, made so; and prose, which is no list."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, groupby, pairwise
from operator import itemgetter

from app.classroom.files import Grid, Row
from app.classroom.files.grids import sample
from app.classroom.lists.cells import is_grammar
from app.classroom.lists.evidence import MOSTLY, Evidence
from app.classroom.lists.limits import LIMITS

# In prose, this share of the words stand in sentences.
_SENTENCE_SHARE = 0.6
_LONGEST_ENTRY_WORDS = 4
# On alternate lines, the two halves differ by this share of known words, over this many pairs.
_ALTERNATION, _FEWEST_PAIRS = 0.5, 3
# At most this share of translations are words of the language as well.
_COGNATES = 0.6
# Fewer words on a lone line could be one noun and its translation.
_SHORTEST_RUN = 3
_SAMPLE_CELLS = 400


def _words(evidence: Evidence, rows: Sequence[Row]) -> list[str]:
    cells = [cell for row in sample(rows) for cell in row.cells[:_SAMPLE_CELLS]][:_SAMPLE_CELLS]
    return [c for c in cells if any(map(str.isalpha, c)) and not is_grammar(evidence.language, c)]


def is_prose(evidence: Evidence, grid: Grid) -> bool:
    cells = _words(evidence, grid.rows)
    if grid.header or not any(mark in cell for cell in cells for mark in ".!?"):
        return False
    lengths = [cell.count(" ") + 1 for cell in cells]
    in_sentences = sum(
        length
        for cell, length in zip(cells, lengths, strict=True)
        if length > _LONGEST_ENTRY_WORDS or (length > 2 and cell[-1] in ".!?")
    )
    if in_sentences < _SENTENCE_SHARE * sum(lengths):
        return False
    # A list with example sentences has a column of nouns.
    rows = sample(grid.rows)
    short = ((n, c) for row in rows for n, c in enumerate(row.cells[:10]) if c.count(" ") < 2)
    words = Counter(
        place for place, cell in short if evidence(cell).listed and "." not in cell[-1:]
    )
    fewest = 1 if grid.separator == "tab" else max(2, len(rows) / 2)
    return max(words.values(), default=0) < fewest


def reshaped(evidence: Evidence, grid: Grid, column: int | None) -> tuple[Grid, str]:
    """The grid with one entry to a row, and how it was arranged, if not so."""
    rows, how = grid.rows, ""
    if not grid.header and grid.usual_width == 1:
        if cut := _cut_at_spaces(evidence, rows):
            rows, how = cut, "words parted by spaces"
        elif pairs := _alternate_lines(evidence, rows):
            rows, how = pairs, "translations on alternate lines"
    if column is None and not grid.header and _is_run(evidence, rows):
        LIMITS.check_rows(sum(len(row.filled) for row in rows) // 3)
        rows = [Row(row.line, (cell,)) for row in rows for cell in _run_entries(evidence, row)]
        return replace(grid, rows=rows), "a run of words"
    if grid.separator == "comma and space" and not grid.header and _has_only_tails(evidence, rows):
        return replace(grid, rows=[Row(n, (", ".join(it),)) for n, it in rows], separator=""), ""
    return replace(grid, rows=rows), how


def _has_only_tails(evidence: Evidence, rows: Sequence[Row]) -> bool:
    """Whether what follows the commas is articles and plural endings: das Haus, -¨er."""
    tails = [cell for row in sample(rows) for cell in row.cells[1:]]
    return sum(is_grammar(evidence.language, cell) for cell in tails) > MOSTLY * len(tails)


def _alternate_lines(evidence: Evidence, rows: Sequence[Row]) -> list[Row] | None:
    paired: list[Row] = []
    # Between blank lines, an odd line out is a heading.
    for _, lines in groupby(enumerate(rows), lambda each: each[1].line - each[0]):
        block = [row for _, row in lines]
        paired += block[: (odd := len(block) % 2)]
        paired += [
            Row(first.line, (", ".join(first.cells), ", ".join(second.cells)))
            for first, second in zip(block[odd::2], block[odd + 1 :: 2], strict=True)
        ]
    pairs = sample([row for row in paired if len(row.cells) == 2])
    seen = [(evidence(row.cells[0]), evidence(row.cells[1])) for row in pairs]
    lead = sum(one.known + one.marked - other.known - other.marked for one, other in seen)
    # Nouns and verbs may happen to take turns too, but then both halves are of the language.
    if len(pairs) < _FEWEST_PAIRS or sum(a.known and b.known for a, b in seen) > _COGNATES * len(
        pairs
    ):
        return None
    alternates = abs(lead) >= _ALTERNATION * len(pairs)
    return paired if alternates and 2 * len(pairs) >= len(sample(paired)) else None


def _with_articles(evidence: Evidence, words: Sequence[str]) -> list[str]:
    """Each word with the numbering and article before it."""
    articles = evidence.language.grammar.determiners
    ends = [
        n for n, w in enumerate(words, 1) if any(map(str.isalpha, w)) and w.lower() not in articles
    ]
    return [" ".join(words[a:b]) for a, b in pairwise([0, *ends, len(words)]) if a < b]


def _cut_at_spaces(evidence: Evidence, rows: Sequence[Row]) -> list[Row] | None:
    """Where a word of the language is followed by one that is not: das Haus house."""
    links = evidence.language.phrase_links
    if len(rows) == 1:
        # Haus Tür Tisch, but not pomme de terre.
        line, run = rows[0].cells[0], _with_articles(evidence, rows[0].cells[0].split())
        plain = evidence.all_nouns(run[:_SAMPLE_CELLS]) and not evidence(line).headword
        return [Row(rows[0].line, tuple(run))] if plain else None

    def cut(row: Row) -> Row:
        words = _with_articles(evidence, ", ".join(row.cells).split())
        bare = enumerate(word.rstrip(",") for word in words)
        rest = (
            n for n, it in bare if n and it[:1].isalpha() and not is_grammar(evidence.language, it)
        )
        end = len(words) if words[0][0] == "#" or words[-1][-1] == ":" else next(rest, len(words))
        # Pomme de terre goes on after its first word.
        end += 2 * (" ".join(words[end:]).startswith(links) and len(words) > end + 2)
        return Row(row.line, tuple(filter(None, (" ".join(words[:end]), " ".join(words[end:])))))

    tried = [cut(row) for row in sample(rows)]
    fits = sum(
        evidence(row.cell(0)).known and not evidence(row.cell(1).partition(" ")[0]).known
        for row in tried
        if row.cell(1)
    )
    return [cut(row) for row in rows] if 3 * fits > len(tried) and fits > 1 else None


def _is_run(evidence: Evidence, rows: Sequence[Row]) -> bool:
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
    # Rows of one length that all have a number or an article among their cells are a table.
    table = len(rows) > 1 and len(widths) == 1 and len(_words(evidence, rows[:1])) < max(widths)
    return len(known) > max(1, MOSTLY * len(words)) and not table


def _run_entries(evidence: Evidence, row: Row) -> Iterator[str]:
    """In "Haus, das, Tisch, der" an article belongs to the noun before it."""
    starts = accumulate(not is_grammar(evidence.language, cell) for cell in row.filled)
    for _, group in groupby(zip(starts, row.filled, strict=True), itemgetter(0)):
        yield ", ".join(cell for _, cell in group)
