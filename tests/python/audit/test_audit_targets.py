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
from apura.audit.municipalities.testing import Family
from apura.warehouse.scope import Scope

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
BY_MUNICIPALITY = ("rows", "others", "covariates", "controls")


@pytest.fixture(scope="module")
def home(brazil, copy_of):
    return copy_of(brazil)


def errors(predictions):
    return summarise_accuracy(predictions, ["model"]).set_index(["model", "indicator"])


def test_the_benchmark_in_rio(home):
    found = errors(run_benchmark(home, Scope(2022, "RJ"))["municipality_predictions"])
    expected = [5.153, 7.543, 3.193, 0.396, 1.136, 3.484]
    assert found["mean_absolute_error"].tolist() == pytest.approx(expected, abs=5e-4)
    assert found["coverage90"].round(2).tolist()[:5] == [0.88, 0.24, 0.34, 0.98, 1.0]


def test_accuracy_and_power_in_rio(home):
    tables = run_municipalities(home, Scope(2022, "RJ"))
    error = errors(tables["municipality_predictions"])["mean_absolute_error"]
    assert error["spatial", "all"] <= 0.30
    assert error["forecast", "all"] <= 3.484 / 2
    power = tables["audit_power"].set_index(["scenario", "size_per_100_electors"])["power"]
    assert power["vote_shift", 4] >= 0.8


@pytest.mark.parametrize("year", [2018, 2022])
def test_calibration_in_brazil(home, year):
    tables = run_municipalities(home, Scope(year, None))
    found, tests = errors(tables["municipality_predictions"]), tables["municipality_tests"]
    error = found["mean_absolute_error"]
    assert error["spatial", "all"] < error["core", "all"]
    assert year != 2022 or error["spatial", "all"] <= 0.38
    assert found.loc["spatial", "coverage90"].between(0.87, 0.93).all()
    assert tests["p_value"].count() == 5570
    for limit, low, high in [(0.05, 0.035, 0.065), (0.01, 0.005, 0.016), (0.001, 0, 0.003)]:
        assert low <= (tests["p_value"] < limit).mean() <= high
    by_fifth = (tests["p_value"] < 0.05).groupby(pd.qcut(tests["electorate"], 5)).mean()
    assert by_fifth.between(0.03, 0.07).all()


def test_one_state_alone_is_tested_against_earlier_national_elections(home):
    summary = run_municipalities(home, Scope(2026, "RJ"))["audit_summaries"].iloc[0]
    assert summary["tested"] == summary["fitted_municipalities"] == 92
    assert summary["mean_absolute_error"] < 0.39


@pytest.mark.parametrize("year", [2018, 2022])
def test_false_alarms_hold_when_a_small_state_is_loaded_alone(home, year):
    audit = prepare(home, Scope(year, None), None)
    fitted, p_values = audit.family.fitted, []
    whole = fitted.election
    for state, size in whole.rows["state"].value_counts().items():
        if 12 <= size < 110:
            kept = whole.within(state)
            parts = {name: getattr(whole, name)[kept] for name in BY_MUNICIPALITY}
            alone = replace(fitted, election=replace(whole, **parts))
            alone = refit(alone, audit.geography, audit.settings)
            p_values += list(Family(alone, np.ones(size, bool), audit.settings).p_values)
    assert 0.035 <= (np.array(p_values) < 0.05).mean() <= 0.075


def test_a_shift_common_to_a_state_shows_in_the_family_of_states(home):
    audit = prepare(home, Scope(2022, None), None)
    *earlier, election = audit.elections
    rows, moved = election.rows.copy(), np.round(0.05 * election.electorate) * election.within("MG")
    rows["finalist_a_votes_round2"] -= moved
    rows["finalist_b_votes_round2"] += moved
    elections = [*earlier, replace(election, rows=rows)]
    tests = state_tests(elections, audit.geography, audit.settings, None).set_index("state")
    assert tests["p_value"].idxmin() == "MG"
    assert abs(tests.loc["MG", "deviation_per_1000_electors"]) == pytest.approx(50, abs=15)
