"""Each state's errors, and all loaded states' together, against its last earlier election's."""

import numpy as np
import pandas as pd

from apura.audit.indicators import SPLITS, empty, long_rows
from apura.audit.screening.family import Screening
from apura.audit.screening.reference import Scored
from apura.stats.deviations.model import MIN_UNITS
from apura.stats.deviations.multiple import adjust
from apura.stats.deviations.null import as_joint
from apura.stats.deviations.options import Correction
from apura.stats.deviations.widths import log_widths, widening

WIDTH_TYPES = {
    "area": "str",
    "units": "int64",
    "earlier_year": "int64",
    "split": "str",
    "width_ratio": "float64",
    "p_value": "float64",
    "q_value": "float64",
    "is_wide": "bool",
}


def width_rows(screening: Screening) -> pd.DataFrame:
    """Rows for the family's states and, where several are loaded, for `all` of them.

    A state's four splits share the level as a unit's do, and so do several states, by Holm's rule.
    """
    medians = pd.concat(map(_medians, [*screening.earlier, screening.loaded]))
    medians = medians[medians["units"] >= MIN_UNITS]
    before = medians.groupby("area").shift()
    steps = medians.assign(earlier_year=before["year"])
    steps[list(SPLITS)] -= before[list(SPLITS)]
    steps = steps.dropna().reset_index()
    is_now = steps["year"] == screening.loaded.year
    if not is_now.any():
        return empty(WIDTH_TYPES)
    areas = steps[is_now & steps["area"].isin(screening.family.ids["state"])]
    states = len(areas)
    if is_now.sum() > 1:
        areas = pd.concat([areas, _together(steps[is_now])])
    change, earlier = areas[list(SPLITS)].to_numpy(), steps[~is_now].set_index("year")[list(SPLITS)]
    p_values = widening(change, areas["units"].to_numpy(), earlier)
    q_values = as_joint(p_values)
    q_values[:states] = np.apply_along_axis(adjust, 0, q_values[:states], Correction.HOLM)
    rows = long_rows(
        areas[["area", "units", "earlier_year"]],
        "split",
        SPLITS,
        width_ratio=np.exp(change),
        p_value=p_values,
        q_value=q_values,
        is_wide=q_values <= screening.rule.level,
    )
    return rows.astype(WIDTH_TYPES)


def _medians(scored: Scored) -> pd.DataFrame:
    widths = pd.DataFrame(log_widths(scored.fit), columns=list(SPLITS))
    by_state = widths.groupby(scored.ids["state"].to_numpy())
    medians = by_state.median().assign(units=by_state.size(), year=scored.year)
    return medians.rename_axis("area")


def _together(states: pd.DataFrame) -> pd.DataFrame:
    mean = np.average(states[list(SPLITS)], axis=0, weights=states["units"])
    whole = {"units": states["units"].sum(), "earlier_year": states["earlier_year"].max()}
    return pd.DataFrame([{"area": "all", **whole, **dict(zip(SPLITS, mean, strict=True))}])
