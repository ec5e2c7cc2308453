"""Laying municipalities or ballot boxes out for a comparison, and saying which have a like."""

from dataclasses import dataclass

import numpy as np

from apura.stats.deviations.features import standardise
from apura.stats.multilevel import design
from apura.stats.multilevel.dependence import Surroundings
from apura.stats.multilevel.layout import Layout, halve, runs

# Neighbours share effects within cells of at most this many municipalities.
CELL_SIZES = (128, 24, 5)
# How far outside the other units' range a trait may lie, in its standard deviations.
CALIPER = 0.25
# A unit needs this many others in its state, or else this many states with as many.
MIN_IN_STATE = 5


@dataclass(frozen=True)
class Located:
    """Units in any order. `point` (units, 2) is the municipality's, and the rest are numbers.

    A ballot box also has a `zone`, a `building` and the `building_point`.
    """

    region: np.ndarray
    state: np.ndarray
    municipality: np.ndarray
    point: np.ndarray
    zone: np.ndarray | None = None
    building: np.ndarray | None = None
    building_point: np.ndarray | None = None


@dataclass(frozen=True)
class Arrangement:
    """`order` puts neighbours together, and every other array is in that order.

    `levels` ends with the municipality, zone and building of a ballot box.
    """

    order: np.ndarray
    region: np.ndarray
    levels: np.ndarray
    around: Surroundings

    @property
    def is_of_boxes(self) -> bool:
        return len(self.around.borders) > 0

    @property
    def municipality(self) -> np.ndarray:
        return self.levels[-3] if self.is_of_boxes else self.around.site

    @property
    def zone(self) -> np.ndarray:
        return self.levels[-2]

    def layout_for_changes(
        self, first: np.ndarray, others: np.ndarray, traits: np.ndarray
    ) -> Layout:
        """Units are alike in their first round, size, `traits` (units, any) and neighbourhood."""
        tilt, size = design.lean(first), design.log_size(first, others)
        curves, noise = (
            [design.waves(tilt), design.waves(size)],
            design.noise_features(first, others),
        )
        if self.is_of_boxes:
            nodes = self.municipality, self.around.site
            crowds = np.column_stack(list(map(design.log_members, nodes)))
            means = [
                design.node_means(design.profile(first, others)[:, :3], node) for node in nodes
            ]
            traits = np.column_stack([traits, crowds, crowds[:, 0] * tilt, *means])
            curves.append(design.waves(crowds[:, 0], design.WAVES // 2))
            noise = np.hstack([noise, crowds])
        setting = standardise(np.column_stack([size, size * tilt, traits]), self.around.state)
        regions = self.region[:, None] == np.unique(self.region)
        blocks = design.vote_features(first, others), *curves, setting, regions
        return design.make_layout(self.around.state, self.levels, blocks, noise)

    def layout_for_levels(self, first: np.ndarray, others: np.ndarray) -> Layout:
        """Ballot boxes are alike in size, turnout and neighbourhood. No vote is read."""
        size, absent = design.log_size(first, others), design.profile(first, others)[:, 2]
        setting = np.column_stack([size, absent, design.log_members(self.around.site)])
        blocks = standardise(setting), design.waves(size)
        return design.make_layout(self.around.state, self.levels, blocks, setting)

    def has_like(self, first: np.ndarray, others: np.ndarray, is_other: np.ndarray) -> np.ndarray:
        """Whether the units in `is_other` reach each unit's lean, size and state."""
        traits = [design.lean(first), design.log_size(first, others)]
        if self.is_of_boxes:
            traits.append(design.log_members(self.municipality))
        is_reached = [
            np.abs(trait - trait.clip(trait[is_other].min(), trait[is_other].max()))
            <= CALIPER * trait.std()
            for trait in traits
        ]
        has_enough = np.bincount(self.around.state, is_other) >= MIN_IN_STATE
        has_state = has_enough[self.around.state] | (has_enough.sum() >= MIN_IN_STATE)
        return np.all(is_reached, axis=0) & has_state


def arrange(units: Located) -> Arrangement:
    *cells, site = _cells(units.state, units.municipality, units.point, (*CELL_SIZES, 1))
    points, borders = units.point, []
    if units.zone is not None and units.building is not None and units.building_point is not None:
        zone = np.unique(site * (units.zone.max() + 1) + units.zone, return_inverse=True)[1]
        [building] = _cells(zone, units.building, units.building_point, (1,))
        site, points, borders = building, units.building_point, [site, zone, building]
    order = np.argsort(site, kind="stable")
    levels = np.array([runs(level[order]) for level in (*cells, *borders)])
    heads = np.unique(site[order], return_index=True)[1]
    around = Surroundings(
        units.state[order], site[order], points[order[heads]], levels[len(cells) :, heads]
    )
    return Arrangement(order, units.region[order], levels, around)


def _cells(
    parent: np.ndarray, member: np.ndarray, point: np.ndarray, sizes: tuple[int, ...]
) -> list[np.ndarray]:
    """Each unit's cell at each of the falling `sizes`, which count members and not units."""
    heads, number = np.unique(member, return_index=True, return_inverse=True)[1:]
    cell, cells = parent[heads], []
    for most in sizes:
        cell = halve(cell, point[heads], most)
        cells.append(cell[number])
    return cells
