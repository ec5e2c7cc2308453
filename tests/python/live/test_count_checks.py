from dataclasses import replace
from datetime import date, datetime, timedelta

import numpy as np
import pandas as pd
import pytest

from apura.night.area import MUNICIPALITIES
from apura.night.checks import CountChecks
from apura.night.contest import Contest, Night
from apura.night.folder import race_of, read_night
from apura.night.nowcast import Settings
from apura.night.replay import describe, replay, replay_models

START, VOTES = datetime(2030, 10, 27, 18), ["votes_61", "votes_62"]
STEPS = (0.1, 0.4, 0.7, 0.93, 1)


def invent(states=tuple(MUNICIPALITIES), share=0.51, first_round_share=0.5, seed=0):
    """A night by state, in which the first state has a quarter of the country's electors."""
    rng = np.random.default_rng(seed)
    electorate = np.r_[26, rng.uniform(1, 5, len(states) - 1)] * 10**6
    lean = np.r_[-0.06, rng.normal(0, 0.1, len(states) - 1)]
    lean -= np.average(lean, weights=electorate)

    def votes(valid, level):
        first = valid * np.clip(level + lean, 0.02, 0.98)
        return {"votes_61": first.astype(int), "votes_62": (valid - first).astype(int)}

    first_round = pd.DataFrame(
        {"state": states, "electorate": electorate.astype(int)}
        | {"valid_votes": (0.75 * electorate).astype(int)}
        | votes(0.68 * electorate, first_round_share)
    )
    counts = pd.concat(
        pd.DataFrame(
            {"collected_at": START + timedelta(minutes=10 * step), "state": states}
            | {"electorate_total": electorate.astype(int)}
            | {"electorate_counted": (part * electorate).astype(int)}
            | votes(0.76 * part * electorate, share + (1 - part) * rng.normal(0, 0.01))
        )
        for step, part in enumerate(STEPS)
    )
    race = Contest(
        race_of(2030, set(first_round["state"])), date(2030, 10, 27), (61, 62), first_round
    )
    return Night("invented", race, counts.reset_index(drop=True))


def changed(night, line, **cells):
    counts = night.counts.copy()
    for name, value in cells.items():
        counts.loc[line, name] = int(value)
    return replace(night, counts=counts)


def appended(night, line, minutes, **cells):
    moment = night.counts["collected_at"].max() + timedelta(minutes=minutes)
    row = night.counts.loc[[line]].assign(collected_at=moment, **cells)
    return replace(night, counts=pd.concat([night.counts, row], ignore_index=True))


def damaged(night, line, rng):
    """The night with one row corrupt, repeated, late or missing."""
    row, counts = night.counts.loc[line], night.counts
    name = rng.choice([*VOTES, *VOTES, "electorate_counted", "electorate_total"])
    digits = str(row[name])
    later = rng.choice(counts["collected_at"][line:].unique()) + np.timedelta64(1, "m")
    moved = counts.loc[[line]].assign(collected_at=later)
    faults = [
        changed(night, line, **{name: digits[:-1] or 0}),
        changed(night, line, **{name: digits[1:] or 0}),
        changed(night, line, **{name: digits + "0"}),
        changed(night, line, **{name: str(rng.integers(1, 10)) + digits[1:]}),
        changed(night, line, **{name: 0}),
        changed(night, line, **dict(zip(VOTES, row[VOTES[::-1]], strict=True))),
        changed(night, line, electorate_counted=row["electorate_total"]),
        changed(night, line, electorate_total=row["electorate_counted"]),
        replace(night, counts=pd.concat([counts, moved])),
        replace(night, counts=pd.concat([counts.drop(line), moved])),
        replace(night, counts=counts.drop(line)),
    ]
    return faults[rng.integers(len(faults))]


def codes(estimate):
    return {notice.code: notice for notice in estimate.warnings}


@pytest.mark.parametrize(
    ("night", "faults"),
    [(invent(), 40), (invent(["SP"], 0.54), 60), (invent(["SP"], 0.53, 0.42), 60)],
    ids=["president", "governor", "governor who trailed"],
)
def test_no_single_bad_row_calls_the_wrong_winner(night, faults):
    rng, models = np.random.default_rng(1), ["calibrated", "original"]
    assert replay(night, Settings())[-1].decided_winner == 61
    largest = night.counts.index[night.counts["state"] == night.counts["state"][0]]
    for _ in range(faults):
        for estimates in replay_models(
            damaged(night, rng.choice(largest), rng), Settings(), models
        ).values():
            called = {call for e in estimates for call in (e.projected_winner, e.decided_winner)}
            assert 62 not in called


def test_a_dropped_digit_is_named_and_never_used_however_long_it_lasts():
    night = invent(["SP"], 0.56)
    night = changed(night, 4, votes_61=night.counts["votes_61"][4] // 10)
    night = appended(night, 4, 30)
    estimates = replay(night, Settings())
    for estimate in estimates[-2:]:
        assert estimate.first_votes == night.counts["votes_61"][3]
        assert codes(estimate)["count_impossible"].rows == ("SP 18:40:00",)
    assert "is not used (SP 18:40:00)" in describe(estimates)


def test_a_first_count_is_checked_against_the_first_round():
    night = invent(["SP"], 0.56)
    estimates = replay(changed(night, 0, votes_61=night.counts["votes_61"][0] // 10), Settings())
    assert (estimates[0].counted_pct, estimates[1].counted_pct) == (0, 40)
    assert "count_impossible" not in codes(estimates[1])


@pytest.mark.parametrize("states", [tuple(MUNICIPALITIES), ["SP"]], ids=["president", "governor"])
@pytest.mark.parametrize("share", [0.05, 0.9])
def test_a_landslide_that_the_first_round_gave_no_sign_of_is_used_and_called(states, share):
    estimates = replay(invent(states, share), Settings())
    assert [each.counted_pct for each in estimates] == pytest.approx(100 * np.array(STEPS), 1e-4)
    assert not any(code.startswith("count_") for each in estimates for code in codes(each))
    assert estimates[-1].decided_winner == (61 if share > 0.5 else 62)


def test_a_small_correction_is_used_at_once():
    night = invent(["SP"], 0.56)
    votes = night.counts["votes_61"][4] - 200_000
    last = replay(appended(night, 4, 1, votes_61=votes), Settings())[-1]
    assert (last.first_votes, last.decided_winner) == (votes, 61)
    assert "count_revised" in codes(last)


def test_a_correction_that_changes_the_winner_is_called_once_it_has_lasted():
    night = invent(["SP"], 0.56, 0.56)
    swapped = dict(zip(VOTES, night.counts.loc[4, VOTES[::-1]], strict=True))
    night = appended(appended(appended(night, 4, 1, **swapped), 5, 1), 5, 5)
    *_, before, first, again, confirmed = replay(night, Settings())
    assert [each.decided_winner for each in (before, first, again)] == [61, None, None]
    assert codes(first).keys() >= {"count_contradicted", "call_withheld"}
    assert (confirmed.first_votes, confirmed.decided_winner) == (swapped["votes_61"], 62)


def test_an_old_copy_after_the_end_does_not_undo_the_count():
    last = replay(appended(invent(["SP"], 0.56), 3, 1), Settings())[-1]
    assert (last.counted_pct, last.decided_winner) == (100, 61)
    assert "count_old" in codes(last)


def test_a_night_that_lacks_states_names_them_and_calls_nobody():
    states = [state for state in MUNICIPALITIES if state not in ("BA", "CE")]
    estimates = replay(invent(states, 0.6), Settings())
    assert not any(each.is_projected or each.is_decided or each.is_complete for each in estimates)
    assert codes(estimates[-1])["states_missing"].states == ("BA", "CE")


def test_a_state_that_lacks_municipalities_is_not_called():
    def by_municipality(count):
        night, ids = invent(["RR"], 0.6), pd.DataFrame({"municipality_id_tse": range(count)})
        race = replace(night.contest, baseline=night.contest.baseline.merge(ids, how="cross"))
        counts = night.counts.merge(ids, how="cross")
        return replay(replace(night, contest=race, counts=counts), Settings())[-1]

    assert by_municipality(15).decided_winner == 61
    partial = by_municipality(14)
    assert (partial.decided_winner, codes(partial)["state_partial"].states) == (None, ("RR",))


def test_no_row_of_a_real_night_is_refused(real_data):
    folders = [path.parent for path in (real_data / "nights").glob("*/first_round.csv")]
    assert len(folders) >= 6
    for night in map(read_night, folders):
        baseline = night.contest.baseline
        checks = CountChecks(baseline, night.contest.vote_columns, len(baseline) > 1)
        for snapshot in night.snapshots():
            screened = checks.screen(snapshot)
            assert (len(screened.snapshot.counts), screened.notices) == (len(snapshot.counts), ())
        assert max(screened.objections.values()) < 0.05
