"""Sections 4.2.1 and 4.2.2: which nouns the models get wrong, together and apart."""

from collections.abc import Container, Iterable, Sequence
from typing import Any

import pandas as pd

from app.lexicon import Entry
from scripts.french.nouns import BACKWARD, FORWARD, by_gender

# Longer nouns are pooled with these, as few errors are that long.
LONGEST = {"spelling": 10, "sound": 8}
CONTRASTS = (("ette", "ɛt"), ("ée", "e"))
_FEWEST_ERRORS = 10
_EXAMPLES = 3


def _formations(nouns: pd.DataFrame) -> dict[str, int]:
    return {str(name): int(count) for name, count in nouns.formation.value_counts().items()}


def shared(test: pd.DataFrame, wrong: pd.DataFrame) -> dict[str, Any]:
    """Table 3: the nouns that both backward models miss, by word formation."""
    missed = test[wrong[list(BACKWARD.values())].all(axis=1)]
    return {"n": len(missed), "errors": _formations(missed), "test": _formations(test)}


def _only(test: pd.DataFrame, wrong: pd.DataFrame, form: str) -> pd.DataFrame:
    """The nouns that the forward model of one form misses and the other's does not."""
    return test[wrong[FORWARD[form]] & (wrong[list(FORWARD.values())].sum(axis=1) == 1)]


def apart(test: pd.DataFrame, wrong: pd.DataFrame) -> dict[str, Any]:
    """Table 4, and the same errors by formation and by length."""
    result: dict[str, Any] = {
        "backward": int((wrong[list(BACKWARD.values())].sum(axis=1) == 1).sum())
    }
    for form in FORWARD:
        missed = _only(test, wrong, form)
        lengths = missed[form].map(len).clip(upper=LONGEST[form])
        result[form] = {
            **by_gender(missed),
            "formations": _formations(missed),
            "lengths": [{"length": n, **by_gender(group)} for n, group in missed.groupby(lengths)],
        }
    return result


def final_phonemes(
    test: pd.DataFrame, wrong: pd.DataFrame, may_name: Container[str]
) -> list[dict[str, Any]]:
    """Table 5: the errors of sound alone by last phoneme, the commonest first."""
    missed = _only(test, wrong, "sound").sort_values("frequency", ascending=False, kind="stable")
    rows = []
    for phoneme, count in missed.sound.str[-1].value_counts().items():
        group = missed[missed.sound.str[-1] == phoneme]
        named = group[[noun in may_name for noun in group.noun]]
        if count >= _FEWEST_ERRORS:
            rows.append({
                "phoneme": phoneme,
                "errors": by_gender(group),
                "nouns": by_gender(test[test.sound.str[-1] == phoneme]),
                "examples": {
                    "f": named.noun[named.feminine].head(_EXAMPLES).tolist(),
                    "m": named.noun[~named.feminine].head(_EXAMPLES).tolist(),
                },
            })  # fmt: skip
    return rows


def suffix_like(test: pd.DataFrame) -> dict[str, Any]:
    """How many unsuffixed nouns end in the letters of a suffix that some test noun has.

    As in Table 3, a noun is suffixed when that was the last step in forming it.
    """
    suffixed, plain = test[test.formation == "suffix"], test[test.formation != "suffix"]
    suffixes = suffixed["spelling suffix"].map("".join).value_counts()
    longer = tuple(suffix for suffix in suffixes.index if len(suffix) > 1)
    return {
        "unsuffixed": len(plain),
        "share": plain.noun.str.endswith(tuple(suffixes.index)).mean(),
        "share_of_two_letters_or_more": plain.noun.str.endswith(longer).mean(),
        "suffixed_feminine": suffixed.feminine.mean(),
    }


def _feminine(entries: Sequence[Entry]) -> dict[str, float]:
    feminine = sum(entry.genders == ("f",) for entry in entries)
    return {"nouns": len(entries), "feminine": feminine / len(entries)}


def contrasts(entries: Iterable[Entry]) -> list[dict[str, Any]]:
    """Endings that spelling keeps apart and sound does not. Nouns of two genders count too."""
    transcribed = [entry for entry in entries if entry.ipa]
    return [
        {
            "letters": letters,
            "sounds": sounds,
            "spelling": _feminine([it for it in transcribed if it.noun.endswith(letters)]),
            "sound": _feminine([it for it in transcribed if it.ipa.endswith(sounds)]),
        }
        for letters, sounds in CONTRASTS
    ]
