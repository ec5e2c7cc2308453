import csv
import io
import json
import os
import random
import shlex
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import pytest
from typer.testing import CliRunner

from apura.cli import app
from apura.errors import ApuraError
from apura.live import connection
from apura.live.rehearsal.feed import NightFeed, rehearsal_feed
from apura.live.rehearsal.server import rehearsing
from apura.night.contest import ID_COLUMNS
from apura.night.folder import write_night
from apura.sources.feed.catalogue import Wanted
from apura.warehouse.database import query


def shares(text):
    return {row["collected_at"]: row["share_pct"] for row in csv.DictReader(io.StringIO(text))}


def test_kills_lose_nothing_and_the_export_replays_what_was_shown(
    apura, workspace, night, tmp_path
):
    delays, seen = random.Random(1), {}
    with rehearsing(NightFeed(night), speed=800, has_faults=False) as url:
        watch = ["night", "watch", "--url", url, "--port", "0", "--prior", "49.5", "--minutes", "2"]
        for _ in range(2):
            with subprocess.Popen(
                [sys.executable, "-m", "apura", *watch],
                env=os.environ | {"APURA_HOME": str(workspace.home)},
                stdout=subprocess.PIPE,
            ) as process:
                assert b"Rehearsal" in process.stdout.readline()
                time.sleep(delays.uniform(0, 0.6))
                process.kill()
            (latest,) = workspace.home.glob("rehearsals/*/nights/*/latest.json")
            estimate = json.loads(latest.read_text(encoding="utf-8"))["estimate"]
            seen[estimate["collected_at"][:19].replace("T", " ")] = str(estimate["share_pct"])
        assert "100.0% counted" in apura(workspace, *watch, "--exit-when-done").stdout
    with closing(sqlite3.connect(latest.with_name("archive.sqlite"))) as archive:
        assert archive.execute("pragma integrity_check").fetchall() == [("ok",)]

    shown, replayed = {}, {}
    for command in apura(workspace, "night", "export", tmp_path / "a night").stdout.splitlines():
        words = shlex.split(command)[1:]
        rows = shares((tmp_path / words[2] / "shown.csv").read_text(encoding="utf-8"))
        again = shares(apura(workspace, *words, "--format", "csv").stdout)
        shown |= rows
        replayed |= {moment: again[moment] for moment in rows}
    assert seen.items() <= shown.items()
    assert replayed == shown
    assert (tmp_path / "a night" / "REHEARSAL.txt").exists()


def test_a_folder_is_rehearsed_in_one_command(apura, workspace, night, tmp_path):
    write_night(night, tmp_path / "night")
    options = "--speed", 10_000, "--port", 0, "--lang", "pt", "--exit-when-done", "--minutes", 2
    lines = apura(workspace, "night", "rehearse", tmp_path / "night", *options).stdout.splitlines()
    assert lines[-1].startswith("[Ensaio]")
    assert "100,0% apurado" in lines[-1]
    assert [path.name for path in workspace.home.iterdir()] == ["rehearsals"]


def test_the_command_for_a_served_night_carries_its_settings(apura, workspace, night, tmp_path):
    write_night(night, tmp_path / "night")
    options = "--serve-only", "--port", 0, "--minutes", 0, "--prior", 48.5, "--lang", "pt"
    command = apura(workspace, "night", "rehearse", tmp_path / "night", *options).stdout
    assert command.endswith("/oficial --prior 48.5 --lang pt\n")


def test_a_folders_prior_goes_to_the_finalist_that_a_watcher_reports(workspace, night, tmp_path):
    race = replace(night.contest, candidates=night.contest.candidates[::-1])
    polls = {"polls.csv": "pollster,sample_size,share_pct\nA,2000,55\n"}
    write_night(replace(night, contest=race), tmp_path / "night", polls)
    assert rehearsal_feed(tmp_path / "night", workspace, Wanted()).night.prior_pct == {
        61: 45,
        62: 55,
    }


def test_a_folder_whose_counts_no_file_would_hold_is_refused(workspace, night, tmp_path):
    rows = night.contest.baseline.drop(columns=[*ID_COLUMNS]).groupby("state", as_index=False).sum()
    towns = night.counts.dropna(subset="municipality_id_tse")
    race = replace(night.contest, baseline=rows)
    write_night(replace(night, contest=race, counts=towns), tmp_path / "night")
    with pytest.raises(ApuraError, match="have no state total"):
        rehearsal_feed(tmp_path / "night", workspace, Wanted())


def test_a_wrong_address_is_an_error_that_names_it(apura, workspace, stage):
    url = stage.url + "/elsewhere"
    failed = apura(workspace, "night", "watch", "--url", url, "--minutes", 0, check=False)
    assert f"There is no catalogue at {url}" in failed.stderr
    assert failed.returncode == 1


def test_a_real_night_is_kept_in_the_workspace_and_logged_as_seen(stage, workspace, monkeypatch):
    # The local feed stands in for TSE's, and its rehearsal mark goes unread.
    monkeypatch.setattr(connection, "OFFICIAL_URL", stage.url)
    monkeypatch.setattr(connection, "REHEARSAL_KEY", "unused")
    monkeypatch.setenv("APURA_HOME", str(workspace.home))
    stage.clock.start += timedelta(hours=4)
    options = ["--url", stage.url, "--port", "0", "--minutes", "1", "--exit-when-done"]
    result = CliRunner().invoke(app, ["night", "watch", "--states-only", *options])
    assert result.exit_code == 0, result.output
    assert "ehearsal" not in result.output
    (latest,) = workspace.nights.glob("*/latest.json")
    assert json.loads(latest.read_text(encoding="utf-8"))["is_rehearsal"] is False
    assert query(workspace, "from results.live_estimates")["counted_pct"].tolist() == [100]
    assert "night" in (workspace.protocols / "log.jsonl").read_text(encoding="utf-8")
