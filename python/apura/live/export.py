"""A night's archive as a night folder, whose replay gives the estimates that were shown."""

import re
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import pandas as pd

from apura.errors import ApuraError
from apura.live.archive import ARCHIVE_NAME, Archive, NewRows
from apura.live.connection import REHEARSALS
from apura.live.frames import Frames
from apura.live.setup import CALIBRATION, Setup
from apura.night.contest import Contest, Night
from apura.night.folder import SETTINGS, write_night
from apura.night.prior import format_prior
from apura.night.settings import Settings
from apura.night.store import candidate_frame, national_frame
from apura.warehouse.workspace import Workspace

SHOWN = "shown.csv"


@dataclass(frozen=True)
class Exported:
    """A folder, the updates that were shown with its setup, and the command that repeats them."""

    folder: Path
    shown_from: datetime
    shown_until: datetime
    replay: str


def find_archive(workspace: Workspace, night: str | None) -> Path:
    """The folder of a night given by name or path. By default, the only real night or else the
    latest rehearsal."""
    real = {path.parent.name: path.parent for path in workspace.nights.glob(f"*/{ARCHIVE_NAME}")}
    if night is not None and (Path(night) / ARCHIVE_NAME).is_file():
        return Path(night)
    if night in real or (night is None and len(real) == 1):
        return real[night or next(iter(real))]
    rehearsals = list(workspace.home.glob(f"{REHEARSALS}/*/nights/{night or '*'}/{ARCHIVE_NAME}"))
    if rehearsals and (night or not real):
        return max(rehearsals, key=lambda path: path.stat().st_mtime).parent
    if not real:
        raise ApuraError(
            f"There is no archive of {night or 'a night'} in {workspace.home}. "
            "`apura night watch` and `apura night rehearse` make one."
        )
    raise ApuraError(
        f"Choose one of the nights in {workspace.nights} with --night: {', '.join(sorted(real))}."
    )


def export_night(archive_folder: Path, target: Path) -> list[Exported]:
    """Write the night with its last setup, and each earlier setup in a subfolder."""
    with closing(Archive(archive_folder)) as archive:
        # In this order, a watcher that is still adding cannot leave an estimate without inputs.
        estimates, setups, inputs = (
            list(archive.estimates()),
            archive.setups(),
            list(archive.inputs()),
        )
    if not estimates:
        raise ApuraError(f"{archive.path} holds no estimate yet, so there is no night to export.")
    used = sorted({setup_id for setup_id, _ in estimates}, reverse=True)
    exported = []
    for setup_id in used:
        shown = [estimate for each, estimate in estimates if each == setup_id]
        folder, files, so_far = target, setups[setup_id], inputs
        if setup_id != used[0]:
            folder = target / f"earlier-{setup_id}"
            so_far = [each for each in inputs if each.collected_at <= shown[-1].collected_at]
        setup = Setup.from_files(files)
        extra = {name: files[name] for name in (CALIBRATION, SETTINGS)}
        extra[SHOWN] = (national_frame if setup.contest.is_runoff else candidate_frame)(
            shown
        ).to_csv(index=False, lineterminator="\n")
        if setup.is_rehearsal:
            extra["REHEARSAL.txt"] = "This night is a rehearsal. It was not read from TSE.\n"
        write_night(_night(archive_folder.name, setup.contest, so_far), folder, extra)
        times = shown[0].collected_at, shown[-1].collected_at
        exported.append(Exported(folder, *times, _replay_command(folder, setup.settings)))
    return exported


def _night(name: str, contest: Contest, inputs: Sequence[NewRows]) -> Night:
    snapshots = list(map(Frames(contest).snapshot, inputs))

    def joined(part: str, time_column: str) -> pd.DataFrame | None:
        frames = [
            rows.assign(**{time_column: each.collected_at})
            for each in snapshots
            if (rows := getattr(each, part)) is not None
        ]
        return pd.concat(frames, ignore_index=True) if frames else None

    # A section is dated by the update that first had it, since TSE lists it later than it says.
    sections, abroad = joined("sections", "counted_at"), joined("abroad", "collected_at")
    counts, president = joined("counts", "collected_at"), joined("president", "collected_at")
    return Night(name, contest, counts, sections, abroad, president=president)


def _replay_command(folder: Path, settings: Settings) -> str:
    words = ["apura", "night", "replay", str(folder), "--model", settings.model]
    if settings.prior_pct is not None:
        words += ["--prior", format_prior(settings.prior_pct)]
    for name, value in settings.changes:
        words += ["--set", f"{name}={value!r}"]
    words += ["--calibration", str(folder / CALIBRATION)]
    # Every common shell reads double quotes, which is not so of single ones.
    return " ".join(word if re.fullmatch(r"[\w./-]+", word) else f'"{word}"' for word in words)
