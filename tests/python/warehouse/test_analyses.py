"""The ready queries, run on the demo."""

import pytest

from apura.api import Warehouse
from apura.warehouse.database import read_query
from apura.warehouse.workspace import project_dir

TOWN = ["election_year", "municipality_id_ibge"]


@pytest.fixture(scope="module")
def home(demo):
    return demo


@pytest.fixture(scope="module")
def answers(home):
    return {
        path.name[:2]: Warehouse(home.home).sql(read_query(str(path)))
        for path in project_dir().glob("analyses/*.sql")
    }


@pytest.fixture(scope="module")
def changes(home):
    return Warehouse(home.home).table("fct_municipality_changes")


def test_each_question_has_rows_and_no_empty_column(answers):
    assert sorted(answers) == ["q1", "q2", "q3", "q4", "q5", "q6"]
    for name, rows in answers.items():
        assert rows.notna().any().all(), name


def test_changes_and_gain_ratios_follow_from_the_counts_shown(answers, changes):
    votes, gains = answers["q1"], answers["q2"].query("other_candidates_votes > 0")
    assert len(votes) == len(answers["q2"]) == len(changes)
    difference = votes["finalist_b_votes_round2"] - votes["finalist_b_votes_round1"]
    assert difference.equals(votes["finalist_b_votes_change"])
    ratio = 100 * gains["finalist_a_votes_change"] / gains["other_candidates_votes"]
    assert gains["finalist_a_gain_ratio_pct"].tolist() == pytest.approx(ratio.tolist())


def test_the_sources_of_valid_votes_leave_only_the_files_own_residuals(answers, changes):
    rows = answers["q3"]
    explained = rows.filter(like="from_").sum(axis="columns")
    assert (explained + rows["residual"] == rows["valid_votes_change"]).all()
    assert sorted(rows["residual"]) == sorted(changes["gain_residual"])


def test_a_towns_history_is_only_its_earlier_elections(answers):
    rows = answers["q4"].sort_values("election_year")
    earlier = rows.groupby(["municipality_id_ibge", "indicator"])["observed"].transform(
        lambda observed: observed.expanding().median().shift()
    )
    assert rows["own_earlier_median"].tolist() == pytest.approx(earlier.tolist(), nan_ok=True)


def test_net_shifts_cancel_within_each_state(answers):
    rows = answers["q5"]
    assert not rows.dropna(subset=TOWN).duplicated(TOWN).any()
    states = rows.groupby(["election_year", "state"])["net_votes_towards_finalist_a"]
    assert (states.sum().abs() <= states.size() / 2).all()
    assert rows["cancelled_pct"].dropna().between(-1e-9, 100).all()


def test_matches_are_compared_on_every_count(answers):
    rows = answers["q6"]
    assert set(rows.groupby(["election_year", "area", "pool"]).size()) == {5}
    assert rows["correlation_with_matches"].between(-1, 1).all()
    assert (rows["share_explained_pct"] <= 100).all()
