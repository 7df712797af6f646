"""python -m scripts.train LANGUAGE, or FILE --code CODE --name NAME: train, evaluate and export."""

import importlib
import io
import shlex
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from genus.exports import PARTS, Export
from genus.languages import FRENCH, Language
from genus.locations import MODELS
from genus.refusals import BadInput
from scripts import custom
from scripts.custom.grammar import grammar_part
from scripts.data.building import SHIPPED, lexicon_from_sources
from scripts.export import Part, copy_parts, write_part
from scripts.options import Edition, Options

# Each has `train(export, options)`.
_TRAINERS = {
    "grammar": "scripts.grammars",
    "networks": "scripts.networks.export",
    "study": "scripts.{}.study",
    "guesser": "scripts.guesser.export",
    "sheets": "scripts.sheets.export",
    "survey": "scripts.survey.export",
    "neighbours": "scripts.neighbours",
    "tagger": "scripts.tagger.export",
}
# Where the LSTMs are the study, they are trained and analysed together.
_STUDY_PARTS = {FRENCH: ("networks", "study")}
_NAMES = ", ".join(language.slug for language in SHIPPED.values())
_PAPER_FOLDER = Path("build/paper")
_PAPER_FLAG = "--edition paper"


def _make(name: str, export: Export, options: Options) -> Part:
    slug = export.language.slug
    if name == "lexicon":
        made = lexicon_from_sources(export.language, options.edition)
    else:
        made = importlib.import_module(_TRAINERS[name].format(slug)).train(export, options)
    return made


def _adding(work: Export, name: str, options: Options, command: str) -> Export:
    started = time.perf_counter()
    work = write_part(work, name, _make(name, work, options), command)
    print(f"{work.language.name} {name}: {time.perf_counter() - started:.0f} s")
    return work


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
        unsound = {name for name in base.own_parts if not base.is_sound(name)} if base else set()
        if base:
            work = copy_parts(base, [name for name in base.own_parts if name not in unsound], work)
        changed = list(work.own_parts) if base is shipped else []
        # Unlike a language from a file, one from a recipe has a grammar and a tagger.
        from_recipe = [name for name in PARTS if name != "study"]
        for name in work.needed_parts if language.has_study else from_recipe:
            # The copy may borrow a part that is damaged in the folder, which would not mend it.
            lacking = name in unsound or not work.is_sound(name)
            needed = lacking and (name == "lexicon" or not asked)
            if needed or name in (asked or study):
                work = _adding(work, name, options, _command(language, name, options, out))
                changed.append(name)
        copy_parts(work, changed, target)
    print(f"Exported to {target.folder}")


def _train_shipped(
    chosen: Sequence[Language], out: Path | None, parts: Sequence[str], options: Options
) -> None:
    if not set(parts) <= set(PARTS):
        raise BadInput(f"The parts are {', '.join(PARTS)}.")
    is_paper = options.edition == Edition.paper
    out = out or (_PAPER_FOLDER if is_paper else MODELS)
    if is_paper and (chosen != [FRENCH] or out.resolve() == MODELS.resolve()):
        raise BadInput("The paper's edition is French, and may not be put in models/.")
    for language in chosen:
        train(language, out, parts, options)


def train_file(request: custom.Request, options: Options, command: str) -> None:
    """Make a whole export from a file of nouns. It appears only when every part is made."""
    language, lexicon = custom.build(request)
    with tempfile.TemporaryDirectory() as scratch:
        work = Export(language, Path(scratch) / language.code)
        work = write_part(work, "lexicon", lexicon, command)
        if request.grammar or request.is_treebank:
            work = write_part(work, "grammar", grammar_part(language.grammar_file), command)
        for name in work.needed_parts[1:]:
            work = _adding(work, name, options, command)
        if request.is_treebank:
            # Only now, as torch is slow to import and a refusal should come at once.
            from scripts.custom.tagger import tagger_part

            print(f"{language.name} tagger: learning from {len(request.sentences):,} sentences")
            tagger = tagger_part(work, request.sentences, Path(scratch, "tagger", language.code))
            work = write_part(work, "tagger", tagger, command)
        target = copy_parts(work, work.own_parts, Export(language, request.out / language.code))
    serve = shlex.join(["genus", "serve", "--models", str(request.out)])
    print(f"Exported to {target.folder}. To explore it: {serve}")


def _pairs(option: str, given: Sequence[str] | None) -> dict[str, str]:
    pairs = [each.partition("=") for each in given or ()]
    if not all(key and sign for key, sign, _ in pairs):
        raise BadInput(f"{option} takes two things joined by =, as --help shows.")
    return {key.strip(): value.strip() for key, _, value in pairs}


def _of_file(description: str, metavar: str) -> Any:
    return typer.Option(help=description, metavar=metavar, rich_help_panel="With a file")


def main(
    source: Annotated[
        str,
        typer.Argument(
            metavar="LANGUAGE|FILE",
            help=f"{_NAMES} or all; or a CSV, TSV, xlsx or CoNLL-U file of nouns.",
        ),
    ],
    out: Annotated[Path | None, typer.Option(help="Where to write, instead of models/.")] = None,
    part: Annotated[
        list[str] | None, typer.Option(help=f"Make only this: {', '.join(PARTS)}. May be repeated.")
    ] = None,
    edition: Annotated[Edition, typer.Option(help="French: which data.")] = Edition.open,
    runs: Annotated[int, typer.Option(min=1, help="How often to train each LSTM.")] = 1,
    preset: Annotated[str | None, typer.Option(help="Serbian: the training regime.")] = None,
    code: Annotated[str, _of_file("What its addresses begin with, such as nl.", "TEXT")] = "",
    name: Annotated[str, _of_file("Its name in English, such as Dutch.", "TEXT")] = "",
    column: Annotated[
        list[str] | None, _of_file("A column by heading or number: noun=Ord.", "WHAT=HEADING")
    ] = None,
    article: Annotated[list[str] | None, _of_file("Such as c=en.", "GENDER=WORD")] = None,
    gender_name: Annotated[list[str] | None, _of_file("Such as 1/2=people.", "GENDER=NAME")] = None,
    skip_gender: Annotated[list[str] | None, _of_file("Leave out its nouns.", "GENDER")] = None,
    encoding: Annotated[str | None, _of_file("If it is misread, such as cp1251.", "TEXT")] = None,
    left_out: Annotated[Path | None, _of_file("List unused rows here, as CSV.", "FILE")] = None,
    licence: Annotated[str, _of_file("The file's licence, for the About page.", "TEXT")] = "",
    grammar: Annotated[Path | None, _of_file("Its determiners and so on, in TOML.", "FILE")] = None,
    case: Annotated[list[str] | None, _of_file("Each case of that grammar.", "NAME")] = None,
) -> None:
    """Train a language's study and whatever its export lacks, or a whole export from a file."""
    options = Options(edition, runs, preset)
    chosen = [each for each in SHIPPED.values() if source in (each.slug, each.code, "all")]
    try:
        if chosen and not (code or name):
            return _train_shipped(chosen, out, part or (), options)
        if not Path(source).exists():
            raise BadInput(f"There is no file {source}. Give one, or {_NAMES} or all.")
        if not (code and name.strip() and out):
            raise BadInput(
                "A file needs all of --code, --name and --out: --code nl --name Dutch --out mine."
            )
        if part or preset or edition != Edition.open:
            raise BadInput("A file is trained whole, without --part, --edition or --preset.")
        request = custom.Request(
            Path(source),
            code,
            name.strip(),
            out,
            _pairs("--column", column),
            _pairs("--article", article),
            _pairs("--gender-name", gender_name),
            skip_gender or (),
            encoding,
            left_out,
            licence,
            grammar,
            case or (),
        )
        train_file(request, options, f"python -m scripts.train {shlex.join(sys.argv[1:])}")
    except BadInput as refusal:
        typer.echo(refusal, err=True)
        raise typer.Exit(2) from None


if __name__ == "__main__":
    # It quotes a file's cells, whose letters a pipe's code page may lack.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    typer.run(main)
