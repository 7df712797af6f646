"""A question tree, drawn as a ladder that reads downward and fits a phone.

Heights are in pixels and widths in hundredths of the chart. Plotly does not wrap text, so lines
are broken here, for the narrowest screen.
"""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any

from genus.languages import Language
from genus.output.exhibits import MUTED, PAPER, Chart, Figure, exhibits, plain
from genus.output.tables import gender_cell
from genus.sheets.layout import Line, Rung, tree_rungs, visited
from genus.sheets.sheet import Rule
from genus.sheets.tree import Tree
from genus.sheets.wording import short_label

LEFT, INDENT, SPINE, YES_WIDTH, RIGHT = 0.5, 6, 4, 11, 99.5
PIXELS_A_UNIT, LETTER_WIDTH = 2.7, 6.5
PADDING, LINE_HEIGHT, CHIP_HEIGHT, CHIP_GAP, GAP, ANSWER_HEIGHT = 9, 18, 27, 7, 24, 30
# An answer of up to this many letters is set large, in a box of this width.
SHORT_ANSWER, ANSWER_WIDTH = 3, 15.5

Point = tuple[float, float]


def _left(rung: Rung) -> float:
    return LEFT + INDENT * rung.depth


def _room(rung: Rung, right: float) -> float:
    return (right - _left(rung)) * PIXELS_A_UNIT - 2 * PADDING


def _heading(rung: Rung, right: float) -> list[str]:
    kinds = {line.cue.kind if line.cue else "" for line in rung.lines}
    text = "Any of these?"
    if kinds in ({"ending"}, {"beginning"}):
        text = "Ends in one of these?" if "ending" in kinds else "Starts with one of these?"
    letters = max(8, int(_room(rung, right) / LETTER_WIDTH))
    return textwrap.wrap(
        rung.question if len(rung.lines) == 1 else text, letters, break_on_hyphens=False
    )


def _chips(rung: Rung, right: float) -> Iterator[tuple[Line, int, float, float]]:
    """Each of several cues on a rung, with its row, offset and width."""
    row, offset, room = 0, 0.0, _room(rung, right)
    for line in rung.lines if len(rung.lines) > 1 else ():
        # Letters of other scripts tend to be as wide as an m.
        wide = sum(each == "m" or (each > "ʯ" and each.isalpha()) for each in line.label)
        letters = sum(map(str.isprintable, line.label))
        width = min(12 + LETTER_WIDTH * (letters + 0.7 * wide), room)
        if offset and offset + width > room:
            row, offset = row + 1, 0
        yield line, row, offset, width
        offset += width + CHIP_GAP


def _height(rung: Rung, right: float) -> float:
    chip_rows = 1 + max((row for _, row, _, _ in _chips(rung, right)), default=-1)
    return 2 * PADDING + LINE_HEIGHT * len(_heading(rung, right)) + CHIP_HEIGHT * chip_rows


class _Drawing:
    def __init__(self, rungs: Sequence[Rung], language: Language, rule: Rule | None) -> None:
        self.rungs, self.language, self.rule = rungs, language, rule
        self.way = visited(rungs, rule.step) if rule else {}
        self.shapes: list[Figure] = []
        self.texts: list[Figure] = []
        # Points, for the branches and for those that are lit.
        self.edges: dict[bool, list[tuple[float | None, float | None]]] = {False: [], True: []}
        self.labels = {each.code: short_label(language, each) for each in language.inventory}
        longest = max(map(len, self.labels.values()))
        self.answer_style = "short-answer" if longest <= SHORT_ANSWER else "long-answer"
        width = max(ANSWER_WIDTH, min(longest + 1, 14) * LETTER_WIDTH / PIXELS_A_UNIT)
        self.answer_left = RIGHT - width
        self.right = self.answer_left - YES_WIDTH
        self.heights = [_height(rung, self.right) for rung in rungs]
        self.tops = list(accumulate((height + GAP for height in self.heights), initial=2.0))

    def text(self, style: str, text: str, x: float, y: float, **options: Any) -> None:
        placed = {"showarrow": False, "xanchor": "left", "yanchor": "middle", "borderpad": 0}
        self.texts.append({"style": style, "text": plain(text), "x": x, "y": y} | placed | options)

    def box(self, style: str, x: Point, y: Point, **options: Any) -> None:
        corners = {"x0": x[0], "x1": x[1], "y0": y[0], "y1": y[1]}
        self.shapes.append({"style": style, **corners, **options})

    def edge(self, start: Point, end: Point, lit: bool, label: str, at: Point, **how: Any) -> None:
        self.edges[lit] += [start, end, (None, None)]
        if label:
            self.text("lit-label" if lit else "label", label, *at, **how)

    def question(self, number: int, rung: Rung) -> None:
        top, left = self.tops[number], _left(rung)
        style = "lit-question-box" if number in self.way else "question-box"
        self.box(style, (left, self.right), (top, top + self.heights[number]))
        y = top + PADDING
        for text in _heading(rung, self.right):
            self.text("question", text, left, y + LINE_HEIGHT / 2, xshift=PADDING)
            y += LINE_HEIGHT
        for line, row, offset, width in _chips(rung, self.right):
            style = "lit-chip" if self.way.get(number) is line else "chip"
            middle = y + 3 + CHIP_HEIGHT * (row + 0.5)
            self.text(style, line.label, left, middle, xshift=PADDING + offset, width=width)

    def answer(self, number: int, rung: Rung) -> None:
        y = self.tops[number] + self.heights[number] / 2
        lit = self.way.get(number) is not None
        label = "" if rung.kind == "otherwise" else "yes"
        at = ((self.right + self.answer_left) / 2, y - 11)
        self.edge((self.right, y), (self.answer_left, y), lit, label, at, xanchor="center")
        gender = self.rule.gender if self.rule and lit else rung.gender
        colour = self.language.gender(gender).ink if gender else MUTED
        fill, ink = (colour, PAPER) if lit or (gender and not self.rule) else (PAPER, colour)
        across, down = (self.answer_left, RIGHT), (y - ANSWER_HEIGHT / 2, y + ANSWER_HEIGHT / 2)
        self.box("answer-box", across, down, fillcolor=fill, line={"color": colour})
        style, text = (self.answer_style, self.labels[gender]) if gender else ("its-own", "its own")
        self.text(style, text, sum(across) / 2, y, xanchor="center", font={"color": ink})

    def down(self, number: int, to: int, label: str) -> None:
        x, start, end = _left(self.rungs[to]) + SPINE, self.tops[number + 1] - GAP, self.tops[to]
        self.edge((x, start), (x, end), to in self.way, label, (x, end - GAP / 2), xshift=7)

    def figure(self) -> Figure:
        for number, rung in enumerate(self.rungs):
            self.question(number, rung)
            if rung.kind == "questions":
                self.down(number, number + 1, "yes")
            else:
                self.answer(number, rung)
            if rung.kind != "otherwise":
                below = range(number + 1, len(self.rungs))
                self.down(number, next(n for n in below if self.rungs[n].depth == rung.depth), "no")
        traces = [
            {
                "style": "lit-branches" if lit else "branches",
                "x": [x for x, _ in points],
                "y": [y for _, y in points],
            }
            for lit, points in self.edges.items()
            if points
        ]
        height = self.tops[-1] - GAP + 2
        layout = {"yaxis": {"range": [height, 0]}, "height": height}
        marks = {"shapes": self.shapes, "annotations": self.texts}
        return exhibits("sheets")["ladder"].figure(traces, layout | marks)


def ladder(rungs: Sequence[Rung], language: Language, rule: Rule | None = None) -> Figure:
    """With a noun's rule, the way to it is lit."""
    return _Drawing(rungs, language, rule).figure()


def tree_chart(tree: Tree, language: Language, caption: str) -> Chart:
    """Every split of a tree, unmerged, with the same in words."""
    rungs, rows = list(tree_rungs(tree, merge=False)), []
    for rung in rungs:
        step = ".".join(str(position + 1) for position in rung.lines[0].path or ())
        gender = language.gender(rung.gender) if rung.gender else None
        answer = gender_cell(gender, gender.article) if gender else "go on"
        rows.append((step, rung.question, answer))
    table = exhibits("sheets")["ladder"].table(rows, caption=caption)
    return Chart(ladder(rungs, language), table)
