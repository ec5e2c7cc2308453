"""The count as it stands: the latest row of every unit, and how the levels fit together."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from apura.night.contest import Snapshot
from apura.night.estimate import Notice
from apura.night.layout import SECTIONS, TOWNS, ZONES, Layout, unit_keys, within
from apura.stats.nowcast.baseline import Located, Sums, locate, sum_by
from apura.stats.nowcast.forecast import ratio
from apura.stats.nowcast.paths import Progress, empty_paths, extend_paths
from apura.stats.nowcast.stages import Count, empty_count

TOTAL, COUNTED, VOTES, SECTIONS_COUNTED, SECTIONS_TOTAL = 0, 1, slice(2, 4), 4, 5
PROGRESS = slice(COUNTED, SECTIONS_TOTAL)
LEVELS = ("none", "states", "municipalities", "zones", "sections")
# Shares of a state's electorate by which levels may differ before it is worth a warning.
LAG_WARNING = 0.1
CONTRADICTION = 0.02
TOWNS_TO_JUDGE_A_LIST = 12


@dataclass(frozen=True)
class Standing:
    """Rows are electorate, electorate counted, each finalist's votes, sections counted, sections.

    `states` is the best that any level gives, and `reported` a state's own row where it has one.
    `count_by_state` is the count as if no town had a row.
    """

    states: np.ndarray
    reported: np.ndarray
    count: Count
    count_by_state: Count
    level: np.ndarray
    updated_at: np.ndarray
    notices: tuple[Notice, ...]


def share_counted(rows: np.ndarray) -> np.ndarray:
    return np.clip(ratio(rows[:, COUNTED], rows[:, TOTAL], 1), 0, 1)


def _points(rows: np.ndarray) -> np.ndarray:
    counted, has_sections = share_counted(rows), rows[:, SECTIONS_TOTAL] * rows[:, SECTIONS_COUNTED]
    sections = np.minimum(ratio(rows[:, SECTIONS_COUNTED], rows[:, SECTIONS_TOTAL]), 1)
    return np.column_stack([counted, rows[:, VOTES], np.where(has_sections > 0, sections, counted)])


def _remainders(states: np.ndarray, in_towns: np.ndarray) -> np.ndarray:
    """What each state has beyond its towns' counts, as a row of its own."""
    rest = states - in_towns[:, [COUNTED, COUNTED, 2, 3, SECTIONS_COUNTED, SECTIONS_COUNTED]]
    rest[(in_towns[:, COUNTED] > 0) & (in_towns[:, SECTIONS_COUNTED] == 0), SECTIONS_TOTAL] = 0
    # Levels read at different moments can leave a remainder that is no count at all.
    rest[(rest[:, VOTES] < 0).any(axis=1), VOTES] = 0
    return rest


class Tally:
    def __init__(self, layout: Layout, vote_columns: list[str]) -> None:
        self._layout = layout
        self._columns = ["electorate_total", "electorate_counted", *vote_columns]
        self._columns += ["sections_counted", "sections_total"]
        self._keys = pd.Index([], dtype="int64")
        self._rows, self._is_read = np.zeros((0, len(self._columns))), np.zeros(0, bool)
        levels = (layout.zones, layout.towns, layout.states)
        self._add_units(np.concatenate([level.keys for level in levels]))
        self._zones, self._towns, self._states = (self._keys.get_indexer(at.keys) for at in levels)
        for positions, level in zip((self._zones, self._towns, self._states), levels, strict=True):
            self._rows[positions, TOTAL] = level.sums.electorate
        self._updated_at = np.full(len(layout.states), np.datetime64("NaT", "us"))
        self._is_listed = np.zeros(len(layout.sections), bool)
        self._listed = np.zeros_like(layout.zones.sums.values)
        self._town_paths = empty_paths(len(layout.towns))
        self._state_paths = empty_paths(len(layout.states))
        self._nothing_counted = empty_count(layout.towns.sums, layout.states.sums)

    def _add_units(self, keys: np.ndarray) -> None:
        """Make room for units and their parents. One unknown to the first round only adds up."""
        new = np.setdiff1d(np.r_[keys, within(keys, ZONES), within(keys, TOWNS)], self._keys)
        self._keys = self._keys.append(pd.Index(new))
        self._rows = np.vstack([self._rows, np.zeros((len(new), len(self._columns)))])
        self._is_read = np.r_[self._is_read, np.zeros(len(new), bool)]
        every = self._keys.to_numpy()
        self._children = []
        for is_child, level in (
            (every % ZONES > 0, ZONES),
            ((every % ZONES == 0) & (every % TOWNS > 0), TOWNS),
        ):
            parents = self._keys.get_indexer(within(every[is_child], level))
            self._children.append((np.flatnonzero(is_child), parents))

    def add(self, snapshot: Snapshot) -> None:
        if len(snapshot.counts):
            self._add_counts(snapshot)
        if snapshot.sections is not None and len(snapshot.sections):
            sections = self._layout.sections
            at = np.unique(sections.keys.get_indexer(unit_keys(snapshot.sections)))
            at = at[(at >= 0) & ~self._is_listed[at]]
            self._is_listed[at] = True
            self._listed += sum_by(sections.parent[at], sections.sums.values[at], len(self._listed))

    def _add_counts(self, snapshot: Snapshot) -> None:
        counts = snapshot.counts
        keys = within(unit_keys(counts), SECTIONS)
        state = self._layout.states.keys.get_indexer(within(keys, TOWNS))
        is_kept = (state >= 0) & ~pd.Index(keys).duplicated(keep="last")
        keys = keys[is_kept]
        if (self._keys.get_indexer(keys) < 0).any():
            self._add_units(keys)
        at = self._keys.get_indexer(keys)
        rows = counts.reindex(columns=self._columns).to_numpy(float, na_value=0)[is_kept]
        moments = np.full(len(at), np.datetime64(snapshot.collected_at, "us"))
        if "generated_at" in counts:
            generated = counts["generated_at"].to_numpy("datetime64[us]")[is_kept]
            moments = np.fmin(moments, generated)
        # A placeholder with no electorate must not pass for a finished count.
        rows = np.where(rows[:, [TOTAL]] > 0, rows, self._rows[at])
        is_new = ~self._is_read[at] | (self._rows[at] != rows).any(axis=1)
        np.fmax.at(self._updated_at, state[is_kept][is_new], moments[is_new])
        self._rows[at], self._is_read[at] = rows, True

    def _rolled_up(self) -> tuple[np.ndarray, np.ndarray]:
        """Each unit's own row or the sum of its parts, whichever is further; and that sum."""
        best = self._rows.copy()
        for children, parents in self._children:
            parts = sum_by(parents, best[children], len(best))
            is_behind = parts[:, COUNTED] > best[:, COUNTED]
            # Parts that the first round does not list may be only some of the parts.
            is_covered = parts[:, TOTAL] > 0.995 * best[:, TOTAL]
            best[is_behind, PROGRESS] = parts[is_behind, PROGRESS]
            best[:, TOTAL] = np.where(~self._is_read & is_covered, parts[:, TOTAL], best[:, TOTAL])
            best[:, TOTAL] = best[:, [TOTAL, COUNTED]].max(axis=1)
        return best, parts

    def standing(self) -> Standing:
        layout, state = self._layout, self._layout.towns.parent
        best, parts = self._rolled_up()
        states, own = best[self._states], self._rows[self._states]
        is_read = self._is_read[self._states]
        towns = best[self._towns]
        towns[layout.towns.keys % TOWNS == 0, COUNTED:] = 0
        is_dropped = _contradict(states, sum_by(state, towns, len(states)))
        towns[is_dropped[state], COUNTED:] = 0
        rest = _remainders(states, sum_by(state, towns, len(states)))
        extend_paths(self._town_paths, _points(towns))
        extend_paths(self._state_paths, _points(states))

        located, listed, by_zone, is_list_dropped = self._locate_towns(towns, best[self._zones])
        level = _levels(states, towns, listed, by_zone, state)
        count = Count(
            states[:, VOTES],
            Progress(_points(towns), self._town_paths, towns[:, SECTIONS_TOTAL]),
            located,
            Progress(_points(rest), self._state_paths, rest[:, SECTIONS_TOTAL]),
            _listed_ahead(listed, located.sums).by(state, len(states)),
            float(ratio(level[:, [2, -1]].min(axis=1).sum(), level[:, 0].sum())),
        )
        lag = LAG_WARNING * states[:, TOTAL]
        is_partial = (towns[:, COUNTED] > 0) & (towns[:, COUNTED] < towns[:, TOTAL])
        notices = self._notices(
            state_behind=is_read & (parts[self._states, COUNTED] > own[:, COUNTED] + lag),
            municipalities_behind=np.bincount(state, is_partial) * (rest[:, COUNTED] > lag) > 0,
            municipalities_dropped=is_dropped,
            section_list_dropped=is_list_dropped,
        )
        reported, by_state = np.where(is_read[:, None], own, states), self._by_state(states)
        return Standing(states, reported, count, by_state, level, self._updated_at.copy(), notices)

    def _notices(self, **flags: np.ndarray) -> tuple[Notice, ...]:
        names = np.array(self._layout.state_names)
        return tuple(
            Notice(code, tuple(names[on].tolist())) for code, on in flags.items() if on.any()
        )

    def _by_state(self, states: np.ndarray) -> Count:
        paths = Progress(_points(states), self._state_paths, states[:, SECTIONS_TOTAL])
        return replace(self._nothing_counted, state_votes=states[:, VOTES], remainders=paths)

    def _locate_towns(
        self, towns: np.ndarray, zones: np.ndarray
    ) -> tuple[Located, Sums, np.ndarray, np.ndarray]:
        """Also returns the list by town, which towns go by zone, and the states' dropped lists."""
        layout, counted = self._layout, share_counted(towns)
        town, state = layout.zones.parent, layout.towns.parent
        listed = Sums(self._listed).by(town, len(towns))
        located = locate(layout.towns.sums, listed, counted)
        is_dropped = _list_misleads(layout, towns, located.sums, listed)
        if is_dropped.any():
            listed.values[is_dropped[state]] = 0
            located = locate(layout.towns.sums, Sums(listed.values), counted)
        is_zone = layout.zones.keys % ZONES > 0
        in_zones = np.bincount(town, zones[:, COUNTED] * is_zone, len(towns))
        by_zone = (np.bincount(town) > 1) & (in_zones > 0) & (counted < 1)
        by_zone &= np.abs(in_zones - towns[:, COUNTED]) <= 0.02 * in_zones
        if by_zone.any():
            at = np.flatnonzero(by_zone[town])
            in_list = Sums(self._listed[at] * ~is_dropped[state[town[at]], None])
            finer = locate(layout.zones.sums[at], in_list, share_counted(zones[at]) * is_zone[at])
            sums, exposure = finer.sums.by(town[at], len(towns)), np.zeros(len(towns))
            np.add.at(exposure, town[at], finer.exposure)
            located = Located(
                Sums(np.where(by_zone[:, None], sums.values, located.sums.values)),
                np.where(by_zone, exposure, located.exposure),
            )
        return located, Sums(listed.values), by_zone, is_dropped


def _contradict(states: np.ndarray, in_towns: np.ndarray) -> np.ndarray:
    """Whether a state's total cannot hold its towns' votes, by more than timing explains."""
    rest = states - in_towns
    slack = CONTRADICTION * states[:, COUNTED]
    votes = rest[:, VOTES]
    return (votes.min(axis=1) < -slack) | (votes.sum(axis=1) > rest[:, COUNTED] + slack)


def _list_misleads(layout: Layout, towns: np.ndarray, counted: Sums, listed: Sums) -> np.ndarray:
    """By state, whether part-counted towns fail to lean the way their listed sections do."""
    state, total, states = layout.towns.parent, layout.towns.sums, len(layout.states)
    votes = towns[:, VOTES].sum(axis=1)
    at = np.flatnonzero((votes > 0) & (listed.valid > 0) & (listed.valid < total.valid - 1))
    if not len(at):
        return np.zeros(states, bool)
    whole = total.share[at]
    x, y = counted.share[at] - whole, towns[at, VOTES][:, 0] / votes[at] - whole
    terms = np.column_stack([np.ones(len(at)), x, y, x * x, x * y, y * y])
    n, sx, sy, sxx, sxy, syy = sum_by(state[at], terms, states).T
    sxx, sxy, syy = sxx - ratio(sx * sx, n), sxy - ratio(sx * sy, n), syy - ratio(sy * sy, n)
    slope = ratio(sxy, sxx, 1)
    error = np.sqrt(ratio(np.maximum(syy - slope * sxy, 0), sxx * (n - 2)))
    # A sound list gives a slope near 1, and a scrambled one near 0.
    return (n >= TOWNS_TO_JUDGE_A_LIST) & (slope < 0.25) & (slope + 4 * error < 0.75)


def _listed_ahead(listed: Sums, counted: Sums) -> Sums:
    ahead = np.clip(1 - ratio(counted.electorate, listed.electorate, 1), 0, 1)
    return Sums(listed.values * np.where(ahead > 1e-9, ahead, 0)[:, None])


def _levels(
    states: np.ndarray, towns: np.ndarray, listed: Sums, by_zone: np.ndarray, state: np.ndarray
) -> np.ndarray:
    """[S, LEVELS] of electors counted that are known at each level or a finer one."""
    counted = states[:, COUNTED]
    in_towns = np.bincount(state, towns[:, COUNTED], len(states))
    is_open = towns[:, COUNTED] < towns[:, TOTAL]
    open_count = np.bincount(state, towns[:, COUNTED] * is_open, len(states))
    zoned = np.bincount(state, towns[:, COUNTED] * by_zone, len(states))
    in_list = np.bincount(state, listed.electorate, len(states))
    is_in_step = np.abs(in_list - counted) <= 0.25 * counted
    in_zones = np.where(zoned > 0.25 * open_count, in_towns, 0)
    return np.column_stack([counted, counted, in_towns, in_zones, counted * is_in_step])


def level_name(known: np.ndarray) -> str:
    """The finest level that holds most of the count, from a row or a sum of `Standing.level`."""
    return LEVELS[np.flatnonzero(known > known[0] / 2).max(initial=0)]
