"""Use apura from Python, with pandas data frames in and out. The commands call the same functions.

>>> from apura.api import Warehouse
>>> warehouse = Warehouse("data")
>>> changes = warehouse.table("fct_municipality_changes", year=2022, state="RJ")
>>> tests = warehouse.audit("municipalities", year=2022, state="RJ")["municipality_tests"]
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias

import pandas as pd

from apura import pipeline
from apura.audit import runner
from apura.audit.choices import typed
from apura.audit.matches.side_by_side import beside_matches
from apura.audit.matches.summary import only
from apura.audit.protocol import record_raw_access
from apura.audit.registry import ANALYSES, find_analysis
from apura.errors import ApuraError
from apura.races import DEFAULT_STATE, Office
from apura.sources.fetch import fetch
from apura.warehouse.build import build
from apura.warehouse.calendar import require_election_year
from apura.warehouse.database import Parameters, read_query, reading
from apura.warehouse.dictionary import dictionary
from apura.warehouse.export import as_query, export, with_plain_types
from apura.warehouse.freshness import catch_up, check_before_reading
from apura.warehouse.municipalities import find_municipalities
from apura.warehouse.relations import relation_names, resolve_relation
from apura.warehouse.results import say_outdated
from apura.warehouse.scope import resolve_scope
from apura.warehouse.workspace import Workspace

__all__ = ["ApuraError", "Warehouse"]

Rows: TypeAlias = pd.DataFrame | str | Path


class Warehouse:
    """The workspace in `home`: by default APURA_HOME, or ./data.

    Each call opens the warehouse anew, so it sees the latest build and blocks none.
    """

    def __init__(self, home: str | Path | None = None) -> None:
        self._workspace = Workspace(Path(home)) if home else Workspace.from_environment()

    @property
    def is_invented(self) -> bool:
        """Whether this is the demo's invented data."""
        return self._workspace.is_demo

    def tables(self) -> list[str]:
        return relation_names(self._workspace)

    def table(
        self,
        name: str,
        year: int | None = None,
        state: str | None = None,
        office: str = Office.PRESIDENT,
    ) -> pd.DataFrame:
        """A table's rows, for one election and one state if given. The schema may be left out."""
        area = None if state is None or state.lower() == "all" else state.upper()
        if area is not None and len(area) != 2:
            raise ApuraError(f"{state!r} is not a state's two letters, such as 'MG', or 'all'.")
        if year is not None:
            require_election_year(int(year))
        wanted = {"election_year": year, "state": area}
        filters = {column: value for column, value in wanted.items() if value is not None}
        where = " and ".join(f"{column} = ${column}" for column in filters) or "true"
        relation = resolve_relation(self._workspace, name, _office(office))
        return self.sql(f"from {relation} where {where}", filters)

    def sql(self, query: str, parameters: Parameters = None) -> pd.DataFrame:
        """One query. Pass values as `parameters`, for `?` or `$name`. Counts stay integers."""
        query = read_query(query)
        check_before_reading(self._workspace)
        with reading(self._workspace, query) as connection:
            record_raw_access(self._workspace, "api", query)
            return with_plain_types(connection.sql(query, params=parameters)).df()

    def dictionary(self, table: str | None = None) -> pd.DataFrame:
        """Each column's type and meaning, and whether it is observed, derived or estimated."""
        return pd.DataFrame(map(asdict, dictionary(self._workspace, table)))

    def export(
        self, table_or_query: str, path: str | Path, language: str = "en", overwrite: bool = False
    ) -> int:
        """Write a .csv, .parquet or .xlsx file as `apura export` does; returns its row count."""
        check_before_reading(self._workspace)
        query = as_query(self._workspace, table_or_query)
        record_raw_access(self._workspace, "api", query)
        return export(self._workspace, query, Path(path), language, overwrite)

    def run(
        self,
        source: str | Path | None = None,
        year: int | None = None,
        state: str = DEFAULT_STATE,
        office: str = Office.PRESIDENT,
        places: bool = False,
        language: str = "en",
    ) -> Path:
        """Fetch, build, audit and report, as `apura run` does. Returns the report's path."""
        folder = None if source is None else Path(source)
        return pipeline.run(self._workspace, folder, state, year, places, language, _office(office))

    def analyses(self) -> pd.DataFrame:
        """What `audit` can run: each analysis's default settings, tables and dependencies."""
        return pd.DataFrame(
            {
                "name": analysis.name,
                "summary": analysis.summary,
                "settings": asdict(analysis.settings()),
                "inputs": [read.table for read in analysis.inputs],
                "tables": [output.table for output in analysis.outputs],
                "depends_on": list(analysis.depends_on),
            }
            for analysis in ANALYSES.values()
        )

    def audit(
        self,
        name: str,
        year: int | None = None,
        state: str = DEFAULT_STATE,
        office: str = Office.PRESIDENT,
        **settings: Any,
    ) -> dict[str, pd.DataFrame]:
        """Run and store `apura audit <name>`, and return its tables by name.

        `settings` are those of `--set`. One that names a file may be a data frame instead.
        """
        analysis = find_analysis(name)
        with TemporaryDirectory() as folder:
            for setting in settings.keys() & set(analysis.files):
                settings[setting] = _as_file(settings[setting], Path(folder), setting)
            changes = [f"{k}={typed(value)}" for k, value in settings.items() if value is not None]
            _, tables = runner.audit(
                analysis, self._workspace, year, state, _office(office), changes
            )
        say_outdated(self._workspace)
        return tables

    def side_by_side(
        self,
        municipalities: str | Sequence[str | int],
        year: int | None = None,
        state: str = DEFAULT_STATE,
        office: str = Office.PRESIDENT,
    ) -> dict[str, pd.DataFrame]:
        """The `side_by_side` and `waterfall` rows of some municipalities and their matches."""
        names = [municipalities] if isinstance(municipalities, str) else map(str, municipalities)
        scope, tables = runner.audit(
            ANALYSES["matches"], self._workspace, year, state, _office(office)
        )
        named = find_municipalities(self._workspace, scope, list(names))
        pairs = only(tables, "mahalanobis", named)["municipality_matches"]
        return beside_matches(self._workspace, scope, pairs, named)

    def transitions_of(
        self, margins: Rows, finalists: Sequence[str] = (), seed: int = 0
    ) -> pd.DataFrame:
        """Estimate transitions from your own table, as `apura audit transitions --table` does."""
        from apura.audit.transitions.table import run_table

        with TemporaryDirectory() as folder:
            path = _as_file(margins, Path(folder), "margins")
            return run_table(self._workspace, path, finalists, seed)

    def add_covariates(self, rows: Rows, name: str = "api") -> None:
        """Keep the rows as `covariates_<name>`, in place of any of that name, and build."""
        self._add("covariates", rows, name)

    def add_events(self, rows: Rows, name: str = "api") -> None:
        """Keep the rows as `events_<name>`, in place of any of that name, and build."""
        self._add("events", rows, name)

    def renew(self) -> list[str]:
        """Repeat every outdated analysis. Returns the commands that this stood for."""
        return pipeline.renew(self._workspace)

    def report(
        self,
        year: int | None = None,
        state: str = DEFAULT_STATE,
        office: str = Office.PRESIDENT,
        language: str = "en",
        output: str | Path | None = None,
    ) -> Path:
        """Write the audit's page, as `apura report` does, and return its path."""
        from apura.report.audit_report import write_report

        catch_up(self._workspace)
        scope = resolve_scope(self._workspace, year, state, _office(office))
        return write_report(self._workspace, scope, language, Path(output) if output else None)

    def replay(
        self,
        folder: str | Path,
        model: str = "calibrated",
        prior: float | str | Mapping[int, float] | None = None,
        calibration: str | Path | None = None,
        by_state: bool = False,
        office: str | None = None,
        **changes: float,
    ) -> pd.DataFrame:
        """Replay and store a night, and return the rows that `apura night replay` prints."""
        from apura.night.folder import read_night
        from apura.night.replay import replay_frame, run_replay, typed_settings

        if isinstance(prior, Mapping):
            prior = ",".join(f"{number}={share}" for number, share in prior.items())
        settings = typed_settings(
            model,
            None if prior is None else str(prior),
            Path(calibration) if calibration else None,
            [f"{name}={value}" for name, value in changes.items()],
        )
        night = read_night(Path(folder), self._workspace, _office(office) if office else None)
        return replay_frame(night, run_replay(self._workspace, night, settings), by_state)

    def _add(self, dataset: str, rows: Rows, name: str) -> None:
        if not re.fullmatch(r"[\w-]+", name):
            raise ApuraError(f"The name {name!r} can have only letters, digits, _ and -.")
        with self._workspace.writing(), TemporaryDirectory() as folder:
            path = _as_file(rows, Path(folder), f"{dataset}_{name}")
            if not path.name.lower().startswith(dataset):
                named = Path(folder, f"{dataset}_{path.name}")
                named.write_bytes(path.read_bytes())
                path = named
            fetch(self._workspace.home, path, ())
            build(self._workspace, only_if_changed=True)


def _office(name: str) -> Office:
    if name.lower() not in list(Office):
        raise ApuraError(f"There is no office {name!r}. Use {' or '.join(Office)}.")
    return Office(name.lower())


def _as_file(rows: Rows, folder: Path, stem: str) -> Path:
    """A data frame goes through the same reader as a file, and is kept and hashed as one."""
    if not isinstance(rows, pd.DataFrame):
        return Path(rows).expanduser()
    path = folder / f"{stem}.csv"
    rows.convert_dtypes().to_csv(path, index=False, date_format="%Y-%m-%d")
    return path
