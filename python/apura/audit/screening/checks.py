"""What every screening reports about itself: its small p-values, its power and its spread."""

from itertools import product

import numpy as np
import pandas as pd

from apura.audit.indicators import empty
from apura.audit.screening.family import Screening
from apura.audit.screening.reference import Reference, Scored, from_earlier
from apura.audit.screening.widths import WIDTH_TYPES, width_rows
from apura.stats.deviations.nested import size_classes

THRESHOLDS = (0.2, 0.1, 0.05, 0.02, 0.01, 0.005, 0.001, 0.0001)
SIZES_PER_100 = (0.5, 1, 2, 2.5, 3, 4, 5, 6, 8, 10, 12, 15, 16, 20, 25, 30, 40, 50)
CALIBRATION_TYPES = {
    "checked_year": "int64",
    "size_class": "str",
    "threshold": "float64",
    "units": "int64",
    "share_below": "float64",
    "share_below_without_events": "float64",
}
POWER_TYPES = {
    "scenario": "str",
    "size_per_100_electors": "float64",
    "trials": "int64",
    "power": "float64",
    "power_smallest_fifth": "float64",
    "power_largest_fifth": "float64",
}


def check_tables(prefix: str, screening: Screening | None) -> dict[str, pd.DataFrame]:
    """With no screening they are empty, so that they still replace an earlier run's rows."""
    return {
        f"{prefix}_{name}": rows(screening) if screening else empty(types)
        for name, rows, types in (
            ("calibration", calibration_rows, CALIBRATION_TYPES),
            ("power", power_rows, POWER_TYPES),
            ("spreads", width_rows, WIDTH_TYPES),
        )
    }


def calibration_rows(screening: Screening) -> pd.DataFrame:
    """Every loaded unit of this election and of each earlier one, against those before it."""
    earlier, least = screening.earlier, screening.rule.min_calibration_scores
    checked = [(past, from_earlier(past, earlier[:n], least)) for n, past in enumerate(earlier)]
    checked.append((screening.loaded, screening.loaded_reference))
    rows = [_shares_below(scored, reference) for scored, reference in checked if reference]
    return pd.concat([empty(CALIBRATION_TYPES), *rows], ignore_index=True).astype(CALIBRATION_TYPES)


def _shares_below(scored: Scored, reference: Reference) -> pd.DataFrame:
    p_values, fifth = reference.p_values(scored.scores), size_classes(scored.size)
    classes = {"all": fifth > 0} | {str(number): fifth == number for number in np.unique(fifth)}
    rows = []
    for (name, members), threshold in product(classes.items(), THRESHOLDS):
        below = p_values < threshold
        shares = _mean(below[members]), _mean(below[members & ~scored.has_event])
        rows.append((scored.year, name, threshold, members.sum(), *shares))
    return pd.DataFrame(rows, columns=list(CALIBRATION_TYPES))


def power_rows(screening: Screening) -> pd.DataFrame:
    """Plant each deviation in each unit in turn. One that is flagged as it stands is no trial."""
    size, rows = screening.family.size, []
    fifth = size_classes(size)
    for (scenario, reach), per_100 in product(screening.reaches.items(), SIZES_PER_100):
        outcomes = reach.caught(np.round(size * per_100 / 100))
        is_trial = np.isfinite(outcomes) & ~screening.is_flagged[:, None]
        if is_trial.any():
            ends = (_mean(outcomes[is_trial & (fifth == number)[:, None]]) for number in (1, 5))
            rows.append((str(scenario), per_100, is_trial.sum(), _mean(outcomes[is_trial]), *ends))
    return pd.DataFrame(rows, columns=list(POWER_TYPES)).astype(POWER_TYPES)


def _mean(values: np.ndarray) -> float:
    return float(values.mean()) if len(values) else np.nan
