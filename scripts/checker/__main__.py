"""python -m scripts.checker LANG...: what the checker finds, and how often wrongly."""

from pathlib import Path
from typing import Annotated

import typer

from genus.exports import MODELS_VARIABLE, open_exports
from scripts.checker import keys, measures
from scripts.checker.grammalecte import grammalecte_checker
from scripts.data.learners import essays
from scripts.data.treebanks import TEST, TRAINING, Part, sentences_of
from scripts.intervals import print_scores

_PLANTED = {
    "DET": "a determiner of the wrong gender",
    "ADJ": "an adjective put in the first gender",
}


def main(
    codes: Annotated[list[str], typer.Argument(metavar="LANG...", help=", ".join(TEST))],
    test: Annotated[
        bool, typer.Option(help="Score the test data, not the validation data")
    ] = False,
    peer: Annotated[bool, typer.Option(help="Score Grammalecte too, in French")] = False,
    models: Annotated[Path | None, typer.Option(envvar=MODELS_VARIABLE)] = None,
) -> None:
    part: Part = "test" if test else "validation"
    for code in codes:
        export = open_exports(models)[code]
        # The later files have speech, or Croatian.
        sentences = sentences_of(code, part, TRAINING[code][:1])
        checkers = {code: measures.genus_checker(export)}
        if peer and code == "fr" and (other := grammalecte_checker()):
            checkers["Grammalecte"] = other
        rows = essays(code, part)
        gaps = keys.in_edited_text(export, sentences) | (
            keys.in_essays(export, rows) if rows else {}
        )
        print_scores(f"{code}, gap-fill", gaps)
        for title, check in checkers.items():
            scores = measures.on_essays(check, rows) if rows else {}
            for word_class, name in _PLANTED.items():
                mistakes = measures.planted(export, sentences, word_class)
                scores[name] = measures.on_planted(check, mistakes)
            print_scores(title, scores)
            rate = {name: 1000 * each for name, each in measures.alarms(check, sentences).items()}
            print(
                "  findings in 1,000 words: {accuracy:.1f} ({low:.1f} to {high:.1f})".format(**rate)
            )


if __name__ == "__main__":
    typer.run(main)
