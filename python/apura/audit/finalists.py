"""Whom a runoff was between, and how far apart they finished."""

import pandas as pd

from apura.warehouse.database import query
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace

FINALIST_TYPES = {
    "finalist_a_number": "Int64",
    "finalist_a_name": "str",
    "finalist_b_number": "Int64",
    "finalist_b_name": "str",
    "margin_votes": "Int64",
}


def load_finalists(workspace: Workspace, scope: Scope) -> pd.Series:
    """The margin is the whole race's, a minus b. All is null where the scope spans races."""
    found = query(
        workspace,
        f"""select {", ".join(FINALIST_TYPES)}
        from marts.dim_elections left join marts.fct_race_margins using (race_id)
        where race_id = ?""",
        [scope.race and scope.race.race_id],
    )
    return found.astype(FINALIST_TYPES).reindex([0]).iloc[0]
