"""One election's raw differences and like-for-like effects."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from apura.audit.compare.units import Population
from apura.audit.indicators import INDICATORS
from apura.stats.multilevel.contrast import Comparison
from apura.stats.multilevel.design import lean
from apura.stats.multilevel.layout import Layout

SHARES, COUNTS = ("runoff_share", "share_change"), INDICATORS[2:]
MIN_OTHERS = 10
# A group was picked by its vote if under this share of the others lie among its middle half.
SEPARATED, MIN_TO_SEPARATE = 0.02, 100
TYPES = {
    "indicator": "str",
    **dict.fromkeys(["group_units", "other_units", "comparable_units"], "int64"),
    **dict.fromkeys(["group_mean", "others_mean", "raw_difference"], "float64"),
    "pooled_difference": "float64",
    **dict.fromkeys(["effect", "low90", "high90", "p_value", "detectable_effect"], "float64"),
    **dict.fromkeys(["effect_votes", "low90_votes", "high90_votes", "detectable_votes"], "float64"),
    **dict.fromkeys(["compared_on", "no_effect_reason"], "str"),
}


@dataclass(frozen=True)
class Rate:
    """`part` per 100 of `whole` (units,), less an `earlier` rate if there is one."""

    part: np.ndarray
    whole: np.ndarray
    earlier: "Rate | None" = None

    def values(self) -> np.ndarray:
        now = 100 * self.part / self.whole.clip(min=1)
        return now - self.earlier.values() if self.earlier else now

    def pooled(self, rows: np.ndarray) -> float:
        now = 100 * self.part[rows].sum() / self.whole[rows].sum()
        return now - self.earlier.pooled(rows) if self.earlier else now


def rates(population: Population) -> dict[str, Rate]:
    first, second = population.first, population.second
    before, after = (Rate(counts[:, 0], counts[:, :2].sum(axis=1)) for counts in (first, second))
    base, changes = population.rows["base"].to_numpy(float), (second - first).T[2:]
    return {
        "runoff_share": after,
        "share_change": Rate(after.part, after.whole, before),
        **{name: Rate(part, base) for name, part in zip(COUNTS, changes, strict=True)},
    }


class Sides:
    """A group and the other units. Ballot boxes are added up, and municipalities count equally."""

    def __init__(self, population: Population, is_member: np.ndarray, is_other: np.ndarray) -> None:
        self._population, self._is_member, self._is_other = population, is_member, is_other
        self._arrangement, self._rates = population.arrangement, rates(population)

    def table(self, has_one_race: bool = True) -> pd.DataFrame:
        """A row for each indicator. Shares mean nothing across races, whose finalists differ."""
        rows = {name: self._raw(rate) for name, rate in self._rates.items()}
        changes = ["share_change", *COUNTS] if has_one_race else [*COUNTS]
        effects = self._changes(changes)
        if not has_one_race:
            counts = {"group_units": self._is_member.sum(), "other_units": self._is_other.sum()}
            rows |= dict.fromkeys(SHARES, counts)
            effects |= dict.fromkeys(SHARES, _without("several_races"))
        elif self._arrangement.is_of_boxes:
            effects["runoff_share"] = self._level()
        else:
            # Given the first round, a difference in the runoff is a difference in the change.
            effects["runoff_share"] = effects["share_change"]
        found = [{"indicator": name, **rows[name], **effects[name]} for name in self._rates]
        return pd.DataFrame(found, columns=list(TYPES)).astype(TYPES)

    def _raw(self, rate: Rate) -> dict[str, Any]:
        sides = self._is_member, self._is_other
        pooled = [rate.pooled(side) for side in sides]
        means = (
            pooled if self._arrangement.is_of_boxes else [rate.values()[s].mean() for s in sides]
        )
        return {
            "group_units": self._is_member.sum(),
            "other_units": self._is_other.sum(),
            "group_mean": means[0],
            "others_mean": means[1],
            "raw_difference": means[0] - means[1],
            "pooled_difference": pooled[0] - pooled[1],
        }

    def _changes(self, names: list[str]) -> dict[str, dict[str, Any]]:
        population, is_other = self._population, self._is_other
        if is_other.sum() < MIN_OTHERS:
            return dict.fromkeys(names, _without("too_few_others"))
        counts = population.first, population.others
        is_compared = self._is_member & self._arrangement.has_like(*counts, is_other)
        if not is_compared.any():
            return dict.fromkeys(names, _without("nothing_alike"))
        traits = population.traits(self._is_member, is_other)
        layout = self._arrangement.layout_for_changes(*counts, traits)
        return {name: self._effect(name, layout, is_compared, is_other) for name in names}

    def _level(self) -> dict[str, Any]:
        """A machine, say, is there in both rounds, so the first round's vote is no control for it.
        Only the boxes nearby are: those of its zone or, failing that, of its municipality."""
        first, sides = self._population.first, (self._is_member, self._is_other)
        areas = {"zone": self._arrangement.zone, "municipality": self._arrangement.municipality}
        for kind, area in areas.items():
            members, others = (np.bincount(area, side)[area] for side in sides)
            # A box counts by how much of its area is on the other side.
            overlap = self._is_member * others / (members + others).clip(min=1)
            is_other, compared_on = self._is_other & (members > 0), kind
            if is_other.sum() >= MIN_OTHERS:
                break
        else:
            return _without("whole_municipalities")
        low, high = np.quantile(lean(first)[self._is_member], [0.25, 0.75])
        is_among = ((low <= lean(first)) & (lean(first) <= high))[self._is_other]
        if self._is_member.sum() >= MIN_TO_SEPARATE and is_among.mean() < SEPARATED:
            return _without("picked_by_vote")
        layout = self._arrangement.layout_for_levels(first, self._population.others)
        found = self._effect("runoff_share", layout, overlap, is_other)
        return found | {"compared_on": compared_on}

    def _effect(
        self, name: str, layout: Layout, counted: np.ndarray, is_other: np.ndarray
    ) -> dict[str, Any]:
        """`counted` (units,) is how much each of the group counts, and zero outside it."""
        rate, is_compared = self._rates[name], counted > 0
        comparison = Comparison(layout, self._arrangement.around, rate.values(), is_other)
        summed = comparison.contrast(counted * rate.whole.clip(min=1))
        effect = summed if self._arrangement.is_of_boxes else comparison.contrast(counted)
        # A vote that changes sides moves the lead by two.
        votes = rate.whole[is_compared].sum() / 100 * (2 if name in SHARES else 1)
        return {
            "comparable_units": is_compared.sum(),
            "compared_on": "first_round",
            "effect": effect.effect,
            **dict(zip(("low90", "high90"), effect.interval90, strict=True)),
            "p_value": effect.p_value,
            "detectable_effect": effect.detectable,
            "effect_votes": votes * summed.effect,
            "low90_votes": votes * summed.interval90[0],
            "high90_votes": votes * summed.interval90[1],
            "detectable_votes": votes * summed.detectable,
        }


def _without(reason: str) -> dict[str, Any]:
    return {"comparable_units": 0, "no_effect_reason": reason}
