"""Making every row say its election, race, family, level, correction and label."""

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Any

from apura.audit.analysis import Output
from apura.audit.protocol import Standing
from apura.races import Race
from apura.warehouse.history import SUMMARIES
from apura.warehouse.runs import ResultTable
from apura.warehouse.scope import Scope

if TYPE_CHECKING:
    import pandas as pd


def stamped(
    output: Output,
    rows: "pd.DataFrame",
    scope: Scope,
    settings: Mapping[str, Any],
    standing: Standing,
    unblinded: Collection[int],
) -> ResultTable:
    """A column that the analysis filled itself is left as it is."""
    said: dict[str, Any] = {"election_year": scope.year, "family": scope.area}
    if "area" in output.key:
        said["area"] = scope.area
    said |= {"race_id": _race_ids(rows, scope), "label": standing.label}
    if "correction" in settings:
        said |= {name: settings[name] for name in ("level", "correction")}
    if output.table.endswith(SUMMARIES):
        said["label_reason"] = standing.reason
    if output.table.endswith((SUMMARIES, "_tests")):
        said["protocol_sha256"] = standing.protocol_sha256
    said = {name: value for name, value in said.items() if name not in rows}
    texts = said.keys() - {"election_year", "level"}
    rows = rows.assign(**said).astype(dict.fromkeys(texts, "str")).reset_index(drop=True)
    if "municipality_id_ibge" in rows:
        rows.loc[rows["municipality_id_ibge"].isin(unblinded), "label"] = "exploratory"
    rows = rows[["election_year", *rows.columns.drop("election_year")]]
    return ResultTable(output.table, ("election_year", *output.key), rows, _whole(output, scope))


def _whole(output: Output, scope: Scope) -> dict[str, int | str]:
    """The earlier rows that a table replaces even where it has none of its own."""
    if output.key == ("state",):
        return {"election_year": scope.year} | ({"state": scope.state} if scope.state else {})
    if output.key in (("family",), ("area",)):
        return {"election_year": scope.year, output.key[0]: scope.area}
    return {}


def _race_ids(rows: "pd.DataFrame", scope: Scope) -> Any:
    column = next((name for name in ("state", "area") if name in rows), None)
    if scope.office.is_national or not column:
        return scope.race and scope.race.race_id
    states = set(rows[column].dropna()) - {"all"}
    races = {state: Race(scope.year, scope.office, state).race_id for state in states}
    return rows[column].map(races).array
