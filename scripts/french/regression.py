"""The paper's two regressions. Both ask what entropy, log count and their product explain."""

from typing import Any

import numpy as np
import pandas as pd
import statsmodels.api as sm
from scipy.optimize import minimize_scalar

INDICES = np.linspace(1.05, 1.95, 19).round(2)


def design(entropy: "pd.Series[float]", count: "pd.Series[int]") -> pd.DataFrame:
    raw = pd.DataFrame({"entropy": entropy, "frequency": np.log(count)})
    terms = (raw - raw.mean()) / raw.std()
    return terms.assign(interaction=terms.entropy * terms.frequency, intercept=1.0)


def _coefficients(fit: Any) -> dict[str, dict[str, float]]:
    low, high = fit.conf_int().T.to_numpy()
    table = {"value": fit.params, "error": fit.bse, "z": fit.tvalues, "p": fit.pvalues}
    rows = pd.DataFrame({**table, "low": low, "high": high})
    return {str(term): dict(row) for term, row in rows.iterrows()}


def logistic(outcome: "pd.Series[bool]", terms: pd.DataFrame) -> dict[str, dict[str, float]]:
    return _coefficients(sm.Logit(outcome.astype(float), terms).fit(disp=False))


def _profile_likelihood(fit: Any) -> float:
    """The log-likelihood at the best scale. statsmodels' own uses a moment estimate of it."""
    start = np.log(fit.scale)
    best = minimize_scalar(
        lambda log_scale: -fit.family.loglike(fit.model.endog, fit.mu, scale=np.exp(log_scale)),
        bounds=(start - 3, start + 3),
        options={"xatol": 1e-3},
    )
    return float(-best.fun)


def tweedie(outcome: "pd.Series[float]", terms: pd.DataFrame) -> dict[str, Any]:
    """A Tweedie GLM with a log link, at the likeliest index between 1 and 2."""
    fits = {
        float(index): sm.GLM(outcome, terms, sm.families.Tweedie(var_power=index)).fit()
        for index in INDICES
    }
    index = max(fits, key=lambda each: _profile_likelihood(fits[each]))
    return {"index": index, "coefficients": _coefficients(fits[index])}
