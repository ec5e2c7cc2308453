"""A user's margins: one row per unit, with its counts in `from_*` and `to_*` columns."""

import math
from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from apura.audit.transitions import ANALYSIS
from apura.audit.transitions.cells import estimate_cells
from apura.errors import ApuraError
from apura.progress import say
from apura.sources.files import sha256_of
from apura.sources.user_tables import Column, Kind, read_table
from apura.warehouse.results import ResultTable, Run, save
from apura.warehouse.workspace import Workspace

MAX_OPTIONS = 30
MAX_COUNT = 10**10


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
    totals = [margins[f"to_{name}"].sum() for name in finalists]
    lead = abs(totals[0] - totals[1]) if len(totals) == 2 else math.inf
    cells = estimate_cells(margins, finalists, seed, lead)
    settings = {"table": path.name, "finalists": list(finalists), "seed": seed}
    run = Run(ANALYSIS.command, settings, seed, {path.name: sha256_of(path)}, files=[path])
    rows = cells.assign(election_year=None, area=path.name, unit_level="table", label="exploratory")
    rows = rows.astype({"election_year": "Int64"})
    save(workspace, run, [ResultTable("vote_transitions", ("election_year", "area"), rows)])
    return rows


def read_margins(path: Path) -> pd.DataFrame:
    sides = ("from_", "to_")
    wanted = [
        Column(f"{side}*", Kind.INTEGER, minimum=0, maximum=MAX_COUNT, is_summed=True)
        for side in sides
    ]
    margins = read_table(path, wanted)
    for side in sides:
        options = margins.filter(regex=f"^{side}")
        if options.shape[1] > MAX_OPTIONS:
            raise ApuraError(
                f"{path} has {options.shape[1]} {side}* columns, and the limit is {MAX_OPTIONS}. "
                "Add the small options together in one column."
            )
        # A total beside its parts would count every elector twice.
        is_total = options.mul(2).eq(options.sum(axis=1), axis=0).all() & options.any()
        if options.shape[1] > 2 and len(options) > 1 and is_total.any():
            raise ApuraError(
                f"In {path}, {is_total.idxmax()} is the sum of the other {side}* columns. "
                "Remove or rename it, so that each elector is counted once."
            )
    if not (
        margins.filter(regex="^from_").any(axis=1) & margins.filter(regex="^to_").any(axis=1)
    ).any():
        raise ApuraError(f"{path} has no row with votes in both its from_* and its to_* columns.")
    return margins
