"""A gender, and how it is shown."""

from dataclasses import dataclass

# Each has a variable in theme.css. The first three go to masculine, feminine and neuter.
COLOURS = ("blue", "pink", "green", "orange", "teal", "purple", "olive", "brown", "slate", "plum")
# Plotly's symbols, each with a class in genus.css. Gender is never told by colour alone.
MARKERS = ("square", "circle", "diamond", "triangle-up", "triangle-down", "cross", "star")
_PATTERNS = dict(zip(MARKERS, ("", "/", ".", "\\", "-", "+", "x"), strict=True))


@dataclass(frozen=True, slots=True)
class Gender:
    code: str
    name: str
    # The word that shows it before a noun, if the language has one.
    article: str
    colour: str
    marker: str

    @property
    def label(self) -> str:
        """The shortest way to say it to a learner."""
        return self.article or self.name

    @property
    def ink(self) -> str:
        """Its colour in a figure."""
        return f"var(--{self.colour})"

    @property
    def pattern(self) -> str:
        """The hatching of its bars."""
        return _PATTERNS[self.marker]
