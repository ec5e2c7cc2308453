"""Estimating the matrix of an area, and of each of its states, from the warehouse."""

import math
from dataclasses import replace

import pandas as pd

from apura.audit.analysis import Tables
from apura.audit.finalists import load_finalists
from apura.audit.transitions import MatrixSettings
from apura.audit.transitions.cells import estimate_cells
from apura.audit.transitions.units import ENOUGH_PCT, load_candidates, load_coverage, load_margins
from apura.errors import ApuraError
from apura.progress import say, track
from apura.stats.transitions.estimate import MIN_UNITS
from apura.warehouse.scope import Scope, places_command
from apura.warehouse.workspace import Workspace

CELL = ["from_option", "to_option"]
TYPES = {
    **dict.fromkeys(["from_name", "to_name", "coarser_level"], "str"),
    **dict.fromkeys(["coarser_low90", "coarser_high90"], "Int64"),
}


def analyse(workspace: Workspace, scope: Scope, settings: MatrixSettings) -> Tables:
    """Brazil has a matrix of its own where it is one race."""
    voters = load_coverage(workspace, scope)
    areas = [(replace(scope, state=str(state)), row) for state, row in voters.iterrows()]
    if scope.state is None and scope.race:
        areas.insert(0, (scope, voters.sum()))
    matrices, refusals = [], []
    for area, counted in track(areas, "Estimating transitions"):
        try:
            matrices.append(
                _matrix(workspace, area, 100 * counted / counted["municipality"], settings)
            )
        except ApuraError as error:
            refusals.append(str(error))
    if not matrices:
        raise ApuraError(refusals[0])
    for refusal in refusals:
        say(refusal)
    return {"vote_transitions": pd.concat(matrices, ignore_index=True).astype(TYPES)}


def _matrix(
    workspace: Workspace, scope: Scope, covered_pct: pd.Series, settings: MatrixSettings
) -> pd.DataFrame:
    level = str(settings.level or (covered_pct >= ENOUGH_PCT).idxmax())
    where, load = scope.state or "Brazil", f"Load section files with `{places_command(scope)}`"
    if not covered_pct[level]:
        raise ApuraError(
            f"No {level} has both rounds of {scope.year} in {where}. {load}, "
            "or use --level municipality."
        )
    margins = load_margins(workspace, scope, level)
    if len(margins) < MIN_UNITS:
        raise ApuraError(
            f"{where} gets no matrix: flows are estimated from how units differ, which takes at "
            f"least {MIN_UNITS}, and by {level} it has {len(margins)}. {load}."
        )
    names = load_candidates(workspace, scope).rename(index=str)
    if missing := [name for number, name in names.items() if f"from_{number}" not in margins]:
        say(f"In {where}, only --level municipality shows {' and '.join(missing)} apart.")
    margin = load_finalists(workspace, scope)["margin_votes"]
    fitted = list(names.index[:2]), settings.seed, math.inf if pd.isna(margin) else abs(margin)
    cells = estimate_cells(margins, *fitted)
    # The same voters, added up by municipality, show what the finer units are worth.
    coarse, coarser = margins.groupby(level=0).sum(), cells.iloc[:0]
    if MIN_UNITS <= len(coarse) < len(margins):
        coarser = estimate_cells(coarse, *fitted)
    coarser = coarser.set_index(CELL)[["low90", "high90"]].assign(level="municipality")
    return cells.join(coarser.add_prefix("coarser_"), on=CELL).assign(
        from_name=cells["from_option"].str.removeprefix("from_").map(names),
        to_name=cells["to_option"].str.removeprefix("to_").map(names),
        area=scope.area,
        race_id=scope.race and scope.race.race_id,
        unit_level=level,
        covered_pct=round(covered_pct[level], 1),
    )
