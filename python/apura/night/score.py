"""Scoring models against a finished night's own last counts."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import time

import numpy as np
import pandas as pd

from apura.errors import ApuraError
from apura.night.calibrate import HEADLINE_RANGE as HEADLINE_RANGE
from apura.night.calibrate import require_finished
from apura.night.contest import Night
from apura.night.estimate import Estimate
from apura.night.models import MODELS, why_unavailable
from apura.night.replay import given_record, replay_models, settings_record
from apura.night.settings import Settings
from apura.night.store import candidate_frame, national_frame
from apura.stats.nowcast import outcomes
from apura.warehouse.results import ResultTable, Run, save
from apura.warehouse.workspace import Workspace

RANGES = (HEADLINE_RANGE, (10, 95), (0, 1), (1, 5), (5, 10), (10, 25), (25, 50), (50, 75), (75, 95))
# Keeps the log score finite when a model gives the winner no chance at all.
SMALLEST_PROBABILITY = 1e-12


@dataclass(frozen=True)
class Scores:
    """`updates` has every estimate with its night's `result_pct`; `summary` has the scores.

    A first round has two rows for an update: one for each of the two candidates who end ahead.
    """

    updates: pd.DataFrame
    summary: pd.DataFrame


@dataclass(frozen=True)
class Window:
    """Clock times, both included to the end of their minute. It may run past midnight."""

    start: time | None = None
    end: time | None = None

    def __str__(self) -> str:
        return "-".join(f"{each:%H:%M}" if each else "" for each in (self.start, self.end))

    def holds(self, moments: pd.Series) -> pd.Series:
        # A night's clock starts at noon, so that one in the morning comes after eleven at night.
        def minutes(hour: pd.Series | int, minute: pd.Series | int) -> pd.Series | int:
            return (hour + 12) % 24 * 60 + minute

        start, end = self.start or time(12), self.end or time(11, 59)
        clock = pd.Series(minutes(moments.dt.hour, moments.dt.minute))
        return clock.between(minutes(start.hour, start.minute), minutes(end.hour, end.minute))


def _is_wrong(estimate: Estimate, last: Estimate) -> bool:
    votes = np.array([each.votes for each in last.candidates])
    others = [(last.valid_votes or 0) - votes.sum()] * (last.round == 1)
    outcome = outcomes.decided(np.r_[votes, others], 0)
    called = estimate.projected_finalists or (estimate.projected_winner,)
    return estimate.is_projected and set(called) != {
        last.candidates[at].candidate_number for at in outcome
    }


def _scored(estimates: Sequence[Estimate]) -> pd.DataFrame:
    last = estimates[-1]
    rows = national_frame(estimates)
    rows["is_wrong_projection"] = [_is_wrong(each, last) for each in estimates]
    leaders = sorted(last.candidates, key=lambda each: -each.votes)[:2]
    own = candidate_frame(estimates).rename(columns={"outright_probability": "win_probability"})
    return pd.concat(
        rows.assign(
            **own[own["candidate_number"] == each.candidate_number].reset_index(drop=True),
            result_pct=each.raw_share_pct,
        )
        for each in (leaders if last.round == 1 else last.candidates[:1])
    ).sort_index(kind="stable")


def scored_updates(night: Night, settings: Settings, models: Sequence[str]) -> pd.DataFrame:
    estimates = replay_models(night, settings, models)
    require_finished(night.name, estimates[models[0]][-1].counted_pct / 100)
    return pd.concat(map(_scored, estimates.values()), ignore_index=True).assign(night=night.name)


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
            "wrong_projections": updates["is_wrong_projection"],
        }
    )


def _summarise(updates: pd.DataFrame, window: Window | None) -> list[dict]:
    """One model on one night."""
    scores = measures(updates)
    is_called = updates["is_projected"] & ~scores["wrong_projections"]
    called = updates[is_called[::-1].cummin()[::-1].astype(bool)]
    call = {
        "called_at": called["collected_at"].min(),
        "called_at_counted_pct": called["counted_pct"].iloc[0] if len(called) else np.nan,
    }
    spans = {str(window): window.holds(updates["collected_at"])} if window else {}
    spans |= {f"{low}-{high}": updates["counted_pct"].between(low, high) for low, high in RANGES}
    tallies = scores[["wrong_side_updates", "wrong_projections"]]
    return [
        {
            "night": updates["night"].iloc[0],
            "model": updates["model"].iloc[0],
            "counted_range": span,
            "updates": updates["collected_at"][is_in].nunique(),
            **scores[is_in].drop(columns=tallies.columns).mean(),
            **tallies[is_in].groupby(updates["collected_at"]).any().sum(),
            **call,
        }
        for span, is_in in spans.items()
        if is_in.any()
    ]


def summarise(updates: pd.DataFrame, window: Window | None = None) -> pd.DataFrame:
    groups = updates.groupby(["night", "model"], sort=False)
    return pd.DataFrame([row for _, rows in groups for row in _summarise(rows, window)])


def available_models(night: Night) -> list[str]:
    """`swing` reads municipalities' counts, so on a night without them it has nothing to say."""
    has_parts = night.counts.reindex(columns=["municipality_id_tse"]).notna().any(axis=None)
    usable = (model for model in MODELS if not why_unavailable(model, night.contest))
    return [model for model in usable if model != "swing" or has_parts]


def run_score(
    workspace: Workspace,
    nights: Sequence[Night],
    settings: Settings,
    models: Sequence[str] = (),
    window: Window | None = None,
) -> Scores:
    """Without `models`, every model that each night's files allow."""
    names = [night.name for night in nights]
    if len(set(names)) < len(names):
        raise ApuraError("Two of these nights have the same folder name. Rename one.")
    updates = pd.concat(
        (scored_updates(night, settings, models or available_models(night)) for night in nights),
        ignore_index=True,
    )
    if window and not window.holds(updates["collected_at"]).any():
        times = updates["collected_at"]
        raise ApuraError(
            f"No update falls in {window}. They span {times.min():%H:%M}-{times.max():%H:%M}."
        )
    summary = summarise(updates, window)
    if summary.empty:
        raise ApuraError(f"{', '.join(names)}: no update falls before 95% counted, so none scores.")
    hashes = {f"{n.name}/{file}": sha for n in nights for file, sha in n.file_hashes.items()}
    record = {
        "nights": [settings_record(night, settings) for night in nights],
        "models": list(models),
        "window": window and [window.start, window.end],
        **given_record(settings),
    }
    table = ResultTable("night_scores", ("night", "model"), summary)
    files = [path for night in nights for path in night.paths]
    save(workspace, Run("night score", record, inputs=hashes, files=files), [table])
    return Scores(updates, summary)


def headline(summary: pd.DataFrame, window: Window | None = None) -> pd.DataFrame:
    rows = summary[summary["counted_range"] == str(window or "{}-{}".format(*HEADLINE_RANGE))]
    return rows.drop(columns=["counted_range", "coverage95", "called_at"])
