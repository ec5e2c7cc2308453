import io

import duckdb
import numpy as np
import pandas as pd
import pytest

from apura.audit import compare
from apura.audit.screening import screen
from apura.audit.sections import ANALYSIS
from apura.audit.sections.run import score_boxes
from apura.audit.settings import ScreeningSettings
from apura.errors import ApuraError
from apura.stats.deviations.nested import size_classes
from apura.stats.deviations.power import Scenario
from apura.warehouse.database import query
from apura.warehouse.scope import Scope

BOX = ["state", "municipality_id_tse", "zone", "section"]


@pytest.fixture(scope="module")
def home(demo, copy_of):
    return copy_of(demo)


def test_a_run_with_places_screens_the_boxes(demo):
    [summary] = query(demo, "from results.section_summaries").itertuples()
    assert summary.null_source == "earlier_elections"
    assert summary.tested > 0.9 * summary.sections


def test_every_box_has_a_p_value_or_a_listed_reason(home, apura):
    arguments = "audit", "sections", "--state", "all", "--show", "exclusions", "--format", "csv"
    finished = apura(home, *arguments)
    listed = pd.read_csv(io.StringIO(finished.stdout))
    tests = query(home, "from results.section_tests where election_year = 2026")
    boxes = query(home, "from marts.fct_section_rounds where election_year = 2026")
    assert not tests.duplicated(BOX).any()
    assert (
        len(tests)
        == len(boxes.drop_duplicates(BOX))
        == len(tests.merge(boxes[BOX].drop_duplicates()))
    )
    assert (tests["p_value"].isna() == tests["untested_reason"].notna()).all()
    assert len(listed) == tests["p_value"].isna().sum()
    assert {"prison", "special_area"} <= set(listed["untested_reason"])
    assert "in prisons" in finished.stderr


def test_the_first_election_learns_its_null_from_other_municipalities(home):
    tables = ANALYSIS.run(home, Scope(2010, None))
    assert tables["section_summaries"]["null_source"].tolist() == ["other_municipalities"]
    assert 0.02 < (tables["section_tests"]["p_value"].dropna() < 0.05).mean() < 0.08


def test_whole_buildings_without_an_electorate_are_screened_and_kept_out_of_a_null(demo, copy_of):
    home = copy_of(demo)
    with duckdb.connect(home.database) as connection:
        connection.execute("""
            update marts.fct_section_changes
            set place_number = section, has_electorate = false, electorate_round1 = null,
                abstentions_round1 = null, abstentions_round2 = null
            where election_year < 2026""")
    tests = ANALYSIS.run(home, Scope(2022, "RJ"))["section_tests"].dropna(subset="p_value")
    assert set(zip(tests["base_kind"], tests["neighbours"], strict=True)) == {("turnout", 0)}
    assert 0.02 < (tests["p_value"] < 0.05).mean() < 0.08
    summary = ANALYSIS.run(home, Scope(2026, "RJ"))["section_summaries"]
    assert summary["null_source"].tolist() == ["other_municipalities"]
    rows = compare.ANALYSIS.run(home, Scope(2022, "RJ"))["group_comparisons"]
    assert rows.loc[2, "base_kind"] == "turnout"
    assert np.isfinite(rows.loc[2, "effect"])


def test_without_section_files_it_says_how_to_load_them(brazil):
    with pytest.raises(ApuraError, match=r"No sections of RJ .* `apura run --places .*RJ`"):
        ANALYSIS.run(brazil, Scope(2022, "RJ"))


def test_calibration_and_power_on_real_boxes(real_sections):
    scored = score_boxes(real_sections, 2022)
    size = len(scored.ids)
    screening = screen(scored, np.ones(size, bool), [], ScreeningSettings(), is_nested=True)
    p_values = pd.Series(screening.p_values)
    assert 0.04 <= (p_values < 0.05).mean() <= 0.06
    assert 0.005 <= (p_values < 0.01).mean() <= 0.016
    assert (p_values < 0.05).groupby(size_classes(scored.size)).mean().between(0.03, 0.07).all()
    reach = screening.reaches[Scenario.VOTE_SHIFT]
    for votes, least in (30, 0.6), (40, 0.95):
        assert np.nanmean(reach.caught(np.full(size, votes))[~screening.is_flagged]) >= least
