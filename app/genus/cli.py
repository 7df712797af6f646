"""The `genus` command. Each command imports what it needs, so that a look-up starts at once."""

import gc
import io
import os
import sys
from collections.abc import Collection
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import orjson
import typer
from typer import FileBinaryRead

from genus import __version__
from genus.exports import MODELS_VARIABLE, BrokenExport, Export, export_named, open_exports
from genus.refusals import BadInput

if TYPE_CHECKING:
    from genus.classroom.texts.reader import ReadText

cli = typer.Typer(
    help="Grammatical gender in seven languages, and in your own.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)

Lang = Annotated[str, typer.Argument(metavar="LANG", help="A code, such as fr or es.")]
Models = Annotated[
    Path | None,
    typer.Option(envvar=MODELS_VARIABLE, help="A language's folder, or a folder of languages."),
]
Size = Annotated[str, typer.Option(help="The cheat sheet: pocket, page, full or, in German, post.")]
Paper = Annotated[str, typer.Option(help="a4 or letter.")]
Instructions = Annotated[str, typer.Option(help="The language of a PDF's: english or taught.")]
PlainText = Annotated[FileBinaryRead, typer.Argument(help="Text, .srt or .vtt; - for stdin.")]
Encoding = Annotated[str | None, typer.Option(help="Where it is not found, as cp1250.")]
Script = Annotated[str, typer.Option(help="In Serbian: latin or cyrillic.")]
_out = partial(typer.Option, "--out", "-o")


def _kind(file: FileBinaryRead, out: Path | None, kinds: Collection[str]) -> str:
    """The kind of file to write, by the ending of OUT."""
    kind = out.suffix.lower()[1:] if out else "csv"
    if kind not in kinds:
        raise BadInput(f"OUT must end in one of: {', '.join(f'.{each}' for each in kinds)}.")
    if out and out.exists() and os.path.samestat(out.stat(), os.fstat(file.fileno())):
        raise BadInput("OUT is FILE itself, which would be overwritten. Choose another name.")
    return kind


def _tell(message: object) -> None:
    print(message, file=sys.stderr)


def _read(export: Export, file: FileBinaryRead, encoding: str | None) -> "ReadText":
    from genus.classroom.texts import MAX_BYTES, read_text, text_of

    read = read_text(export, text_of(export.language, file.read(MAX_BYTES + 1), encoding))
    if read.foreign:
        _tell(f"Paragraphs that seem to be in another language, and were skipped: {read.foreign}.")
    return read


def _version(asked: bool) -> None:
    if asked:
        print(f"genus {__version__}")
        own = os.environ.get(MODELS_VARIABLE)
        print("Exports:", *(it.name for it in open_exports(Path(own) if own else None).values()))
        raise typer.Exit


@cli.callback()
def options(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, help="Name this Genus and its exports.")
    ] = False,
) -> None:
    pass


@cli.command()
def serve(
    host: str = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    workers: Annotated[int, typer.Option(min=1)] = 1,
    models: Models = None,
    root_path: Annotated[str, typer.Option(help="The sub-path that a proxy strips.")] = "",
) -> None:
    """Serve the site."""
    # Starting up makes no garbage worth looking for. The server turns this on again.
    gc.disable()
    import uvicorn

    for export in open_exports(models).values():
        export.verify()
    if models:
        os.environ[MODELS_VARIABLE] = str(models)
    uvicorn.run(
        "genus.web.server:create_app",
        factory=True,
        host=host,
        port=port,
        workers=workers,
        root_path=root_path.rstrip("/"),
        # The log would keep what people type.
        access_log=False,
        ws="none",
    )


@cli.command()
def lookup(
    lang: Lang,
    words: Annotated[list[str], typer.Argument(metavar="WORD...")],
    json: Annotated[bool, typer.Option("--json", help="Print the API's objects.")] = False,
    models: Models = None,
) -> None:
    """Say the gender of each noun. Exits with 1 if one cannot be read."""
    from genus.lookup.answers import Unreadable, answer_all
    from genus.lookup.describing import describe
    from genus.lookup.records import records

    export = export_named(lang, models)
    if json:
        found = records(export, words, curves=True)
        sys.stdout.buffer.write(orjson.dumps(found, option=orjson.OPT_APPEND_NEWLINE))
        raise typer.Exit(any("error" in record for record in found))
    answers = answer_all(export, words)
    for answer in answers:
        if isinstance(answer, Unreadable):
            _tell(f"{answer.query!r}: {answer.error}")
        else:
            print(describe(export, answer))
    raise typer.Exit(any(isinstance(answer, Unreadable) for answer in answers))


@cli.command()
def curves(
    lang: Lang,
    file: Annotated[FileBinaryRead, typer.Argument(help="A string a line; - for stdin.")],
    model: Annotated[str, typer.Option(help="A sound model reads IPA.")] = "spelling-backward",
    training: Annotated[str, typer.Option(help="paper, for the French study's loss.")] = "",
    encoding: Encoding = None,
    models: Models = None,
) -> None:
    """Print each string's curve as tidy CSV. Strings are taken as they are given."""
    from genus.classroom.texts import MAX_BYTES, text_of
    from genus.explore.strings import curves_csv
    from genus.lookup.traces import exact_network

    export = export_named(lang, models)
    lines = text_of(export.language, file.read(MAX_BYTES + 1), encoding).splitlines()
    network = exact_network(export, model, training)
    sys.stdout.buffer.writelines(
        curves_csv(export, network, [*filter(None, map(str.strip, lines))])
    )


@cli.command("list")
def word_list(
    lang: Lang,
    file: Annotated[FileBinaryRead, typer.Argument(help="Text, CSV, TSV or xlsx; - for stdin.")],
    out: Annotated[Path | None, _out(help="Ends in .csv, .json, .pdf or .apkg.")] = None,
    column: Annotated[int | None, typer.Option(min=1, help="The nouns' column, from 1.")] = None,
    translations: Annotated[
        int | None, typer.Option(min=0, help="The translations' column; 0 for none.")
    ] = None,
    encoding: Encoding = None,
    size: Size = "page",
    paper: Paper = "a4",
    instructions: Instructions = "english",
    script: Script = "",
    models: Models = None,
) -> None:
    """Annotate a word list: CSV on standard output, or a file of the kind that OUT ends in."""
    from genus.classroom.files.limits import MAX_BYTES
    from genus.classroom.lists import KINDS, annotate, as_file, read_list

    export, kind = export_named(lang, models), _kind(file, out, KINDS)
    # Every row lives until the end, so looking for garbage among them would only cost time.
    gc.disable()
    words = read_list(export, file.read(MAX_BYTES + 1), column, encoding, translations)
    annotated = annotate(export, words, size)
    result = as_file(
        annotated, kind, paper=paper, instructions=instructions, script=script, tell=_tell
    )
    (out.write_bytes if out else sys.stdout.buffer.write)(result)


@cli.command()
def text(
    lang: Lang,
    file: PlainText,
    out: Annotated[Path | None, _out(help="Ends in .csv, .json or .pdf.")] = None,
    encoding: Encoding = None,
    size: Size = "page",
    paper: Paper = "a4",
    instructions: Instructions = "english",
    models: Models = None,
) -> None:
    """Find a text's nouns: CSV on standard output, or in OUT. A .pdf is a gap-fill with a key."""
    from genus.classroom.texts import KINDS, as_file
    from genus.classroom.texts.findings import described, findings_of
    from genus.classroom.texts.gap_fill import overflow

    export, kind = export_named(lang, models), _kind(file, out, KINDS)
    read = _read(export, file, encoding)
    for line in described(read, findings_of(read, size)):
        _tell(line)
    result = as_file(read, kind, size, paper, instructions)
    (out.write_bytes if out else sys.stdout.buffer.write)(result)
    if kind == "pdf" and (notice := overflow(read)):
        _tell(notice)


@cli.command()
def check(
    lang: Lang,
    file: PlainText,
    as_json: Annotated[bool, typer.Option("--json", help="Print the API's object.")] = False,
    encoding: Encoding = None,
    models: Models = None,
) -> None:
    """Find, correct and explain the wrong articles and endings of a text."""
    from genus.classroom.texts.findings import described, findings_of
    from genus.classroom.texts.records import check_record

    read = _read(export_named(lang, models), file, encoding)
    if as_json:
        print(orjson.dumps(check_record(read), option=orjson.OPT_INDENT_2).decode())
    else:
        print("\n".join(described(read, findings_of(read))) or "No mistake was found.")


@cli.command()
def sheet(
    lang: Lang,
    out: Annotated[Path, _out(help="The PDF to write.")],
    size: Size = "page",
    paper: Paper = "a4",
    script: Script = "",
    models: Models = None,
) -> None:
    """Write a cheat sheet as a PDF."""
    from genus.sheets.handout import sheet_pdf

    if out.suffix.lower() != ".pdf":
        raise BadInput(f"A cheat sheet is a PDF, so OUT must end in .pdf. {out} was left alone.")
    out.write_bytes(sheet_pdf(export_named(lang, models), size, paper, script))


def main() -> None:
    # The matrices here are tiny; a pool of BLAS threads only costs start-up time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A pipe or file on Windows would get a code page, which lacks most languages' letters.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        cli()
    except (BadInput, BrokenExport, OSError) as fault:
        sys.exit(" ".join([str(fault), *getattr(fault, "__notes__", ())]))


if __name__ == "__main__":
    main()
