"""The count model and its test on simulated elections, where the truth is known."""

from dataclasses import replace
from statistics import median_high, median_low

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy import stats

from apura.stats.deviations import features, model
from apura.stats.deviations.composition import counting_variance, to_coordinates, to_counts
from apura.stats.deviations.field import make_field
from apura.stats.deviations.history import forecast, median_benchmark
from apura.stats.deviations.multiple import adjust
from apura.stats.deviations.nested import shared_shift
from apura.stats.deviations.null import fit_null
from apura.stats.deviations.options import Correction, Options, Transform
from apura.stats.deviations.power import SPLITS_MOVED, Scenario, plant, reach
from benchmarks.quiet_elections import TRANSFERS, move_voters

QUICK = settings(derandomize=True, max_examples=40, deadline=None)


def simulate(seed, size=600, groups=4):
    """Units along a line, with a wave of votes along it and nothing else; and their true means."""
    rng = np.random.default_rng(seed)
    electorate = np.exp(rng.normal(9, 1, size)).astype(int) + 300
    origin = rng.multinomial(electorate, rng.dirichlet([30, 30, 20, 3, 3, 6, 6], size))
    transfers = np.tile(TRANSFERS, (size, 1, 1))
    transfers[:, 5, :2] += 0.08 * np.sin(np.arange(size) / 5)[:, None] * [1, -1]
    units = move_voters(rng, origin, transfers, np.arange(size) * groups // size)
    return units, np.einsum("ij,ijk->ik", origin, transfers)


def moved(units, share, where, scenario=Scenario.VOTE_SHIFT):
    votes = np.round(share * units.second.sum(axis=1)) * where
    return replace(units, second=plant(units.second, scenario, 0, votes))


def flags(null, fit):
    return adjust(null.p_values(fit.scores()), Correction.BY) <= 0.05


@pytest.fixture(scope="module")
def fit():
    return model.fit(simulate(0)[0], Options())


@pytest.fixture(scope="module")
def null():
    fits = [model.fit(simulate(seed)[0], Options()) for seed in (1, 2, 3)]
    return fit_null(np.vstack([earlier.scores() for earlier in fits]))


@QUICK
@given(arrays(int, (3, 5), elements=st.integers(0, 10**6)), st.sampled_from(list(Transform)))
def test_coordinates_give_back_the_counts_zeros_included(counts, transform):
    counts[:, 0] += 1
    back = to_counts(to_coordinates(counts, transform), counts.sum(axis=1), transform)
    assert back == pytest.approx(counts, abs=1e-3)


@QUICK
@given(arrays(float, (3, 4), elements=st.floats(-5, 5)), st.sampled_from(list(Transform)))
def test_any_coordinates_give_counts_that_add_up(coordinates, transform):
    counts = to_counts(coordinates, np.array([1, 50, 10**6]), transform)
    assert counts.min() >= 0
    assert counts.sum(axis=1) == pytest.approx([1, 50, 10**6])


@pytest.mark.parametrize("transform", Transform)
def test_counting_variance_is_the_multinomials(transform):
    counts = np.array([4000.0, 3000, 2000, 400, 600])
    draws = np.random.default_rng(0).multinomial(10_000, counts / 10_000, 20_000)
    simulated = to_coordinates(draws, transform).var(axis=0)
    assert counting_variance(counts[None], transform)[0] == pytest.approx(simulated, rel=0.05)


def test_errors_come_close_to_those_of_the_true_means_and_neighbours_help(fit):
    units, truth = simulate(0)

    def error(means):
        return (np.abs(means - units.second) / units.second.sum(axis=1)[:, None])[:, :2].mean()

    core = model.fit(replace(units, field=None), Options())
    assert error(fit.expected.mean) < 1.25 * error(truth)
    assert error(fit.expected.mean) < 0.8 * error(core.expected.mean)


def test_regularised_counts_are_closer_to_the_truth_than_raw_ones(fit):
    truth = simulate(0)[1]
    regularised = fit.regularised()
    assert np.abs(regularised.mean - truth).mean() < 0.8 * np.abs(fit.units.second - truth).mean()
    assert ((regularised.low90 <= truth) & (truth <= regularised.high90)).mean() > 0.85


def test_intervals_hold_for_a_fresh_draw_of_the_same_election(fit):
    units, truth = simulate(0)
    signs = np.random.default_rng(0).choice([-1, 1], (len(truth), 1))
    fresh, expected = truth + signs * (units.second - truth), fit.expected
    covered = ((expected.low90 <= fresh) & (fresh <= expected.high90)).mean(axis=0)
    assert covered == pytest.approx([0.9] * 5, abs=0.05)


@pytest.mark.parametrize("scenario", Scenario)
def test_a_unit_neither_informs_its_own_prediction_nor_bends_its_neighbours(fit, scenario):
    unit = 100
    units = moved(fit.units, 0.12, np.arange(600) == unit, scenario)
    refit = model.fit(units, Options())
    assert refit.mean[unit] == pytest.approx(fit.mean[unit], abs=1e-10)
    assert np.abs(refit.scores()[unit]).max() > 10
    assert np.abs(refit.scores() - fit.scores())[[unit - 1, unit + 1]].max() < 1
    assert refit.regularised().mean[unit] == pytest.approx(
        units.second[unit], abs=0.01 * units.second[unit].sum()
    )
    quick = model.refit(fit, units.second, Options(), SPLITS_MOVED[scenario])
    assert quick.scores() == pytest.approx(refit.scores(), abs=0.25)


@settings(derandomize=True, max_examples=12, deadline=None)
@given(st.integers(0, 89), st.floats(0.005, 0.2), st.sampled_from(list(Scenario)), st.booleans())
def test_no_runoff_reaches_its_own_spread(unit, share, scenario, is_nested):
    units = replace(simulate(4, 90, 1)[0], parent=np.arange(90) // 5 if is_nested else None)
    before = model.fit(units, Options())
    after = model.fit(moved(units, share, np.arange(90) == unit, scenario), Options())
    assert after.spread[unit] == pytest.approx(before.spread[unit], rel=1e-9)
    assert after.mean[unit] == pytest.approx(before.mean[unit], abs=1e-9)


def test_a_held_out_group_informs_neither_its_means_nor_its_spreads(fit):
    group = fit.units.group
    before = model.fit(fit.units, Options(), group)
    after = model.fit(moved(fit.units, 0.03, group == 0), Options(), group)
    assert after.mean[group == 0] == pytest.approx(before.mean[group == 0], abs=1e-10)
    assert after.spread[group == 0] == pytest.approx(before.spread[group == 0], abs=1e-10)


@pytest.mark.parametrize("share_of_states", [1 / 4, 1])
def test_a_quarter_of_the_units_deviating_do_not_hide_one_another(fit, null, share_of_states):
    is_planted = (np.arange(600) % 4 == 0) & (np.arange(600) < 600 * share_of_states)
    units = moved(fit.units, 0.1, is_planted)
    is_planted &= (units.second != fit.units.second).any(axis=1)
    is_flagged = flags(null, model.fit(units, Options()))
    assert is_flagged[is_planted].mean() > 0.9
    assert not is_flagged[~is_planted].any()


def test_a_named_event_is_learned_and_does_not_hide_a_further_deviation(fit, null):
    has_event = np.arange(600) % 40 == 7
    units = moved(fit.units, 0.08, has_event, Scenario.TURNOUT_INFLATION)
    assert flags(null, model.fit(units, Options()))[has_event].mean() > 0.8
    named = replace(moved(units, 0.1, np.arange(600) == 7), events=has_event[:, None] * 1.0)
    is_flagged = flags(null, model.fit(named, Options()))
    assert (
        is_flagged[7] and is_flagged[has_event].mean() < 0.15 and not is_flagged[~has_event].any()
    )


@pytest.mark.parametrize("siblings", [2, 5, 60])
def test_a_shift_that_siblings_share_is_not_theirs_but_one_units_own_is(fit, null, siblings):
    parent = np.arange(600) // siblings
    units = replace(fit.units, parent=parent, field=make_field(parent))
    units = moved(units, 0.12, (parent == 1) | (np.arange(600) == 400))
    assert np.flatnonzero(flags(null, model.fit(units, Options()))).tolist() == [400]


@QUICK
@given(st.lists(st.tuples(st.integers(0, 3), st.floats(-50, 50)), min_size=1, max_size=20))
def test_the_shared_shift_is_the_siblings_median_nearest_to_zero(units):
    parent, error = map(np.array, zip(*units, strict=True))
    found = shared_shift(error, np.full(len(error), 1e-9), parent)
    for unit in range(len(error)):
        others = np.delete(error, unit)[np.delete(parent, unit) == parent[unit]].tolist() or [0]
        expected = np.clip(0, median_low(others), median_high(others))
        assert found[unit] == pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize("scenario", Scenario)
def test_the_reach_is_the_fewest_votes_that_get_the_p_value(fit, null, scenario):
    found = reach(fit, np.broadcast_to(null.limits(1e-5), (600, 2, 4)), scenario)
    is_open = null.p_values(fit.scores()) > 1e-5
    for favoured, votes in enumerate(found.needed.T):
        checked = is_open & np.isfinite(votes)
        enough, fewer = (
            null.p_values(fit.scores(plant(fit.units.second, scenario, favoured, moves)))[checked]
            for moves in (np.where(checked, votes, 0), np.where(checked, votes - 1, 0))
        )
        assert checked.mean() > 0.9 and enough.max() <= 1.0001e-5 and fewer.min() > 0.9999e-5


def test_the_spread_of_the_lead_is_that_of_simulated_coordinates(fit):
    few, rng = fit.take(np.arange(5)), np.random.default_rng(0)
    total = few.units.second.sum(axis=1)
    draws = [to_counts(rng.normal(few.mean, few.spread), total, few.transform) for _ in range(2000)]
    leads = np.array(draws)[:, :, 0] - np.array(draws)[:, :, 1]
    assert few.margin_spread() == pytest.approx(leads.std(axis=0), rel=0.06)


def test_the_median_benchmark_by_hand():
    history = np.array([[1, 2, 6], [4, np.nan, 8], [np.nan] * 3, [5, np.nan, np.nan]])
    median, half_width = median_benchmark(history, np.array([0, 0, 0, 1]))
    width = np.quantile([3, 1.5, 4.5, 4, 4], 0.9)
    assert median == pytest.approx([2, 6, np.nan, 5], nan_ok=True)
    assert half_width == pytest.approx([width, width, width, np.nan], nan_ok=True)


def test_the_forecasts_interval_includes_what_differs_between_elections():
    predictors = list(np.random.default_rng(0).normal(size=(3, 2000, 1)))
    changes = [2 * values + shock for values, shock in zip(predictors, (-2, 0, 2), strict=True)]
    predicted, half_width = forecast(predictors, changes, np.array([[1.0]]))
    assert predicted.item() == pytest.approx(2, abs=0.15)
    assert half_width.item() == pytest.approx(3, abs=0.2)


def test_an_unknown_covariate_takes_its_groups_mean_and_is_marked():
    values = np.array([[1.0], [3], [np.nan], [10], [np.nan]])
    filled = features.standardise(values, np.array([0, 0, 0, 1, 1]))[:, 0]
    assert filled == pytest.approx(stats.zscore([1, 3, 2, 10, 10]))
    marks = features.covariate_features(values, np.ones(5))[:, 1]
    assert marks.tolist() == [0, 0, 1, 0, 1]
