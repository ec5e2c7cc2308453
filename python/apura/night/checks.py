"""Screening each count before any model sees it, live and in a replay alike.

A row that cannot be true is never used. One that contradicts the row before it waits until a
later one confirms it. One that is merely odd is used, but no call may rest on it alone.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import IntEnum

import numpy as np
import pandas as pd

from apura.night.area import ABROAD_SHIFT_PP, StateExtent, missing_parts
from apura.night.contest import ABROAD, Snapshot
from apura.night.estimate import Notice
from apura.night.totals import unit_totals
from apura.stats import plausibility as rules
from apura.stats.plausibility import COUNTED, TOTAL, VALID, VOTES

# A row that is read again this much later is TSE's own, and not an accident of one reading.
CONFIRMED_AFTER = np.timedelta64(5, "m")
# How far a count's electorate may be from its baseline's, which can be four years old.
ELECTORATE_FACTOR = 2
# The last votes may lean this far from the earlier ones, and a unit from its peers' swing.
ORDINARY_LEAN, ORDINARY_LOCAL_SWING = 0.2, 0.08
FEWEST_PEERS = 3
# A model carries one unit's surprise to others, so a lead must be this many times the surprise.
SAFETY_FACTOR = 2
MOST_ROWS_NAMED = 20
NEVER = np.datetime64("NaT", "s")


UnitKey = tuple[str, int, int]


class Finding(IntEnum):
    """What is wrong with a unit's latest row. The names are the codes of the warnings."""

    none = 0
    count_revised = 1
    count_old = 2
    count_contradicted = 3
    count_impossible = 4


@dataclass(frozen=True)
class Screened:
    """`snapshot` has only the rows to use. `objections` has the reasons for withholding a call,
    each with the lead, in points, under which it applies. `annulled` has the votes that TSE
    lists as annulled, by ballot number."""

    snapshot: Snapshot
    notices: tuple[Notice, ...]
    objections: Mapping[Notice, float]
    annulled: Mapping[int, int]


def _unit_keys(rows: pd.DataFrame) -> list[UnitKey]:
    """An id of -1 stands for the whole of the unit above."""
    ids = (
        rows[name].to_numpy(np.int64, na_value=-1).tolist() if name in rows else [-1] * len(rows)
        for name in ("municipality_id_tse", "zone")
    )
    return list(zip(rows["state"].tolist(), *ids, strict=True))


class CountChecks:
    """`baseline` is the first round of a runoff, or the previous election of a first round."""

    def __init__(
        self, baseline: pd.DataFrame, vote_columns: Sequence[str], is_national: bool
    ) -> None:
        self._is_national = is_national
        self._vote_columns, self._is_runoff = list(vote_columns), len(vote_columns) == 2
        row = (float, 3 + len(vote_columns) + (not self._is_runoff))
        self._record = np.dtype(
            [
                *((name, *row) for name in ("baseline", "used", "before", "latest")),
                *((name, "datetime64[s]") for name in ("generated_at", "latest_at")),
                *((name, int) for name in ("depth", "state", "finding")),
                ("is_abroad", bool),
                ("doubt", float),
            ]
        )
        self._units = np.zeros(0, self._record)
        self._keys: list[UnitKey] = []
        self._positions: dict[UnitKey, int] = {}
        self._annulled: dict[str, Counter[int]] = {}
        self._seen: set[int] = set()
        totals = unit_totals(baseline, ["electorate", "valid_votes", *vote_columns])
        at = self._locate(_unit_keys(totals))
        self._units["baseline"][at] = self._baseline_rows(totals)
        self._electorate = self._units["baseline"][self._units["depth"] == 0, TOTAL].sum()

    def _baseline_rows(self, totals: pd.DataFrame) -> np.ndarray:
        """The finalists share all the valid votes. Another election's candidates say nothing."""
        rows = np.full((len(totals), *self._record["baseline"].shape), np.nan)
        rows[:, :3] = totals[["electorate", "electorate", "valid_votes"]].to_numpy()
        if self._is_runoff:
            votes = totals[self._vote_columns].to_numpy()
            rows[:, VOTES] = votes * rows[:, [VALID]] / votes.sum(axis=1, keepdims=True).clip(1)
        return rows

    def _locate(self, keys: list[UnitKey]) -> np.ndarray:
        """Each unit's position, after making room for those that are new."""
        if unknown := [key for key in keys if key not in self._positions]:
            wanted = dict.fromkeys([*((key[0], -1, -1) for key in unknown), *unknown])
            new = [key for key in wanted if key not in self._positions]
            self._positions |= {key: len(self._keys) + at for at, key in enumerate(new)}
            self._keys += new
            units = np.zeros(len(new), self._record)
            units["baseline"], units["generated_at"], units["latest_at"] = np.nan, NEVER, NEVER
            units["depth"] = [(key[1] >= 0) + (key[2] >= 0) for key in new]
            units["state"] = [self._positions[key[0], -1, -1] for key in new]
            units["is_abroad"] = [key[0] == ABROAD for key in new]
            self._units = np.concatenate([self._units, units])
        return np.array([self._positions[key] for key in keys], int)

    def _rows(self, counts: pd.DataFrame) -> np.ndarray:
        def column(name: str) -> np.ndarray:
            return counts[name].to_numpy(float, na_value=0)

        votes = [column(name) for name in self._vote_columns]
        valid = sum(votes) if self._is_runoff else column("valid_votes")
        others = [] if self._is_runoff else [valid - sum(votes)]
        electors = column("electorate_total"), column("electorate_counted")
        return np.column_stack([*electors, valid, *votes, *others])

    def screen(self, snapshot: Snapshot) -> Screened:
        counts = snapshot.counts
        if len(counts):
            at, rows = self._locate(_unit_keys(counts)), self._rows(counts)
            generated = np.full(len(at), NEVER)
            if "generated_at" in counts:
                generated = counts["generated_at"].to_numpy("datetime64[s]")
            # A placeholder with no electorate says nothing. Of a unit's two rows, the last stands.
            is_read = (rows[:, TOTAL] > 0) & ~pd.Index(at).duplicated(keep="last")
            is_used = rows[:, TOTAL] == 0
            is_used[is_read] = self._take(
                at[is_read], rows[is_read], generated[is_read], snapshot.collected_at
            )
            snapshot = snapshot if is_used.all() else replace(snapshot, counts=counts[is_used])
            self._note_annulled(snapshot.counts, at[is_used])
        findings = self._units["finding"]
        notices = (
            self._notice(Finding(code).name, np.flatnonzero(findings == code))
            for code in np.unique(findings[findings > 0])[::-1]
        )
        annulled = sum(self._annulled.values(), Counter[int]())
        extents = self._extents()
        missing = missing_parts(extents, self._is_national)
        doubt, doubt_pp = self._greatest_doubt()
        objections = dict.fromkeys(missing, np.inf) | {doubt: SAFETY_FACTOR * doubt_pp}
        if self._is_national and ABROAD not in extents:
            objections[Notice("states_missing", (ABROAD,))] = ABROAD_SHIFT_PP
        return Screened(snapshot, (*missing, *notices), objections, annulled)

    def _note_annulled(self, counts: pd.DataFrame, at: np.ndarray) -> None:
        """Keep the `annulled_<number>` cells of each state's latest row."""
        names = [name for name in counts.columns if re.fullmatch(r"annulled_\d+", name)]
        if names or self._annulled:
            numbers = [int(name.removeprefix("annulled_")) for name in names]
            states = counts[self._units["depth"][at] == 0]
            cells = states[names].to_numpy(int, na_value=0).tolist()
            for state, votes in zip(states["state"], cells, strict=True):
                self._annulled[state] = Counter(dict(zip(numbers, votes, strict=True)))

    def _extents(self) -> dict[str, StateExtent]:
        units = self._units
        is_known, used = units["baseline"][:, TOTAL] > 0, units["used"]
        listed = np.bincount(units["state"], is_known & (units["depth"] == 1))
        read = np.bincount(units["state"], used[:, TOTAL])
        return {
            self._keys[at][0]: StateExtent(
                units["baseline"][at, TOTAL],
                used[at, TOTAL],
                int(listed[at]) if read[at] else None,
                used[at, COUNTED] < used[at, TOTAL] and self._is_runoff,
            )
            for at in np.flatnonzero(is_known & (units["depth"] == 0))
        }

    def _take(
        self, at: np.ndarray, rows: np.ndarray, generated: np.ndarray, moment: datetime
    ) -> np.ndarray:
        """Judge each row, remember it, and return which are used."""
        units, now = self._units[at], np.datetime64(moment, "s")
        is_repeat = (rows == units["latest"]).all(axis=1)
        has_lasted = is_repeat & (now - units["latest_at"] >= CONFIRMED_AFTER)
        expected, ordinary = self._expected_shares(at, rows)
        finding = self._judge(at, units, rows, generated, expected)

        is_waiting = np.isin(units["finding"], (Finding.count_old, Finding.count_contradicted))
        goes_on = is_waiting & (rows[:, COUNTED] > units["latest"][:, COUNTED])
        goes_on &= ~rules.contradicts(rows, units["latest"], units["baseline"])
        is_confirmed = (has_lasted | goes_on) & (finding != Finding.count_impossible)
        doubt = _doubt(units, rows, finding, expected, ordinary)
        is_pending = is_repeat & ~has_lasted
        finding[is_pending], doubt[is_pending] = (
            units[n][is_pending] for n in ("finding", "doubt")
        )
        is_settled = is_confirmed & (has_lasted | (finding >= Finding.count_old))
        finding[is_settled], doubt[is_settled] = Finding.none, 0

        is_used = finding <= Finding.count_revised
        is_new = is_used & (rows != units["used"]).any(axis=1)
        units["before"][is_new], units["used"][is_new] = units["used"][is_new], rows[is_new]
        units["generated_at"][is_new], units["latest_at"][~is_repeat] = generated[is_new], now
        units["latest"], units["finding"], units["doubt"] = rows, finding, doubt
        self._units[at] = units
        self._seen.update(_fingerprints(at[is_new], rows[is_new]))
        return is_used

    def _judge(
        self,
        at: np.ndarray,
        units: np.ndarray,
        rows: np.ndarray,
        generated: np.ndarray,
        expected: np.ndarray,
    ) -> np.ndarray:
        used, baseline = units["used"], units["baseline"]
        # Turnout abroad differs too much from one city to the next to be checked.
        usual = np.where(units["is_abroad"][:, None], np.nan, baseline)
        rate = rules.votes_per_elector(rows) / rules.votes_per_elector(usual).clip(1e-9)
        is_impossible = rules.overflows(rows) | rules.has_lost_votes(rows, usual)
        is_impossible |= rules.has_lost_votes(rows, used) & (
            rate < 1 - rules.ORDINARY_TURNOUT_CHANGE
        )

        is_first = used[:, TOTAL] == 0
        size = rows[:, TOTAL] / baseline[:, TOTAL].clip(1)
        # Zones are redrawn, and municipalities divided, between elections.
        is_misfit = (size > ELECTORATE_FACTOR) | (size < 1 / ELECTORATE_FACTOR)
        is_misfit &= is_first & (units["depth"] == 0)
        is_contradicted = ~is_first & rules.contradicts(rows, used, np.nan_to_num(usual))
        # The row in use may be the wrong one: if it was odd, or has nothing before it to agree
        # with, or if these are the same electors counted again and they now look as expected.
        was_odd = (units["doubt"] > 0) & (units["finding"] <= Finding.count_revised)
        has_before = units["before"][:, VALID] > 0
        is_mended = was_odd & has_before & ~rules.contradicts(rows, units["before"], usual)
        is_closer = 2 * rules.distance(rules.shares(rows), expected) < rules.distance(
            rules.shares(used), expected
        )
        is_mended |= is_closer & (~has_before | (rows[:, COUNTED] == used[:, COUNTED]))

        is_back = (rows[:, COUNTED] < used[:, COUNTED]) & ~(generated > units["generated_at"])
        is_old = is_back & (generated < units["generated_at"])
        is_old |= is_back & (rows[:, COUNTED] < (1 - rules.LARGEST_REVISION) * used[:, COUNTED])
        prints = _fingerprints(at[is_back], rows[is_back])
        is_old[is_back] |= np.array([each in self._seen for each in prints], bool)
        return np.select(
            [
                is_impossible,
                is_misfit | (is_contradicted & ~is_mended),
                is_old & ~is_mended,
                rules.revises(rows, used),
            ],
            sorted(Finding, reverse=True)[:4],
            Finding.none,
        )

    def _expected_shares(self, at: np.ndarray, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The baseline plus the median swing at the unit's level, and how far off is ordinary."""
        units = self._units
        expected = rules.shares(units["baseline"][at])
        ordinary = np.full(len(at), ORDINARY_LEAN)
        latest = units["used"].copy()
        latest[at] = rows
        for depth in np.unique(units["depth"][at]):
            is_peer = (units["depth"] == depth) & (latest[:, VALID] > 0)
            swings = rules.shares(latest[is_peer]) - rules.shares(units["baseline"][is_peer])
            swings = swings[~np.isnan(swings[:, 0])]
            if len(swings) >= FEWEST_PEERS:
                is_level = units["depth"][at] == depth
                expected[is_level] += np.median(swings, axis=0)
                ordinary[is_level] = ORDINARY_LOCAL_SWING
        return expected, ordinary

    def _greatest_doubt(self) -> tuple[Notice, float]:
        at = np.flatnonzero(self._units["doubt"] > 0)
        units, everything = self._units[at], self._units["used"]
        state = everything[units["state"]]
        # A state's finished count stands for its parts.
        is_open = (units["depth"] == 0) | (state[:, COUNTED] < state[:, TOTAL].clip(1))
        counted = np.bincount(self._units["depth"], everything[:, COUNTED]).max()
        weight = np.maximum(
            units["used"][:, TOTAL] / max(self._electorate, 1),
            units["used"][:, COUNTED] / max(counted, 1),
        )
        moved = 100 * units["doubt"] * weight.clip(max=1) * is_open
        return self._notice("call_withheld", at[np.argsort(moved)[-1:]]), moved.max(initial=0)

    def _notice(self, code: str, at: np.ndarray) -> Notice:
        named = at[np.argsort(-self._units["latest"][at, TOTAL], kind="stable")][:MOST_ROWS_NAMED]
        rows = (
            "/".join(str(part) for part in self._keys[each] if part != -1)
            + f" {self._units['latest_at'][each].item():%H:%M:%S}"
            for each in named
        )
        return Notice(code, tuple(sorted({self._keys[each][0] for each in at})), tuple(rows))


def _doubt(
    units: np.ndarray,
    rows: np.ndarray,
    finding: np.ndarray,
    expected: np.ndarray,
    ordinary: np.ndarray,
) -> np.ndarray:
    """How far each unit's shares in use may be off, once its new row has been judged."""

    def shift_since(earlier: np.ndarray) -> np.ndarray:
        has_votes = earlier[:, VALID] > 0
        reference = np.where(has_votes[:, None], earlier, units["baseline"])
        return rules.unexplained_shift(
            rows,
            earlier,
            rules.votes_per_elector(reference),
            np.where(has_votes[:, None], rules.shares(earlier), expected),
            np.where(has_votes, ORDINARY_LEAN, ordinary),
        )

    shift = shift_since(units["used"])
    if (was_odd := (units["doubt"] > 0) & (units["before"][:, VALID] > 0)).any():
        shift = np.where(was_odd, np.fmin(shift, shift_since(units["before"])), shift)
    disputed = rules.distance(rules.shares(rows), rules.shares(units["used"]))
    doubts = [shift, np.maximum(disputed, units["doubt"])]
    is_used = finding <= Finding.count_revised
    return np.select([is_used, finding == Finding.count_contradicted], doubts, units["doubt"])


def _fingerprints(at: np.ndarray, rows: np.ndarray) -> list[int]:
    return [hash((unit, *row)) for unit, row in zip(at.tolist(), rows.tolist(), strict=True)]
