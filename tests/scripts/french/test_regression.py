import numpy as np
import pandas as pd
import pytest

from scripts.french.regression import design, logistic, tweedie

EFFECTS = pd.Series({"entropy": 0.4, "frequency": -0.2, "interaction": 0.25, "intercept": -0.5})


@pytest.fixture
def random():
    return np.random.default_rng(0)


@pytest.fixture
def terms(random):
    return design(pd.Series(random.random(2000)), pd.Series(random.integers(2, 300, 2000)))


def values(coefficients):
    return {term: it.value for term, it in coefficients.items()}


def test_terms_are_standardised_before_they_are_multiplied():
    terms = design(pd.Series([0.0, 0.5, 1.0]), pd.Series([100, 10, 1]))
    expected = np.array([[-1, 1, -1, 1], [0, 0, 0, 1], [1, -1, -1, 1]])
    assert terms.to_numpy() == pytest.approx(expected)


@pytest.mark.parametrize("index", [1.3, 1.7])
def test_a_tweedie_glm_recovers_known_effects_and_their_index(random, terms, index):
    terms = terms[:600]
    # A Tweedie variable is the sum of a Poisson number of gamma variables.
    mean, scale = np.exp(terms @ EFFECTS).to_numpy(), 0.6
    counts = random.poisson(mean ** (2 - index) / (scale * (2 - index)))
    shape = counts * (2 - index) / (index - 1)
    outcome = pd.Series(random.gamma(shape, scale * (index - 1) * mean ** (index - 1)))
    assert (outcome == 0).any()
    fit = tweedie(outcome, terms)
    assert fit[0] == pytest.approx(index, abs=0.051)
    assert values(fit[1]) == pytest.approx(EFFECTS.to_dict(), abs=0.1)


def test_a_logistic_regression_recovers_known_effects(random, terms):
    outcome = random.random(len(terms)) < 1 / (1 + np.exp(-(terms @ EFFECTS)))
    found = logistic(outcome, terms)
    assert values(found) == pytest.approx(EFFECTS.to_dict(), abs=0.13)
    assert found["entropy"].low > 0 > found["frequency"].high
