"""Simulating, calibrating and scoring."""

import io
from dataclasses import replace
from datetime import time

import numpy as np
import pandas as pd
import pytest

from apura.cli.night import CountingOrder, NightLevel, NowcastModel
from apura.errors import ApuraError
from apura.night.folder import read_night, write_night
from apura.night.models import MODELS
from apura.night.replay import replay
from apura.night.score import Window, run_score, summarise
from apura.night.settings import Settings, parse_changes
from apura.night.simulate import DEPTHS, REAL, find_returns, make_night, simulate_night
from apura.races import Office
from apura.report.night_scores import write_scores_page
from apura.stats.nowcast.orders import AS_FIRST_ROUND, ORDERS
from apura.warehouse.database import query


def test_the_command_offers_every_model_order_and_level():
    assert (set(NowcastModel), set(NightLevel)) == (set(MODELS), set(DEPTHS))
    assert set(CountingOrder) == {REAL, AS_FIRST_ROUND, *ORDERS}


def test_scores_of_a_night_worked_by_hand():
    share = np.array([49.0, 50.5, 52.0, 51.0])
    updates = pd.DataFrame(
        {
            "collected_at": pd.date_range("2002-10-27 18:00", periods=4, freq="h"),
            "counted_pct": [2.0, 40, 80, 100],
            "share_pct": share,
            "win_probability": [0.001, 0.6, 0.999, 1],
            "is_projected": [True, False, True, True],
            "is_wrong_projection": [True, False, False, False],
            **{f"low{level}_pct": share - reach for level, reach in ((90, 0.7), (95, 1.2))},
            **{f"high{level}_pct": share + reach for level, reach in ((90, 0.7), (95, 1.2))},
        }
    ).assign(night="n", model="m", result_pct=51.0)
    expected = {
        "updates": 3,
        "mean_absolute_error_pp": 3.5 / 3,
        "coverage90": 1 / 3,
        "coverage95": 2 / 3,
        "width90_pp": 1.4,
        "brier_score": (0.999**2 + 0.4**2 + 0.001**2) / 3,
        "log_score": -np.log(0.001 * 0.6 * 0.999) / 3,
        "wrong_side_updates": 1,
        "wrong_projections": 1,
        "called_at_counted_pct": 80,
    }
    assert summarise(updates).iloc[0][list(expected)].to_dict() == pytest.approx(expected)


def test_real_times_rebuild_the_night(election):
    minutes = pd.to_timedelta(np.arange(len(election.sections)) % 3 - 0.5, "min")
    timed = replace(
        election,
        sections=election.sections.assign(counted_at=pd.Timestamp("2002-10-27 18:00") + minutes),
    )
    night = make_night(timed, REAL, "states")
    first = night.counts[night.counts["collected_at"] == "2002-10-27 18:00"]
    assert (
        first["votes_31"].sum() == election.sections["votes_31"][::3].sum()
        and not night.is_simulated
    )
    with pytest.raises(ApuraError, match="no totalisation times"):
        make_night(election, REAL)


def test_an_order_tied_to_the_vote_biases_the_raw_count(election):
    def early_bias(order):
        votes = make_night(election, order, "states", updates=4).counts.groupby("state")
        shares = [
            rows["votes_31"].sum() / rows.filter(like="votes_").sum(axis=None)
            for rows in (votes.first(), votes.last())
        ]
        return abs(shares[0] - shares[1])

    assert early_bias("random") < 0.02 < 0.05 < early_bias("vote")


def test_simulation_keeps_the_warehouse_totals(demo):
    night = simulate_night(find_returns(demo), level="states", updates=3)
    stored = query(
        demo,
        "select sum(finalist_a_votes), sum(finalist_b_votes) from marts.fct_section_rounds "
        "where round = 2 and election_year = ?",
        [night.contest.held_on.year],
    )
    last = night.counts.groupby("state").last()
    assert last[night.contest.vote_columns].sum().tolist() == stored.iloc[0].tolist()
    with pytest.raises(ApuraError, match="needs both rounds by section"):
        find_returns(demo, 1990)


def test_calibrate_then_score(apura, workspace, invent, tmp_path):
    for year in (1998, 2002):
        write_night(
            make_night(invent(year, year), "mixed", "states", updates=6), tmp_path / str(year)
        )
    path = tmp_path / "order.json"
    apura(workspace, "night", "calibrate", tmp_path / "1998", "--output", path)
    scored = apura(
        workspace, "night", "score", tmp_path / "2002", "--calibration", path, "--format", "csv"
    )
    assert set(pd.read_csv(io.StringIO(scored.stdout))["model"]) == set(MODELS) - {"swing"}
    assert "1998" in query(workspace, "select settings from results.runs").iloc[0, 0]
    assert (
        "--overwrite"
        in apura(workspace, "night", "calibrate", tmp_path / "1998", "-o", path, check=False).stderr
    )


def test_an_unfinished_night_is_not_scored(small_night, workspace):
    night = read_night(small_night(counts=lambda text: text.rsplit("\n", 2)[0]))
    with pytest.raises(ApuraError, match=r"65\.4% of the electorate"):
        run_score(workspace, [night], Settings())


def test_scores_page_draws_offline_on_a_phone(browser, workspace, election):
    night = replace(make_night(election, "mixed", "states", updates=6), name="<b>noite</b>")
    path = write_scores_page(workspace, [night], run_score(workspace, [night], Settings()), "pt")
    page, trouble = browser.new_page(viewport={"width": 380, "height": 800}), []
    page.on("console", lambda message: trouble.append(message.text))
    page.on("pageerror", trouble.append)
    page.on(
        "request", lambda request: request.url.startswith("http") and trouble.append(request.url)
    )
    page.goto(path.as_uri())
    page.locator(".chart svg").nth(3).wait_for()
    assert page.inner_text("h2") == "<b>noite</b>" and not trouble
    assert page.evaluate("document.documentElement.scrollWidth") <= 380
    page.close()


def test_a_lagged_night_is_the_same_count_seen_later(election):
    exact, lagged = (
        make_night(election, "mixed", updates=180, is_lagged=on) for on in (False, True)
    )
    delay = (lagged.sections["counted_at"] - exact.sections["counted_at"]).dt.total_seconds()
    assert delay.median() == pytest.approx(403, abs=30)
    states, parts = (
        [
            night.counts[night.counts["municipality_id_tse"].isna() == is_state]
            for night in (exact, lagged)
        ]
        for is_state in (True, False)
    )
    assert states[0].to_numpy().tolist() == states[1].to_numpy().tolist()
    late = parts[1]["collected_at"].mean() - parts[0]["collected_at"].mean()
    assert 60 < late.total_seconds() < 180


def test_set_changes_the_reference_model(election):
    night = make_night(election, "mixed", "states", updates=8)

    def shares(model, *changes):
        settings = Settings(model, 50, changes=parse_changes(changes))
        return [each.share_pct for each in replay(night, settings)]

    assert shares("order-term", "B=0", "small-count=0%") == shares("original")
    assert shares("original", "κ = 2,5") == shares("original", "kappa=2.5") != shares("original")
    for text in ("beta=1", "tau", "tau=-1", "abroad=90", "sigma=nan"):
        with pytest.raises(ApuraError, match=f"--set {text}"):
            parse_changes([text])


def test_a_window_of_time_may_run_past_midnight():
    moments = pd.Series(pd.date_range("2002-10-27 23:00:30", periods=4, freq="30min"))
    assert Window(time(23, 30), time(0, 0)).holds(moments).tolist() == [False, True, True, False]
    assert Window(end=time(23, 29)).holds(moments).tolist() == [True, False, False, False]


@pytest.mark.parametrize("round_", [1, 2])
def test_a_governors_night_from_the_warehouse(demo, round_):
    returns = find_returns(demo, office=Office.GOVERNOR, state="RJ", round_=round_)
    last = replay(simulate_night(returns, updates=3), Settings())[-1]
    stored = query(
        demo,
        "select votes from governor_marts.fct_state_votes where race_id = ? and round = ? "
        "order by candidate_number",
        [last.race_id, round_],
    )
    assert [each.votes for each in last.candidates] == stored["votes"].tolist()
    with pytest.raises(ApuraError, match="with --state: MG, RJ"):
        find_returns(demo, office=Office.GOVERNOR)
