"""Nights made from polling places' real votes: in an invented order, or at their real times."""

from dataclasses import dataclass, replace
from datetime import datetime, time

import numpy as np
import pandas as pd

from apura.errors import ApuraError
from apura.night import stored
from apura.night.contest import Contest, Night
from apura.night.layout import MUNICIPALITY_KEY, STATE_KEY, ZONE_KEY, regions, unit_keys, within
from apura.night.stored import MUNICIPALITY, UNIT
from apura.races import Office, Race
from apura.stats.nowcast.orders import AS_FIRST_ROUND, Places, arrival_times, shifted_votes
from apura.warehouse.workspace import Workspace

# How many of the unit's columns each level has, in its counts and in its baseline.
DEPTHS = {"states": (1, 1), "municipalities": (2, 2), "zones": (3, 3), "sections": (2, 4)}
POLLS_CLOSE = time(17)
COUNT_SECONDS = 3 * 3600
UPDATES = 60
REAL = "real"
# In the 2026 runoff, a section was listed a median 403 seconds after it arrived, and one in ten
# after more than 568. A municipality's file is a minute or two old, and a pass takes another.
LIST_LAG_SECONDS, LIST_LAG_LOG_SD = 403, 0.27
MUNICIPAL_LAG_SECONDS = (60, 180)


@dataclass(frozen=True)
class Returns:
    """A finished contest. `sections` has ids, `electorate` and votes, and perhaps `counted_at`."""

    contest: Contest
    sections: pd.DataFrame

    @property
    def has_times(self) -> bool:
        return _has_times(self.sections)


def _has_times(rows: pd.DataFrame) -> bool:
    return "counted_at" in rows and bool(rows["counted_at"].notna().mean() > 0.99)


def load_returns(workspace: Workspace, race: Race, round_: int = 2) -> Returns | None:
    """None unless the warehouse has that round by section, and a baseline for it."""
    rows = stored.load_sections(workspace, race, round_)
    if round_ == 1:
        baseline = stored.load_baseline(workspace, race, is_runoff=False)
    else:
        baseline = stored.load_sections(workspace, race, 1)
    if rows is None or baseline is None:
        return None
    numbers = tuple(
        sorted(int(name.removeprefix("votes_")) for name in rows.filter(regex="^votes_"))
    )
    if (len(numbers) == 2) != (round_ == 2):
        return None
    rows = rows.merge(baseline[MUNICIPALITY].drop_duplicates(), on=MUNICIPALITY)
    if round_ == 2:
        baseline = stored.with_previous_runoff(workspace, race, baseline)
        # The electorate is the first round's, as the runoff's turnout would leak pending votes.
        # It is raised only where it could not hold the votes cast.
        rows = rows.drop(columns="electorate").merge(baseline[[*UNIT, "electorate"]], "outer", UNIT)
        counts = rows.filter(like="votes").fillna(0).astype("int64")
        rows = rows.assign(**counts, electorate=np.fmax(rows["electorate"], counts["valid_votes"]))
    contest = Contest(race, stored.date_of(workspace, race, round_), numbers, baseline)
    return Returns(contest, rows.astype({"electorate": "int64"}))


def _places(returns: Returns) -> Places:
    rows, baseline = returns.sections, returns.contest.baseline
    keys = unit_keys(rows)
    state, municipality, zone = (
        pd.factorize(within(keys, at))[0] for at in (STATE_KEY, MUNICIPALITY_KEY, ZONE_KEY)
    )
    votes = rows[returns.contest.vote_columns].to_numpy()
    leading = np.sort(np.argsort(-votes.sum(axis=0))[:2])
    before = None
    if _has_times(baseline):
        times = baseline["counted_at"].set_axis(unit_keys(baseline)).reindex(keys)
        before = times.fillna(times.median()).to_numpy("datetime64[s]").astype(float)
    region = pd.factorize(rows["state"].map(regions()))[0]
    electorate = rows["electorate"].to_numpy()
    return Places(region, state, municipality, zone, electorate, votes[:, leading], before)


def _arrivals(returns: Returns, places: Places, order: str, rng: np.random.Generator) -> np.ndarray:
    """Seconds after the polls close."""
    lacks_times = {REAL: not returns.has_times, AS_FIRST_ROUND: places.before is None}
    if lacks_times.get(order):
        raise ApuraError(
            f"The sections of {returns.contest.held_on.year} have no totalisation times for "
            f"--order {order}. Load detalhe_votacao_secao, or choose another --order."
        )
    if order != REAL:
        return COUNT_SECONDS * arrival_times(places, order, rng)
    times = returns.sections["counted_at"]
    elapsed = times.fillna(times.max()) - datetime.combine(returns.contest.held_on, POLLS_CLOSE)
    return elapsed.dt.total_seconds().to_numpy()


def _running_counts(sections: pd.DataFrame, unit: list[str], votes: list[str]) -> pd.DataFrame:
    """A row for each unit whenever its count changes."""
    added = ["sections_counted", "electorate_counted", *votes]
    rows = sections.groupby([*unit, "collected_at"])[added].sum()
    by_unit = rows.groupby(unit)
    totals = by_unit[added[:2]].transform("sum")
    totals.columns = ["sections_total", "electorate_total"]
    return pd.concat([totals, by_unit.cumsum()], axis=1).reset_index()


def _counts(sections: pd.DataFrame, times: list[pd.Index], votes: list[str]) -> pd.DataFrame:
    """The rows of each level, as `counts.csv` has them. `times` has one entry for each level."""
    rows = pd.concat(
        _running_counts(sections.assign(collected_at=at), UNIT[: depth + 1], votes)
        for depth, at in enumerate(times)
    )
    leading = ["collected_at", *UNIT[: max(len(times), 2)]]
    rows = rows.reindex(columns=[*leading, *rows.columns.drop(leading, errors="ignore")])
    rows = rows.astype(dict.fromkeys(leading[2:], "Int64"))
    return rows.sort_values("collected_at", kind="stable", ignore_index=True)


def _baseline_at(baseline: pd.DataFrame, depth: int) -> pd.DataFrame:
    if depth == len(UNIT):
        return baseline
    rows = baseline.drop(columns=[*UNIT[depth:], "counted_at"], errors="ignore")
    return rows.groupby(UNIT[:depth], as_index=False, dropna=False).sum()


def make_night(
    returns: Returns,
    order: str,
    level: str = "sections",
    seed: int = 0,
    share_pct: float | None = None,
    updates: int = UPDATES,
    is_lagged: bool = False,
) -> Night:
    """The same seed gives the same order and votes at every level.

    On a night that `is_lagged`, the finer files and the section list trail the states' totals.
    """
    contest, rng = returns.contest, np.random.default_rng(seed)
    places = _places(returns)
    arrived = _arrivals(returns, places, order, rng)
    votes = returns.sections[contest.vote_columns]
    if share_pct is not None:
        if not contest.is_runoff:
            raise ApuraError("--share shifts a runoff. Leave it out for a first round.")
        votes = pd.DataFrame(
            shifted_votes(places.votes, share_pct / 100, rng), votes.index, votes.columns
        )
    if not contest.is_runoff:
        votes.insert(0, "valid_votes", returns.sections.get("valid_votes", votes.sum(axis=1)))
    step = 60 if order == REAL else COUNT_SECONDS / updates

    def seen_at(lag: np.ndarray | float) -> pd.Index:
        """Nothing is published before the polls close, though some abroad are counted earlier."""
        steps = np.ceil((arrived + lag * is_lagged) / step - 1e-9)
        seconds = np.rint(step * steps.clip(1, np.ceil(arrived.max() / step - 1e-9).clip(1)))
        return datetime.combine(contest.held_on, POLLS_CLOSE) + pd.to_timedelta(seconds, "s")

    file_lag = rng.uniform(*MUNICIPAL_LAG_SECONDS, len(arrived))[places.municipality]
    list_lag = LIST_LAG_SECONDS * rng.lognormal(0, LIST_LAG_LOG_SD, len(arrived))
    sections = returns.sections[UNIT].assign(
        sections_counted=1, electorate_counted=places.electorate
    )
    count_depth, baseline_depth = DEPTHS[level]
    times = [seen_at(0), *[seen_at(file_lag)] * (count_depth - 1)]
    return Night(
        f"{contest.held_on.year}-{order}-{level}-{seed}",
        replace(contest, baseline=_baseline_at(contest.baseline, baseline_depth)),
        _counts(sections.join(votes), times, list(votes)),
        sections[UNIT].assign(counted_at=seen_at(list_lag)) if level == "sections" else None,
        is_simulated=order != REAL or share_pct is not None,
    )


def find_returns(
    workspace: Workspace,
    year: int | None = None,
    office: Office = Office.PRESIDENT,
    state: str | None = None,
    round_: int = 2,
) -> Returns:
    """The default year is the latest of those with sections from the most states."""
    loaded = stored.races_by_section(workspace, office, round_)
    chosen = [race for race in loaded if year in (None, race.year) and state in (None, race.area)]
    if office.is_national and state:
        raise ApuraError(
            "--state chooses a governor's race. Add --office governor, or leave it out."
        )
    if len(areas := sorted({race.area for race in chosen})) > 1:
        raise ApuraError(f"Choose the governor's state with --state: {', '.join(areas)}.")
    for race in reversed(chosen):
        if returns := load_returns(workspace, race, round_):
            return returns
    needs = "both rounds by section" if round_ == 2 else "its sections and the previous election"
    raise ApuraError(
        f"Simulating {year or 'a night'} needs {needs}. Round {round_} is loaded by section "
        f"for {', '.join(sorted(race.race_id for race in loaded)) or 'no race'}. Load what is "
        f"missing with `apura fetch --places --office {office}` and `apura build`."
    )


def simulate_night(
    returns: Returns,
    order: str | None = None,
    level: str = "sections",
    seed: int = 0,
    share_pct: float | None = None,
    updates: int = UPDATES,
    is_lagged: bool = True,
) -> Night:
    """The default order is the real one, or else the first round's, or else `mixed`."""
    known = [REAL] * returns.has_times + [AS_FIRST_ROUND] * _has_times(returns.contest.baseline)
    order = order or [*known, "mixed"][0]
    return make_night(returns, order, level, seed, share_pct, updates, is_lagged)
