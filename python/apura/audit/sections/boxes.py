"""An election's ballot boxes as arrays."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from apura.audit.indicators import CATEGORIES, ELIMINATED, MUNICIPALITY
from apura.audit.places.panel import NOMINAL_ABSENT_PER_VOTER
from apura.errors import ApuraError
from apura.warehouse.database import query
from apura.warehouse.scope import Scope, loaded_years, places_command
from apura.warehouse.workspace import Workspace

MART = "fct_section_changes"
KEY = ["municipality_id_tse", "zone", "section"]
IDS = [*MUNICIPALITY, *KEY[1:], "place_number", "machine_model"]
# The eliminated candidates beyond this many are pooled.
NAMED_CANDIDATES = 4

ELIGIBLE = f"""
    from marts.{MART}
    where election_year = $year and state = coalesce($state, state) and exclusion_reason is null"""


@dataclass(frozen=True)
class Boxes:
    """`rows` has the ids, `base` and `has_electorate`, sorted by state, municipality and building.

    The arrays are as in `Units`.
    """

    rows: pd.DataFrame
    first: np.ndarray
    others: np.ndarray
    second: np.ndarray


def require_sections(workspace: Workspace, scope: Scope) -> None:
    years = loaded_years(workspace, scope, MART)
    if scope.year in years:
        return
    advice = f"Load the section files with `{places_command(scope)}`."
    if years:
        advice = f"They are loaded for {', '.join(map(str, years))}: give --year {years[-1]}."
    elif scope.year in loaded_years(workspace, replace(scope, state=None), MART):
        advice = "Other states have them: try --state all."
    raise ApuraError(
        f"No sections of {scope.state or 'Brazil'} are loaded for both rounds of {scope.year}. "
        + advice
    )


def load_boxes(workspace: Workspace, year: int, state: str | None) -> Boxes:
    """The eligible boxes, with the eliminated candidates pooled."""
    nominal = f"round(turnout_round1::double * {1 + NOMINAL_ABSENT_PER_VOTER})"
    counts = [
        f"if(has_electorate, {name}_round{n}, greatest({nominal} - turnout_round{n}, 0))"
        if name == "abstentions"
        else f"{name}_round{n}"
        for n in (1, 2)
        for name in CATEGORIES
    ]
    rows = query(
        workspace,
        f"""select {", ".join(IDS)}, has_electorate,
            if(has_electorate, electorate_round1, turnout_round1) as base,
            other_candidates_votes, {", ".join(counts)}
        {ELIGIBLE} order by state, municipality_id_tse, zone, place_number, section""",
        {"year": year, "state": state},
    )
    described = len(IDS) + 2
    others, first, second = np.hsplit(
        np.ascontiguousarray(rows.iloc[:, described:].to_numpy(float)), [1, 1 + len(CATEGORIES)]
    )
    return Boxes(rows.iloc[:, :described], first.copy(), others.copy(), second.copy())


def with_candidates(workspace: Workspace, boxes: Boxes) -> Boxes:
    """The same boxes with each of the largest eliminated candidates apart."""
    year = int(boxes.rows["election_year"].iloc[0])
    sums = [f"sum(votes) filter (rank = {rank + 1})" for rank in range(NAMED_CANDIDATES)]
    votes = query(
        workspace,
        f"""with votes as (from marts.fct_section_votes where election_year = ? and round = 1)
        select {", ".join([*KEY, *sums])}
        from votes join ({ELIMINATED.format(votes="votes")}) using (race_id, candidate_number)
        group by all""",
        [year],
    )
    named = boxes.rows[KEY].merge(votes, how="left").drop(columns=KEY).fillna(0).to_numpy(float)
    rest = (boxes.others[:, 0] - named.sum(axis=1)).clip(min=0)
    others = np.column_stack([named, rest])
    return replace(boxes, others=others[:, others.any(axis=0)])
