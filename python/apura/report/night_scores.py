"""The page of `apura night score`: which model did best, and each one's errors and calls."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import altair as alt
import pandas as pd

from apura.night.contest import Night
from apura.night.models import MODELS
from apura.night.score import HEADLINE_RANGE, Scores, Window, headline, measures
from apura.night.settings import Settings
from apura.report import charts
from apura.report.page import asset, render_page, write_page
from apura.report.wording import Wording, load_wording
from apura.warehouse.workspace import Workspace

DEFAULT_MODEL, RUNNING_COUNT = Settings().model, "raw"
ERROR = "mean_absolute_error_pp"
# Each plotted measure, and whether its axis is compressed, since models differ a hundredfold.
PLOTS = {"share_pct": False, ERROR: True, "width90_pp": True, "win_probability": False}
# The table's measures and their decimal places.
COLUMNS = {
    ERROR: 3,
    "coverage90": 2,
    "width90_pp": 2,
    "brier_score": 4,
    "log_score": 3,
    "wrong_side_updates": 0,
    "wrong_projections": 0,
    "called_at_counted_pct": 1,
}


def _plot(rows: pd.DataFrame, measure: str, result_pct: float, t: Wording) -> dict[str, Any]:
    shown = rows[["model", "counted_pct", measure]].dropna()
    models = [model for model in MODELS if model in set(shown["model"])]
    colours = [charts.SERIES[list(MODELS).index(model) % len(charts.SERIES)] for model in models]
    scale = alt.Scale(type="sqrt") if PLOTS[measure] else alt.Scale(zero=False)
    lines = (
        alt.Chart(alt.InlineData(shown.round(4).to_dict("records")))
        .mark_line()
        .encode(
            x=alt.X("counted_pct:Q", title=t("counted"), scale=alt.Scale(domain=[0, 100])),
            y=alt.Y(f"{measure}:Q", title=None, scale=scale),
            color=alt.Color(
                "model:N",
                scale=alt.Scale(domain=models, range=colours),
                legend=alt.Legend(columns=3),
            ),
        )
    )
    result = alt.Chart(alt.InlineData([{measure: result_pct}])).encode(y=f"{measure}:Q")
    rule = result.mark_rule(color=charts.INK, strokeDash=[4, 4])
    layers = [lines, rule] if measure == "share_pct" else [lines]
    return charts.chart_spec(alt.layer(*layers).properties(height=240), t)


def _plots(updates: pd.DataFrame, t: Wording) -> dict[str, Any]:
    rows = pd.concat([updates, measures(updates)], axis=1)
    rows = rows[rows["counted_pct"] >= HEADLINE_RANGE[0]]
    result_pct = float(updates["result_pct"].iloc[0])
    return {
        measure: _plot(rows, measure, result_pct, t)
        for measure in PLOTS
        if rows[measure].notna().any()
    }


def _withdrawn_calls(updates: pd.DataFrame, night: Night, t: Wording) -> Iterator[str]:
    """Each run of updates with one projection that was then dropped or changed."""
    for model, rows in updates.groupby("model", sort=False):
        call = rows[["is_projected", "is_wrong_projection"]].assign(
            winner=rows["projected_winner"].fillna(0)
        )
        starts = rows[(call != call.shift()).any(axis=1).to_numpy(bool)].to_dict("records")
        for made, dropped in pairwise(starts):
            if made["is_projected"]:
                winner = made["projected_winner"]
                yield t(
                    "withdrawn.wrong" if made["is_wrong_projection"] else "withdrawn.right",
                    model=model,
                    call=t("withdrawn.runoff") if pd.isna(winner) else _name(night, winner, t),
                    start=f"{made['collected_at']:%H:%M}",
                    counted=t.percent(made["counted_pct"]),
                    end=f"{dropped['collected_at']:%H:%M}",
                )


def _name(night: Night, number: int, t: Wording) -> str:
    return night.names.get(number) or t("unnamed", number=number)


def _conclusion(table: pd.DataFrame, t: Wording) -> list[str]:
    """Models are ranked only if they have a score on every night."""
    errors = table.pivot(index="night", columns="model", values=ERROR).dropna(axis=1).mean()
    if errors.empty:
        return []
    best, nights = str(errors.idxmin()), table["night"].nunique()
    values = {
        "model": best,
        "error": t.number(errors[best], 2),
        "nights": t("nights", count=nights),
    }
    sentences = [t("conclusion.best" if len(errors) > 1 else "conclusion.only", **values)]
    if best == DEFAULT_MODEL:
        sentences.append(t("conclusion.is_default"))
    for model, key in (DEFAULT_MODEL, "default"), (RUNNING_COUNT, "raw"):
        if model in errors and model != best:
            sentences.append(t(f"conclusion.{key}", model=model, error=t.number(errors[model], 2)))
    wrong = table.loc[table["wrong_projections"] > 0, "model"].unique().tolist()
    verdict = t("conclusion.wrong", models=t.list(wrong)) if wrong else t("conclusion.none_wrong")
    return [*sentences, verdict]


def _section(night: Night, scores: Scores, table: pd.DataFrame, t: Wording) -> dict[str, Any]:
    """The plots are of the first finalist, or of a first round's winner."""
    updates = scores.updates[scores.updates["night"] == night.name]
    number = updates["candidate_number"].iloc[0]
    own = updates[updates["candidate_number"] == number]
    return {
        "night": night,
        "name": _name(night, number, t),
        "result_pct": own["result_pct"].iloc[0],
        "rows": table[table["night"] == night.name].to_dict("records"),
        "withdrawn": list(_withdrawn_calls(own, night, t)),
        "plots": _plots(own, t),
    }


def write_scores_page(
    workspace: Workspace,
    nights: Sequence[Night],
    scores: Scores,
    language: str = "en",
    window: Window | None = None,
) -> Path:
    t, table = load_wording("night_scores", language), headline(scores.summary, window)
    sections = [_section(night, scores, table, t) for night in nights]
    html = render_page(
        "night_scores.html",
        t,
        is_demo=workspace.is_demo,
        data={"plots": [spec for section in sections for spec in section["plots"].values()]},
        scripts=[*charts.chart_scripts(workspace.cache), asset("night_scores.js")],
        conclusion=_conclusion(table, t),
        window=window,
        sections=sections,
        columns=COLUMNS,
        models=scores.updates["model"].unique().tolist(),
        default_model=DEFAULT_MODEL,
    )
    return write_page(workspace.reports / f"night-scores-{language}.html", html)
