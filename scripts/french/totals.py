"""python -m scripts.french.totals DIR: keep the totals of the paper's edition in models/."""

from pathlib import Path
from typing import Annotated

import typer

from genus.exports import BrokenExport, Export
from genus.guesser.results import RESULTS as GUESSER_RESULTS
from genus.languages import FRENCH
from genus.locations import MODELS
from genus.studies.french import results as french
from genus.studies.guesser import PAPER_RESULTS
from scripts.export import Part, write_part

# Part -> its file of totals, that file's name in models/, and the part whose settings made it.
_COPIED = {
    "study": (french.RESULTS, french.PAPER_RESULTS, "networks"),
    "guesser": (GUESSER_RESULTS, PAPER_RESULTS, "guesser"),
}
_FLAG = "--edition paper"
_COMMAND = (
    f"python -m scripts.train french {_FLAG} --runs 10 "
    "&& python -m scripts.french.totals build/paper"
)


def main(
    paper: Annotated[Path, typer.Argument(help="Where --edition paper wrote its export.")],
    out: Annotated[Path, typer.Option(help="The folder of exports to write to.")] = MODELS,
) -> None:
    """Copy the totals of the study, the guesser or both, whichever were trained.

    The paper's nouns and networks may not be shipped.
    """
    source, target = (Export(FRENCH, folder / FRENCH.code) for folder in (paper, out))
    try:
        source.check("lexicon")
        made = [name for name in _COPIED if name in source.parts] or ["study"]
        for name in made:
            source.check(name)
    except BrokenExport as fault:
        raise typer.BadParameter(str(fault)) from None
    if _FLAG not in source.parts["lexicon"].command:
        raise typer.BadParameter(f"{paper} holds the open edition, not the paper's")
    before = target.parts["paper"] if target.is_sound("paper") else None
    files = {file: target.read(file) for file in before.files} if before else {}
    settings = dict(before.settings) if before else {}
    for file, copy, maker in map(_COPIED.__getitem__, made):
        files[copy], settings[maker] = source.read(file), source.parts[maker].settings
    part = Part(files, settings, sources=source.parts["lexicon"].sources, from_lexicon=False)
    write_part(target, "paper", part, _COMMAND)
    print(f"Copied the totals of the paper's {' and '.join(made)} to {target.folder}.")


if __name__ == "__main__":
    typer.run(main)
