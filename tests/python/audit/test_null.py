"""The null of ordinary units and the test of an election's spread, where the truth is known."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from apura.audit.screening import NullSource, screen
from apura.audit.screening.checks import power_rows
from apura.audit.screening.verdicts import precedent_rows
from apura.audit.screening.widths import width_rows
from apura.audit.settings import AuditSettings
from apura.stats.deviations.null import added_scale_variance, fit_null, fit_tail
from benchmarks.quiet_elections import false_alarms, scored, simulate

SIZE = 400
EVERYONE = np.ones(SIZE, bool)


@pytest.fixture(scope="module")
def elections():
    rng = np.random.default_rng(0)
    return [scored(simulate(rng, SIZE, 4), year) for year in (2010, 2014, 2018, 2022)]


@pytest.mark.parametrize("degrees", [4, 8, 20])
def test_the_tail_is_the_ordinary_units_whatever_events_lie_beyond(degrees):
    ordinary = stats.t(degrees, scale=0.9)
    tail = fit_tail(np.r_[ordinary.rvs(400_000, random_state=0), np.linspace(6, 30, 8000)])
    for p_value in (0.05, 1e-3, 1e-6):
        assert tail.limit(p_value) == pytest.approx(ordinary.isf(p_value / 2), rel=0.08)


def test_few_earlier_scores_give_a_longer_tail():
    scores = np.random.default_rng(0).normal(size=20_000)
    assert fit_tail(scores[:200]).limit(1e-5) > 1.3 * fit_tail(scores).limit(1e-5) > 1.3 * 4.4


def test_each_side_of_turnout_has_its_own_tail_and_the_finalists_share_one():
    rng = np.random.default_rng(0)
    skewed = np.r_[np.abs(rng.standard_t(4, (20_000, 4))), -np.abs(rng.normal(size=(20_000, 4)))]
    below, above = fit_null(skewed).limits(1e-5)
    assert above[0] == -below[0] and (above[1:] > -2 * below[1:]).all()


@pytest.mark.parametrize("is_dependent", [False, True])
def test_joint_p_values_hold_far_past_the_sample(is_dependent):
    scores = stats.t(6).rvs((1_200_000, 4), random_state=0)
    if is_dependent:
        scores = stats.multivariate_t(shape=np.eye(4) / 2 + 0.5, df=6, seed=0).rvs(len(scores))
    parts = zip(np.split(scores[:200_000], 10), np.split(scores[200_000:], 10), strict=True)
    p_values = np.concatenate([fit_null(earlier).p_values(later) for earlier, later in parts])
    for limit in (0.05, 1e-2, 1e-3, 1e-4):
        assert (0.5 if is_dependent else 0.75) < (p_values < limit).mean() / limit < 1.3


def test_p_values_allow_for_a_spread_learned_from_few_units():
    rng = np.random.default_rng(0)
    earlier, later = rng.standard_t(10, (2, 200_000, 4))
    added = added_scale_variance(20, [5570])
    later *= rng.lognormal(0, added**0.5, later.shape)
    assert (fit_null(earlier).p_values(later) < 1e-3).mean() > 2.5e-3
    assert (fit_null(earlier, added).p_values(later) < 1e-3).mean() < 1.2e-3
    assert added_scale_variance(5570, [5565, 92]) == 0


def test_a_count_that_was_always_predicted_exactly_leaves_the_others_tested():
    scores = np.random.default_rng(0).normal(size=(4000, 4)) * [1, 1, 0, 1]
    p_values = fit_null(scores[:2000]).p_values(scores[2000:])
    assert (p_values < 0.05).mean() == pytest.approx(0.05, abs=0.02)


@pytest.mark.parametrize(("size", "states", "count"), [(75, 1, 40), (1000, 5, 8)])
def test_simulated_elections_with_no_event_stay_quiet(size, states, count):
    found = false_alarms(np.random.default_rng(1), count, size, states, 6)
    assert found["Any flag"] <= 0.05 and 0.02 < found["p < 0.05"] < 0.065


def test_a_known_event_is_kept_out_of_the_null_and_counted_in_history(elections):
    *earlier, now = elections
    has_event, past = np.arange(SIZE) < 80, earlier[0]
    strayed = replace(past.fit, mean=past.fit.mean + 3 * past.fit.spread * has_event[:, None])
    known, unknown, absent = (
        screen(now, EVERYONE, [first, *earlier[1:]], AuditSettings())
        for first in (
            replace(past, fit=strayed, has_event=has_event),
            replace(past, fit=strayed),
            replace(past, has_event=has_event),
        )
    )
    assert known.p_values == pytest.approx(absent.p_values)
    assert (unknown.p_values < 0.1).sum() < 0.7 * (known.p_values < 0.1).sum()
    [null], counts = known.reference.nulls, precedent_rows(known).query("earlier_year == 2010")
    as_far = null.p_values(strayed.scores()) <= known.p_values[:, None]
    assert counts["strayed_as_far"].tolist() == as_far.sum(axis=1).tolist()


def test_without_history_no_municipality_is_part_of_its_own_null(elections):
    now = replace(
        elections[0], ids=elections[0].ids.assign(municipality_id_tse=np.arange(SIZE) // 8)
    )
    assert screen(now, EVERYONE, [], AuditSettings()).reference is None
    wider = replace(now.fit, spread=now.fit.spread / np.where(np.arange(SIZE) < 7, 2, 1)[:, None])
    before, after = (
        screen(replace(now, fit=fit), EVERYONE, [], AuditSettings(), is_nested=True)
        for fit in (now.fit, wider)
    )
    assert before.reference.source == NullSource.OTHER_MUNICIPALITIES
    assert before.p_values[7] == after.p_values[7] and before.p_values[8] != after.p_values[8]


def test_a_unit_that_is_already_flagged_is_no_trial_of_power(elections):
    *earlier, now = elections
    far = replace(
        now.fit, mean=now.fit.mean + 20 * now.fit.spread * (np.arange(SIZE) < 40)[:, None]
    )
    power = power_rows(screen(replace(now, fit=far), EVERYONE, earlier, AuditSettings()))
    least = power.query("size_per_100_electors == 0.5")
    assert len(least) == 4 and set(least["trials"]) == {2 * 360} and least["power"].max() < 0.05


def test_noise_in_every_unit_of_a_state_shows_in_its_spread(elections):
    *earlier, now = elections
    assert not width_rows(screen(now, EVERYONE, earlier, AuditSettings()))["is_wide"].any()
    units, noise = now.fit.units, np.random.default_rng(0).normal(0, 0.04, SIZE)
    votes = np.round(noise * units.second.sum(axis=1) * (units.group == 2))
    noisy = scored(replace(units, second=units.second + np.outer(votes, [1, -1, 0, 0, 0])), 2022)
    wide = width_rows(screen(noisy, EVERYONE, earlier, AuditSettings())).query("is_wide")
    assert wide[["area", "split", "earlier_year"]].values.tolist() == [
        ["2", "finalist_shift", 2018]
    ]
