"""A race's first round as arrays: its states, towns, zones and sections, and their sums."""

from dataclasses import dataclass
from functools import cache

import numpy as np
import pandas as pd

from apura.night.contest import ABROAD, ID_COLUMNS, PREVIOUS_RUNOFF_COLUMNS, Contest
from apura.stats.nowcast.baseline import FirstRoundRows, Sums, first_round_sums
from apura.warehouse.workspace import project_dir

# A key packs state, municipality, zone and section into one integer; 0 means "the whole parent".
ID_LIMITS = {"municipality_id_tse": 10**7, "zone": 10**4, "section": 10**5}
SECTIONS = ID_LIMITS["section"] + 1
ZONES = SECTIONS * (ID_LIMITS["zone"] + 1)
TOWNS = ZONES * (ID_LIMITS["municipality_id_tse"] + 1)


@cache
def regions() -> pd.Series:
    """Each known state's region, empty for abroad and transit."""
    path = project_dir() / "seeds" / "states.csv"
    return pd.read_csv(path, index_col="state", keep_default_na=False, encoding="utf-8")["region"]


def unit_keys(rows: pd.DataFrame) -> np.ndarray:
    """A row's key is negative if its state is unknown."""
    keys = regions().index.get_indexer(rows["state"]).astype(np.int64) * TOWNS
    for column, place in zip(ID_COLUMNS, (ZONES, SECTIONS, 1), strict=True):
        if column in rows:
            keys += (rows[column].to_numpy(dtype=np.int64, na_value=-1) + 1) * place
    return keys


def within(keys: np.ndarray, level: int) -> np.ndarray:
    """The keys cut back to the state (TOWNS), the town (ZONES) or the zone (SECTIONS)."""
    return keys - keys % level


def _finest_rows(first_round: pd.DataFrame) -> pd.DataFrame:
    """Counts by key. A total listed beside its parts keeps only what the parts leave out."""
    counts = first_round.drop(columns=["state", *ID_COLUMNS], errors="ignore")
    counts = counts.astype(float).fillna(0).groupby(unit_keys(first_round)).sum()
    for level in (SECTIONS, ZONES, TOWNS):
        parents = within(counts.index.to_numpy(), level)
        has_total = (parents != counts.index) & np.isin(parents, counts.index)
        parts = counts[has_total].groupby(parents[has_total]).sum()
        rest = (counts.loc[parts.index] - parts).clip(lower=0)
        counts = pd.concat([counts.drop(parts.index), rest[rest["valid_votes"] > 0]])
    return counts.sort_index()


@dataclass(frozen=True)
class Level:
    """The units of one level, in order of key. `parent` is a position in the level above."""

    keys: pd.Index
    sums: Sums
    parent: np.ndarray

    def __len__(self) -> int:
        return len(self.keys)

    def grouped(self, level: int, above: int) -> "Level":
        keys = np.unique(within(self.keys.to_numpy(), level))
        parent = np.unique(within(keys, above), return_inverse=True)[1]
        return Level(pd.Index(keys), self.sums.by(self.parent, len(keys)), parent)


@dataclass(frozen=True)
class Layout:
    """Where the first round stops above a level, the unit above stands in for its only child."""

    sections: Level
    zones: Level
    towns: Level
    states: Level
    state_names: list[str]
    region: np.ndarray
    is_abroad: np.ndarray


def lay_out(contest: Contest) -> Layout:
    counts = _finest_rows(contest.baseline)
    keys = counts.index.to_numpy()
    rows = FirstRoundRows(
        electorate=np.maximum(counts["electorate"], counts["valid_votes"]).to_numpy(),
        valid=counts["valid_votes"].to_numpy(),
        finalists=counts[contest.vote_columns].to_numpy(),
        eliminated=counts.filter(regex=r"^votes_").drop(columns=contest.vote_columns).to_numpy(),
        previous_runoff=counts.reindex(columns=PREVIOUS_RUNOFF_COLUMNS, fill_value=0).to_numpy(),
        town=np.unique(within(keys, ZONES), return_inverse=True)[1],
        is_state=keys % TOWNS == 0,
        is_section=keys % SECTIONS > 0,
    )
    zone = np.unique(within(keys, SECTIONS), return_inverse=True)[1]
    sections = Level(pd.Index(keys), first_round_sums(rows), zone)
    zones = sections.grouped(SECTIONS, ZONES)
    towns = zones.grouped(ZONES, TOWNS)
    states = towns.grouped(TOWNS, TOWNS)
    known = regions().iloc[states.keys // TOWNS]
    names = known.index.tolist()
    return Layout(
        sections, zones, towns, states, names, pd.factorize(known)[0], np.array(names) == ABROAD
    )
