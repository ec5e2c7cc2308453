"""Corrections for many tests, against statsmodels and closed forms."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from statsmodels.stats.multitest import multipletests

from apura.stats.deviations.multiple import adjust, critical_p_value
from apura.stats.deviations.options import Correction

QUICK = settings(derandomize=True, max_examples=40, deadline=None)
P_VALUES = st.lists(st.floats(1e-9, 1), min_size=1, max_size=30).map(np.array)


@QUICK
@given(P_VALUES, st.sampled_from([("by", "fdr_by"), ("bh", "fdr_bh"), ("holm", "holm")]))
def test_corrections_match_statsmodels_and_skip_untested_units(p_values, names):
    found = adjust(np.r_[np.nan, p_values], Correction(names[0]))
    assert np.isnan(found[0])
    assert found[1:] == pytest.approx(multipletests(p_values, method=names[1])[1])


def test_local_fdr_is_one_over_the_mixtures_density():
    rng = np.random.default_rng(0)
    p_values = np.r_[rng.uniform(size=90_000), rng.uniform(0, 0.01, 10_000)]
    found = adjust(p_values, Correction.LOCAL_FDR)
    assert np.median(found[p_values < 0.01]) == pytest.approx(1 / 10.9, rel=0.05)
    assert found[p_values > 0.05].min() > 0.9


@pytest.mark.parametrize("correction", Correction)
def test_the_critical_p_value_of_a_lone_flag(correction):
    dependence = sum(1 / rank for rank in range(1, 93)) if correction == Correction.BY else 1
    found = critical_p_value(np.linspace(0.1, 1, 92), correction, 0.05)
    assert found == pytest.approx(0.05 / 92 / dependence)
