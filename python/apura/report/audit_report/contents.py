"""Everything that a report shows, read from one snapshot of the warehouse."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Any

from apura.audit.current import RunStatus, current_runs
from apura.races import Race
from apura.report.audit_report.area import Area, describe_area
from apura.report.audit_report.figures import describe_figures
from apura.report.audit_report.geometry import locate_places, read_map
from apura.report.audit_report.packing import Row, Tables, read_tables, rows
from apura.report.audit_report.sections import DETAILS, FIGURES, OVERVIEW, plain_queries
from apura.report.wording import Wording, load_wording
from apura.warehouse.database import connect
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace

CATALOGUES = ("municipality", "claims", "figures", "columns", "codes")


@dataclass(frozen=True)
class Contents:
    scope: Scope
    t: Wording
    is_demo: bool
    area: Area
    sources: dict[str, RunStatus]
    tables: Tables
    details: Tables
    map: dict[str, Any] | None
    figures: dict[str, dict[str, Any]]

    def details_of(self, table: str, municipality_id_tse: int) -> list[Row]:
        columns = self.details.get(table, {})
        codes = columns.get("municipality_id_tse", [])
        found = [index for index, code in enumerate(codes) if code == municipality_id_tse]
        return [{name: values[index] for name, values in columns.items()} for index in found]

    def finalists(self, municipality: Row) -> dict[str, str]:
        race_id = Race.in_state(self.scope.year, self.scope.office, municipality["state"]).race_id
        [race] = [race for race in rows(self.tables["races"]) if race["race_id"] == race_id]
        return {"a": race["finalist_a_name"], "b": race["finalist_b_name"]}

    def subject(self, municipality: Row | None = None) -> str:
        """The election and the place that a figure or a download is about."""
        if not municipality:
            return "; ".join(filter(None, [self.area.title, self.area.shortfall]))
        name = f"{municipality['municipality_name']} ({municipality['state']})"
        return self.t(f"title.{self.scope.office}", area=name, year=self.scope.year)

    def file_stem(self, figure: str | None = None, municipality: Row | None = None) -> str:
        """The page adds the last two parts in the same way."""
        t, scope = self.t, self.scope
        parts = [
            self.is_demo and t("file.invented"),
            f"apura-{scope.year}",
            t(f"file.{scope.office}"),
            scope.state or t("file.all"),
            municipality and _slug(municipality),
            figure and t(f"file.{figure}"),
        ]
        return "-".join(part for part in parts if part)


def report_wording(language: str) -> Wording:
    return load_wording("report", language, *CATALOGUES)


def read_contents(workspace: Workspace, scope: Scope, t: Wording) -> Contents:
    with connect(workspace, scope.office) as connection:
        sources = current_runs(connection, workspace, scope)
        runs = {name: source.run_id for name, source in sources.items() if source.run_id}
        values = {"year": scope.year, "state": scope.state, "runs": list(runs.values()), **runs}
        tables = read_tables(connection, OVERVIEW | plain_queries(), values)
        ordered = {name: f"from ({sql}) order by all" for name, sql in DETAILS.items()}
        details = read_tables(connection, ordered, values)
        drawn = read_map(connection, scope)
    details["places"] = locate_places(details["places"], drawn)
    if drawn:
        drawn["layers"] = [
            name
            for name, figure in FIGURES.items()
            if any(
                shade is not None for shade in tables.get(figure.table, {}).get(f"shade_{name}", ())
            )
        ]
    area = describe_area(tables, scope, t)
    figures = describe_figures(FIGURES, t, workspace.is_demo)
    return Contents(scope, t, workspace.is_demo, area, sources, tables, details, drawn, figures)


def _slug(municipality: Row) -> str:
    code = municipality["municipality_id_ibge"] or municipality["municipality_id_tse"]
    plain = unicodedata.normalize("NFD", municipality["municipality_name"].replace("'", ""))
    words = re.findall("[a-z0-9]+", plain.encode("ascii", "ignore").decode().lower())
    return "-".join([str(code), *words])
