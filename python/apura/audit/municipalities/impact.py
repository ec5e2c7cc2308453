"""Whether the flagged deviations could matter, race by race."""

import numpy as np
import pandas as pd

from apura.audit.municipalities.elections import Election
from apura.warehouse.database import query
from apura.warehouse.workspace import Workspace

RACE = ["race_id", "finalist_a_number", "finalist_b_number"]


def impact_rows(workspace: Workspace, election: Election, tests: pd.DataFrame) -> pd.DataFrame:
    """Every figure but the reversing shift is in votes of the first finalist's lead.

    `tests` has the family's rows, indexed as the election's.
    """
    tests = tests.dropna(subset="p_value")
    rows = election.rows.loc[tests.index]
    lead = 2 * tests["shift_votes"] * tests["is_flagged"]
    half_width = (tests["shift_high90"] - tests["shift_low90"]) * tests["is_flagged"]
    parts = rows[RACE].assign(
        flagged=tests["is_flagged"].astype("int64"),
        flagged_towards_a_votes=lead.clip(lower=0),
        flagged_towards_b_votes=(-lead).clip(lower=0),
        flagged_net_votes=lead,
        squares=half_width**2,
        area_margin_votes=rows["finalist_a_votes_round2"] - rows["finalist_b_votes_round2"],
    )
    sums = parts.groupby(RACE, as_index=False).sum().astype({"area_margin_votes": "int64"})
    margins = query(
        workspace, "select race_id, margin_votes, electorate from marts.fct_race_margins"
    )
    sums = sums.merge(margins.astype({"race_id": "str"}), how="left", validate="1:1")
    reach, reversing = np.sqrt(sums["squares"]), sums["margin_votes"].astype(float).abs() // 2 + 1
    sums = sums.assign(
        flagged_net_low90=sums["flagged_net_votes"] - reach,
        flagged_net_high90=sums["flagged_net_votes"] + reach,
        reversing_shift_votes=reversing,
        reversing_shift_per_100_electors=100 * reversing / sums["electorate"].astype(float),
    )
    whole = dict.fromkeys(["margin_votes", "reversing_shift_votes"], "Int64")
    return sums.drop(columns=["squares", "electorate"]).astype(whole)
