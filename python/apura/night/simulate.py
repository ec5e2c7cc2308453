"""Nights made from polling places' real votes: in an invented order, or at their real times."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time

import numpy as np
import pandas as pd

from apura.errors import ApuraError
from apura.night.contest import ID_COLUMNS, PREVIOUS_RUNOFF_COLUMNS, Contest, Night
from apura.night.layout import SECTIONS, TOWNS, ZONES, regions, unit_keys, within
from apura.night.stored import load_sections
from apura.races import Race
from apura.stats.nowcast.orders import Places, arrival_steps, shifted_votes
from apura.warehouse.calendar import TERM_YEARS
from apura.warehouse.database import has_relation, query
from apura.warehouse.workspace import Workspace

UNIT = ["state", *ID_COLUMNS]
TOWN = UNIT[:2]
# How many of the unit's columns each level has, in its counts and in its first round.
DEPTHS = {"states": (1, 1), "municipalities": (2, 2), "zones": (3, 3), "sections": (2, 4)}
POLLS_CLOSE = time(17)
COUNT_DURATION = pd.Timedelta(hours=3)
UPDATES = 60
REAL = "real"

_ELECTIONS = """
    select election_year, runoff_date, finalist_a_number, finalist_b_number
    from marts.dim_elections
    join (
        select election_year, count(distinct state) as states
        from marts.fct_section_rounds
        where round = 2 and municipality_id_ibge is not null group by all
    ) using (election_year)
    order by states, election_year"""

_RUNOFF = """
    select
        state, municipality_id_tse, zone, section, place_number, counted_at,
        finalist_a_votes as first, finalist_b_votes as second
    from marts.fct_section_rounds where election_year = ? and round = 2"""

_TOWN_RUNOFF = """
    select state, municipality_id_tse, finalist_a_votes as first, finalist_b_votes as second
    from marts.fct_municipality_rounds where election_year = ? and round = 2"""


@dataclass(frozen=True)
class Returns:
    """`runoff` has each section's `electorate`, `first` and `second` votes, and `counted_at`."""

    contest: Contest
    runoff: pd.DataFrame

    @property
    def has_times(self) -> bool:
        return bool(self.runoff["counted_at"].notna().mean() > 0.99)


def _previous_runoff(workspace: Workspace, year: int, runoff: pd.DataFrame) -> pd.DataFrame | None:
    """Each section's votes if its place, or else its town, voted as in the previous runoff."""
    earlier = [year - TERM_YEARS]
    places, towns = query(workspace, _RUNOFF, earlier), query(workspace, _TOWN_RUNOFF, earlier)
    if places.empty:
        return None
    share = pd.Series(np.nan, runoff.index)
    for key, rows in (([*UNIT[:3], "place_number"], places), (TOWN, towns), (TOWN[:1], towns)):
        votes = rows.groupby(key)[["first", "second"]].sum()
        known = (votes["first"] / votes.sum(axis=1)).rename("share")
        share = share.fillna(runoff.join(known, on=key)["share"])
    return runoff[UNIT].assign(previous_share=share)


def load_election(workspace: Workspace, year: int | None = None) -> Returns:
    """The default year is the latest of those with sections from the most states."""
    has_sections = has_relation(workspace, "marts.fct_section_rounds")
    loaded = query(workspace, _ELECTIONS).to_numpy().tolist() if has_sections else []
    chosen = [row for row in loaded if year in (None, row[0])]
    first_round = load_sections(workspace, chosen[-1][0]) if chosen else None
    if first_round is None:
        years = ", ".join(sorted(str(row[0]) for row in loaded)) or "no election"
        raise ApuraError(
            f"Simulating {year or 'a night'} needs both rounds by section, and the warehouse has "
            f"them for {years}. Load them with `apura fetch --places` and `apura build`."
        )
    year, day, first, second = chosen[-1]
    runoff = query(workspace, _RUNOFF + " order by all", [year])
    runoff = runoff.merge(first_round[TOWN].drop_duplicates(), on=TOWN)
    if (previous := _previous_runoff(workspace, int(year), runoff)) is not None:
        share = first_round.merge(previous, how="left", on=UNIT)["previous_share"]
        for name, side in zip(PREVIOUS_RUNOFF_COLUMNS, (share, 1 - share), strict=True):
            first_round[name] = (side * first_round["valid_votes"]).round().fillna(0).astype(int)
    runoff = runoff.merge(first_round[[*UNIT, "electorate"]], how="outer", on=UNIT)
    votes = runoff[["first", "second"]].fillna(0).astype("int64")
    # The electorate is the first round's, because the runoff's turnout would leak pending votes.
    # It is raised only where it could not hold the votes cast.
    electorate = np.fmax(runoff["electorate"], votes.sum(axis=1)).astype("int64")
    runoff = runoff.assign(**votes, electorate=electorate)
    contest = Contest(Race(int(year)), day.date(), (int(first), int(second)), first_round)
    return Returns(contest, runoff)


def _places(runoff: pd.DataFrame) -> Places:
    keys = unit_keys(runoff)
    state, town, zone = (pd.factorize(within(keys, at))[0] for at in (TOWNS, ZONES, SECTIONS))
    region = pd.factorize(runoff["state"].map(regions()))[0]
    votes = runoff[["first", "second"]].to_numpy()
    return Places(region, state, town, zone, runoff["electorate"].to_numpy(), votes)


def _real_times(election: Returns) -> pd.Series:
    if not election.has_times:
        raise ApuraError(
            f"The sections of {election.contest.held_on.year} have no totalisation times, so the "
            "real night cannot be rebuilt. Load detalhe_votacao_secao, or choose another --order."
        )
    times = election.runoff["counted_at"].dt.ceil("min")
    # Nothing is published before the polls close, though sections abroad are counted earlier.
    return times.fillna(times.max()).clip(lower=_close(election.contest.held_on))


def _close(day: date) -> datetime:
    return datetime.combine(day, POLLS_CLOSE)


def _running_counts(sections: pd.DataFrame, unit: list[str], votes: list[str]) -> pd.DataFrame:
    """A row for each unit whenever its count changes."""
    added = ["sections_counted", "electorate_counted", *votes]
    rows = sections.groupby([*unit, "collected_at"])[added].sum()
    by_unit = rows.groupby(unit)
    totals = by_unit[added[:2]].transform("sum")
    totals.columns = ["sections_total", "electorate_total"]
    return pd.concat([totals, by_unit.cumsum()], axis=1).reset_index()


def _counts(sections: pd.DataFrame, depth: int, votes: list[str]) -> pd.DataFrame:
    """The rows of every level down to `depth`, as `counts.csv` has them."""
    rows = pd.concat(_running_counts(sections, UNIT[:at], votes) for at in range(1, depth + 1))
    leading = ["collected_at", *UNIT[: max(depth, 2)]]
    rows = rows.reindex(columns=[*leading, *rows.columns.drop(leading, errors="ignore")])
    rows = rows.astype(dict.fromkeys(leading[2:], "Int64"))
    return rows.sort_values("collected_at", kind="stable", ignore_index=True)


def make_night(
    election: Returns,
    order: str,
    level: str = "sections",
    seed: int = 0,
    share_pct: float | None = None,
    updates: int = UPDATES,
) -> Night:
    """The same seed gives the same order and votes at every level."""
    contest, runoff, rng = election.contest, election.runoff, np.random.default_rng(seed)
    places = _places(runoff)
    if order == REAL:
        times = _real_times(election)
    else:
        elapsed = arrival_steps(places, order, updates, rng) * (COUNT_DURATION / updates)
        times = pd.Series(pd.Timestamp(_close(contest.held_on)) + pd.to_timedelta(elapsed))
    votes = places.votes if share_pct is None else shifted_votes(places.votes, share_pct / 100, rng)
    sections = runoff[UNIT].assign(
        collected_at=times.dt.round("s"),
        sections_counted=1,
        electorate_counted=places.electorate,
        **dict(zip(contest.vote_columns, votes.T, strict=True)),
    )
    count_depth, first_depth = DEPTHS[level]
    first_round = contest.baseline.drop(columns=UNIT[first_depth:])
    first_round = first_round.groupby(UNIT[:first_depth], as_index=False).sum()
    listed = sections[UNIT].assign(counted_at=sections["collected_at"])
    return Night(
        f"{contest.held_on.year}-{order}-{level}-{seed}",
        replace(contest, baseline=first_round),
        _counts(sections, count_depth, contest.vote_columns),
        listed if level == "sections" else None,
        is_simulated=order != REAL or share_pct is not None,
    )


def simulate_night(
    workspace: Workspace,
    year: int | None = None,
    order: str | None = None,
    level: str = "sections",
    seed: int = 0,
    share_pct: float | None = None,
    updates: int = UPDATES,
) -> Night:
    """Without an `order`, the real one where sections have their times, and else `mixed`."""
    election = load_election(workspace, year)
    order = order or (REAL if election.has_times else "mixed")
    return make_night(election, order, level, seed, share_pct, updates)
