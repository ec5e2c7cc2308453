"""Whether two copies of a result agree."""

from pathlib import Path

import numpy as np
import pandas as pd

# Linear algebra libraries round differently, and an optimiser then stops a step apart.
TOLERANCE = 1e-6
# These record a workspace's history, which a fresh one does not share.
HISTORY_COLUMNS = ["label", "label_reason", "protocol_sha256", "comparisons_tried", "seconds"]


def difference(stored: Path, repeated: Path) -> str:
    """What differs between two copies of a table, or nothing. A later release may add columns."""
    if not (stored.exists() and repeated.exists()):
        return "only one of the two runs has this table"
    theirs = pd.read_parquet(stored).drop(columns=HISTORY_COLUMNS, errors="ignore")
    ours = pd.read_parquet(repeated)
    if len(theirs) != len(ours):
        return f"{len(theirs)} rows became {len(ours)}"
    exact = [name for name in theirs.select_dtypes(exclude="floating") if name in ours]
    theirs, ours = (
        rows.sort_values(exact, kind="stable", ignore_index=True) for rows in (theirs, ours)
    )
    columns = [name for name in theirs if name not in ours or not _agree(theirs[name], ours[name])]
    return f"in {', '.join(columns)}" if columns else ""


def _agree(theirs: pd.Series, ours: pd.Series) -> bool:
    if theirs.dtype.kind == ours.dtype.kind == "f":
        first, second = (values.to_numpy(float, na_value=np.nan) for values in (theirs, ours))
        return np.allclose(first, second, rtol=TOLERANCE, atol=1e-9, equal_nan=True)
    return theirs.equals(ours)
