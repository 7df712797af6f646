"""python -m scripts.data LANG: rebuild a lexicon from its sources."""

from pathlib import Path
from typing import Annotated

import typer

from genus.exports import Export
from genus.locations import MODELS
from scripts.data.building import SHIPPED, lexicon_from_sources
from scripts.export import write_part


def main(
    lang: Annotated[str, typer.Argument(help=", ".join(SHIPPED))],
    out: Annotated[Path, typer.Option(help="The folder of exports to write to.")] = MODELS,
) -> None:
    """Rebuild a language's lexicon from its pinned sources."""
    if lang not in SHIPPED:
        raise typer.BadParameter(f"choose from {', '.join(SHIPPED)}")
    language = SHIPPED[lang]
    part = lexicon_from_sources(language)
    command = f"python -m scripts.data {lang}"
    export = write_part(Export(language, out / lang), "lexicon", part, command)
    print(f"Wrote {part.settings['nouns']:,} nouns to {export.folder}.")
    if not all(map(export.is_sound, export.needed_parts)):
        print(f"Train the models on it with: python -m scripts.train {language.slug}")


if __name__ == "__main__":
    typer.run(main)
