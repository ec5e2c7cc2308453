"""The units that a comparison's settings name."""

import re
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from apura.audit.compare import CompareSettings
from apura.audit.compare.group_file import read_group
from apura.audit.sections.boxes import KEY, MART, require_sections
from apura.errors import ApuraError
from apura.warehouse.database import query
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace

PORTUGUESE_REGIONS = {
    "norte": "North",
    "nordeste": "Northeast",
    "centrooeste": "Centre-West",
    "sudeste": "Southeast",
    "sul": "South",
}


@dataclass(frozen=True)
class Group:
    """`members` has each unit's `municipality_id_tse`, and for a box its zone and section.

    The units in `unknown` may or may not belong, so they are on neither side.
    """

    name: str
    kind: str
    members: pd.DataFrame
    unknown: pd.DataFrame | None = None

    @property
    def unit_level(self) -> str:
        return "section" if "section" in self.members else "municipality"


def find_group(workspace: Workspace, scope: Scope, settings: CompareSettings) -> Group:
    if settings.group:
        path = Path(settings.group).expanduser()
        return Group(path.name, "file", read_group(workspace, scope, path))
    if settings.event:
        return _event(workspace, scope, settings.event)
    if settings.region or settings.states:
        return _area(workspace, settings)
    return _machines(workspace, scope, settings.machine_model)


def _event(workspace: Workspace, scope: Scope, typed: str) -> Group:
    events = query(
        workspace,
        """select name, municipality_id_tse
        from marts.fct_events join marts.dim_municipalities using (municipality_id_ibge)
        where election_year = ?""",
        [scope.year],
    )
    name = _choose(typed, events["name"], f"event of {scope.year}")
    return Group(name, "event", events.loc[events["name"] == name, KEY[:1]])


def _area(workspace: Workspace, settings: CompareSettings) -> Group:
    rows = query(
        workspace,
        """select municipality_id_tse, state, states.region
        from marts.dim_municipalities join marts.dim_states as states using (state)
        where not states.is_special_area""",
    )
    if settings.region:
        typed = PORTUGUESE_REGIONS.get(_plain(settings.region), settings.region)
        name = _choose(typed, rows["region"], "region")
        return Group(name, "region", rows.loc[rows["region"] == name, KEY[:1]])
    states = sorted({_choose(typed, rows["state"], "state") for typed in settings.states})
    return Group(", ".join(states), "states", rows.loc[rows["state"].isin(states), KEY[:1]])


def _machines(workspace: Workspace, scope: Scope, typed: str | None) -> Group:
    require_sections(workspace, scope)
    boxes = query(
        workspace,
        f"select {', '.join(KEY)}, machine_model from marts.{MART} where election_year = ?",
        [scope.year],
    )
    models = boxes["machine_model"]
    if models.isna().all():
        raise ApuraError(f"The section files of {scope.year} do not say each machine's model.")
    typed = typed or models.max()
    name = _choose(f"UE{typed}" if typed.isdigit() else typed, models, "machine model")
    return Group(
        name, "machine_model", boxes.loc[models == name, KEY], boxes.loc[models.isna(), KEY]
    )


def _choose(typed: str, known: pd.Series, what: str) -> str:
    names = {_plain(name): name for name in sorted(known.dropna().unique())}
    if _plain(typed) not in names:
        choices = f"Use one of {', '.join(names.values())}." if names else "None is loaded."
        raise ApuraError(f"There is no {what} called {typed!r}. {choices}")
    return names[_plain(typed)]


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()
