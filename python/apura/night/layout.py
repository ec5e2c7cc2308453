"""A contest's baseline as arrays: its states, municipalities, zones and sections."""

from dataclasses import dataclass
from functools import cache

import numpy as np
import pandas as pd
from scipy.special import ndtri

from apura.night.contest import ABROAD, ID_COLUMNS, PREVIOUS_RUNOFF_COLUMNS, Contest
from apura.stats.nowcast.baseline import BaselineRows, Sums, baseline_sums, centred
from apura.stats.nowcast.design import Territory
from apura.stats.nowcast.priors import Noise
from apura.warehouse.workspace import project_dir

# A key packs state, municipality, zone and section into one integer; 0 means "the whole parent".
# Each level's keys are multiples of its constant.
ID_LIMITS = {"municipality_id_tse": 10**7, "zone": 10**4, "section": 10**5}
ZONE_KEY = ID_LIMITS["section"] + 1
MUNICIPALITY_KEY = ZONE_KEY * (ID_LIMITS["zone"] + 1)
STATE_KEY = MUNICIPALITY_KEY * (ID_LIMITS["municipality_id_tse"] + 1)


@cache
def regions() -> pd.Series:
    """Each known state's region, empty for abroad and transit."""
    path = project_dir() / "seeds" / "states.csv"
    return pd.read_csv(path, index_col="state", keep_default_na=False, encoding="utf-8")["region"]


def unit_keys(rows: pd.DataFrame) -> np.ndarray:
    """A row's key is negative if its state is unknown."""
    keys = regions().index.get_indexer(rows["state"]).astype(np.int64) * STATE_KEY
    for column, place in zip(ID_COLUMNS, (MUNICIPALITY_KEY, ZONE_KEY, 1), strict=True):
        if column in rows:
            keys += (rows[column].to_numpy(dtype=np.int64, na_value=-1) + 1) * place
    return keys


def within(keys: np.ndarray, level: int) -> np.ndarray:
    """The keys cut back to a state's, a municipality's or a zone's."""
    return keys - keys % level


def _finest_rows(baseline: pd.DataFrame) -> pd.DataFrame:
    """Counts by key. A total listed beside its parts keeps only what the parts leave out."""
    counts = baseline.drop(columns=["state", *ID_COLUMNS, "counted_at"], errors="ignore")
    counts = counts.astype(float).fillna(0).groupby(unit_keys(baseline)).sum()
    for level in (ZONE_KEY, MUNICIPALITY_KEY, STATE_KEY):
        parents = within(counts.index.to_numpy(), level)
        has_total = (parents != counts.index) & np.isin(parents, counts.index)
        parts = counts[has_total].groupby(parents[has_total]).sum()
        rest = (counts.loc[parts.index] - parts).clip(lower=0)
        counts = pd.concat([counts.drop(parts.index), rest[rest["valid_votes"] > 0]])
    return counts.sort_index()


@dataclass(frozen=True)
class UnitSums:
    """The units of one level, in order of key. `parent` is a position in the level above."""

    keys: pd.Index
    sums: Sums
    parent: np.ndarray

    def __len__(self) -> int:
        return len(self.keys)

    def grouped(self, level: int, above: int) -> "UnitSums":
        keys = np.unique(within(self.keys.to_numpy(), level))
        parent = np.unique(within(keys, above), return_inverse=True)[1]
        return UnitSums(pd.Index(keys), self.sums.by(self.parent, len(keys)), parent)


def _earliness(baseline: pd.DataFrame, keys: np.ndarray, valid: np.ndarray) -> np.ndarray:
    """[n, 2] normal scores of each section's time, in its municipality and in its state."""
    if "counted_at" not in baseline:
        return np.zeros((len(keys), 2))
    times = baseline["counted_at"].groupby(unit_keys(baseline)).max().reindex(keys)
    scores = []
    for level in (MUNICIPALITY_KEY, STATE_KEY):
        group = np.unique(within(keys, level), return_inverse=True)[1]
        peers = times.groupby(group)
        score = -ndtri((peers.rank() - 0.5) / peers.transform("count")).fillna(0)
        scores.append(centred(score.to_numpy(), valid, group))
    return np.column_stack(scores)


def by_state(baseline: pd.DataFrame) -> pd.DataFrame:
    counts = _finest_rows(baseline)
    states = pd.Index(regions().index[counts.index // STATE_KEY], name="state")
    return counts.groupby(states).sum().reset_index()


@dataclass(frozen=True)
class BaselineLayout:
    """Where the baseline stops above a level, the unit above stands in for its only child."""

    sections: UnitSums
    zones: UnitSums
    municipalities: UnitSums
    states: UnitSums
    state_names: list[str]
    territory: Territory


def lay_out(contest: Contest, noise: Noise) -> BaselineLayout:
    counts = _finest_rows(contest.baseline)
    keys, valid = counts.index.to_numpy(), counts["valid_votes"].to_numpy()
    votes = counts.filter(regex=r"^votes_").sort_index(axis=1)
    leaders = contest.vote_columns if contest.is_runoff else list(votes.sum().nlargest(2).index)
    rows = BaselineRows(
        electorate=np.maximum(counts["electorate"].to_numpy(), valid),
        valid=valid,
        # A previous election may have had one candidate alone.
        leaders=votes.reindex(columns=[*leaders, ""][:2], fill_value=0).to_numpy(),
        others=votes.drop(columns=leaders).to_numpy(),
        previous_runoff=counts.reindex(columns=PREVIOUS_RUNOFF_COLUMNS, fill_value=0).to_numpy(),
        earliness=_earliness(contest.baseline, keys, valid),
        municipality=np.unique(within(keys, MUNICIPALITY_KEY), return_inverse=True)[1],
        is_state=keys % STATE_KEY == 0,
        is_section=keys % ZONE_KEY > 0,
    )
    zone = np.unique(within(keys, ZONE_KEY), return_inverse=True)[1]
    sections = UnitSums(pd.Index(keys), baseline_sums(rows, noise), zone)
    zones = sections.grouped(ZONE_KEY, MUNICIPALITY_KEY)
    municipalities = zones.grouped(MUNICIPALITY_KEY, STATE_KEY)
    states = municipalities.grouped(STATE_KEY, STATE_KEY)
    known = regions().iloc[states.keys // STATE_KEY]
    is_whole_state = municipalities.keys.to_numpy() % STATE_KEY == 0
    territory = Territory(
        municipalities.parent, is_whole_state, pd.factorize(known)[0], known.index == ABROAD
    )
    return BaselineLayout(sections, zones, municipalities, states, known.index.tolist(), territory)
