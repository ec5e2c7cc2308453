"""The municipal tests, for an analysis that depends on them."""

import pandas as pd

from apura.warehouse.database import has_relation, query
from apura.warehouse.workspace import Workspace

COLUMNS = ["state", "municipality_id_tse", "is_flagged", "indicator", "label"]


def stored_verdicts(workspace: Workspace) -> pd.DataFrame:
    """The tested municipalities of the run that a pinned workspace shows, if there is one."""
    if not has_relation(workspace, "results.municipality_tests"):
        return pd.DataFrame(columns=COLUMNS)
    return query(workspace, "from results.municipality_tests where p_value is not null")
