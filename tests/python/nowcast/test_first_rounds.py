"""First rounds, governors and priors, on invented elections where the truth is known."""

import io
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from apura.errors import ApuraError
from apura.night.folder import read_night, with_president, write_night
from apura.night.nowcast import Nowcast
from apura.night.replay import replay
from apura.night.score import measures, scored_updates
from apura.night.settings import Settings
from apura.night.simulate import Returns, make_night
from apura.night.store import candidate_frame
from apura.races import Office, Race

ERROR = "mean_absolute_error_pp"


def scores(night, model="calibrated", **settings):
    updates = scored_updates(night, Settings(**settings), [model])
    return measures(updates)[updates["counted_pct"].between(1, 95)]


@pytest.fixture(scope="module")
def first_round(election):
    """Last time, other numbers split the same places, among a tenth fewer electors."""
    rows, rng = election.contest.baseline, np.random.default_rng(5)
    valid = (0.9 * rows["valid_votes"]).astype(int)
    share = (rows["votes_31"] / rows["valid_votes"] * 0.8 + rng.normal(0, 0.02, len(rows))).clip(
        0, 1
    )
    previous = rows.drop(columns=rows.filter(like="votes").columns).assign(
        electorate=(0.9 * rows["electorate"]).astype(int),
        valid_votes=valid,
        votes_11=(valid * share).astype(int),
        votes_12=(valid * (1 - share)).astype(int),
    )
    return Returns(replace(election.contest, candidates=(31, 52, 77), baseline=previous), rows)


def in_state(returns, state="SP"):
    def own(rows):
        return rows[rows["state"] == state].reset_index(drop=True)

    race = Race(returns.contest.race.year, Office.GOVERNOR, state)
    contest = replace(returns.contest, race=race, baseline=own(returns.contest.baseline))
    return Returns(contest, own(returns.sections))


def test_a_first_round_beats_the_count_and_ends_on_the_result(first_round):
    night = make_night(first_round, "regional", "municipalities", updates=8, is_lagged=True)
    ours = scores(night)
    assert ours[ERROR].mean() < 0.4 * scores(night, "raw")[ERROR].mean()
    assert ours["coverage90"].mean() >= 0.8
    votes, estimates = first_round.sections.filter(like="votes_").sum(), replay(night, Settings())
    for estimate in estimates:
        rows = candidate_frame([estimate])
        assert rows["share_pct"].sum() == pytest.approx(100, abs=0.3)
        outcomes = rows["outright_probability"].sum() + rows["runoff_probability"].sum() / 2
        assert outcomes == pytest.approx(1, abs=0.01)
    assert rows["low95_pct"].tolist() == pytest.approx((100 * votes / votes.sum()).tolist())
    assert rows["runoff_probability"].tolist() == [1, 1, 0]


def test_the_order_of_the_columns_changes_nothing(first_round):
    night = make_night(first_round, "mixed", "municipalities", updates=3)
    shuffled = replace(night, contest=replace(night.contest, candidates=(77, 31, 52)))
    one, other = (
        candidate_frame(replay(each, Settings(prior_pct={31: 45, 52: 40})))
        .set_index(["collected_at", "candidate_number"])
        .sort_index()
        for each in (night, shuffled)
    )
    pd.testing.assert_frame_equal(one, other, check_exact=True)


def test_a_governors_first_round_from_a_folder(apura, workspace, first_round, tmp_path):
    write_night(make_night(in_state(first_round), "random", updates=4), tmp_path / "night")
    (tmp_path / "night" / "settings.json").unlink()
    printed = apura(workspace, "night", "replay", tmp_path / "night", "--format", "csv").stdout
    rows = pd.read_csv(io.StringIO(printed))
    assert rows["candidate_number"].tolist() == [31, 52, 77] * 4
    assert rows["decided_winner"].iloc[-1] == 52 and rows["outright_probability"].iloc[-2] == 1
    with pytest.raises(ApuraError, match="runoffs only"):
        replay(read_night(tmp_path / "night"), Settings("original"))


def test_two_columns_of_a_first_round_are_not_a_runoff(first_round, tmp_path):
    night = make_night(first_round, "random", "states", updates=2)
    night.counts.drop(columns="votes_77").to_csv(tmp_path / "counts.csv", index=False)
    with pytest.raises(ApuraError, match="add a third candidate"):
        read_night(tmp_path)


def test_the_office_is_stated_or_else_follows_one_rule(election, tmp_path):
    one_state = make_night(in_state(election), "random", "states", updates=2)
    contest = replace(one_state.contest, race=election.contest.race)
    write_night(replace(one_state, contest=contest), folder := tmp_path / "night")
    assert read_night(folder).contest.race.race_id == "2002-president-BR"
    (folder / "settings.json").unlink()
    assert read_night(folder).contest.race.race_id == "2002-governor-SP"
    assert read_night(folder, office=Office.PRESIDENT).contest.race.office is Office.PRESIDENT


@pytest.mark.parametrize("model", ["calibrated", "original"])
@pytest.mark.parametrize("prior_pct", [5, 70, 95])
def test_a_prior_never_calls_a_race(election, model, prior_pct):
    night = make_night(in_state(election), "random", "states", share_pct=50.2, updates=40)
    first, *_ = night.snapshots()
    nowcast = Nowcast(night.contest, Settings(model, prior_pct))
    for snapshot in (replace(first, counts=first.counts.iloc[:0]), first):
        assert not nowcast.update(snapshot).is_projected


def test_counts_overrule_a_bad_prior(election):
    night = make_night(election, "random", "states", updates=8)
    estimates = replay(night, Settings(prior_pct=20))
    early = next(each for each in estimates if each.counted_pct > 25)
    assert early.share_pct == pytest.approx(estimates[-1].share_pct, abs=1.5)
    assert early.low90_pct < estimates[-1].share_pct < early.high90_pct


def test_the_presidents_count_shows_a_governors_order(election, tmp_path):
    """Here the governor's votes are the President's, so all that can be learned is the order."""
    errors = []
    for seed in range(4):
        president = make_night(election, "vote", "states", seed, updates=10)
        contest = in_state(Returns(president.contest, election.sections)).contest
        own = replace(president, contest=contest, counts=president.counts.query("state == 'SP'"))
        errors.append(
            [scores(each)[ERROR].mean() for each in (own, with_president(own, president))]
        )
    alone, beside = np.mean(errors, axis=0)
    assert beside < 0.9 * alone
    write_night(both := with_president(own, president), tmp_path / "night")
    assert replay(read_night(tmp_path / "night"), Settings()) == replay(both, Settings())


def test_first_round_times_tell_the_order_of_the_runoff(election):
    rows, rng = election.contest.baseline, np.random.default_rng(0)
    share = rows["votes_31"] / rows["valid_votes"]
    minutes = 60 * (share / share.std() * 0.6 + rng.normal(size=len(rows)))
    timed = rows.assign(
        counted_at=pd.Timestamp("2002-10-06 19:00") + pd.to_timedelta(minutes, "min")
    )
    returns = replace(election, contest=replace(election.contest, baseline=timed))
    errors = []
    for seed in range(3):
        by_state = make_night(returns, "first-round", "states", seed, updates=8)
        night = replace(by_state, contest=returns.contest)
        untimed = replace(night, contest=election.contest)
        errors.append([scores(each)[ERROR].mean() for each in (untimed, night)])
    plain, with_times = np.mean(errors, axis=0)
    assert with_times < 0.7 * plain
    with pytest.raises(ApuraError, match="no totalisation times"):
        make_night(election, "first-round")
