"""python -m scripts.french.totals DIR: keep the totals of the paper's edition in models/."""

from pathlib import Path
from typing import Annotated

import typer

from app import guesser
from app.exports import BrokenExport, Export
from app.languages import FRENCH
from app.locations import MODELS
from app.studies import french
from app.studies.guesser import PAPER_RESULTS
from scripts.export import Part, write_part
from scripts.options import Edition

_COPIED = {french.RESULTS: french.PAPER_RESULTS, guesser.RESULTS: PAPER_RESULTS}


def main(
    paper: Annotated[Path, typer.Argument(help="Where --edition paper wrote its export.")],
    out: Annotated[Path, typer.Option(help="The folder of exports to write to.")] = MODELS,
) -> None:
    """Copy totals and coefficients only: the paper's nouns and networks may not be shipped."""
    source = Export(FRENCH, paper / FRENCH.code)
    try:
        source.check("study")
        source.check("guesser")
    except BrokenExport as fault:
        raise typer.BadParameter(str(fault)) from None
    if source.json(french.RESULTS)["edition"] != Edition.paper:
        raise typer.BadParameter(f"{paper} holds the open edition, not the paper's")
    part = Part(
        {name: source.read(file) for file, name in _COPIED.items()},
        {name: source.parts[name].settings for name in ("networks", "guesser")},
        source.parts["networks"].seed,
        source.parts["lexicon"].sources,
        from_lexicon=False,
    )
    command = (
        "python -m scripts.train french --edition paper --runs 10 "
        "&& python -m scripts.french.totals build/paper"
    )
    export = write_part(Export(FRENCH, out / FRENCH.code), "paper", part, command)
    print(f"Copied the totals of the paper's edition to {export.folder}.")


if __name__ == "__main__":
    typer.run(main)
