"""python -m scripts.train LANGUAGE: train, evaluate and export."""

import importlib
import shutil
import time
from pathlib import Path
from typing import Annotated

import typer

from app.exports import BrokenExport, Export
from app.languages import LANGUAGES
from app.locations import MODELS
from scripts.export import write_part
from scripts.options import Edition, Options

# Part -> the module whose `train(export, options)` makes it, in the order they are made.
PARTS = {
    "networks": "scripts.networks.export",
    "study": "scripts.{language}.study",
    "guesser": "scripts.guesser.export",
    "sheets": "scripts.sheets.export",
}


def main(
    language: str,
    out: Path = MODELS,
    part: Annotated[list[str] | None, typer.Option()] = None,
    edition: Edition = Edition.open,
    runs: int = 1,
) -> None:
    (chosen,) = (each for each in LANGUAGES.values() if each.slug == language)
    export = Export(chosen, out / chosen.code)
    if not export.folder.exists():
        shutil.copytree(MODELS / chosen.code, export.folder)
    for name in part or PARTS:
        started = time.perf_counter()
        module = importlib.import_module(PARTS[name].format(language=language))
        made = module.train(export, Options(edition, runs))
        export = write_part(export, name, made, f"python -m scripts.train {language} --part {name}")
        print(f"{name}: {time.perf_counter() - started:.0f} s")


if __name__ == "__main__":
    typer.run(main)
