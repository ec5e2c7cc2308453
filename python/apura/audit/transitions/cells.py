"""From margins to a table of cells, each with what may be quoted of it."""

import math
from collections.abc import Sequence
from dataclasses import asdict

import numpy as np
import pandas as pd

from apura.stats.transitions import TransitionSettings, estimate_transitions

WHOLE_COUNTS = ("low90", "high90", "bound_low", "bound_high", "from_votes")
DIGITS = 3


def estimate_cells(
    margins: pd.DataFrame, finalists: Sequence[str], seed: int, lead: float = math.inf
) -> pd.DataFrame:
    """One row per pair of options, and for net entries and exits if any unit has them.

    `lead` is the winner's, in votes: a cell that is less certain than that is not identified.
    """
    before, after = margins.filter(regex="^from_"), margins.filter(regex="^to_")
    lasting = {(f"from_{name}", f"to_{name}") for name in finalists}
    is_same = [[(row, column) in lasting for column in after] for row in before]
    estimate = estimate_transitions(
        before.to_numpy(float),
        after.to_numpy(float),
        TransitionSettings(seed=seed, identified_votes=lead),
        np.array(is_same, dtype=float),
    )
    rows = [*before, _unused("from_entry", margins)]
    columns = [*after, _unused("to_exit", margins)]
    index = pd.MultiIndex.from_product([rows, columns], names=["from_option", "to_option"])
    cells = pd.DataFrame({name: table.ravel() for name, table in asdict(estimate).items()}, index)
    total = cells["votes"].groupby("from_option").transform("sum")
    shares = {"share_pct": "votes", "low90_pct": "low90", "high90_pct": "high90"}
    cells = cells.assign(
        from_votes=total.round(),
        **{name: (100 * cells[votes] / total).clip(upper=100) for name, votes in shares.items()},
    )
    if not estimate.bound_high[-1].any():
        cells = cells.drop(rows[-1], level="from_option")
    if not estimate.bound_high[:, -1].any():
        cells = cells.drop(columns[-1], level="to_option")
    cells = cells.round(1).astype(dict.fromkeys(WHOLE_COUNTS, "int64")).reset_index()
    return cells.assign(quote=cells.apply(_quote, axis=1), units=len(margins), kind="estimate")


def _quote(cell: pd.Series) -> str:
    """A number only if the cell is identified. A range is rounded outwards."""
    if cell["low90"] == cell["high90"]:
        return f"{cell['low90']:,}"
    step = 10 ** max(len(str(cell["high90"])) - DIGITS, 0)
    if cell["is_identified"]:
        return f"about {round(cell['votes'] / step) * step:,}"
    return f"{cell['low90'] // step * step:,} to {-(-cell['high90'] // step) * step:,}"


def _unused(name: str, margins: pd.DataFrame) -> str:
    return _unused(f"{name}_net", margins) if name in margins else name
