"""The paper's figures: only those that its text states."""

from typing import Any

PUBLISHED: dict[str, Any] = {
    "sizes": {
        "train": {"f": 8452, "m": 11452},
        "validation": {"f": 2109, "m": 2867},
        "test": {"f": 1659, "m": 2873},
    },
    "accuracy": {"spelling": "above 90%", "sound": "81–82%"},
    "agreement": {
        "all_right": 3211,
        "disagree": 818,
        "unanimous": 0.74,
        "majority": 0.91,
        "spelling_pair": 0.94,
        "across_forms": (0.83, 0.86),
    },
    "runs": {
        "spelling-backward": {"mean": 423, "median": 421.5, "always": 179, "share": 0.42},
        "sound-backward": {"mean": 902.5, "median": 884, "always": 347, "share": 0.38},
    },
    # The share of errors that are feminine nouns.
    "direction": {
        "spelling-backward": {"share": 0.51, "p": "0.36"},
        "spelling-forward": {"share": 0.59, "p": "0.003"},
        "sound-backward": {"share": 0.60, "p": "< 0.001"},
        "sound-forward": {"share": 0.65, "p": "< 0.001"},
    },
    "shared": {
        "n": 242,
        # Share of the test set, share of the errors, and their ratio.
        "formations": {
            "simplex": (0.43, 0.66, 1.53),
            "suffix": (0.37, 0.11, 0.30),
            "nonconcat": (0.02, 0.07, 3.50),
            "conversion": (0.10, 0.07, 0.70),
            "polylexical": (0.05, 0.06, 1.20),
            "prefix": (0.02, 0.03, 1.50),
        },
    },
    "apart": {
        "backward": 719,
        "spelling": {"f": 57, "m": 109, "formations": {"simplex": 0.70}},
        "sound": {
            "f": 362,
            "m": 239,
            "formations": {"simplex": 0.57, "conversion": 0.22, "suffix": 0.12},
        },
    },
    # The share of errors that are masculine nouns, by length.
    "lengths": {
        "spelling": {4: "58%", 8: "over 70%", 9: "over 70%", 10: "over 70%"},
        "sound": {**dict.fromkeys((2, 3, 4, 5), "about 30–40%"), 6: "56%"},
    },
    "long_from": {"spelling": 8, "sound": 6},
    "phonemes": {"ʁ": 0.69, "p": 0.93},
    "suffix_like": {"share": 0.61, "suffixed_feminine": 0.43},
    "contrasts": {"ette": 0.94, "ɛt": 0.84, "ée": 0.93, "e": 0.502},
    "rivals_part_at": 3,
    "dispersion": {
        1: {"entropy": 0.3502, "frequency": 0.2978, "interaction": 0.5888},
        2: {"entropy": 0.3573, "frequency": 0.0392, "interaction": 0.3064},
        3: {"entropy": 0.3706, "frequency": 0.0909, "interaction": 0.1636},
        4: {"entropy": 0.1989, "frequency": 0.0761, "interaction": 0.0720},
    },
    "suffixes": {
        "alone": 1347,
        "frequent": 1979,
        "frequent_from": 10,
        "frequent_share": 0.80,
        "coefficients": {
            "intercept": -0.2190,
            "entropy": -0.3863,
            "frequency": 1.5730,
            "interaction": -0.2644,
        },
    },
}

# Not in the text: measured on the predictions and curves that the authors released.
RELEASED: dict[str, Any] = {
    "accuracy": {
        "spelling-backward": 0.905,
        "spelling-forward": 0.901,
        "sound-backward": 0.820,
        "sound-forward": 0.805,
    },
    "disagree": 1155,
    "shared": 260,
    "dispersion_gap": 0.15,
}

# The nouns that the paper names as errors of the forward sound model.
NAMED_ERRORS = frozenset(
    "chausse passe glisse vis sas strass coule pelle malle val rôle fil latte flotte tarte luth "
    "but cour part foire hype guêpe taupe rituel pluriel noisette année".split()
)
