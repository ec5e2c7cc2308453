"""Whether a whole election strays further than earlier ones.

The spread is learned from the election itself, so noise added to every unit leaves each score
ordinary. It shows here instead, as a step in the typical error from one election to the next.
"""

import numpy as np
import pandas as pd
from scipy import special

from apura.stats.deviations.composition import counting_variance
from apura.stats.deviations.features import baseline, eliminated_share
from apura.stats.deviations.model import Fit

# The standard deviation of a step in the log width, before any has been seen, and the steps that
# this counts for. Eliminated candidates differ, so the finalists' split moves more than the rest.
PRIOR_FINALISTS_STEP, PRIOR_OTHER_STEP, PRIOR_STEPS = 0.35, 0.2, 6
# The log of the median of n normal errors' sizes has this variance over n.
MEDIAN_VARIANCE = 1.36
LEAST_WIDTH = 0.01


def log_widths(fit: Fit) -> np.ndarray:
    """The log of each error's size (units, splits), in terms that compare across elections.

    The unit is counting noise. The finalists' error also grows with the votes that had to move.
    """
    first, others = fit.units.first, fit.units.others
    variance = counting_variance(baseline(first, others), fit.transform)
    variance[:, 0] *= eliminated_share(first, others)
    return np.log(np.abs(fit.errors()) / np.sqrt(variance) + LEAST_WIDTH)


def widening(steps: np.ndarray, units: np.ndarray, earlier: pd.DataFrame) -> np.ndarray:
    """One-sided p-values of `steps` (areas, splits) in the median log width of `units` (areas,).

    `earlier` holds the earlier steps of any area, indexed by election. Areas move together, so an
    election counts as one step however many it has.
    """
    prior = np.r_[PRIOR_FINALISTS_STEP, np.full(steps.shape[1] - 1, PRIOR_OTHER_STEP)]
    seen = (earlier**2).groupby(level=0).mean()
    freedom = PRIOR_STEPS + len(seen)
    variance = (PRIOR_STEPS * prior**2 + seen.sum().to_numpy(float)) / freedom
    return special.stdtr(freedom, -steps / np.sqrt(variance + 2 * MEDIAN_VARIANCE / units[:, None]))
