"""Who is matched with whom, who has no match, and how alike they are. It reads no runoff."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from apura.audit.matches.settings import KEY_TRAITS, MatchSettings
from apura.errors import ApuraError
from apura.stats import matching
from apura.stats.deviations.features import standardise
from apura.warehouse.database import query
from apura.warehouse.workspace import Workspace

METHODS = ("mahalanobis", "cem")
POOLS = ("within_state", "across_states")
LEAST_KNOWN_SHARE = 0.5


@dataclass(frozen=True)
class Matching:
    """One method's matches in one pool. `unit` and `match` are positions in the traits."""

    method: str
    pool: str
    pairs: pd.DataFrame
    unmatched: pd.DataFrame


def load_traits(
    workspace: Workspace, year: int, municipalities: pd.DataFrame, settings: MatchSettings
) -> pd.DataFrame:
    """Standardised traits in the order of `municipalities`. An unknown one is the state's mean."""
    wanted = list(dict.fromkeys([*KEY_TRAITS, *settings.traits]))
    rows = query(
        workspace,
        "select municipality_id_tse, name, value from marts.fct_municipality_traits "
        "where election_year = ? and list_contains(?, name)",
        [year, wanted],
    )
    if absent := set(settings.traits) - set(MatchSettings().traits) - set(rows["name"]):
        raise ApuraError(
            f"No trait called {min(absent)!r} was known before the {year} election. "
            "marts.fct_municipality_traits lists those that were."
        )
    known = rows.pivot(index="municipality_id_tse", columns="name", values="value")
    known = known.reindex(index=municipalities["municipality_id_tse"], columns=wanted)
    known = known.loc[:, (known.notna().mean() >= LEAST_KNOWN_SHARE) & (known.std() > 1e-6)]
    values = standardise(known.to_numpy(float), pd.factorize(municipalities["state"])[0])
    return pd.DataFrame(values, columns=known.columns).iloc[:, matching.independent_traits(values)]


def pools_by_state(
    states: np.ndarray, units: np.ndarray, pool: str
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Each state's `units`, with the positions that they may be matched with."""
    for state in np.unique(states[units]):
        members = np.flatnonzero((states == state) == (pool == "within_state"))
        own = units[states[units] == state]
        yield own, members if len(members) > (pool == "within_state") else members[:0]


def find_matches(
    traits: pd.DataFrame,
    states: np.ndarray,
    units: np.ndarray,
    settings: MatchSettings,
    pools: Sequence[str] = POOLS,
) -> list[Matching]:
    points = matching.whiten(traits.to_numpy(), settings.covariance_shrinkage)
    stratified = matching.with_strata(points, _key(traits), settings.stratum_width)
    designs = []
    for method, pool in pd.MultiIndex.from_product([METHODS, pools]):
        pairs, reasons = [], []
        for own, members in pools_by_state(states, units, pool):
            if not len(members):
                found, why = matching.Pairs(own[:0], own[:0], np.zeros(0)), _all(own, "empty_pool")
            elif method == "cem":
                within, no_limits = matching.STRATUM_SPACING / 2, points[:, :0]
                found = matching.nearest(
                    stratified, own, members, settings.matches, within, no_limits
                )
                why = _all(own, "empty_stratum")
            else:
                found, why = _within_calipers(traits, points, own, members, settings)
            pairs.append(pd.DataFrame(vars(found)))
            reasons.append(why[~why["unit"].isin(found.unit)])
        joined = (pd.concat(parts, ignore_index=True) for parts in (pairs, reasons))
        designs.append(Matching(method, pool, *joined))
    return designs


def balance(
    traits: pd.DataFrame, states: np.ndarray, units: np.ndarray, pool: str, pairs: pd.DataFrame
) -> pd.DataFrame:
    """Differences between `units` and their whole pools, and between them and their matches."""
    values = traits.to_numpy()
    gaps = np.full((2, *values.shape), np.nan)
    for own, members in pools_by_state(states, units, pool):
        if len(members):
            gaps[:, own] = matching.gaps_to_pool(values, own, members)
    signed, absolute = map(pd.DataFrame, gaps)
    differences = pd.DataFrame(values[pairs["unit"]] - values[pairs["match"]], pairs["unit"])
    table = pd.DataFrame(
        {
            "covariate": traits.columns,
            "municipalities": len(units),
            "matched_municipalities": pairs["unit"].nunique(),
            "mean_difference_before": signed.mean(),
            "mean_difference_after": differences.groupby("unit").mean().mean(),
            "pair_gap_before": absolute.mean(),
            "pair_gap_after": differences.abs().groupby("unit").mean().mean(),
        }
    )
    return table.dropna(subset="pair_gap_before").round(6)


def _within_calipers(
    traits: pd.DataFrame,
    points: np.ndarray,
    units: np.ndarray,
    pool: np.ndarray,
    settings: MatchSettings,
) -> tuple[matching.Pairs, pd.DataFrame]:
    excess = matching.beyond_range(traits.to_numpy(), units, pool)
    is_supported = excess.max(axis=1) <= settings.support_margin
    limited = _key(traits) / settings.trait_caliper
    near = matching.nearest(
        points, units[is_supported], pool, settings.matches, settings.caliper, limited
    )
    reasons = _all(units, "outside_caliper")
    reasons.loc[~is_supported, "reason"] = "outside_support"
    reasons.loc[~is_supported, "covariate"] = traits.columns[excess.argmax(axis=1)][~is_supported]
    return near, reasons


def _key(traits: pd.DataFrame) -> np.ndarray:
    return traits.filter(items=KEY_TRAITS).to_numpy()


def _all(units: np.ndarray, reason: str) -> pd.DataFrame:
    nothing = pd.array([None] * len(units), dtype="str")
    return pd.DataFrame({"unit": units, "reason": reason, "covariate": nothing})
