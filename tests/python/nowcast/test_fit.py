"""Learning the settings, against invented elections whose settings are known."""

from dataclasses import replace
from datetime import date
from pathlib import Path

import numpy as np
import pytest

from apura.errors import ApuraError
from apura.night import fit as fitting
from apura.night.calibration import Calibration, in_force, read_calibration, shipped
from apura.night.replay import replay
from apura.night.settings import Settings
from apura.night.simulate import make_night
from apura.night.tracker import Tracker
from apura.races import Office, Race
from apura.stats.nowcast.calibrated import Uncalibrated, calibrated_shares
from apura.stats.nowcast.forecast import Shares
from apura.stats.nowcast.learning import Case, fit_terms, fit_widths
from apura.stats.nowcast.priors import CONDITIONS, START

SAMPLES = Path(__file__).with_name("samples")


def finished_case(night):
    tracker = Tracker(night.contest, Calibration(nights=[]))
    for snapshot in night.snapshots():
        tracker.add(snapshot)
    return Case(tracker.evidence(), None, np.array([0.5, 0.5]), 1, 1)


def test_the_spread_of_swings_is_recovered(election):
    night = make_night(election, "random", "states", updates=2)
    baseline = night.contest.baseline.head(1).assign(votes_31=10**5, votes_52=10**5, votes_77=0)
    baseline = baseline.assign(electorate=3 * 10**5, valid_votes=2 * 10**5)
    contest = replace(night.contest, race=Race(2002, Office.GOVERNOR, "AM"), baseline=baseline)
    swings, cases = np.random.default_rng(0).normal(0, 0.03, 60), []
    for first in np.rint(2e5 * (0.5 + swings)):
        counts = night.counts.head(1).assign(votes_31=first, votes_52=2e5 - first)
        counts = counts.assign(state="AM", electorate_total=3e5, electorate_counted=3e5)
        counts = counts.drop(columns=["sections_total", "sections_counted"])
        cases.append(finished_case(replace(night, contest=contest, counts=counts)))
    start = START.transfers[contest.kind]["swing"].nation
    fitted = fit_terms(cases, START).transfers[contest.kind]["swing"].nation
    assert fitted == pytest.approx(np.sqrt((swings @ swings + 2 * start**2) / 62), rel=0.02)


def test_calibration_mends_intervals_that_are_three_times_too_narrow(election):
    case, rng = (
        finished_case(make_night(election, "random", "states", updates=2)),
        np.random.default_rng(0),
    )
    conditions = np.tile(np.equal(CONDITIONS, case.evidence.kind), (2, 1))
    forecasts = [
        Uncalibrated(Shares.of_two(0.5 + error, 0.01), np.zeros(2), 0, conditions)
        for error in 0.03 * rng.standard_t(5, 1000)
    ]
    widths = fit_widths([case] * len(forecasts), forecasts)
    bounds = [calibrated_shares(own, widths).quantiles(np.array([0.05, 0.95])) for own in forecasts]
    assert np.mean([low[0] < 0.5 < high[0] for low, high in bounds]) == pytest.approx(0.9, abs=0.02)


def test_a_fit_holds_nothing_later_than_its_date(invent, monkeypatch):
    monkeypatch.setitem(fitting.NIGHTS, "president-runoff", 2)
    earlier, later = invent(1, 1994), invent(2, 1998)
    alone, both = (fitting.fit(each, []).calibration for each in ([earlier], [later, earlier]))
    assert both.fits[:1] == alone.fits and both.fits[1].priors != both.fits[0].priors
    assert Calibration.model_validate_json(both.to_json()) == both
    assert in_force(both, date(1998, 10, 27)).priors == alone.priors
    assert in_force(both, date(1994, 10, 27)).priors == START


@pytest.mark.parametrize("version", [1, 2])
def test_a_calibration_of_each_format_opens_and_is_used(election, version):
    calibration = read_calibration(SAMPLES / f"calibration-{version}.json")
    night = make_night(election, "state-vote", "states", seed=3, updates=6)
    plain, learned = (replay(night, Settings(calibration=each)) for each in (None, calibration))
    errors = [abs(each[1].share_pct - each[-1].share_pct) for each in (plain, learned)]
    assert calibration.format_version == version and errors[1] < errors[0]


def test_a_file_that_lacks_a_setting_is_refused(tmp_path):
    (path := tmp_path / "fit.json").write_text(shipped().to_json().replace('"trend"', '"trned"'))
    with pytest.raises(ApuraError, match="a setting is missing"):
        read_calibration(path)
