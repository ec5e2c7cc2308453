"""The shades of the maps, and the spec by which a map is saved.

A saved map has the datasets `areas` and `dots` (each with a `shade`), `outlines` and `rings`, and
the param `frame`, which is its left, top, right and bottom in the units of `geometry.py`.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Any

from apura.report.audit_report.section import ReportFigure, Spec
from apura.report.charts import INK, THEME
from apura.report.wording import Wording

# One hue for deviations, which never says whom they favour; teal and brown for signed counts.
SHADES = ("#efedf3", "#d5d0e6", "#aea5d0", "#8073ac", "#3f1d73")
DIVERGING = ("#018571", "#9fd6cc", "#f1efe9", "#e5cd94", "#a6611a")
NO_VALUE = "#ffffff"
RARITY_LIMITS = (0.5, 0.2, 0.05)
RARITY_SHADE = f"if(is_flagged, 4, {' + '.join(f'(p_value < {p})::int' for p in RARITY_LIMITS)})"
HEIGHT = 540


@dataclass(frozen=True)
class Scale:
    """Five classes of a value, cut at four limits."""

    name: str
    limits: tuple[float, ...]
    colours: tuple[str, ...] = SHADES

    def shade(self, value: str) -> str:
        """SQL for the class of `value`, as the column that the map of this name reads."""
        steps = " + ".join(f"({value} >= {limit})::int" for limit in self.limits)
        return f"{steps} as shade_{self.name}"

    def legend(self, t: Wording) -> list[dict[str, str]]:
        ends = [t.number(limit, 0 if limit == round(limit) else 1) for limit in self.limits]
        middle = [t("between", low=low, high=high) for low, high in pairwise(ends)]
        labels = [f"< {ends[0]}", *middle, f"≥ {ends[-1]}", t(f"map.none.{self.name}")]
        return _entries(self.colours, labels)


def rarity_legend(t: Wording) -> list[dict[str, str]]:
    keys = ("common", "half", "fifth", "twentieth", "flagged", "untested")
    return _entries(SHADES, [t(f"rarity.{key}") for key in keys])


def map_figure(table: str, scale: Scale | None = None) -> ReportFigure:
    """Without a scale, the map shows how rare each deviation is."""
    legend = scale.legend if scale else rarity_legend
    return ReportFigure(table, partial(_spec, legend=legend), legend)


def _entries(colours: tuple[str, ...], labels: list[str]) -> list[dict[str, str]]:
    pairs = zip((*colours, NO_VALUE), labels, strict=True)
    return [{"colour": colour, "label": label} for colour, label in pairs]


def _spec(t: Wording, legend: Callable[[Wording], list[dict[str, str]]]) -> Spec:
    labels = [entry["label"] for entry in legend(t)]
    fill = {
        "field": "label",
        "type": "nominal",
        "scale": {"domain": labels, "range": [entry["colour"] for entry in legend(t)]},
        "legend": {"symbolType": "square", "symbolStrokeColor": "#a9a5b5", "symbolStrokeWidth": 1},
    }
    label = f"{json.dumps(labels)}[isValid(datum.shade) ? datum.shade : {len(labels) - 1}]"
    shaded = {"transform": [{"calculate": label, "as": "label"}]}
    at = {"longitude": {"field": "x"}, "latitude": {"field": "y"}}
    zoom = "min(width / (frame[2] - frame[0]), height / (frame[3] - frame[1]))"
    shift = [
        f"({side} - {zoom} * (frame[{axis}] + frame[{axis + 2}])) / 2"
        for axis, side in enumerate(("width", "height"))
    ]

    def layer(name: str, mark: Spec, **encoding: Any) -> Spec:
        return {"data": {"name": name}, "mark": mark | {"clip": True}, "encoding": encoding}

    shape = {"type": "geoshape", "strokeJoin": "round"}
    # A municipality under its places is filled, and a state over its municipalities is not.
    ground = {"expr": "length(data('dots')) ? '#f4f2ec' : 'transparent'"}
    point = {"type": "point", "opacity": 1}
    return {
        "height": HEIGHT,
        "projection": {
            "type": "identity",
            "scale": {"expr": zoom},
            "translate": {"expr": f"[{', '.join(shift)}]"},
        },
        "layer": [
            layer("areas", shape | {"stroke": "#a9a5b5", "strokeWidth": 0.15}, fill=fill) | shaded,
            layer("outlines", shape | {"fill": ground, "stroke": "#6b6679", "strokeWidth": 0.6}),
            layer(
                "dots",
                point | {"size": 45, "stroke": "#5b5470", "strokeWidth": 0.6},
                fill=fill,
                **at,
            )
            | shaded,
            layer("rings", point | {"size": 260, "stroke": INK, "strokeWidth": 1.2}, **at),
        ],
        "config": THEME,
    }
