"""Repeating a stored replay, score or prior from the copies of the files that it read."""

import shutil
from collections.abc import Mapping, Sequence
from datetime import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from apura.errors import ApuraError
from apura.night.calibration import Calibration
from apura.night.folder import read_night
from apura.night.prior import run_prior
from apura.night.replay import run_replay
from apura.night.score import Window, run_score
from apura.night.settings import Settings
from apura.races import Office
from apura.warehouse.runs import StoredRun, find_input
from apura.warehouse.workspace import Workspace

REPEATABLE = ("night replay", "night score", "night prior")


def repeat_night(workspace: Workspace, run: StoredRun, folders: Sequence[Path]) -> None:
    record = run.settings
    with TemporaryDirectory() as scratch:
        root = Path(scratch).resolve()
        _lay_out(run, folders, root, record.get("night", ""))
        if run.command == "night prior":
            run_prior(workspace, root / record["night"] / record["source"], run.seed or 0)
            return
        records = record.get("nights", [record])
        nights = [read_night(root / r["night"], workspace, Office(r["office"])) for r in records]
        settings = _settings(record, records[0])
        if run.command == "night replay":
            run_replay(workspace, nights[0], settings)
        else:
            clock = record["window"]
            window = clock and Window(*(each and time.fromisoformat(each) for each in clock))
            run_score(workspace, nights, settings, record["models"], window)


def _lay_out(run: StoredRun, folders: Sequence[Path], root: Path, night: str) -> None:
    for name in run.input_hashes:
        target = (root / night / name).resolve()
        if not target.is_relative_to(root):
            raise ApuraError(f"{name} is not the name of a night's file.")
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(find_input(run, name, folders), target)


def _settings(record: Mapping[str, Any], night: Mapping[str, Any]) -> Settings:
    prior, calibration = record["given_prior_pct"], record["given_calibration"]
    return Settings(
        record.get("model", Settings.model),
        {int(number): share for number, share in prior.items()}
        if isinstance(prior, dict)
        else prior,
        calibration and Calibration.model_validate_json(calibration),
        tuple(night["changes"].items()),
    )
