"""A replayed night's story in words, charts and maps: why the count ran as it did."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

import numpy as np

from apura.night.contest import ABROAD, Night
from apura.night.estimate import Estimate
from apura.night.standings import standings, state_votes
from apura.night.story import AreaCount, Hindsight, turns
from apura.report.live.timeline import Axes, Chart, Trace, plotted
from apura.report.live.view import View
from apura.report.wording import MISSING

# Each state where it lies, one square each, so that a small state is as legible as a large one.
TILES = """
    .  RR AP .  .  .
    AM PA MA CE RN .
    AC RO TO PI PE PB
    .  MT GO BA SE AL
    .  MS DF MG ES .
    .  PR SP RJ .  .
    .  SC .  .  .  .
    .  RS .  .  .  ZZ
"""
# The lead, in points, at which a tile has its full colour.
FULL_LEAD_PP = 40
# The gap between the count and the result is explained where it is widest from here on.
EXPLAINED_FROM_PCT = 10
PATH_REACH_PP = 12
PATH_POINTS = 40


@dataclass(frozen=True)
class Tile:
    """`strength` is from 0 to 1."""

    label: str
    value: str
    row: int
    column: int
    style: str
    strength: float


@dataclass(frozen=True)
class StatePath:
    label: str
    result: str
    points: str


class Story:
    """Told of the first finalist, or of a first round's leader."""

    path_reach_pp = PATH_REACH_PP

    def __init__(self, night: Night, view: View) -> None:
        self.view, self.t, self._estimates = view, view.t, view.status.estimates
        self._position = view.positions()[0]
        self._hindsight = Hindsight(night, self._estimates, self._position)
        self._turns = list(turns(self._estimates))
        self._raw = np.array(
            [standings(e)[self._position].raw_share_pct for e in self._estimates], float
        )
        self.name = view.name(view.numbers()[self._position])
        self.has_states = len(self._hindsight.states) > 1

    def title(self) -> str:
        has_changed = any(turn.kind == "took_lead" for turn in self._turns)
        return self.t("story.title_changed" if has_changed else "story.title")

    def events(self) -> Iterator[tuple[str, str, str]]:
        """The time, the part counted and the sentence of each turning point."""
        for turn in self._turns:
            names = self.t.list([self.view.name(number) for number in turn.candidates])
            kind = turn.kind + "_runoff" * (len(turn.candidates) == 2)
            yield (
                _clock(turn.estimate.collected_at),
                self.view.counted(turn.estimate.counted_pct),
                self.t(f"story.turn.{kind}", names=names),
            )

    @cached_property
    def _order_alone(self) -> np.ndarray | None:
        """None for a single unit, which has no order of places."""
        curve = self._hindsight.order_alone_pct()
        known = curve[~np.isnan(curve)]
        return curve if len(known) and np.ptp(known) > 1e-6 else None

    def answer(self) -> list[str]:
        t, raw, sentences = self.t, self._raw, []
        changes = [turn for turn in self._turns if turn.kind == "took_lead"]
        if changes:
            last = changes[-1].estimate
            values = {
                "time": _clock(last.collected_at),
                "counted": self.view.counted(last.counted_pct),
            }
            name = self.view.name(changes[-1].candidates[0])
            sentences.append(t("story.changed", count=len(changes), name=name, **values))
        elif led := next((turn for turn in self._turns if turn.kind == "led"), None):
            name, counted = self.view.name(led.candidates[0]), led.estimate.counted_pct
            sentences.append(t("story.unchanged", name=name, counted=self.view.counted(counted)))
        is_told = np.array([e.counted_pct >= EXPLAINED_FROM_PCT for e in self._estimates])
        gaps = np.nan_to_num(raw - raw[-1]) * is_told
        if abs(gaps[at := int(np.abs(gaps).argmax())]) >= 0.05:
            values = {
                "name": self.name,
                "counted": self.view.counted(self._estimates[at].counted_pct),
                "share": t.percent(raw[at]),
                "result": t.percent(raw[-1]),
            }
            sentences.append(t("story.gap", **values))
            if self._order_alone is not None:
                sentences.append(t("story.order", share=t.percent(self._order_alone[at])))
            sentences.append(
                t("story.within" if self._order_alone is not None else "story.one_unit")
            )
        return sentences

    def order_chart(self) -> Chart | None:
        if self._order_alone is None:
            return None
        points = plotted(self._estimates)
        at = self._hindsight.moments.get_indexer([each.collected_at for each in points])
        lines = {"raw": self._raw[at], "order": self._order_alone[at]}
        lines["result"] = np.full(len(at), self._raw[-1])
        values = np.r_[50 if self.view.status.round == 2 else self._raw[-1], *lines.values()]
        axes = Axes(points, np.nanmin(values) - 0.3, np.nanmax(values) + 0.3)
        return axes.chart([Trace(style, axes.line(line)) for style, line in lines.items()], self.t)

    def terms_chart(self, estimates: Sequence[Estimate]) -> Chart | None:
        """How the reference model divided the count between a swing and an order of counting."""
        points = [each for each in plotted(estimates) if each.order_term_pp is not None]
        if not points:
            return None
        lines = {
            "estimate": [each.swing_pp or 0 for each in points],
            "order": [each.order_term_pp or 0 for each in points],
        }
        values = [0.0, *lines["estimate"], *lines["order"]]
        axes = Axes(points, min(values) - 0.3, max(values) + 0.3)
        traces = [Trace(style, axes.line(line)) for style, line in lines.items()]
        return axes.chart(traces, self.t, in_points=True)

    def regions(self) -> Iterator[tuple[str, ...]]:
        for area in self._hindsight.by_region():
            yield (
                self.t.term("region", area.name),
                _clock(area.half_at),
                self.t.percent(area.votes_pct, 0),
                self.t.percent(area.share_pct),
            )

    def late_regions(self) -> str:
        regions = list(self.regions())
        if len(regions) < 3 or regions[-1][1] in (regions[0][1], MISSING):
            return ""
        first, *late = (
            self.t("story.region_share", region=region, share=share)
            for region, _, _, share in (regions[0], *regions[-2:])
        )
        return self.t("story.late", name=self.name, first=first, late=self.t.list(late))

    def share_tiles(self) -> Iterator[Tile]:
        """Each state's share for the candidate, in the colour of whoever leads it."""
        positions = self.view.positions(with_second=True)
        states = {state.state: state for state in self._estimates[-1].states}
        for area in self._hindsight.by_state():
            state = states[area.name]
            votes = [state_votes(state, at)[0] for at in range(len(self.view.numbers()))]
            second, first = np.argsort(votes)[-2:]
            lead = 100 * (votes[first] - votes[second]) / max(state_votes(state, 0)[1], 1)
            style = f"series-{positions.index(first)}" if first in positions else "other"
            yield from self._tile(
                area, self.t.percent(area.share_pct, 0), style, lead / FULL_LEAD_PP
            )

    def time_tiles(self) -> Iterator[Tile]:
        areas = self._hindsight.by_state()
        times = sorted(area.half_at for area in areas if area.half_at)
        for area in areas:
            rank = times.index(area.half_at) / len(times) if area.half_at else 1
            yield from self._tile(area, _clock(area.half_at), "time", rank)

    def _tile(self, area: AreaCount, value: str, style: str, strength: float) -> Iterator[Tile]:
        for row, line in enumerate(TILES.strip().splitlines(), 1):
            if area.name in (names := line.split()):
                column = names.index(area.name) + 1
                yield Tile(
                    self._label(area.name), value, row, column, style, round(min(strength, 1), 2)
                )

    def paths(self) -> Iterator[StatePath]:
        """Each state's count minus its result, against the part of it that was counted."""
        hindsight, shares = self._hindsight, self._hindsight.shares_pct()
        for state in sorted(hindsight.states):
            at = hindsight.states.index(state)
            counted, gap = hindsight.counted_pct[:, at], shares[:, at] - shares[-1, at]
            kept = np.unique(np.ceil(counted * PATH_POINTS / 100), return_index=True)[1]
            heights = 50 - 50 * gap.clip(-PATH_REACH_PP, PATH_REACH_PP) / PATH_REACH_PP
            steps = [*kept[~np.isnan(gap[kept])], -1] if not np.isnan(gap[-1]) else []
            points = " ".join(f"{counted[step]:.1f},{heights[step]:.1f}" for step in steps)
            yield StatePath(self._label(state), self.t.percent(shares[-1, at]), points)

    def _label(self, state: str) -> str:
        return self.t("abroad") if state == ABROAD else state


def _clock(moment: datetime | None) -> str:
    return f"{moment:%H:%M}" if moment else MISSING
