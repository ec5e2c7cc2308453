from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from statsmodels.stats.multitest import multipletests

from apura.audit.places import run_places
from apura.audit.places.concentration import concentration
from apura.audit.places.panel import KEY, NoPlacesError, find_series, load_panel, with_history
from apura.audit.places.roster import draw_controls, load_roster
from apura.audit.places.screening import PanelFitter, screen_places
from apura.audit.places.settings import PlaceSettings
from apura.audit.screening.reference import from_earlier
from apura.races import Office
from apura.stats.deviations.nested import adjust_selected, draw_stratified
from apura.stats.deviations.options import Correction
from apura.stats.deviations.power import Scenario, plant
from apura.warehouse.database import query
from apura.warehouse.scope import Scope

LATEST = Scope(2026, "RJ")
ACROSS = "analysis = 'across_places'"


@pytest.fixture(scope="module")
def panel(demo):
    return load_panel(demo, LATEST.year)


@pytest.fixture(scope="module")
def fitter(demo, copy_of):
    return PanelFitter(copy_of(demo), Office.PRESIDENT)


@pytest.fixture(scope="module")
def earlier(fitter):
    return fitter.across([LATEST.year - 4])[0]


def test_the_demos_planted_place_is_found_in_an_unflagged_municipality(demo):
    flagged = query(demo, "from results.place_tests where is_flagged")
    assert sorted(flagged["analysis"]) == ["across_places", "history", "history_class_a"]
    [town] = set(flagged["municipality_id_tse"])
    row = query(demo, "from results.place_concentration where municipality_id_tse = ?", [town])
    assert row[["is_municipality_flagged", "pattern"]].to_numpy().tolist() == [[False, "diluted"]]


def test_the_demos_planted_municipalities_are_widespread(demo):
    rows = query(demo, "from results.place_concentration where is_municipality_flagged")
    assert rows["pattern"].tolist() == ["widespread"] * 3


@pytest.mark.parametrize(
    ("shifts", "is_flagged", "pattern"),
    [([30], True, "concentrated"), ([30, -30], False, "cancelling"), ([], False, "none")],
)
def test_planted_patterns_are_told_apart(fitter, panel, earlier, shifts, is_flagged, pattern):
    towns = panel.places["municipality_id_tse"]
    town = towns.value_counts().loc[lambda places: places.between(5, 8)].index.min()
    rows = panel.places[towns == town].nlargest(len(shifts), "base").index
    second = panel.units.second.copy()
    moved = np.array(shifts) * second[rows, :2].sum(axis=1) // 100
    second[rows, :2] = (second[rows, :2] + np.column_stack([moved, -moved])).clip(min=0)
    fitted = fitter.against_state(replace(panel, units=replace(panel.units, second=second)))
    verdicts = pd.DataFrame(
        {"municipality_id_tse": [town], "indicator": "leader_gain"}
        | {"is_municipality_flagged": pd.array([is_flagged], "boolean")}
    )
    found = concentration(
        fitted.scored,
        from_earlier(fitted.scored, [earlier.scored], 100),
        panel.places[KEY][:0],
        verdicts,
        0.05,
    )
    assert found.set_index("municipality_id_tse").loc[town, "pattern"] == pattern


@pytest.mark.parametrize("places", [(2, 2), (5, 8), (9, 99)])
def test_a_shift_in_all_of_a_municipalitys_places_flags_none(fitter, panel, earlier, places):
    towns = panel.places["municipality_id_tse"]
    town = towns.value_counts().loc[lambda count: count.between(*places)].index.min()
    votes = (0.09 * panel.places["base"] * (towns == town)).round().to_numpy()
    second = plant(panel.units.second, Scenario.VOTE_SHIFT, 0, votes)
    fitted = fitter.fit("shifted", replace(panel, units=replace(panel.units, second=second)))
    screening = screen_places(fitted, [earlier], None, PlaceSettings())
    assert votes.any() and not screening.is_flagged[(towns == town)[screening.members]].any()


def test_q_values_are_those_of_statsmodels(demo):
    tests = query(demo, f"from results.place_tests where {ACROSS} and p_value is not null")
    assert tests["q_value"].to_numpy() == pytest.approx(
        multipletests(tests["p_value"], method="fdr_by")[1]
    )
    verdicts = query(demo, "from results.municipality_tests where p_value is not null")
    verdicts = verdicts[verdicts["election_year"] == LATEST.year]
    chosen = tests.dropna(subset="selective_q_value").groupby("municipality_id_tse")
    assert set(chosen.groups) == set(verdicts.loc[verdicts["is_flagged"], "municipality_id_tse"])
    for _, own in chosen:
        level = 0.05 * verdicts["is_flagged"].mean()
        expected = multipletests(own["p_value"], level, "fdr_by")[0]
        assert own["is_flagged_selectively"].tolist() == expected.tolist()


def test_the_selective_adjustment_keeps_its_level_where_the_plain_one_does_not():
    rng, family = np.random.default_rng(0), np.repeat(np.arange(100), 5)
    plain, selective = [], []
    for p_values in rng.random((300, len(family))):
        chosen = np.isin(family, family[p_values < 0.01])
        share = chosen.mean()
        for rates, divisor in (plain, 1), (selective, share):
            q_values = adjust_selected(p_values[chosen], family[chosen], divisor, Correction.BH)
            rates.append(len(set(family[chosen][q_values <= 0.05])) / max(100 * share, 1))
    assert np.mean(selective) < 0.065
    assert np.mean(plain) > 0.9


def test_every_place_is_tested_or_has_a_reason_and_coverage_adds_up(demo):
    tests = query(demo, "from results.place_tests")
    assert (tests["p_value"].isna() == tests["untested_reason"].notna()).all()
    coverage = query(demo, "from results.place_coverage").groupby("analysis").sum(numeric_only=True)
    assert set(coverage["places"]) == {len(load_roster(demo, LATEST))}
    assert coverage["examined_places"].equals(coverage["places"] - coverage["excluded_places"])
    class_a = tests[(tests["analysis"] == "history_class_a") & tests["p_value"].notna()]
    assert set(class_a["link_class"]) == {"A"}


def test_splits_and_mergers_are_summed_on_both_sides(demo, panel, earlier):
    series = find_series(demo, panel, earlier.panel, "AB")
    summed = with_history(panel, earlier.scored.fit, series)
    assert len(summed.places) < series["row"].nunique() < len(series)
    members = series["row"].unique()
    assert summed.units.second.sum() == panel.units.second[members].sum()
    assert summed.places["base"].sum() == panel.places["base"][members].sum()
    growth = summed.units.extra[-1][:, -1]
    assert np.abs(growth).max() < 0.3


def test_controls_follow_from_the_seed_and_the_first_round(demo):
    roster, key = load_roster(demo, LATEST), ["municipality_id_tse", "zone", "place_number"]
    stored = query(demo, "from results.place_controls")
    redrawn, other = (
        draw_controls(roster, PlaceSettings(seed=stored["seed"][0] + step)) for step in (0, 1)
    )
    assert sorted(redrawn[key].to_numpy().tolist()) == sorted(stored[key].to_numpy().tolist())
    assert set(other.index) != set(redrawn.index)


@settings(derandomize=True, max_examples=50)
@given(st.lists(st.integers(0, 4), min_size=1, max_size=60), st.integers(1, 8))
def test_inverse_chances_of_a_draw_add_up_to_the_population(strata, count):
    drawn, chance = draw_stratified(np.array(strata), count, np.random.default_rng(0))
    assert len(set(drawn)) == len(drawn)
    assert (1 / chance).sum() == pytest.approx(len(strata))


def test_turnout_stands_in_for_the_electorate_and_a_first_election_uses_other_municipalities(
    registers, copy_of, apura
):
    workspace = copy_of(registers)
    finished = apura(workspace, "audit", "places", "--year", 2014, "--format", "csv")
    assert "lack the electorate" in finished.stderr
    assert "no earlier one is loaded" in finished.stderr
    tests = query(workspace, f"from results.place_tests where {ACROSS}")
    assert set(tests["untested_reason"].dropna()) <= {"only_place"}
    assert tests["p_value"].notna().mean() > 0.9 and (tests["p_value"] < 0.05).mean() < 0.08
    assert set(tests["base_kind"].dropna()) == {"turnout"}


def test_an_election_without_places_says_which_have_them(registers):
    with pytest.raises(
        NoPlacesError, match=r"loaded for 2014, 2018: try .* --year 2018 --state RJ"
    ):
        run_places(registers, Scope(2022, "RJ"))
