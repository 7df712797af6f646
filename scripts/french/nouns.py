"""The nouns of the study as a table, with what each network made of them."""

from collections.abc import Iterable

import pandas as pd

from genus.exports import Export
from genus.languages.letters import sounds
from genus.lexicon import Entry
from genus.networks.predictions import predictions_of
from genus.studies.french.results import Genders

# The two ways a noun is written down, and the model that reads each from its end.
BACKWARD = {"spelling": "spelling-backward", "sound": "sound-backward"}
FORWARD = {"spelling": "spelling-forward", "sound": "sound-forward"}


def _formation(entry: Entry) -> str:
    """In Échantinom's terms: the open lexicon says “compound” and “suffix on a verb”."""
    return entry.formation.partition(" ")[0].replace("compound", "polylexical")


def noun_table(entries: Iterable[Entry]) -> pd.DataFrame:
    """The nouns that have a split, indexed by lexicon row.

    `spelling` and `sound` are tuples of symbols, in the order they are written.
    """
    rows = {
        row: {
            "noun": entry.noun,
            "split": entry.split,
            "feminine": entry.gender == "f",
            "frequency": entry.frequency,
            "classroom": entry.classroom,
            "formation": _formation(entry),
            "suffixed": bool(entry.suffix),
            "spelling": tuple(entry.noun),
            "sound": sounds(entry.ipa),
            "spelling suffix": tuple(entry.suffix),
            "sound suffix": sounds(entry.suffix_ipa),
        }
        for row, entry in enumerate(entries)
        if entry.split
    }
    return pd.DataFrame.from_dict(rows, orient="index")


def mistakes(export: Export) -> dict[str, pd.DataFrame]:
    """Model -> (test noun's row, run) whether it was wrong. Run 0 is the one served."""
    held_out = predictions_of(export)
    chosen = held_out.is_test
    return {
        model: pd.DataFrame((predicted != held_out.truth).T[chosen], index=held_out.rows[chosen])
        for model, predicted in held_out.predicted.items()
    }


def by_gender(nouns: pd.DataFrame) -> Genders:
    feminine = int(nouns.feminine.sum())
    return Genders(feminine, len(nouns) - feminine)
