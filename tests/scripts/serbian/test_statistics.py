import numpy as np
import pandas as pd
import pytest
from msgspec import to_builtins
from scipy import special, stats
from statsmodels.formula.api import ols

from scripts.serbian.statistics import contrast, logistic_fit, mixed, one_way

VALUES = np.random.default_rng(0).normal(size=(3, 5, 3)) + np.arange(9).reshape(3, 1, 3) ** 2 / 30


def frame():
    model, run, gender = np.indices(VALUES.shape).reshape(3, -1)
    return pd.DataFrame(
        {"model": model, "run": model * 5 + run, "gender": gender, "y": VALUES.flat}
    )


def test_one_way_is_scipys():
    expected = stats.f_oneway(*VALUES[..., 0])
    assert to_builtins(one_way(VALUES[..., 0])) == pytest.approx(
        {"F": expected.statistic, "df1": 2, "df2": 12, "p": expected.pvalue}
    )


def test_the_contrast_is_a_regression_coefficient():
    fit = ols("y ~ C(model, Treatment(2))", frame().query("gender == 0")).fit()
    assert to_builtins(contrast(VALUES[..., 0], 1, 2)) == pytest.approx(
        {"t": fit.tvalues.iloc[2], "df": 12, "p": fit.pvalues.iloc[2]}
    )


def test_the_mixed_design_is_a_comparison_of_nested_models():
    interaction = " + ".join(f"I((model == {m}) & (gender == {g}))" for m in (1, 2) for g in (1, 2))
    runs, gender, both = (
        ols(f"y ~ C(run){terms}", frame()).fit()
        for terms in ("", " + C(gender)", f" + C(gender) + {interaction}")
    )
    found = mixed(VALUES)
    assert (found["interaction"].df1, found["interaction"].df2) == (4, 24)
    assert pytest.approx(both.compare_f_test(gender)[0]) == found["interaction"].F
    assert pytest.approx((runs.ssr - gender.ssr) / 2 / both.mse_resid) == found["gender"].F


def test_runs_that_never_differ_show_no_effect():
    assert {test.p for test in mixed(np.zeros((3, 5, 3))).values()} == {1}


def test_a_logistic_curve_gives_back_its_slope():
    trials = np.arange(1.0, 16)
    assert logistic_fit(trials, special.expit(0.8 * trials - 5)) == pytest.approx((0.8, 1))
