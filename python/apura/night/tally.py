"""The count as it stands: the latest row of every unit, and how the levels fit together."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from apura.night.contest import Contest, Snapshot
from apura.night.estimate import Notice
from apura.night.layout import (
    MUNICIPALITY_KEY,
    STATE_KEY,
    ZONE_KEY,
    BaselineLayout,
    unit_keys,
    within,
)
from apura.stats.nowcast.baseline import CountedPart, Sums, locate, sum_by
from apura.stats.nowcast.design import Count
from apura.stats.nowcast.forecast import ratio, shares_of
from apura.stats.nowcast.paths import Progress, empty_paths, extend_paths

# The columns of a row. A first round's last votes are those of the candidates not followed.
COLUMNS = ["electorate_total", "sections_total", "electorate_counted", "sections_counted"]
TOTAL, SECTIONS_TOTAL, COUNTED, SECTIONS_COUNTED = range(4)
VOTES, PROGRESS = slice(4, None), slice(COUNTED, None)
LEVELS = ("none", "states", "municipalities", "zones", "sections")
# Shares of a state's electorate by which levels may differ before it is worth a warning.
LAG_WARNING = 0.1
CONTRADICTION = 0.02
FEWEST_TO_JUDGE_A_LIST = 12


@dataclass(frozen=True)
class Totals:
    """`states` is the best that any level gives, and `reported` a state's own row if it has one."""

    states: np.ndarray
    reported: np.ndarray
    count: Count
    level: np.ndarray
    updated_at: np.ndarray
    notices: tuple[Notice, ...]


def share_counted(rows: np.ndarray) -> np.ndarray:
    return np.clip(ratio(rows[:, COUNTED], rows[:, TOTAL], 1), 0, 1)


def _points(rows: np.ndarray) -> np.ndarray:
    counted, has_sections = share_counted(rows), rows[:, SECTIONS_TOTAL] * rows[:, SECTIONS_COUNTED]
    sections = np.minimum(ratio(rows[:, SECTIONS_COUNTED], rows[:, SECTIONS_TOTAL]), 1)
    return np.column_stack([counted, np.where(has_sections > 0, sections, counted), rows[:, VOTES]])


def _remainders(states: np.ndarray, parts: np.ndarray) -> np.ndarray:
    """What each state has beyond the `parts` that its municipalities hold, as a row of its own."""
    rest = states - np.column_stack([parts[:, [COUNTED, SECTIONS_COUNTED]], parts[:, PROGRESS]])
    rest[(parts[:, COUNTED] > 0) & (parts[:, SECTIONS_COUNTED] == 0), SECTIONS_TOTAL] = 0
    # Levels read at different moments can leave a remainder that is no count at all.
    rest[(rest[:, VOTES] < 0).any(axis=1), VOTES] = 0
    return rest


class Tally:
    def __init__(self, layout: BaselineLayout, contest: Contest) -> None:
        self._layout, self._is_runoff = layout, contest.is_runoff
        self._columns = [*COLUMNS, *contest.vote_columns, *["valid_votes"] * (not self._is_runoff)]
        self._keys = pd.Index([], dtype="int64")
        self._rows, self._is_read = np.zeros((0, len(self._columns))), np.zeros(0, bool)
        levels = (layout.zones, layout.municipalities, layout.states)
        self._add_units(np.concatenate([level.keys for level in levels]))
        self._in_baseline = len(self._keys)
        positions = [self._keys.get_indexer(level.keys) for level in levels]
        self._zones, self._municipalities, self._states = positions
        for at, level in zip(positions, levels, strict=True):
            self._rows[at, TOTAL] = level.sums.electorate
        self._updated_at = np.full(len(layout.states), np.datetime64("NaT", "us"))
        self._is_listed = np.zeros(len(layout.sections), bool)
        self._listed = np.zeros_like(layout.zones.sums.values)
        self._municipal_paths, self._state_paths = (
            empty_paths(len(level), len(self._columns[VOTES])) for level in levels[1:]
        )

    def _add_units(self, keys: np.ndarray) -> None:
        """Make room for units and their parents. One unknown to the baseline only adds up."""
        parents = np.r_[within(keys, MUNICIPALITY_KEY), within(keys, STATE_KEY)]
        new = np.setdiff1d(np.r_[keys, parents], self._keys)
        self._keys = self._keys.append(pd.Index(new))
        self._rows = np.vstack([self._rows, np.zeros((len(new), len(self._columns)))])
        self._is_read = np.r_[self._is_read, np.zeros(len(new), bool)]
        every = self._keys.to_numpy()
        self._children = []
        for is_child, level in (
            (every % MUNICIPALITY_KEY > 0, MUNICIPALITY_KEY),
            ((every % MUNICIPALITY_KEY == 0) & (every % STATE_KEY > 0), STATE_KEY),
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
        keys = within(unit_keys(counts), ZONE_KEY)
        state = self._layout.states.keys.get_indexer(within(keys, STATE_KEY))
        is_kept = (state >= 0) & ~pd.Index(keys).duplicated(keep="last")
        keys = keys[is_kept]
        if (self._keys.get_indexer(keys) < 0).any():
            self._add_units(keys)
        at = self._keys.get_indexer(keys)
        rows = counts.reindex(columns=self._columns).to_numpy(float, na_value=0)[is_kept]
        if not self._is_runoff:
            rows[:, -1] = np.maximum(rows[:, -1] - rows[:, VOTES][:, :-1].sum(axis=1), 0)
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
            # Parts that the baseline does not list may be only some of the parts.
            is_covered = parts[:, TOTAL] > 0.995 * best[:, TOTAL]
            is_covered |= np.bincount(parents, children < self._in_baseline, len(best)) > 0
            best[is_behind, PROGRESS] = parts[is_behind, PROGRESS]
            best[:, TOTAL] = np.where(~self._is_read & is_covered, parts[:, TOTAL], best[:, TOTAL])
            best[:, TOTAL] = best[:, [TOTAL, COUNTED]].max(axis=1)
        return best, parts

    def totals(self) -> Totals:
        """Call it after every snapshot, since it also records each unit's path."""
        territory, state = self._layout.territory, self._layout.municipalities.parent
        best, parts = self._rolled_up()
        states, own, is_read = (each[self._states] for each in (best, self._rows, self._is_read))
        rows = best[self._municipalities]
        rows[territory.is_whole_state, PROGRESS] = 0
        is_dropped = _contradict(states, sum_by(state, rows, len(states)))
        rows[is_dropped[state], PROGRESS] = 0
        rest = _remainders(states, sum_by(state, rows, len(states)))
        extend_paths(self._municipal_paths, _points(rows))
        extend_paths(self._state_paths, _points(states))

        located, listed, by_zone, is_list_dropped = self._locate(rows, best[self._zones])
        growth = self._growth(rows, states)
        count = Count(
            states[:, VOTES],
            self._layout.municipalities.sums * growth,
            Progress(_points(rows), self._municipal_paths, rows[:, SECTIONS_TOTAL]),
            CountedPart(located.sums * growth, located.exposure * growth),
            listed * growth,
            Progress(_points(rest), self._state_paths, rest[:, SECTIONS_TOTAL]),
        )
        lag = LAG_WARNING * states[:, TOTAL]
        is_partial = (rows[:, COUNTED] > 0) & (rows[:, COUNTED] < rows[:, TOTAL])
        notices = self._notices(
            state_behind=is_read & (parts[self._states, COUNTED] > own[:, COUNTED] + lag),
            municipalities_behind=np.bincount(state, is_partial) * (rest[:, COUNTED] > lag) > 0,
            municipalities_dropped=is_dropped,
            section_list_dropped=is_list_dropped,
        )
        level = _levels(states, rows, count.listed, by_zone, state)
        reported = np.where(is_read[:, None], own, states)
        return Totals(states, reported, count, level, self._updated_at.copy(), notices)

    def _growth(self, rows: np.ndarray, states: np.ndarray) -> np.ndarray:
        """Each municipality's electorate against its baseline's. An unread one has its state's."""
        layout = self._layout
        of_state = ratio(states[:, TOTAL], layout.states.sums.electorate, 1)
        own = ratio(rows[:, TOTAL], layout.municipalities.sums.electorate, 1)
        return np.where(rows[:, COUNTED] > 0, own, of_state[layout.municipalities.parent])

    def _notices(self, **flags: np.ndarray) -> tuple[Notice, ...]:
        names = np.array(self._layout.state_names)
        return tuple(
            Notice(code, tuple(names[on].tolist())) for code, on in flags.items() if on.any()
        )

    def _locate(
        self, rows: np.ndarray, zones: np.ndarray
    ) -> tuple[CountedPart, Sums, np.ndarray, np.ndarray]:
        """Also returns the list by municipality, which go by zone, and the dropped lists."""
        layout, counted, units = self._layout, share_counted(rows), len(rows)
        parent, state = layout.zones.parent, layout.municipalities.parent
        listed = Sums(self._listed).by(parent, units)
        located = locate(layout.municipalities.sums, listed, counted)
        is_dropped = _list_misleads(layout, rows, located.sums, listed)
        if is_dropped.any():
            listed *= ~is_dropped[state]
            located = locate(layout.municipalities.sums, listed, counted)
        is_zone = layout.zones.keys % MUNICIPALITY_KEY > 0
        in_zones = np.bincount(parent, zones[:, COUNTED] * is_zone, units)
        by_zone = (np.bincount(parent) > 1) & (in_zones > 0) & (counted < 1)
        by_zone &= np.abs(in_zones - rows[:, COUNTED]) <= 0.02 * in_zones
        if by_zone.any():
            at = np.flatnonzero(by_zone[parent])
            in_list = Sums(self._listed[at]) * ~is_dropped[state[parent[at]]]
            finer = locate(layout.zones.sums[at], in_list, share_counted(zones[at]) * is_zone[at])
            sums = finer.sums.by(parent[at], units)
            located = CountedPart(
                Sums(np.where(by_zone[:, None], sums.values, located.sums.values)),
                np.where(by_zone, np.bincount(parent[at], finer.exposure, units), located.exposure),
            )
        return located, listed, by_zone, is_dropped


def _contradict(states: np.ndarray, parts: np.ndarray) -> np.ndarray:
    """Whether a state's total cannot hold its municipalities', by more than timing explains."""
    rest = states - parts
    slack = CONTRADICTION * states[:, COUNTED]
    votes = rest[:, VOTES]
    return (votes.min(axis=1) < -slack) | (votes.sum(axis=1) > rest[:, COUNTED] + slack)


def _list_misleads(
    layout: BaselineLayout, rows: np.ndarray, counted: Sums, listed: Sums
) -> np.ndarray:
    """By state, whether part-counted municipalities fail to lean as their listed sections do."""
    state, total = layout.municipalities.parent, layout.municipalities.sums
    is_partial = (listed.valid > 0) & (listed.valid < total.valid - 1)
    at = np.flatnonzero(rows[:, VOTES].any(axis=1) & is_partial)
    # Only a runoff's baseline says which way its count should lean.
    if not len(at) or rows[:, VOTES].shape[1] > 2:
        return np.zeros(len(layout.states), bool)
    whole = total.share[at]
    x, y = counted.share[at] - whole, shares_of(rows[at, VOTES])[:, 0] - whole
    terms = np.column_stack([np.ones(len(at)), x, y, x * x, x * y, y * y])
    n, sx, sy, sxx, sxy, syy = sum_by(state[at], terms, len(layout.states)).T
    sxx, sxy, syy = sxx - ratio(sx * sx, n), sxy - ratio(sx * sy, n), syy - ratio(sy * sy, n)
    slope = ratio(sxy, sxx, 1)
    error = np.sqrt(ratio(np.maximum(syy - slope * sxy, 0), sxx * (n - 2)))
    # A sound list gives a slope near 1, and a scrambled one near 0.
    return (n >= FEWEST_TO_JUDGE_A_LIST) & (slope < 0.25) & (slope + 4 * error < 0.75)


def _levels(
    states: np.ndarray, rows: np.ndarray, listed: Sums, by_zone: np.ndarray, state: np.ndarray
) -> np.ndarray:
    """[S, LEVELS] of electors counted that are known at each level or a finer one."""
    counted, is_open = states[:, COUNTED], rows[:, COUNTED] < rows[:, TOTAL]
    known, still_open, zoned = (
        np.bincount(state, rows[:, COUNTED] * which, len(states)) for which in (1, is_open, by_zone)
    )
    in_list = np.bincount(state, listed.electorate, len(states))
    is_in_step = np.abs(in_list - counted) <= 0.25 * counted
    in_zones = np.where(zoned > 0.25 * still_open, known, 0)
    return np.column_stack([counted, counted, known, in_zones, counted * is_in_step])


def level_name(known: np.ndarray) -> str:
    """The finest level that holds most of the count, from a row or a sum of `Totals.level`."""
    return LEVELS[np.flatnonzero(known > known[0] / 2).max(initial=0)]
