"""The figures that the paper's text states. Nothing is read off its charts."""

from typing import Any


def _f(ratio: float, df1: int, df2: int, below: float) -> dict[str, float]:
    return {"F": ratio, "df1": df1, "df2": df2, "below": below}


PUBLISHED: dict[str, Any] = {
    "lemmas": 407,
    "random": 300,
    "trained": 3274,
    "withheld": 60,
    "commonest": 1426,
    "genders": {"m": 0.4226, "f": 0.3685, "n": 0.2088},
    "meanings": {
        "animate": ("m", 0.8108),
        # "Over half".
        "abstract": ("f", None),
        "fruit": ("f", 0.7222),
        "vegetable": ("m", 0.65),
    },
    "trials": 3_000_000,
    "rate": 0.005,
    # To reach about 92% of the training forms.
    "trials_to_learn": {"gender": 800_000, "animacy": 900_000, "form": 1_000_000},
    "wrong_at_end": {"gender": 0, "animacy": 0.6, "form": 0.6},
    "slopes": {
        "r2": (0.80, 0.91),
        "model": _f(18.781, 2, 12, 0.001),
        "contrast": {"t": 3.527, "df": 12, "below": 0.01},
    },
    "errors": {
        "all": {
            "model": _f(31.591, 2, 12, 0.001),
            "gender": _f(39.745, 2, 24, 0.001),
            "interaction": _f(3.886, 4, 24, 0.05),
        },
        "no_accusative": {
            "model": _f(33.290, 2, 12, 0.001),
            "gender": _f(37.356, 2, 24, 0.001),
            "interaction": _f(3.698, 4, 24, 0.05),
        },
        "withheld": {
            "model": _f(5.539, 2, 12, 0.05),
            "gender": _f(18.753, 2, 24, 0.001),
            "interaction": {},
            "contrast": {},
        },
    },
    "last_phoneme": (0.62, 0.80),
    "generalisation": {"gender": 0.78, "animacy": 0.7233, "form": 0.6833},
}
