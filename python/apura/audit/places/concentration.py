"""Whether a municipality's deviation is spread over its places, comes from a few, or cancels."""

import numpy as np
import pandas as pd

from apura.audit.indicators import MUNICIPALITY, SPLITS
from apura.audit.places.panel import KEY
from apura.audit.screening.reference import Reference, Scored

QUANTITY_OF_INDICATOR = {"abstentions_change": 1, "blank_votes_change": 2, "null_votes_change": 3}

CONCENTRATED_SHARE = 1 / 2
WIDESPREAD_SHARE = 2 / 3
CANCELLING_BALANCE = 1 / 2


def concentration(
    against_state: Scored,
    reference: Reference | None,
    flagged: pd.DataFrame,
    verdicts: pd.DataFrame,
    level: float,
) -> pd.DataFrame:
    """One row for each municipality, about the quantity that it was flagged on, if any.

    `against_state` has no municipal intercepts, so it keeps what a municipality's places share.
    `flagged` names the places that were flagged across places.
    """
    places = against_state.ids.assign(base=against_state.size).merge(
        verdicts, how="left", on="municipality_id_tse"
    )
    is_flagged = pd.MultiIndex.from_frame(places[KEY]).isin(pd.MultiIndex.from_frame(flagged))
    is_selected = places["is_municipality_flagged"].fillna(False)
    quantity = places["indicator"].map(QUANTITY_OF_INDICATOR).where(is_selected).fillna(0)
    cell = np.arange(len(places)), quantity.to_numpy(int)
    deviations = against_state.fit.units.second - against_state.fit.expected.mean
    shift = np.column_stack([(deviations[:, 0] - deviations[:, 1]) / 2, deviations[:, 2:]])[cell]

    own = places.assign(shift=shift).groupby("municipality_id_tse")["shift"]
    p_values = _against_own_median(against_state, reference)[cell]
    outlying = shift * (p_values * own.transform("size") <= level)
    sums = (
        places[[*MUNICIPALITY, "base", "is_municipality_flagged"]]
        .assign(
            quantity=np.array(SPLITS)[cell[1]],
            places=1,
            flagged_places=is_flagged.astype(int),
            net_shift_votes=shift,
            gross_shift_votes=np.abs(shift),
            outlying_shift_votes=outlying,
            outlying_gross=np.abs(outlying),
            same_direction=places["base"] * (shift * own.transform("sum") > 0),
        )
        .groupby([*MUNICIPALITY, "is_municipality_flagged", "quantity"], dropna=False)
        .sum()
        .reset_index()
    )
    sums["cancelled_share"] = 1 - sums["net_shift_votes"].abs() / sums["gross_shift_votes"]
    sums["same_direction_share"] = sums["same_direction"] / sums["base"]
    sums["pattern"] = _pattern(sums)
    return sums.drop(columns=["base", "outlying_gross", "same_direction"])


def _against_own_median(places: Scored, reference: Reference | None) -> np.ndarray:
    """Each quantity's p-value against the municipality's median place, which a few cannot move."""
    scores, spread = places.scores, places.fit.spread
    if reference is None:
        return np.ones_like(scores)
    own = pd.DataFrame(scores * spread).groupby(places.ids["municipality_id_tse"].to_numpy())
    # With two middle places, the one nearer to what was expected is the ordinary one.
    low, high = (own.transform("quantile", 0.5, interpolation=side) for side in ("lower", "higher"))
    return reference.split_p_values(scores - np.clip(0, low.to_numpy(), high.to_numpy()) / spread)


def _pattern(sums: pd.DataFrame) -> np.ndarray:
    is_flagged = sums["is_municipality_flagged"].fillna(False).astype(bool)
    outlying = sums["outlying_shift_votes"]
    rules = {
        "single_place": sums["places"] == 1,
        "concentrated": is_flagged & (outlying / sums["net_shift_votes"] >= CONCENTRATED_SHARE),
        "widespread": is_flagged & (sums["same_direction_share"] >= WIDESPREAD_SHARE),
        "mixed": is_flagged,
        "cancelling": outlying.abs() < CANCELLING_BALANCE * sums["outlying_gross"],
        "diluted": sums["flagged_places"] > 0,
    }
    return np.select(list(rules.values()), list(rules), "none")
