"""The rows of `municipality_predictions` and `municipality_estimates`."""

import numpy as np
import pandas as pd

from apura.audit.indicators import CATEGORIES, INDICATORS, leader_first, long_rows
from apura.audit.municipalities.elections import Election
from apura.stats.deviations.model import Fit

QUANTITIES = (*CATEGORIES, "finalist_a_gain_ratio", "finalist_b_gain_ratio")


def prediction_rows(
    election: Election, model: str, expected: np.ndarray, low: np.ndarray, high: np.ndarray
) -> pd.DataFrame:
    """From runoff counts, (units, 5) each, to changes per 100 first-round electors."""
    first, per_100 = election.first, 100 / election.electorate[:, None]
    observed, expected, low, high = (
        leader_first(counts - first, first) for counts in (election.second, expected, low, high)
    )
    return long_rows(
        election.ids.assign(model=str(model)),
        "indicator",
        INDICATORS,
        observed=observed * per_100,
        predicted=expected * per_100,
        low90=low * per_100,
        high90=high * per_100,
        observed_votes=observed.astype("int64"),
        predicted_votes=expected,
    )


def model_predictions(election: Election, model: str, fit: Fit) -> pd.DataFrame:
    expected = fit.expected
    return prediction_rows(election, model, expected.mean, expected.low90, expected.high90)


def estimate_rows(election: Election, model: str, fit: Fit) -> pd.DataFrame:
    regularised = fit.regularised()
    electorate = election.rows["electorate_round2"].to_numpy(float)
    eliminated = election.others.sum(axis=1)
    base = np.column_stack([electorate] * len(CATEGORIES) + [eliminated] * 2)
    per_100 = 100 / np.where(base > 0, base, np.nan)

    def with_gains(counts: np.ndarray) -> np.ndarray:
        return np.column_stack([counts, (counts - election.first)[:, :2]])

    return long_rows(
        election.ids.assign(model=str(model)),
        "quantity",
        QUANTITIES,
        votes=with_gains(election.second).astype("int64"),
        raw_pct=with_gains(election.second) * per_100,
        regularised_pct=with_gains(regularised.mean) * per_100,
        low90_pct=with_gains(regularised.low90) * per_100,
        high90_pct=with_gains(regularised.high90) * per_100,
    )
