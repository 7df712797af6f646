"""python -m scripts.train LANGUAGE: train, evaluate and export."""

import importlib
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from app.exports import PARTS, Export
from app.languages import FRENCH, LANGUAGES, Language
from app.locations import MODELS
from scripts.export import Part, copy_parts, write_part
from scripts.options import Edition, Options

# Each has `train(export, options)`.
_TRAINERS = {
    "networks": "scripts.networks.export",
    "study": "scripts.{}.study",
    "guesser": "scripts.guesser.export",
    "sheets": "scripts.sheets.export",
}
# Where the LSTMs are the study, they are trained and analysed together.
_STUDY_PARTS = {FRENCH: ("networks", "study")}
_PAPER_FOLDER = Path("build/paper")
_PAPER_FLAG = "--edition paper"


def _make(name: str, export: Export, options: Options) -> Part:
    slug = export.language.slug
    if name == "lexicon":
        builder = importlib.import_module(f"scripts.data.{slug}")
        made: Part = builder.build_paper() if options.edition == Edition.paper else builder.build()
    else:
        made = importlib.import_module(_TRAINERS[name].format(slug)).train(export, options)
    return made


def _command(language: Language, name: str, options: Options, out: Path) -> str:
    words = [f"python -m scripts.train {language.slug} --part {name}"]
    words += [_PAPER_FLAG] * (options.edition == Edition.paper)
    words += [f"--runs {options.runs}"] * (options.runs > 1 and name == "networks")
    words += [f"--preset {options.preset}"] * (options.preset is not None and name == "study")
    words += [f"--out {out}"] * (out != MODELS)
    return " ".join(words)


def _holds(export: Export, edition: Edition) -> bool:
    if not export.is_sound("lexicon"):
        return False
    return (_PAPER_FLAG in export.parts["lexicon"].command) == (edition == Edition.paper)


def train(language: Language, out: Path, asked: Sequence[str], options: Options) -> None:
    """Make the parts asked for, else the study's and any that is missing, damaged or stale.

    All the work is done in a copy, which replaces the export only when every part is made.
    """
    target, shipped = (Export(language, folder / language.code) for folder in (out, MODELS))
    base = next((each for each in (target, shipped) if _holds(each, options.edition)), None)
    study = _STUDY_PARTS.get(language, ("study",))
    with tempfile.TemporaryDirectory() as scratch:
        work = Export(language, Path(scratch) / language.code)
        if base:
            work = copy_parts(base, filter(base.is_sound, base.parts), work)
        changed = list(work.parts) if base is shipped else []
        for name in work.needed_parts:
            needed = not work.is_sound(name) and (name == "lexicon" or not asked)
            if needed or name in (asked or study):
                started = time.perf_counter()
                part = _make(name, work, options)
                work = write_part(work, name, part, _command(language, name, options, out))
                changed.append(name)
                print(f"{language.name} {name}: {time.perf_counter() - started:.0f} s")
        copy_parts(work, changed, target)
    print(f"Exported to {target.folder}")


def main(
    language: Annotated[str, typer.Argument(help="french, german, serbian or all")],
    out: Annotated[Path | None, typer.Option(help="Where to write, instead of models/.")] = None,
    part: Annotated[
        list[str] | None, typer.Option(help=f"Make only this: {', '.join(PARTS)}. May be repeated.")
    ] = None,
    edition: Annotated[Edition, typer.Option(help="French: which data.")] = Edition.open,
    runs: Annotated[int, typer.Option(min=1, help="How often to train each LSTM.")] = 1,
    preset: Annotated[str | None, typer.Option(help="Serbian: the training regime.")] = None,
) -> None:
    """Train, evaluate and export a language's study, and whatever else its export lacks."""
    chosen = [each for each in LANGUAGES.values() if language in (each.slug, each.code, "all")]
    if not chosen:
        raise typer.BadParameter("choose french, german, serbian or all")
    if not set(part or ()) <= set(PARTS):
        raise typer.BadParameter(f"the parts are {', '.join(PARTS)}")
    out = out or (_PAPER_FOLDER if edition == Edition.paper else MODELS)
    if edition == Edition.paper and (chosen != [FRENCH] or out.resolve() == MODELS.resolve()):
        raise typer.BadParameter("the paper's edition is French, and may not be put in models/")
    for each in chosen:
        train(each, out, part or (), Options(edition, runs, preset))


if __name__ == "__main__":
    typer.run(main)
