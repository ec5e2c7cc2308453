"""Estimating a transition matrix from the warehouse or from a user's table, and storing it."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np
import pandas as pd

from apura.audit.analysis import Tables
from apura.audit.transitions import ANALYSIS, MatrixSettings
from apura.audit.transitions.margins import best_level, load_margins, read_margins
from apura.errors import ApuraError
from apura.progress import say, step
from apura.sources.files import sha256_of
from apura.stats.transitions import TransitionSettings, estimate_transitions
from apura.warehouse.results import ResultTable, Run, save
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace

WHOLE_COUNTS = ("low90", "high90", "bound_low", "bound_high")


def analyse(workspace: Workspace, scope: Scope, settings: MatrixSettings) -> Tables:
    level = settings.level or best_level(workspace, scope)
    margins = load_margins(workspace, scope, level)
    if "from_abstention" not in margins:
        say(
            "These places have no electorate, so the matrix is of voters: entries and exits are "
            "each place's net change in turnout, which hides an absentee who offsets a newcomer."
        )
    finalists = [name.removeprefix("from_") for name in margins.columns[:2]]
    with step(f"Estimating transitions from {len(margins):,} units ({level})"):
        cells = estimate_cells(margins, finalists, settings.seed)
    return {"vote_transitions": cells.assign(unit_level=level)}


def run_table(
    workspace: Workspace, path: Path, finalists: Sequence[str] = (), seed: int = 0
) -> pd.DataFrame:
    """In a runoff's table, each of `finalists` names a `from_` and a `to_` column."""
    margins = read_margins(path)
    for name in finalists:
        if not {f"from_{name}", f"to_{name}"} <= set(margins):
            raise ApuraError(f"{path} needs from_{name} and to_{name} for the finalist {name}.")
    before, after = (margins.filter(regex=side).sum(axis=1) for side in ("^from_", "^to_"))
    if (differs := before != after).any():
        say(
            f"In {path}, {differs.sum():,} of {len(margins):,} rows have unequal from_* and to_* "
            f"totals (first: line {differs.idxmax()}). The differences are read as entries and "
            "exits: check that no option's column is missing."
        )
    cells = estimate_cells(margins, finalists, seed)
    settings = {"table": path.name, "finalists": list(finalists), "seed": seed}
    run = Run(ANALYSIS.command, settings, seed, {path.name: sha256_of(path)}, files=[path])
    rows = cells.assign(election_year=None, area=path.name, unit_level="table", label="exploratory")
    rows = rows.astype({"election_year": "Int64"})
    save(workspace, run, [ResultTable("vote_transitions", ("election_year", "area"), rows)])
    return rows


def estimate_cells(margins: pd.DataFrame, finalists: Sequence[str], seed: int) -> pd.DataFrame:
    """One row per pair of options, and for net entries and exits if any unit has them."""
    before, after = margins.filter(regex="^from_"), margins.filter(regex="^to_")
    lasting = {(f"from_{name}", f"to_{name}") for name in finalists}
    is_same = [[(row, column) in lasting for column in after] for row in before]
    estimate = estimate_transitions(
        before.to_numpy(float),
        after.to_numpy(float),
        TransitionSettings(seed=seed),
        np.array(is_same, dtype=float),
    )
    rows = [*before, _unused("from_entry", margins)]
    columns = [*after, _unused("to_exit", margins)]
    index = pd.MultiIndex.from_product([rows, columns], names=["from_option", "to_option"])
    cells = pd.DataFrame({name: table.ravel() for name, table in asdict(estimate).items()}, index)
    from_votes = cells["votes"].groupby("from_option").transform("sum")
    cells = cells.assign(from_votes=from_votes.round(), share_pct=100 * cells["votes"] / from_votes)
    if not estimate.bound_high[-1].any():
        cells = cells.drop(rows[-1], level="from_option")
    if not estimate.bound_high[:, -1].any():
        cells = cells.drop(columns[-1], level="to_option")
    cells = cells.round(1).astype(dict.fromkeys([*WHOLE_COUNTS, "from_votes"], "int64"))
    return cells.reset_index().assign(units=len(margins), kind="estimate")


def _unused(name: str, margins: pd.DataFrame) -> str:
    return _unused(f"{name}_net", margins) if name in margins else name
