"""The tests of a municipality's five indicators. They describe, and the joint test flags."""

import numpy as np
import pandas as pd

from apura.audit.indicators import INDICATORS, long_rows
from apura.audit.screening import Screening
from apura.audit.screening.family import decide
from apura.audit.screening.verdicts import deviations, indicator_scores
from apura.stats.deviations.null import fit_sides, side_p_values


def component_rows(screening: Screening) -> pd.DataFrame:
    family, reference = screening.family, screening.reference
    scores = indicator_scores(family)
    p_values = np.full(scores.shape, np.nan)
    if reference:
        earlier = np.vstack([indicator_scores(past)[~past.has_event] for past in screening.earlier])
        for column in range(len(INDICATORS)):
            sides = fit_sides(earlier[:, column], reference.scale_variance)
            p_values[:, column] = side_p_values(sides, scores[:, column])
    verdicts = decide(p_values, screening.rule)
    return long_rows(
        family.ids, "indicator", INDICATORS, score=scores, **verdicts, **deviations(family)
    )
