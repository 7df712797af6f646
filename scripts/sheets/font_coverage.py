"""python -m scripts.sheets.font_coverage: list what the PDFs' fonts can print.

Typst does not show its fonts' tables, so each character is measured against one that no font has.
"""

import json
import unicodedata
from itertools import groupby

import typst

from genus.output.printing import COVERAGE, HANDOUTS
from genus.output.typesetter import bundled_fonts

# All but the blocks of Chinese, Japanese and Korean, private use and the rarer scripts.
TRIED = (range(0x20, 0x3000), range(0xA640, 0xAC00), range(0xFB00, 0xFF00))
# Spaces, and marks that steer direction and joining or choose a variant, need no glyph.
UNSEEN = {*range(0x2000, 0x2010), *range(0x2028, 0x2030), *range(0x2060, 0x206A), 0x20, 0xA0, 0xAD}
UNSEEN |= {*range(0xFE00, 0xFE10), 0xFEFF}
MEASURING = b"""
#import "style.typ": data, fonts
#set text(font: fonts, top-edge: "bounds", bottom-edge: "bounds")
#context {
  let missing = measure("\\u{10fffd}")
  let drawn(size) = size.height != missing.height or size.width not in (missing.width, 0pt)
  [#metadata(data.filter(code => drawn(measure(str.from-unicode(code)))))]
}
"""


def covered() -> list[int]:
    codes = [c for block in TRIED for c in block if unicodedata.category(chr(c))[0] != "C"]
    # Its stub wants the source and the root to be of one type.
    found = typst.query(  # type: ignore[type-var]
        MEASURING,
        "metadata",
        field="value",
        one=True,
        root=HANDOUTS,
        font_paths=bundled_fonts(HANDOUTS),
        sys_inputs={"data": json.dumps(codes), "genders": "[]"},
    )
    return sorted({*json.loads(found), *UNSEEN})


if __name__ == "__main__":
    runs = (list(run) for _, run in groupby(enumerate(covered()), lambda at: at[1] - at[0]))
    COVERAGE.write_text("".join(f"{run[0][1]:04x}-{run[-1][1]:04x}\n" for run in runs), "ascii")
