"""The page of `apura night score`: each model's estimate, error and intervals by share counted."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import altair as alt
import pandas as pd

from apura.night.contest import Night
from apura.night.models import MODELS
from apura.night.score import HEADLINE_RANGE, Scores, headline, measures
from apura.report import charts
from apura.report.page import asset, render_page, write_page
from apura.report.wording import Wording, load_wording
from apura.warehouse.workspace import Workspace

# Each plotted measure, and whether its axis is compressed, since models differ a hundredfold.
PLOTS = {
    "share_pct": False,
    "mean_absolute_error_pp": True,
    "width90_pp": True,
    "win_probability": False,
}
# The table's measures and their decimal places.
COLUMNS = {
    "mean_absolute_error_pp": 3,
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
    colours = [charts.SERIES[list(MODELS).index(model)] for model in models]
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


def write_scores_page(
    workspace: Workspace, nights: Sequence[Night], scores: Scores, language: str = "en"
) -> Path:
    t, table = load_wording("night_scores", language), headline(scores.summary)
    sections = []
    for night in nights:
        updates = scores.updates[scores.updates["night"] == night.name]
        sections.append(
            {
                "night": night,
                "result_pct": updates["result_pct"].iloc[0],
                "rows": table[table["night"] == night.name].to_dict("records"),
                "plots": _plots(updates, t),
            }
        )
    html = render_page(
        "night_scores.html",
        t,
        is_demo=workspace.is_demo,
        data={"plots": [spec for section in sections for spec in section["plots"].values()]},
        scripts=[*charts.chart_scripts(workspace.cache), asset("night_scores.js")],
        sections=sections,
        columns=COLUMNS,
    )
    return write_page(workspace.reports / f"night-scores-{language}.html", html)
