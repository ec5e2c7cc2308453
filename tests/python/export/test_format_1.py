import hashlib
import shlex
from pathlib import Path

import pandas as pd
import pytest
from typer.main import get_command

from apura.api import Warehouse
from apura.audit.protocol.document import find_intact
from apura.audit.protocol.log import Log
from apura.cli import app
from apura.reproduction.checking import REVISED_MARTS
from apura.warehouse.bundle import mart_digests, unpack
from apura.warehouse.runs import stored_runs
from apura.warehouse.workspace import Workspace

HERE = Path(__file__).parent


def test_its_originals_and_results_reach_the_warehouse(format_1):
    warehouse = Warehouse(format_1.home)
    changes = warehouse.sql("from marts.fct_municipality_changes where not is_special_area")
    assert changes.groupby("election_year").size().to_dict() == {2018: 14, 2022: 14, 2026: 14}
    predictions = warehouse.table("municipality_predictions", year=2026)
    assert (len(predictions), set(predictions["label"])) == (14 * 5, {"confirmatory"})


def test_its_protocol_and_log_are_intact(apura, format_1):
    [protocol] = format_1.protocols.glob("*.json")
    status = apura(format_1, "protocol", "status")
    assert hashlib.sha256(protocol.read_bytes()).hexdigest() in status.stdout
    assert "the protocol fixed apura" in status.stderr


def test_its_night_archive_exports(apura, format_1, tmp_path):
    apura(format_1, "night", "export", tmp_path / "night")
    last = pd.read_csv(tmp_path / "night" / "counts.csv").groupby("state").last()
    assert (last["votes_61"].sum(), last["votes_62"].sum()) == (11_400, 11_100)


@pytest.mark.parametrize("version", [1, 2])
def test_a_bundle_of_each_format_opens_with_its_runs_and_plans(version, tmp_path):
    index = unpack(HERE / f"bundle-format-{version}.zip", tmp_path)
    runs, log = stored_runs(tmp_path), Log(Workspace(tmp_path))
    assert index.format_version == runs[-1].format_version == version
    assert len(pd.read_parquet(runs[-1].table_path("municipality_predictions"))) == 14 * 5
    assert (log.damage, log.entries[-1].format_version) == (None, version)
    plans = [entry.protocol_sha256 for entry in log.entries if entry.event == "frozen"]
    assert len(plans) == version and all(find_intact(Workspace(tmp_path), plan) for plan in plans)


def test_its_bundles_marts_are_built_again(format_1, tmp_path):
    index = unpack(HERE / "bundle-format-1.zip", tmp_path)
    changed = index.marts.items() - mart_digests(format_1, index.mart_columns).items()
    assert [name for name, _ in changed if not REVISED_MARTS.search(name)] == []


def test_every_command_of_its_manual_is_still_accepted(tmp_path, monkeypatch):
    """They are parsed and not run, since some would download."""
    monkeypatch.chdir(tmp_path)
    for name in "review.csv", "polls.csv", "margins.csv":
        Path(name).touch()
    lines = (HERE / "commands-of-0.1.0.txt").read_text(encoding="utf-8").splitlines()
    for line in lines:
        command, words = get_command(app), shlex.split(line)[1:]
        while hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        assert command.make_context(command.name, words).args == [], line
