"""States as a family of their own, since a state's effect absorbs a shift common to all of it."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from apura.audit.indicators import CATEGORIES
from apura.audit.municipalities.elections import Election
from apura.audit.municipalities.fitting import fit_elections
from apura.audit.municipalities.geography import Geography
from apura.audit.screening.verdicts import untested_rows, verdict_rows
from apura.audit.settings import AuditSettings, Model, SpecialRule

COUNTS = [f"{name}_round{number}" for name in ("electorate", *CATEGORIES) for number in (1, 2)]
# Two elections of 27 states.
MIN_STATE_SCORES = 50


class _Nation(Election):
    """Its units are states, which form a single group."""

    @property
    def state_number(self) -> np.ndarray:
        return np.zeros(len(self.rows), int)

    @property
    def ids(self) -> pd.DataFrame:
        return self.rows[["election_year", "state"]]


def state_tests(
    elections: Sequence[Election], geography: Geography, settings: AuditSettings
) -> pd.DataFrame:
    settings = replace(
        settings,
        model=Model.CORE,
        feature_groups=("candidates", "operations"),
        transit_rule=SpecialRule.KEEP,
        special_sections_rule=SpecialRule.KEEP,
        min_calibration_scores=MIN_STATE_SCORES,
    )
    nations = [_by_state(election) for election in elections]
    ids = nations[-1].ids
    fitted = fit_elections(nations, geography, settings).get(nations[-1].year)
    if fitted is None:
        return untested_rows(ids, "too_few_states")
    return verdict_rows(fitted.screen(np.ones(len(ids), bool), settings))


def _by_state(election: Election) -> Election:
    state = election.rows["state"].to_numpy()
    totals = election.rows[COUNTS].groupby(state).sum()
    finalists = election.rows[["finalist_a_number", "finalist_b_number"]].groupby(state).first()
    rows = totals.join(finalists).assign(election_year=election.year, state=totals.index)
    others = pd.DataFrame(election.others).groupby(state).sum().to_numpy()
    controls = election.controls[["has_governor_runoff"]].groupby(state).max()
    return _Nation(election.year, rows, others, rows[[]], rows[[]], controls, rows[:0])
