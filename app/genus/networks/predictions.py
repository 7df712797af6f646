"""What the LSTMs predicted for the nouns that they were not trained on."""

import io

import numpy as np
from numpy.typing import NDArray

from genus.exports import Export, cached_on_export

PREDICTIONS = "predictions.npz"
# What a sound model says of a noun that has no transcription.
NO_PREDICTION = -1


class Predictions:
    def __init__(self, export: Export) -> None:
        with np.load(io.BytesIO(export.read(PREDICTIONS))) as arrays:
            # Each held-out noun's row in the lexicon, and whether it is for testing or validation.
            self.rows: NDArray[np.int32] = arrays["rows"]
            self.is_test: NDArray[np.bool_] = arrays["is_test"]
            # Genders are indices into `Language.genders`.
            self.truth: NDArray[np.int8] = arrays["truth"]
            models = [name.split()[1] for name in arrays if name.startswith("predicted ")]
            # Model -> (run, noun) predicted gender, for twins too. Run 0 is the one that is served.
            self.predicted = {model: arrays[f"predicted {model}"] for model in models}
            # Model -> the probability that run 0 gave to its prediction.
            self.strength = {model: arrays[f"strength {model}"] for model in models}


predictions_of = cached_on_export(Predictions)
