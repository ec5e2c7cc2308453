"""The charts over time, as positions from 0 to 100 that the page stretches to any width."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from apura.night.estimate import CandidateEstimate, Estimate
from apura.night.standings import standings
from apura.report.wording import Wording

MOST_POINTS = 300
MOST_TICKS = 6
SHORTEST_SPAN = timedelta(minutes=30)
# Before this range a count swings widely and may wait for hours, and after it nothing moves.
SHOWN_PCT = 1, 99
UNDER_WAY_PCT = 10


@dataclass(frozen=True)
class Trace:
    """An SVG point list. `style` is a class of the page, and `band` is filled."""

    style: str
    points: str
    band: str = ""


@dataclass(frozen=True)
class Chart:
    """`rule` is the height of the reference line, and ticks are (position, label)."""

    traces: list[Trace]
    rule: float
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]


def counting(estimates: Sequence[Estimate], most: int, to_pct: float = math.inf) -> list[Estimate]:
    """At most `most` evenly spaced updates from the part of the night in which the count moved."""
    start_pct = SHOWN_PCT[0] if estimates[-1].counted_pct >= UNDER_WAY_PCT else 1e-9
    shown = [each for each in estimates if each.counted_pct >= start_pct] or [estimates[-1]]
    end = next((at for at, each in enumerate(shown) if each.counted_pct >= to_pct), None)
    if end is not None:
        # The last ballot boxes may come hours after the update before them.
        times = [shown[at].collected_at for at in (0, end - 1, end)]
        shown = shown[: end + (end < 3 or times[2] - times[1] < (times[1] - times[0]) / 3)]
    if len(shown) <= most:
        return shown
    return [shown[index * (len(shown) - 1) // (most - 1)] for index in range(most)]


def plotted(estimates: Sequence[Estimate]) -> list[Estimate]:
    return counting(estimates, MOST_POINTS, SHOWN_PCT[1])


def share_range(shares: Iterable[CandidateEstimate], *more: float) -> tuple[float, float]:
    values = [50.0, *more]
    for each in shares:
        found = each.low90_pct, each.high90_pct, each.share_pct, each.raw_share_pct
        values += [value for value in found if value is not None]
    return max(0, min(values) - 0.2), min(100, max(values) + 0.2)


def share_chart(points: Sequence[Estimate], positions: Sequence[int], t: Wording) -> Chart:
    """Each of these candidates' estimate, interval and count."""
    paths = [[standings(each)[at] for each in points] for at in positions]
    axes, traces = Axes(points, *share_range(one for path in paths for one in path)), []
    for index, path in enumerate(paths):
        lower = axes.line(one.low90_pct for one in path).split()
        band = " ".join([axes.line(one.high90_pct for one in path), *reversed(lower)]).strip()
        colour = f" series-{index}" * (len(paths) > 1)
        traces.append(Trace(f"raw{colour}", axes.line(one.raw_share_pct for one in path)))
        traces.append(Trace(f"estimate{colour}", axes.line(one.share_pct for one in path), band))
    return axes.chart(traces, t)


def chance_chart(points: Sequence[Estimate], chances: Sequence[float | None], t: Wording) -> Chart:
    axes = Axes(points, -4, 104)
    line = axes.line(None if chance is None else 100 * chance for chance in chances)
    return axes.chart([Trace("estimate", line)], t)


@dataclass(frozen=True)
class Axes:
    points: Sequence[Estimate]
    low: float
    high: float

    @property
    def start(self) -> datetime:
        return self.points[0].collected_at

    @property
    def span(self) -> timedelta:
        return max(self.points[-1].collected_at - self.start, SHORTEST_SPAN)

    def x(self, moment: datetime) -> float:
        return round(100 * ((moment - self.start) / self.span), 2)

    def y(self, value: float) -> float:
        return round(100 * (self.high - value) / (self.high - self.low), 2)

    def line(self, values: Iterable[float | None]) -> str:
        pairs = [
            f"{self.x(point.collected_at)},{self.y(value)}"
            for point, value in zip(self.points, values, strict=True)
            if value is not None and not math.isnan(value)
        ]
        # A line of one point draws nothing, and one of two equal points draws a dot.
        return " ".join(pairs * 2 if len(pairs) == 1 else pairs)

    def chart(self, traces: list[Trace], t: Wording, in_points: bool = False) -> Chart:
        """In percent, around 50, or else `in_points`, around zero."""
        step = _step(self.high - self.low, (0.5, 1, 2, 5, 10, 25))
        label, digits = t.number if in_points else t.percent, 1 if step < 1 else 0
        values = _multiples(step, self.low, self.high)
        y_ticks = [(self.y(value), label(value, digits, in_points)) for value in values]
        minute, midnight = timedelta(minutes=1), self.start.replace(hour=0, minute=0, second=0)
        first, minutes = (self.start - midnight) / minute, self.span / minute
        step = _step(minutes, (10, 15, 30, 60, 120, 240, 720))
        moments = [midnight + each * minute for each in _multiples(step, first, first + minutes)]
        x_ticks = [(self.x(moment), f"{moment:%H:%M}") for moment in moments]
        return Chart(traces, self.y(0 if in_points else 50), x_ticks, y_ticks)


def _step(span: float, choices: Sequence[float]) -> float:
    return next((step for step in choices if span / step <= MOST_TICKS), span / MOST_TICKS)


def _multiples(step: float, low: float, high: float) -> list[float]:
    return [step * index for index in range(math.ceil(low / step), math.floor(high / step) + 1)]
