"""Every chart and map as the page draws it, and as it is saved, under its title and source."""

import textwrap
from collections.abc import Mapping
from typing import Any

import altair as alt

from apura.report.audit_report.section import ReportFigure, Spec
from apura.report.charts import INK
from apura.report.wording import Wording

SAVED_WIDTH = 680
NOTE_CHARACTERS = 115


def describe_figures(
    figures: Mapping[str, ReportFigure], t: Wording, is_demo: bool
) -> dict[str, dict[str, Any]]:
    """`saved` is laid over `spec` in a file, where the param `subject` says what it is about."""
    # Validating each piece against the schema would take longer than the rest of a state's report.
    with alt.utils.schemapi.debug_mode(False):
        return {
            name: {
                "table": figure.table,
                "spec": figure.draw(t),
                "legend": figure.legend and figure.legend(t),
                "saved": _heading(name, t, is_demo, is_map=figure.legend is not None),
            }
            for name, figure in figures.items()
        }


def _heading(name: str, t: Wording, is_demo: bool, is_map: bool) -> Spec:
    source = t("figure.source." + ("demo" if is_demo else "map" if is_map else "chart"))
    lines = [*textwrap.wrap(t(f"figure.{name}.note"), NOTE_CHARACTERS), source]
    return {
        "width": SAVED_WIDTH,
        "autosize": "pad",
        "padding": 16,
        "background": "#ffffff",
        "title": {
            "text": t(f"figure.{name}.title"),
            "subtitle": {"expr": f"[subject, {', '.join(map(repr, lines))}]"},
            "anchor": "start",
            "color": INK,
            "fontSize": 17,
            "subtitleColor": "#4d5659",
            "subtitleLineHeight": 16,
            "subtitlePadding": 6,
            "offset": 14,
        },
    }
