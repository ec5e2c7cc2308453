"""Scoring models against a finished night's own last counts."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from apura.errors import ApuraError
from apura.night.calibrate import require_finished
from apura.night.contest import PREVIOUS_RUNOFF_COLUMNS, Night
from apura.night.models import MODELS
from apura.night.replay import replay_models, settings_record
from apura.night.settings import Settings
from apura.night.store import national_frame
from apura.warehouse.results import ResultTable, Run, save
from apura.warehouse.workspace import Workspace

HEADLINE_RANGE = (1, 95)
RANGES = (HEADLINE_RANGE, (10, 95), (0, 1), (1, 5), (5, 10), (10, 25), (25, 50), (50, 75), (75, 95))
# Keeps the log score finite when a model gives the winner no chance at all.
SMALLEST_PROBABILITY = 1e-12


@dataclass(frozen=True)
class Scores:
    """`updates` has every estimate with its night's `result_pct`; `summary` has the scores."""

    updates: pd.DataFrame
    summary: pd.DataFrame


def scored_updates(night: Night, settings: Settings, models: Sequence[str]) -> pd.DataFrame:
    estimates = replay_models(night, settings, models)
    last = estimates[models[0]][-1]
    require_finished(night.name, last.counted_pct / 100)
    rows = pd.concat(map(national_frame, estimates.values()), ignore_index=True)
    return rows.assign(night=night.name, result_pct=last.raw_share_pct)


def measures(updates: pd.DataFrame) -> pd.DataFrame:
    """Each update's scores, under the names that their means or sums take. NaN: not estimated."""
    result, share = updates["result_pct"], updates["share_pct"]
    first_won = result > 50
    to_winner = updates["win_probability"].where(first_won, 1 - updates["win_probability"])
    covered = {
        f"coverage{level}": result.between(
            updates[f"low{level}_pct"] - 1e-9, updates[f"high{level}_pct"] + 1e-9
        )
        .astype(float)
        .where(updates[f"low{level}_pct"].notna())
        for level in (90, 95)
    }
    return pd.DataFrame(
        {
            "mean_absolute_error_pp": (share - result).abs(),
            **covered,
            "width90_pp": updates["high90_pct"] - updates["low90_pct"],
            "brier_score": (1 - to_winner) ** 2,
            "log_score": 0 - np.log(to_winner.clip(lower=SMALLEST_PROBABILITY)),
            "wrong_side_updates": share.notna() & ((share > 50) != first_won),
            "wrong_projections": updates["is_projected"] & (to_winner < 0.5),
        }
    )


def _summarise(updates: pd.DataFrame) -> list[dict]:
    """One model on one night."""
    scores = measures(updates)
    is_called = updates["is_projected"] & ~scores["wrong_projections"]
    called = updates[is_called[::-1].cummin()[::-1].astype(bool)]
    call = {
        "called_at": called["collected_at"].min(),
        "called_at_counted_pct": called["counted_pct"].iloc[0] if len(called) else np.nan,
    }
    tallies = ["wrong_side_updates", "wrong_projections"]
    return [
        {
            "night": updates["night"].iloc[0],
            "model": updates["model"].iloc[0],
            "counted_range": f"{low}-{high}",
            "updates": len(chosen),
            **chosen.drop(columns=tallies).mean(),
            **chosen[tallies].sum(),
            **call,
        }
        for low, high in RANGES
        if len(chosen := scores[updates["counted_pct"].between(low, high)])
    ]


def summarise(updates: pd.DataFrame) -> pd.DataFrame:
    groups = updates.groupby(["night", "model"], sort=False)
    return pd.DataFrame([row for _, rows in groups for row in _summarise(rows)])


def available_models(night: Night) -> list[str]:
    has_previous = set(PREVIOUS_RUNOFF_COLUMNS) <= set(night.contest.baseline)
    return [model for model in MODELS if model != "swing" or has_previous]


def run_score(
    workspace: Workspace, nights: Sequence[Night], settings: Settings, models: Sequence[str] = ()
) -> Scores:
    """Without `models`, every model that each night's files allow."""
    names = [night.name for night in nights]
    if len(set(names)) < len(names):
        raise ApuraError("Two of these nights have the same folder name. Rename one.")
    updates = pd.concat(
        (scored_updates(night, settings, models or available_models(night)) for night in nights),
        ignore_index=True,
    )
    summary = summarise(updates)
    if summary.empty:
        raise ApuraError(f"{', '.join(names)}: no update falls before 95% counted, so none scores.")
    hashes = {f"{n.name}/{file}": sha for n in nights for file, sha in n.file_hashes.items()}
    record = {"nights": [settings_record(night, settings) for night in nights]}
    table = ResultTable("night_scores", ("night", "model"), summary)
    save(workspace, Run("night score", record, inputs=hashes), [table])
    return Scores(updates, summary)


def headline(summary: pd.DataFrame) -> pd.DataFrame:
    rows = summary[summary["counted_range"] == "{}-{}".format(*HEADLINE_RANGE)]
    return rows.drop(columns=["counted_range", "coverage95", "called_at"])
