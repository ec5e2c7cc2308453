"""Finding the rows of a table of counts that are totals of others, whatever they are called."""

import numpy as np


def find_totals(counts: np.ndarray) -> np.ndarray:
    """Which rows are the sum of all others, or of the block of rows above or below them.

    `counts` is (row, column). Two equal rows are two units, so a sum needs two parts.
    """
    units = np.flatnonzero(counts.any(axis=1))
    remaining = _without_grand_total(counts, units)
    for _ in ("downwards", "upwards"):
        remaining = _without_subtotals(counts, remaining)[::-1]
    is_total = np.zeros(len(counts), dtype=bool)
    is_total[np.setdiff1d(units, _without_grand_total(counts, remaining))] = True
    return is_total


def _without_grand_total(counts: np.ndarray, rows: np.ndarray) -> np.ndarray:
    is_half = (2 * counts[rows] == counts[rows].sum(axis=0)).all(axis=1)
    return rows[~is_half] if len(rows) > 2 else rows


def _without_subtotals(counts: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """Once a table has shown a subtotal, a block may have one row, as the Federal District has."""
    is_unit = np.ones(len(rows), dtype=bool)
    start, running, fewest = 0, 0, 2
    for position, size in enumerate(counts[rows].sum(axis=1).tolist()):
        is_candidate = size == running and position - start >= fewest
        if (
            is_candidate
            and (counts[rows[start:position]].sum(axis=0) == counts[rows[position]]).all()
        ):
            is_unit[position] = False
            start, running, fewest = position + 1, 0, 1
        else:
            running += size
    return rows[is_unit]
