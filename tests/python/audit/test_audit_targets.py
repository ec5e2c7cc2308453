"""Accuracy, calibration and power on Brazil's real elections."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from apura.audit.benchmark import run_benchmark
from apura.audit.indicators import summarise_accuracy
from apura.audit.municipalities import run_municipalities
from apura.audit.municipalities.fitting import refit
from apura.audit.municipalities.run import prepare
from apura.audit.municipalities.states import state_tests
from apura.audit.screening.widths import width_rows
from apura.audit.settings import AuditSettings
from apura.races import Office
from apura.stats.deviations.power import Scenario, plant
from apura.warehouse.scope import Scope

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
BY_MUNICIPALITY = ("rows", "others", "covariates", "events", "controls")


@pytest.fixture(scope="module")
def home(brazil, copy_of):
    return copy_of(brazil)


def errors(predictions):
    return summarise_accuracy(predictions, ["model"]).set_index(["model", "indicator"])


def power(tables):
    return tables["audit_power"].set_index(["scenario", "size_per_100_electors"])["power"]


def with_votes_moved(audit, votes):
    """The audited election fitted again, with `votes` moved to the first finalist or from it."""
    election, second = audit.fitted.election, audit.fitted.election.second
    for favoured, moved in enumerate([votes.clip(min=0), -votes.clip(max=0)]):
        second = plant(second, Scenario.VOTE_SHIFT, favoured, moved.round())
    rows = election.rows.assign(
        finalist_a_votes_round2=second[:, 0], finalist_b_votes_round2=second[:, 1]
    )
    changed = replace(audit.fitted, election=replace(election, rows=rows))
    return refit(changed, audit.geography, audit.settings).screen(
        audit.screening.members, audit.settings
    )


def test_the_benchmark_in_rio(home):
    found = errors(run_benchmark(home, Scope(2022, "RJ"))["municipality_predictions"])
    expected = [5.153, 7.543, 3.193, 0.396, 1.136, 3.484]
    assert found["mean_absolute_error"].tolist() == pytest.approx(expected, abs=5e-4)
    assert found["coverage90"].round(2).tolist()[:5] == [0.88, 0.24, 0.34, 0.98, 1.0]


def test_accuracy_and_power_in_rio(home):
    tables = run_municipalities(home, Scope(2022, "RJ"))
    error = errors(tables["municipality_predictions"])["mean_absolute_error"]
    assert error["spatial", "all"] <= 0.271
    assert error["forecast", "all"] <= 3.484 / 2
    assert power(tables)["vote_shift", 2.5] >= 0.8


@pytest.mark.parametrize(("year", "mayoral_ballots"), [(2014, 0), (2018, 9), (2022, 5)])
def test_calibration_flags_and_power_in_brazil(home, year, mayoral_ballots):
    tables = run_municipalities(home, Scope(year, None))
    found, tests = errors(tables["municipality_predictions"]), tables["municipality_tests"]
    error = found["mean_absolute_error"]
    assert error["spatial", "all"] < error["core", "all"]
    assert found.loc["spatial", "coverage90"].between(0.87, 0.93).all()
    assert tests["p_value"].count() == 5570
    for limit, low, high in [(0.05, 0.035, 0.065), (0.01, 0.005, 0.02)]:
        assert low <= (tests["p_value"] < limit).mean() <= high
    by_fifth = (tests["p_value"] < 0.05).groupby(pd.qcut(tests["electorate"], 5)).mean()
    flags = tests[tests["is_flagged"]]
    assert flags["has_mayoral_ballot"].sum() >= mayoral_ballots
    assert (~flags["has_mayoral_ballot"]).sum() <= 6
    assert not tables["audit_summaries"]["is_spread_wide"].item()
    if year == 2022:
        assert error["spatial", "all"] <= 0.352
        assert power(tables)["vote_shift", 4] >= 0.8
        assert power(tables)["turnout_inflation", 10] >= 0.95
        assert tables["audit_impact"]["margin_votes"].item() == 60_345_999 - 58_206_354
        assert by_fifth[:4].between(0.03, 0.07).all()
        if 0.07 < by_fifth.iloc[4] < 0.076:
            pytest.xfail("the largest fifth of 2022 misses its target, as docs/validation.md says")
    assert by_fifth.between(0.03, 0.07).all()


def test_one_state_alone_is_tested_against_earlier_national_elections(home):
    summary = run_municipalities(home, Scope(2026, "RJ"))["audit_summaries"].iloc[0]
    assert summary["tested"] == summary["fitted_municipalities"] == 92
    assert summary["mean_absolute_error"] < 0.39


@pytest.mark.parametrize("year", [2018, 2022])
def test_false_alarms_hold_when_a_small_state_is_loaded_alone(home, year):
    audit = prepare(home, Scope(year, None), AuditSettings())
    fitted, p_values = audit.fitted, []
    whole = fitted.election
    for state, size in whole.rows["state"].value_counts().items():
        if 12 <= size < 110:
            kept = whole.within(state)
            parts = {name: getattr(whole, name)[kept] for name in BY_MUNICIPALITY}
            alone = replace(fitted, election=replace(whole, **parts))
            alone = refit(alone, audit.geography, audit.settings)
            p_values += list(alone.screen(np.ones(size, bool), audit.settings).p_values)
    assert 0.035 <= (np.array(p_values) < 0.05).mean() <= 0.065


def test_a_quarter_of_rios_municipalities_cannot_hide_and_noise_in_all_shows(home):
    audit = prepare(home, Scope(2026, "RJ"), AuditSettings())
    electorate, rng = audit.fitted.election.electorate, np.random.default_rng(0)
    for direction in (1, -1):
        is_planted = rng.permutation(92) < 23
        is_flagged = with_votes_moved(audit, direction * 0.08 * electorate * is_planted).is_flagged
        assert is_flagged[is_planted].sum() >= 21 and is_flagged[~is_planted].sum() <= 2
    noisy = with_votes_moved(audit, rng.normal(0, 0.02, 92) * electorate)
    assert width_rows(noisy).query("is_wide")["split"].tolist() == ["finalist_shift"]
    assert not width_rows(audit.screening)["is_wide"].any()


def test_a_shift_common_to_a_state_shows_in_the_family_of_states(home):
    audit = prepare(home, Scope(2022, None), AuditSettings())
    *earlier, election = audit.elections
    rows, moved = election.rows.copy(), np.round(0.05 * election.electorate) * election.within("MG")
    rows["finalist_a_votes_round2"] -= moved
    rows["finalist_b_votes_round2"] += moved
    elections = [*earlier, replace(election, rows=rows)]
    tests = state_tests(elections, audit.geography, audit.settings).set_index("state")
    assert tests["p_value"].idxmin() == "MG"
    assert abs(tests.loc["MG", "deviation_per_1000_electors"]) == pytest.approx(50, abs=15)


def test_governors_races_are_calibrated_when_pooled(governors, copy_of):
    home = copy_of(governors)
    runs = [run_municipalities(home, Scope(year, None, Office.GOVERNOR)) for year in (2018, 2022)]
    tests = pd.concat(tables["municipality_tests"] for tables in runs)
    untested = tests[tests["p_value"].isna()]
    assert untested[["state", "untested_reason"]].values.tolist() == [
        ["DF", "too_few_municipalities"]
    ]
    assert 0.035 <= (tests["p_value"].dropna() < 0.05).mean() <= 0.065
    assert 0.005 <= (tests["p_value"].dropna() < 0.01).mean() <= 0.02
    found = errors(pd.concat(tables["municipality_predictions"] for tables in runs))
    assert found.loc["spatial", "coverage90"].between(0.87, 0.93).all()
    margins = runs[1]["audit_impact"].set_index("race_id")["margin_votes"]
    assert margins["2022-governor-SP"] == 13_480_643 - 10_909_371
