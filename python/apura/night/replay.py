"""Running a finished night through the nowcast, one snapshot at a time."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd

from apura.night import store
from apura.night.calibration import in_force, read_calibration
from apura.night.contest import Night
from apura.night.estimate import WARNINGS, Estimate, Notice
from apura.night.nowcast import Nowcast
from apura.night.prior import parse_prior
from apura.night.settings import Settings, parse_changes
from apura.progress import track
from apura.warehouse.results import Run, save
from apura.warehouse.workspace import Workspace

MOST_NAMED = 28


def _with_prior(night: Night, settings: Settings) -> Settings:
    prior_pct = night.prior_pct if settings.prior_pct is None else settings.prior_pct
    return replace(settings, prior_pct=prior_pct)


def replay_models(
    night: Night, settings: Settings, models: Sequence[str]
) -> dict[str, list[Estimate]]:
    """Every model's estimates, from one pass over the night."""
    nowcast = Nowcast(night.contest, _with_prior(night, settings))
    total = night.counts["collected_at"].nunique()
    snapshots = track(night.snapshots(), f"Replaying {night.name}", total)
    updates = [nowcast.update_models(snapshot, models) for snapshot in snapshots]
    return {model: [update[i] for update in updates] for i, model in enumerate(models)}


def replay(night: Night, settings: Settings) -> list[Estimate]:
    """The prior is the settings', or else that of the night's polls."""
    return replay_models(night, settings, [settings.model])[settings.model]


def settings_record(night: Night, settings: Settings) -> dict[str, Any]:
    calibration = in_force(settings.calibration, night.contest.held_on)
    return {
        "night": night.name,
        "office": night.contest.race.office,
        "prior_pct": _with_prior(night, settings).prior_pct,
        "calibration_nights": [f"{past.name} ({past.runoff_date})" for past in calibration.nights],
        "fitted_until": next((str(fit.until) for fit in calibration.fits), None),
        "changes": dict(settings.changes),
    }


def given_record(settings: Settings) -> dict[str, Any]:
    """What the user supplied beside the folder, without which the run could not be repeated."""
    calibration = settings.calibration and settings.calibration.to_json()
    return {"given_prior_pct": settings.prior_pct, "given_calibration": calibration}


def typed_settings(
    model: str, prior: str | None, calibration: Path | None, changes: Sequence[str] | None = None
) -> Settings:
    """From `--model`, `--prior`, `--calibration` and `--set`."""
    learned = read_calibration(calibration) if calibration else None
    return Settings(str(model), parse_prior(prior), learned, parse_changes(changes or ()))


def replay_frame(night: Night, estimates: Sequence[Estimate], by_state: bool) -> pd.DataFrame:
    """A row for each moment: in a first round for each candidate, and if asked for each state."""
    if night.contest.is_runoff:
        return (store.state_frame if by_state else store.national_frame)(estimates)
    return (store.state_candidate_frame if by_state else store.candidate_frame)(estimates)


def run_replay(workspace: Workspace, night: Night, settings: Settings) -> list[Estimate]:
    estimates = replay(night, settings)
    record = {"model": settings.model, **settings_record(night, settings), **given_record(settings)}
    run = Run("night replay", record, inputs=night.file_hashes, files=night.paths)
    save(workspace, run, store.result_tables(night.name, estimates))
    return estimates


def whose_shares(night: Night, settings: Settings) -> str:
    """The line that opens a replay's output."""
    contest = night.contest
    prior = contest.prior_by_number(_with_prior(night, settings).prior_pct)

    def name(number: int) -> str:
        return f"candidate {number}" + (
            f" ({night.names[number]})" if number in night.names else ""
        )

    if not contest.is_runoff:
        polled = ", ".join(f"{share:.2f}% for {name(number)}" for number, share in prior.items())
        return f"Shares are of the valid votes, starting from {polled or 'no prior'}."
    first, second = contest.candidates
    start = f"{prior[first]:.2f}%" if prior else "the first round"
    return (
        f"Shares are {name(first)}'s, starting from {start}. The other finalist is {name(second)}."
    )


def describe(estimates: Sequence[Estimate]) -> str:
    """How many updates had each warning, and what it was about."""
    lines = []
    warned: dict[str, list[Notice]] = defaultdict(list)
    for notice in (notice for estimate in estimates for notice in estimate.warnings):
        warned[notice.code].append(notice)
    for code, notices in warned.items():
        named = list(
            dict.fromkeys(
                str(name)
                for each in notices
                for name in each.rows or each.states or each.candidates
            )
        )
        where = f" ({', '.join(named[:MOST_NAMED])}{', ...' * (len(named) > MOST_NAMED)})"
        sentence = WARNINGS[code].removesuffix(".") + where * bool(named)
        lines.append(f"In {len(notices)} of {len(estimates)} updates: {sentence}.")
    return "\n".join(lines)
