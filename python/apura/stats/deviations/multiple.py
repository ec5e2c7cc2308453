"""Corrections for testing many units at once."""

import numpy as np
from scipy import optimize, stats

from apura.stats.deviations.options import Correction


def adjust(p_values: np.ndarray, correction: Correction) -> np.ndarray:
    """Adjusted p-values of the same shape. A NaN is no test, and stays NaN."""
    flat = p_values.ravel()
    count = int(np.isfinite(flat).sum())
    order = np.argsort(flat, kind="stable")[:count]
    ordered = flat[order]
    if correction == Correction.HOLM:
        adjusted = np.maximum.accumulate(ordered * np.arange(count, 0, -1))
    elif correction == Correction.LOCAL_FDR:
        # One over Grenander's density of the p-values (Soloff, Xiang and Fithian, 2024).
        adjusted = optimize.isotonic_regression(count * np.diff(ordered, prepend=0)).x
    else:
        adjusted = stats.false_discovery_control(ordered, method=correction)
    q_values = np.full(flat.shape, np.nan)
    q_values[order] = np.minimum(adjusted, 1)
    return q_values.reshape(p_values.shape)


def critical_p_value(p_values: np.ndarray, correction: Correction, level: float) -> float:
    """The p-value at or below which one more of these tests would be flagged."""
    trial = np.sort(p_values[np.isfinite(p_values)])

    def excess(log_p: float) -> float:
        trial[-1] = np.exp(log_p)
        return float(np.log(adjust(trial, correction)[-1] / level))

    if excess(0) <= 0:
        return 1.0
    return float(np.exp(optimize.brentq(excess, -100, 0, xtol=1e-8)))
