"""Learning the calibrated model's settings, one election after another."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass, replace
from datetime import date
from itertools import count

import numpy as np
import pandas as pd

from apura.errors import ApuraError
from apura.night import stored
from apura.night.calibrate import HEADLINE_RANGE, calibrate, counted_pct, require_finished
from apura.night.calibration import Calibration, DatedFit
from apura.night.contest import Contest, Night
from apura.night.forecaster import polled_shares
from apura.night.layout import lay_out, unit_keys
from apura.night.settings import Settings
from apura.night.simulate import Returns, load_returns, make_night
from apura.night.tracker import Tracker
from apura.progress import track
from apura.races import Office, Race
from apura.stats.nowcast.forecast import shares_of
from apura.stats.nowcast.learning import Case, learn, measure_noise, rounded
from apura.stats.nowcast.orders import ORDERS
from apura.stats.nowcast.priors import POLL_SD, START, Noise, Priors
from apura.warehouse.workspace import Workspace

# Simulated nights for each contest, by kind. The presidential ones are few, so each gets more.
NIGHTS = {
    "president-runoff": 36,
    "president-first-round": 12,
    "governor-runoff": 6,
    "governor-first-round": 3,
}
LEVELS = ("municipalities", "states", "sections")
UPDATES = 16
# A night is learned from as it passes these percentages.
STAGES = (HEADLINE_RANGE[0], 8, 25, 50, 80)


@dataclass(frozen=True)
class Moment:
    """A case, and where it comes from. A real night's `order` is its name."""

    case: Case
    contest: Contest
    order: str
    level: str
    counted_pct: float


def all_returns(workspace: Workspace) -> list[Returns]:
    """Every contest that the warehouse has by section, except a President's in a few states."""
    loaded = (
        load_returns(workspace, race, round_)
        for office in Office
        for round_ in (1, 2)
        for race in track(stored.races_by_section(workspace, office, round_), f"Reading {office}")
    )
    return [
        each
        for each in loaded
        if each and each.contest.race.office.is_national == (each.sections["state"].nunique() > 1)
    ]


def _noise(returns: Returns) -> Noise:
    contest, rows = returns.contest, returns.sections
    layout = lay_out(contest, START.noise[contest.kind])
    at = layout.sections.keys.get_indexer(unit_keys(rows))
    votes, at = rows[contest.vote_columns].to_numpy(float)[at >= 0], at[at >= 0]
    municipality = layout.zones.parent[layout.sections.parent[at]]
    groups = (
        pd.factorize(each)[0] for each in (municipality, layout.territory.state[municipality])
    )
    return measure_noise(layout.sections.sums[at], votes, *groups)


def moments_of(night: Night, calibration: Calibration, order: str, level: str) -> list[Moment]:
    tracker, seen, stages = Tracker(night.contest, calibration), [], list(STAGES)
    for snapshot in night.snapshots():
        tracker.add(snapshot)
        if stages and stages[0] <= (counted := counted_pct(tracker)) <= HEADLINE_RANGE[1]:
            seen.append((tracker.evidence(), counted))
            stages = [stage for stage in stages if stage > counted]
    require_finished(night.name, counted_pct(tracker) / 100)
    result = shares_of(tracker.totals.count.state_votes.sum(axis=0))
    polled, part = polled_shares(night.contest, night.prior_pct), 1 / max(len(seen), 1)
    return [
        Moment(
            Case(evidence, polled, result, part, part, not night.is_simulated),
            night.contest,
            order,
            level,
            counted,
        )
        for evidence, counted in seen
    ]


def simulated_nights(returns: Returns, seeds: Iterator[int]) -> Iterator[tuple[Night, str, str]]:
    """Orders and levels take turns. Nights may be lagged, lack section counts and have polls."""
    contest, orders = returns.contest, list(ORDERS)
    result = shares_of(returns.sections[contest.vote_columns].sum().to_numpy())
    for _, seed in zip(range(NIGHTS[contest.kind]), seeds, strict=False):
        rng = np.random.default_rng([seed, 1])
        order, level = (
            orders[seed % len(orders)],
            LEVELS[(seed + seed // len(orders)) % len(LEVELS)],
        )
        is_lagged, is_sized, is_polled = rng.random(3) < [0.7, 0.7, 0.6]
        night = make_night(returns, order, level, seed, None, UPDATES, is_lagged)
        if not is_sized:
            night = replace(
                night, counts=night.counts.drop(columns=["sections_total", "sections_counted"])
            )
        if is_polled:
            miss = rng.normal(size=len(result)) * np.sqrt(4 * result * (1 - result))
            polled = np.maximum(result + POLL_SD[contest.kind] * miss, 0.001)
            polled = (
                np.array([polled[0], 1 - polled[0]]) if contest.is_runoff else shares_of(polled)
            )
            night = replace(
                night, prior_pct=dict(zip(contest.candidates, 100 * polled, strict=True))
            )
        yield night, order, level


def cases_of(moments: Sequence[Moment]) -> list[Case]:
    """However many nights a contest has, its transfers count once."""
    nights: dict[tuple[Race, int], float] = defaultdict(float)
    for each in moments:
        nights[each.contest.race, each.contest.round] += each.case.race_weight
    return [
        replace(m.case, race_weight=m.case.race_weight / nights[m.contest.race, m.contest.round])
        for m in moments
    ]


def _contests(returns: Sequence[Returns], nights: Sequence[Night]) -> list[Contest]:
    return [each.contest for each in returns] + [night.contest for night in nights]


class Learner:
    """Takes the elections in order of date, so that no fit holds anything later than its own."""

    def __init__(self) -> None:
        self.calibration = Calibration(nights=[])
        self.moments: list[Moment] = []
        self.start = START
        self._noises: dict[str, list[Noise]] = {}
        self._real_nights: list[str] = []
        self._seeds = count()

    def _holding(self, priors: Priors, until: date) -> DatedFit:
        races = len({each.contest.race for each in self.moments})
        return DatedFit(until=until, races=races, real_nights=self._real_nights, priors=priors)

    def add_election(self, returns: Sequence[Returns], nights: Sequence[Night]) -> None:
        until = max(contest.held_on for contest in _contests(returns, nights))
        for each in returns:
            self._noises.setdefault(each.contest.kind, []).append(_noise(each))
        noise = {
            kind: Noise(*map(rounded, np.median([astuple(each) for each in measured], axis=0)))
            for kind, measured in self._noises.items()
        }
        self.start = replace(START, noise={**START.noise, **noise})
        so_far = [self._holding(replace(self.calibration.priors, noise=self.start.noise), until)]
        for each in track(returns, f"Simulating the nights of {until.year}"):
            for night, order, level in simulated_nights(each, self._seeds):
                self.moments += moments_of(night, Calibration(nights=[], fits=so_far), order, level)
        # Only the President's nights are kept for their order: they cover every governor's state.
        national = [night for night in nights if night.contest.race.office.is_national]
        orders = calibrate(national, Settings(calibration=self.calibration.before(until))).nights
        known = Calibration(nights=[*self.calibration.nights, *orders], fits=self.calibration.fits)
        for night in nights:
            earlier = Calibration(nights=known.before(night.contest.held_on).nights, fits=so_far)
            is_finer = night.counts.reindex(columns=["municipality_id_tse"]).notna().any(axis=None)
            self.moments += moments_of(night, earlier, night.name, LEVELS[not is_finer])
        self._real_nights = [*self._real_nights, *(night.name for night in nights)]
        fitted = self._holding(learn(cases_of(self.moments), self.start), until)
        self.calibration = Calibration(nights=known.nights, fits=[*known.fits, fitted])


def fit(returns: Sequence[Returns], nights: Sequence[Night]) -> Learner:
    if not returns:
        raise ApuraError(
            "Fitting needs races by section, and the warehouse has none. "
            "Load them with `apura fetch --places --office governor` and `apura build`."
        )
    learner = Learner()
    for year in sorted({contest.race.year for contest in _contests(returns, nights)}):
        learner.add_election(
            [each for each in returns if each.contest.race.year == year],
            [each for each in nights if each.contest.race.year == year],
        )
    return learner
