"""Power and false discoveries when deviations are planted and the model is fitted again."""

import math
from dataclasses import replace
from itertools import product

import numpy as np
import pandas as pd
from scipy import sparse

from apura.audit.indicators import empty
from apura.audit.municipalities.run import Audit
from apura.audit.screening import Screening
from apura.progress import track
from apura.stats.deviations import model
from apura.stats.deviations.power import FINALISTS, SPLITS_MOVED, Scenario, plant

SIZES_PER_100 = (2.0, 4.0, 8.0)
LAYOUTS = ("alone", "cluster")
PLANTED_SHARE = 0.03
# Unless told otherwise, each case is refitted until this many are planted, or this many times.
ENOUGH_PLANTED, MOST_TRIALS = 100, 3
COLUMNS = {
    "scenario": "str",
    "layout": "str",
    "size_per_100_electors": "float64",
    "trials": "int64",
    "planted": "int64",
    "power": "float64",
    "false_flags": "int64",
    "new_false_flags": "int64",
    "realised_fdr": "float64",
}


def planting_rows(
    audit: Audit, screening: Screening, trials: int | None, rng: np.random.Generator
) -> pd.DataFrame:
    if screening.reference is None:
        return empty(COLUMNS)
    election = audit.fitted.election
    # One that is flagged as it stands cannot be caught.
    candidates = screening.members.copy()
    candidates[candidates] = ~screening.is_flagged
    trials = trials or min(math.ceil(ENOUGH_PLANTED / _wanted(candidates)), MOST_TRIALS)
    low, high = audit.geography.edges(election, audit.settings).T
    adjacent = sparse.csr_array(
        (np.ones(2 * len(low)), (np.r_[low, high], np.r_[high, low])), (len(election.rows),) * 2
    )
    cases = list(product(Scenario, LAYOUTS, SIZES_PER_100, range(trials)))
    outcomes = [
        {"scenario": str(scenario), "layout": layout, "size_per_100_electors": size}
        | _trial(audit, screening, scenario, size, _choose(candidates, adjacent, layout, rng))
        for scenario, layout, size, _ in track(cases, "Planting deviations")
    ]
    rows = pd.DataFrame(outcomes).groupby(
        ["scenario", "layout", "size_per_100_electors"], sort=False, as_index=False
    )
    totals = rows.agg(
        trials=("planted", "size"),
        planted=("planted", "sum"),
        power=("caught", "sum"),
        false_flags=("false_flags", "sum"),
        new_false_flags=("new_false_flags", "sum"),
        realised_fdr=("false_share", "mean"),
    )
    return totals.assign(power=totals["power"] / totals["planted"]).astype(COLUMNS)


def _wanted(members: np.ndarray) -> int:
    return max(1, round(PLANTED_SHARE * members.sum()))


def _choose(
    members: np.ndarray, adjacent: sparse.csr_array, layout: str, rng: np.random.Generator
) -> np.ndarray:
    """The finalist to favour in each unit, or -1. Separate plantings never touch."""
    favoured, is_free = np.full(len(members), -1), members.copy()
    wanted = _wanted(members)
    for seed in rng.permutation(np.flatnonzero(members)):
        if wanted <= 0:
            break
        if is_free[seed]:
            chosen = np.r_[seed, adjacent[[seed]].indices] if layout == "cluster" else np.r_[seed]
            chosen = chosen[is_free[chosen]]
            favoured[chosen] = rng.choice(FINALISTS)
            is_free[np.r_[chosen, adjacent[chosen].indices]] = False
            wanted -= len(chosen)
    return favoured


def _trial(
    audit: Audit, screening: Screening, scenario: Scenario, per_100: float, favoured: np.ndarray
) -> dict[str, float]:
    fitted = audit.fitted
    second, votes = fitted.fit.units.second, np.round(fitted.election.electorate * per_100 / 100)
    for finalist in FINALISTS:
        second = plant(second, scenario, finalist, votes * (favoured == finalist))
    is_planted = (second != fitted.fit.units.second).any(axis=1)[screening.members]
    refit = model.refit(fitted.fit, second, audit.settings, SPLITS_MOVED[scenario])
    refitted = replace(fitted, fit=refit)
    is_flagged = replace(screening, loaded=refitted.scored).is_flagged
    is_false = is_flagged & ~is_planted & ~screening.family.has_event
    return {
        "planted": is_planted.sum(),
        "caught": (is_flagged & is_planted).sum(),
        "false_flags": is_false.sum(),
        "new_false_flags": (is_false & ~screening.is_flagged).sum(),
        "false_share": is_false.sum() / max(is_flagged.sum(), 1),
    }
