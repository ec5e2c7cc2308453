"""Pieces that the report's charts share. A chart reads its table's rows as they are stored."""

import json

import altair as alt

from apura.report.wording import Wording

ROWS = alt.NamedData("rows")
QUANTITIES = ["finalist_a_votes", "finalist_b_votes", "abstentions", "blank_votes", "null_votes"]


def worded(t: Wording, group: str, field: str) -> str:
    """An expression for the wording of a row's code. The params `a` and `b` name the finalists."""
    words = {
        key.removeprefix(f"{group}."): text
        for key, text in t.catalogue.items()
        if key.startswith(f"{group}.")
    }
    found = f"{json.dumps(words)}[datum.{field}] || datum.{field}"
    return f"join(split(join(split({found}, '{{a}}'), a), '{{b}}'), b)"


def labelled_rows(label: str, rank: str, height: int) -> alt.Chart:
    """One line for each value of the expression `label`, in the order of the expression `rank`."""
    axis = alt.Axis(labelLimit=170, grid=True)
    order = alt.EncodingSortField("rank", op="min")
    chart = alt.Chart(ROWS, height=height).transform_calculate(label=label, rank=rank)
    return chart.encode(y=alt.Y("label:N", sort=order, title=None, axis=axis))


def legend(t: Wording, colours: dict[str, str]) -> dict[str, alt.ColorDatum]:
    """One colour channel for each layer, sharing a legend."""
    scale = alt.Scale(domain=[t(key) for key in colours], range=list(colours.values()))
    shared = alt.Legend(symbolType="circle", symbolOpacity=1, columns=2)
    return {key: alt.ColorDatum(t(key), scale=scale, legend=shared) for key in colours}


def x_axis(field: str, title: str) -> alt.X:
    return alt.X(f"{field}:Q", title=title, axis=alt.Axis(tickCount=5))


def series(columns: int) -> alt.Color:
    return alt.Color("series:N", sort=None, legend=alt.Legend(columns=columns))
