from datetime import date

import pandas as pd
import pytest
from typer.testing import CliRunner

from apura.cli import app
from apura.errors import ApuraError
from apura.night.contest import Contest
from apura.night.prior import check_prior, format_prior, parse_prior, polled_prior
from apura.races import Race

FIRST_ROUND = "state,electorate,valid_votes,votes_61,votes_62\nDF,100000,80000,40000,30000\n"
HEAD = "collected_at,state,electorate_total,electorate_counted"


def polls(folder, columns, *rows):
    lines = [f"pollster,sample_size,{columns}", *(f"P{i},2000,{row}" for i, row in enumerate(rows))]
    (folder / "polls.csv").write_text("\n".join(lines))
    return folder / "polls.csv"


@pytest.mark.parametrize(
    ("columns", "rows", "problem"),
    [
        ("share_pct", (49, 5.0), "line 3: share_pct is 5, against about 49"),
        ("share_pct", (94, 49), "line 2: share_pct is 94"),
        ("share_61", (71, 68, 17, 70), "line 4: share_61 is 17"),
        ("share_61", (4.9,), "line 2: share_61 is 4.9, which no finalist polls"),
        ("share_61,share_62", ("49,51", "59,51"), "line 3: the shares add up to 110"),
        ("share_61,share_62,share_63", ("45,40,3", "4.6,41,2", "44,42,"), "line 3: share_61"),
        ("share_61,share_62,share_63", ("0.45,0.4,0.03",), "line 2: .* write 49.5% as 49.5"),
        ("share_pct,share_61", ("49,49",), "or else share_pct alone"),
    ],
)
def test_a_typo_in_a_poll_is_an_error_that_names_its_line(tmp_path, columns, rows, problem):
    with pytest.raises(ApuraError, match=problem):
        polled_prior(polls(tmp_path, columns, *rows))


def test_polls_name_their_candidates(tmp_path):
    assert polled_prior(polls(tmp_path, "share_62", 44, 48)) == {62: 46}
    both = polled_prior(polls(tmp_path, "share_62,share_61", "36,54"))
    assert both == pytest.approx({62: 36, 61: 54})
    three = polled_prior(polls(tmp_path, "share_61,share_62,share_63", "45,40,3", "47,42,"))
    assert three == {61: 46, 62: 41, 63: 3}


def test_a_prior_is_read_as_people_type_it():
    assert parse_prior("48.9") == parse_prior("48,9%") == 48.9
    assert parse_prior("61 = 48,9") == {61: 48.9}
    assert parse_prior("61=45,62=43.5") == parse_prior("61=45; 62=43,5") == {61: 45, 62: 43.5}
    assert parse_prior(format_prior({61: 100 / 3, 62: 50})) == {61: 100 / 3, 62: 50}
    for text in "0.49", "nan", "61=", "61=60,62=60", "61=40,61=45", "Ana=49", "":
        with pytest.raises(ApuraError, match="is not a prior"):
            parse_prior(text)


def test_a_prior_is_checked_against_the_race():
    baseline = pd.DataFrame({"votes_61": [40], "votes_62": [30]})
    runoff = Contest(Race(2030), date(2030, 10, 27), (61, 62), baseline)
    assert check_prior(runoff, {62: 49}) == ()
    assert [notice.code for notice in check_prior(runoff, 4.9)] == ["prior_unlikely"]
    with pytest.raises(ApuraError, match="names candidate 16, but 61, 62 are standing"):
        check_prior(runoff, {16: 49})
    with pytest.raises(ApuraError, match="must name its candidates"):
        check_prior(Contest(Race(2030), date(2030, 10, 6), (61, 62, 63), baseline), 45)


def test_named_polls_keep_their_side_and_the_output_says_whose_share_it_is(tmp_path):
    def replayed(columns, votes, *options):
        counts = f"{HEAD},{columns}\n2030-10-27 18:00,DF,100000,1000,{votes}\n"
        (tmp_path / "counts.csv").write_text(counts)
        words = ["night", "replay", str(tmp_path), "--model", "original", *options]
        return CliRunner(env={"APURA_HOME": str(tmp_path / "home")}).invoke(app, words)

    (tmp_path / "first_round.csv").write_text(FIRST_ROUND)
    polls(tmp_path, "share_61", 56)
    opening = "Shares are candidate {}'s, starting from {}.00%."
    assert replayed("votes_61,votes_62", "400,350").stdout.startswith(opening.format(61, 56))
    assert replayed("votes_62,votes_61", "350,400").stdout.startswith(opening.format(62, 44))
    assert polled_prior(polls(tmp_path, "share_pct", 44)) == {62: 44}

    page = "--page", str(tmp_path / "first_round.csv")
    assert "--overwrite" in str(replayed("votes_61,votes_62", "400,350", *page).exception)
    assert (tmp_path / "first_round.csv").read_text() == FIRST_ROUND
    assert replayed("votes_61,votes_62", "400,350", *page, "--overwrite").exit_code == 0
