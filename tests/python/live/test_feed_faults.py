import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest

from apura.live.archive import Archive
from apura.live.connection import connect
from apura.live.export import export_night
from apura.live.rehearsal.server import NOT_FOUND
from apura.live.serving import Reply
from apura.live.site import latest_json
from apura.night.folder import read_night
from apura.night.settings import Settings
from apura.report.live import terminal
from apura.report.live.page import live_wording, render
from apura.report.live.view import View
from apura.sources.feed.catalogue import Wanted
from apura.warehouse.database import query

FORMAT_1 = Path(__file__).with_name("archive-format-1")


def editing(stage, is_chosen, change):
    def tamper(path, reply):
        if reply.status != 200 or not is_chosen(path):
            return reply
        change(document := json.loads(reply.body))
        return Reply(json.dumps(document).encode())

    stage.tamper = tamper


def candidates(file):
    return {
        int(group["par"][0]["n"]): group["par"][0]["cand"][0] for group in file["carg"][0]["agr"]
    }


def baseline_after(stage, target):
    for minutes in 30, 2, 2, 2, 2, 2:
        stage.step(minutes)
    export_night(stage.folder, target)
    return read_night(target).contest.baseline


def codes_of(night, state):
    rows = night.contest.baseline
    return sorted(set(rows.loc[rows["state"] == state, "municipality_id_tse"]))


@pytest.mark.parametrize("incomplete", [1, 2])
def test_an_incomplete_first_round_file_costs_only_its_municipality(
    stage, night, tmp_path, incomplete
):
    codes = codes_of(night, "SP")
    names = [f"900001/dados/sp/sp{code:05}-" for code in codes[:incomplete]]
    editing(
        stage, lambda path: any(name in path for name in names), lambda f: f["s"].update(st="0")
    )
    stage.start()
    rows = baseline_after(stage, tmp_path / "night").query("state == 'SP'")
    kept = codes if incomplete == 1 else codes[2:]
    assert sorted(set(rows["municipality_id_tse"].dropna())) == kept
    whole = rows if incomplete == 1 else rows[rows["municipality_id_tse"].isna()]
    assert (
        whole["votes_61"].sum() == night.contest.baseline.query("state == 'SP'")["votes_61"].sum()
    )


def test_an_empty_party_is_passed_over_and_annulled_votes_are_not_valid(stage, night, tmp_path):
    def change(file):
        candidates(file)[63]["dvt"] = "Anulado sub judice"
        file["carg"][0]["agr"].append({"par": [{"n": "98"}]})

    editing(stage, lambda path: "/900001/dados" in path, change)
    stage.start(states_only=True)
    rows, known = baseline_after(stage, tmp_path / "night"), night.contest.baseline
    assert "votes_63" not in rows
    assert rows["valid_votes"].sum() == known["valid_votes"].sum() - known["votes_63"].sum()


def test_a_finalists_annulled_votes_are_said_everywhere_and_in_the_export(stage, tmp_path):
    annul = {"dvt": "Anulado sub judice"}
    editing(stage, lambda path: "900002-u" in path, lambda f: candidates(f)[61].update(annul))
    stage.start(states_only=True)
    status = stage.finish(200)
    line = terminal.line(View(status, live_wording("en")))
    assert all("sub judice" in text for text in (line, render(status, "pt"), latest_json(status)))
    export_night(stage.folder, tmp_path / "night")
    assert read_night(tmp_path / "night").counts["annulled_61"].max() > 0


@pytest.mark.parametrize("is_announced", [True, False])
def test_a_municipality_that_is_totalled_again_is_read_again(stage, night, tmp_path, is_announced):
    stage.start(baseline=night.contest.baseline)
    before = [stage.step(minutes) for minutes in (600, 1, 1)][-1].latest
    assert stage.watcher.is_finished
    code = codes_of(night, "SP")[0]

    def retotal(file):
        if "carg" in file:
            candidates(file)[61]["vap"] = str(int(candidates(file)[61]["vap"]) - 100)
        elif is_announced:
            next(row for row in file["abr"] if int(row["cdabr"]) == code)["ht"] = "23:59:59"

    names = f"sp{code:05}-c", "/sp-c", "/sp-e"
    editing(stage, lambda path: any(name in path for name in names), retotal)
    for _ in range(3 if is_announced else 6):
        status = stage.step(1)
    assert status.latest.first_votes == before.first_votes - 100
    export_night(stage.folder, tmp_path / "night")
    rows = read_night(tmp_path / "night").counts.query("municipality_id_tse == @code")
    votes = rows.loc[rows["zone"].isna(), "votes_61"]
    assert votes.iloc[-1] == votes.iloc[0] - 100


def test_a_night_is_not_finished_while_a_municipality_can_still_be_read(stage, night):
    code = codes_of(night, "SP")[0]
    stage.tamper = lambda path, reply: NOT_FOUND if f"sp{code:05}-" in path else reply
    stage.start(baseline=night.contest.baseline)
    stage.step(600), stage.step(60, deadline=0)
    assert not stage.watcher.is_finished
    status = [stage.step(minutes) for minutes in (1, 10)][-1]
    assert not stage.watcher.is_finished
    assert status.notices["municipalities_unread"] == {"files": 1}
    stage.step(25)
    assert stage.watcher.is_finished
    assert [unit.municipality for unit in stage.watcher.unread] == [code]


def test_the_feed_is_not_said_to_be_checked_while_nothing_is_asked(stage):
    stage.start(states_only=True)
    stage.step(60)
    stage.tamper = lambda path, reply: Reply(status=429)
    asked_at = [stage.step(1) for _ in range(2)][-1].checked_at
    status = stage.step(6)
    assert (status.checked_at, status.now) == (asked_at, asked_at + timedelta(minutes=6))
    assert next(iter(View(status, live_wording("en")).notices())) == "refused"


def test_other_models_run_beside_the_first_and_are_archived(stage):
    stage.start(states_only=True, compared=["raw", "order-term"])
    shown = stage.step(60)
    raw, _ = shown.compared
    assert (raw.model, raw.share_pct) == ("raw", pytest.approx(shown.latest.raw_share_pct))
    assert "order-term" in render(shown, "en")
    stage.start(states_only=True, compared=["raw", "order-term"])
    assert stage.watcher.status().compared == shown.compared
    stage.watch.close()
    assert len(query(stage.home, "from results.live_compared_estimates")) == 2
    assert len(query(stage.home, "from results.live_estimates")) == 1


def test_a_prior_about_another_race_is_shown_and_does_not_stop_the_night(stage):
    stage.start(settings=Settings(prior_pct={13: 49}), states_only=True)
    status = stage.step(60)
    assert status.latest
    assert "names candidate 13" in status.notices["prior_unused"]["cause"]


def test_an_archive_of_format_1_opens_whole_and_resumes(staged, tmp_path):
    stage = staged(read_night(FORMAT_1))
    stage.clock.start += timedelta(minutes=62)
    connection = connect(stage.url, Wanted(), deadline=0)
    connection.client.close()
    (folder := connection.folder(stage.workspace)).mkdir(parents=True)
    with closing(sqlite3.connect(folder / "archive.sqlite")) as database:
        database.executescript((FORMAT_1 / "archive.sql").read_text(encoding="utf-8"))
    stored = (folder / "archive.sqlite").read_bytes()
    export_night(folder, tmp_path / "night")
    assert read_night(tmp_path / "night").contest.race.race_id == "2030-president-BR"
    assert (folder / "archive.sqlite").read_bytes() == stored
    with closing(Archive(folder)) as archive:
        shown = [estimate for _, estimate in archive.estimates()]
    assert [round(each.share_pct, 2) for each in shown] == [49.5, 50.91, 51.63]

    stage.start()
    assert "51.63%" in render(stage.watcher.status(), "en")
    status = stage.finish(60)
    assert list(status.estimates[:3]) == shown
    assert (status.latest.counted_pct, status.latest.first_votes) == (100, 583_000)
    assert not any("/900001/" in path for path in stage.requests)
    assert len(query(stage.home, "from results.live_estimates")) == len(status.estimates)
    assert "<svg" in render(replace(status, names={}), "pt")
