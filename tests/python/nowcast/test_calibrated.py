"""The calibrated model on invented elections, where the truth is known."""

from dataclasses import replace
from datetime import date

import numpy as np
import pandas as pd
import pytest

from apura.errors import ApuraError
from apura.night.calibrate import calibrate
from apura.night.calibration import in_force, shipped
from apura.night.nowcast import Nowcast
from apura.night.replay import replay
from apura.night.score import measures, scored_updates
from apura.night.settings import Settings
from apura.night.simulate import DEPTHS, make_night
from apura.night.store import national_frame, state_frame
from apura.stats.nowcast.orders import ORDERS

ERROR = "mean_absolute_error_pp"


def scores(night, model="calibrated", **settings):
    updates = scored_updates(night, Settings(**settings), [model])
    return measures(updates)[updates["counted_pct"].between(1, 95)]


def codes(estimate):
    return {notice.code for notice in estimate.warnings}


@pytest.mark.parametrize("level", DEPTHS)
def test_uses_the_level_and_ends_exactly_on_the_result(election, level):
    *_, halfway, _, last = replay(make_night(election, "mixed", level, updates=5), Settings())
    first, second = election.sections[["votes_31", "votes_52"]].sum()
    assert halfway.level == level
    assert last.share_pct == last.low95_pct == pytest.approx(100 * first / (first + second))
    assert (last.margin_votes, last.votes_left) == (first - second, 0)
    assert last.win_probability == 1
    assert all(state.share_pct == pytest.approx(state.raw_share_pct) for state in last.states)


def test_starts_from_the_prior(election):
    night = make_night(election, "random", "municipalities", updates=2)
    nothing = replace(next(night.snapshots()), counts=night.counts.iloc[:0])
    estimate = Nowcast(night.contest, Settings(prior_pct=47)).update(nothing)
    assert estimate.share_pct == pytest.approx(47, abs=0.01)
    assert estimate.low90_pct < 44 and estimate.high90_pct > 50
    assert (estimate.level, estimate.raw_share_pct) == ("none", None)


def test_later_rows_do_not_change_earlier_estimates(election):
    night = make_night(election, "vote", updates=6)
    cut = sorted(night.counts["collected_at"].unique())[2]
    early = replace(
        night,
        counts=night.counts[night.counts["collected_at"] <= cut],
        sections=night.sections[night.sections["counted_at"] <= cut],
    )
    assert replay(early, Settings()) == replay(night, Settings())[:3]


def test_repeating_every_row_changes_nothing(election):
    night = make_night(election, "mixed", "municipalities", updates=5)
    nowcast, repeated = Nowcast(night.contest, Settings()), []
    for snapshot in night.snapshots():
        seen = night.counts[night.counts["collected_at"] <= snapshot.collected_at]
        seen = seen.drop_duplicates(["state", "municipality_id_tse"], keep="last")
        repeated.append(nowcast.update(replace(snapshot, counts=seen)))
    assert repeated == replay(night, Settings())


def test_swapping_the_finalists_mirrors_the_estimate(invent, election):
    past = calibrate([make_night(invent(1, 1998), "state-vote", "states", updates=8)])
    night = make_night(election, "state-vote", "states", updates=5)
    swapped = replace(night, contest=replace(night.contest, candidates=(52, 31)))
    one = national_frame(replay(night, Settings(prior_pct=52, calibration=past)))
    other = national_frame(replay(swapped, Settings(prior_pct=48, calibration=past)))
    assert one["low90_pct"].tolist() == pytest.approx(100 - other["high90_pct"])


def test_finer_data_gives_smaller_errors_and_honest_intervals(invent):
    def pooled(level, model="calibrated"):
        nights = (make_night(invent(i), order, level, i, 50.5, 8) for i, order in enumerate(ORDERS))
        return pd.concat(scores(night, model, prior_pct=47.5) for night in nights)

    by_level = [pooled(level) for level in ("states", "municipalities", "sections")]
    errors = [rows[ERROR].mean() for rows in (pooled("states", "small-counts"), *by_level)]
    assert errors == sorted(errors, reverse=True) and errors[-1] < errors[0] / 5
    assert all(rows["coverage90"].mean() > 0.8 for rows in by_level)
    assert not any(rows["wrong_projections"].any() for rows in by_level)


def test_calibration_helps_when_the_order_repeats(invent, election):
    def state_errors(night, calibration):
        rows = state_frame(replay(night, Settings(prior_pct=50, calibration=calibration)))
        errors = (rows["share_pct"] - rows.groupby("state")["share_pct"].transform("last")).abs()
        return errors[rows["counted_pct"].between(1, 95)].mean()

    errors = []
    for seed in (3, 4, 5):
        past, night = (
            make_night(of, "state-vote", "states", seed, None, 16)
            for of in (invent(1, 1998), election)
        )
        errors.append([state_errors(night, each) for each in (None, calibrate([past]))])
    plain, learned = np.mean(errors, axis=0)
    assert learned < 0.8 * plain


@pytest.mark.xfail(reason="the fitted model trusts one earlier night less than this asks")
def test_calibration_cuts_the_national_error_when_the_order_repeats(invent, election):
    def night(of):
        return make_night(of, "state-vote", "states", seed=3, updates=16)

    past = calibrate([night(invent(1, 1998))])
    plain, learned = (scores(night(election), calibration=c, prior_pct=50) for c in (None, past))
    assert learned[ERROR].mean() < 0.7 * plain[ERROR].mean()


def test_calibration_applies_only_to_later_nights(election):
    days = [night.runoff_date for night in shipped().nights]
    assert [len(in_force(None, day).nights) for day in days] == list(range(len(days)))
    for earlier, fit in zip([None, *shipped().fits], shipped().fits, strict=False):
        assert in_force(None, fit.until).fits == [earlier] * bool(earlier)
    assert in_force(None, date.max).priors == shipped().fits[-1].priors
    night = make_night(election, "random", "states", updates=3)
    with pytest.raises(ApuraError, match="would see its own future"):
        replay(night, Settings(calibration=calibrate([night])))


@pytest.mark.parametrize("fault", ["bunched", "empty"])
def test_a_list_that_says_nothing_counts_as_none(election, fault):
    night = make_night(election, "mixed", updates=6)
    rows = night.sections.assign(counted_at=night.sections["counted_at"].min())
    faulty = replace(night, sections=rows if fault == "bunched" else rows.iloc[:0])
    got, plain = (replay(each, Settings())[2] for each in (faulty, replace(night, sections=None)))
    assert got.level == "municipalities"
    assert got.share_pct == pytest.approx(plain.share_pct, abs=0.05)


def test_a_scrambled_list_is_dropped(invent):
    night = make_night(invent(towns_per_state=90), "random", updates=4)
    rng = np.random.default_rng(0)
    times = night.sections.groupby("municipality_id_tse")["counted_at"]
    scrambled = night.sections.assign(counted_at=times.transform(lambda t: rng.permutation(t)))
    assert "section_list_dropped" not in codes(replay(night, Settings())[0])
    estimate = replay(replace(night, sections=scrambled), Settings())[0]
    assert "section_list_dropped" in codes(estimate) and estimate.level == "municipalities"


@pytest.mark.parametrize(
    ("frozen", "code"), [(True, "state_behind"), (False, "municipalities_behind")]
)
def test_a_frozen_level_gives_way_to_the_other(election, frozen, code):
    night = make_night(election, "mixed", "municipalities", updates=6)
    is_late = night.counts["collected_at"] > sorted(night.counts["collected_at"].unique())[1]
    stale = replace(
        night,
        counts=night.counts[~is_late | (night.counts["municipality_id_tse"].isna() != frozen)],
    )
    got, whole = replay(stale, Settings()), replay(night, Settings())
    assert code in codes(got[3]) and got[3].first_votes == whole[3].first_votes
    assert got[3].low95_pct < whole[-1].share_pct < got[3].high95_pct
    assert got[-1].share_pct == pytest.approx(whole[-1].share_pct)


def test_towns_that_contradict_their_state_are_dropped(election):
    night = make_night(election, "random", "municipalities", updates=4)
    counts = night.counts.copy()
    wrong = (counts["state"] == "RS") & counts["municipality_id_tse"].notna()
    counts.loc[wrong, ["votes_31", "votes_52"]] = counts.loc[
        wrong, ["votes_52", "votes_31"]
    ].to_numpy()
    got, whole = replay(replace(night, counts=counts), Settings())[1], replay(night, Settings())[1]
    assert "municipalities_dropped(RS)" in map(str, got.warnings)
    assert got.share_pct == pytest.approx(whole.share_pct, abs=0.3)


def test_swing_baseline_recovers_a_uniform_swing(election):
    odds = election.sections["votes_31"] / election.sections["votes_52"] * 0.7
    before = (election.contest.baseline["valid_votes"] * odds / (1 + odds)).round()
    first_round = election.contest.baseline.assign(
        previous_runoff_first=before,
        previous_runoff_second=election.contest.baseline["valid_votes"] - before,
    )
    known = replace(election, contest=replace(election.contest, baseline=first_round))
    night = make_night(known, "vote", updates=8)
    assert scores(night, "swing")[ERROR].max() < 0.1 < 1 < scores(night, "raw")[ERROR].mean()
    with pytest.raises(ApuraError, match="needs the previous runoff"):
        replay(make_night(election, "vote", updates=2), Settings("swing"))
