import re
from dataclasses import replace

from genus.locations import STATIC
from genus.studies.survey import side_by_side


class Renamed:
    """An export under another language's name."""

    def __init__(self, export, name):
        self._export, self.language = export, replace(export.language, name=name)

    def __getattr__(self, attribute):
        return getattr(self._export, attribute)


def test_ten_languages_each_have_a_colour_of_their_own_in_both_themes(exports):
    served = [Renamed(exports["sr"], f"Language {number}") for number in range(10)]
    lines = side_by_side(served)["letters"].figure["data"]
    colours = {re.fullmatch(r"var\((.+)\)", line["line"]["color"])[1] for line in lines}
    theme = (STATIC / "theme.css").read_text("utf-8")
    light, dark = zip(*(re.findall(rf"{name}: (#\w+);", theme) for name in colours), strict=True)
    assert len(set(light)) == len(set(dark)) == 10
