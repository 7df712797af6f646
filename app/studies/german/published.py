"""The figures that the post's text states. Pairs of accuracies are (by use, by noun)."""

from typing import Any

PUBLISHED: dict[str, Any] = {
    "table": {"nouns": 10_406, "forms": 13_224, "tokens": 2_537_633, "excluded": 5},
    # Noun -> matched forms, tokens.
    "commonest": {
        "Mann": (6, 43_862), "Zeit": (2, 28_587), "Frau": (2, 27_389), "Gott": (4, 23_535),
        "Haus": (5, 22_513), "Jahr": (4, 22_205), "Freund": (4, 19_392), "Kind": (4, 19_155),
        "Vater": (4, 18_187), "Geld": (3, 16_507), "Sir": (1, 15_562), "Mutter": (3, 14_716),
    },
    # Gender -> count, share. The references are those of Fedden et al., as the post quotes them.
    "genders": {
        "nouns": {"m": (4_252, 0.409), "f": (4_065, 0.391), "n": (2_089, 0.201)},
        "tokens": {"m": (1_007_487, 0.397), "f": (976_315, 0.385), "n": (553_831, 0.218)},
    },
    "reference": {
        "nouns": {"m": (10_866, 0.36), "f": (13_766, 0.45), "n": (5_944, 0.19)},
        "tokens": {"m": (380_770, 0.35), "f": (447_048, 0.42), "n": (248_147, 0.23)},
    },
    "rich_model": 0.96,
    # Nouns, tokens, share of tokens.
    "core": (50, 460_443, 0.181),
    "rest": (10_356, 2_077_190, 0.819),
    # Nouns, tokens, and the share of tokens with the commonest gender.
    "meanings": {
        "calendar": (24, 9_096, 1.0),
        "direction": (4, 2_759, 1.0),
        "female person": (11, 12_379, 0.9),
        "male person": (17, 126_645, 0.999),
    },
    # Nouns, tokens, accuracies.
    "rules": {
        "ge-": (344, 76_421, 0.460, 0.398),
        "infinitive": (74, 19_881, 0.669, 0.689),
        "verb stem": (576, 278_386, 0.775, 0.724),
        "kn-": (32, 6_027, 0.675, 0.719),
        "one syllable": (895, 552_909, 0.779, 0.682),
        "dr-/tr-": (168, 27_748, 0.579, 0.530),
        "-ft/-xt": (119, 24_589, 0.756, 0.782),
        "-ur": (70, 11_608, 0.781, 0.714),
        "-et/-ett": (76, 8_846, 0.600, 0.789),
    },
    # Leaf budget -> median leaves, accuracies.
    "frontier": {
        2: (2, 0.649, 0.549), 3: (3, 0.714, 0.621), 4: (3, 0.716, 0.624), 5: (3, 0.716, 0.624),
        6: (6, 0.727, 0.638), 7: (6, 0.733, 0.645), 8: (8, 0.751, 0.666), 9: (9, 0.746, 0.674),
        **dict.fromkeys(range(10, 17), (9, 0.751, 0.675)),
    },
    "budget": 8,
    "tree": {
        "cues": (
            ("-e", "f"), ("-ung", "f"), ("male person", "m"), ("-ion", "f"), ("-heit", "f"),
            ("-keit", "f"), ("-ft/-xt", "f"),
        ),
        "default": "m",
    },
    "scores": {"baseline": (0.649, 0.549), "tree": (0.751, 0.666), "with_core": (0.797, 0.668)},
    # Noun -> tokens, for the twenty costliest mistakes but an obscenity.
    "mistakes": {
        "Feuer": 3_648, "Kraft": 3_610, "Licht": 3_531, "Geschäft": 3_458, "Team": 3_416,
        "Wahl": 3_320, "Person": 3_314, "Büro": 3_312, "Zukunft": 3_278, "Krankenhaus": 3_152,
        "Bein": 3_101, "Haar": 3_071, "Party": 2_883, "Wiedersehen": 2_786, "Gefängnis": 2_753,
        "Zeug": 2_736, "Ziel": 2_670, "Geheimnis": 2_637, "Flugzeug": 2_595,
    },
}  # fmt: skip
