import numpy as np
import torch

from app.guesser.features import features_of
from app.guesser.relatives import Kin
from app.guesser.spellings import as_keys, spell
from app.languages import FRENCH
from scripts.guesser.network import CutNetwork, Recipe, stacked
from scripts.guesser.new_compounds import new_compounds

MASCULINE = ["jour", "porte-plume", "porte-monnaie", "porte-jour", "demi-jour", "pare-brise"]
FEMININE = ["plume", "monnaie", "brise", "demi-plume", "demi-monnaie"]
GENDERS = np.array([0] * len(MASCULINE) + [1] * len(FEMININE), np.int8)
KIN = Kin(spell(FRENCH, MASCULINE + FEMININE), GENDERS, 2)


def test_only_a_first_word_that_overrules_its_last_word_gets_new_compounds():
    words, genders = new_compounds(KIN, seed=0)
    expected = spell(FRENCH, [f"porte-{noun}" for noun in ("jour", "plume", "monnaie", "brise")])
    assert set(as_keys(words.forward)) == set(as_keys(expected.forward))
    assert genders.tolist() == [0] * len(words)


@torch.inference_mode()
def test_stacked_networks_give_the_mean_of_their_logits():
    torch.manual_seed(0)
    features = features_of(KIN, KIN.nouns)
    networks = [CutNetwork(features, 2, Recipe()).eval() for _ in range(3)]
    *inputs, _ = map(torch.from_numpy, features)
    mean = torch.stack([network(*inputs) for network in networks]).mean(0)
    torch.testing.assert_close(stacked(networks)(*inputs), mean)
