"""Run as a program: a template's path as its argument, its inputs as JSON in, a PDF out."""

import json
import sys
from pathlib import Path

import typst

if __name__ == "__main__":
    template = Path(sys.argv[1])
    # Only the fonts inside Typst, so that a PDF is the same on every machine.
    fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=True)
    inputs = json.load(sys.stdin.buffer)
    pdf = typst.compile(template, root=template.parent, font_paths=fonts, sys_inputs=inputs)
    sys.stdout.buffer.write(pdf)
