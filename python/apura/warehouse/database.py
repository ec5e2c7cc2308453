"""Reading the DuckDB file, and replacing it whole so that readers never block a writer."""

import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import duckdb

from apura.errors import ApuraError
from apura.races import Office
from apura.sources.files import flush_to_disk
from apura.warehouse.workspace import PinnedWorkspace, Workspace, project_dir

if TYPE_CHECKING:
    import pandas as pd

Parameters = Sequence[Any] | Mapping[str, Any] | None

# DuckDB would otherwise download extensions when a query names one of their functions.
OFFLINE: dict[str, Any] = {"autoinstall_known_extensions": False}
# DuckDB calls a `pivot` MULTI.
QUERY_KINDS = ("SELECT", "MULTI", "EXPLAIN", "PRAGMA")
# These describe the one build that all offices share.
BUILD_RESULTS = ("build", "dbt_tests")


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def literal(value: object) -> str:
    """A value as SQL text, which DuckDB casts to the type that it is compared with."""
    return "'" + str(value).replace("'", "''") + "'"


@contextmanager
def connect(
    workspace: Workspace, office: Office = Office.PRESIDENT
) -> Iterator[duckdb.DuckDBPyConnection]:
    """A read-only connection to the warehouse as it stands now.

    On it, `marts`, `results` and `history` are the schemas of `office`.
    """
    if isinstance(workspace, PinnedWorkspace):
        with workspace.connection.cursor() as cursor:
            yield cursor
        return
    if not workspace.database.exists():
        raise ApuraError(
            f"There is no warehouse at {workspace.database}. Build one with `apura run`, or set "
            "APURA_HOME to the workspace that has it."
        )
    # Attaching, unlike connect(path), bypasses DuckDB's per-process cache of open files, which
    # would keep serving a warehouse that has since been replaced.
    with duckdb.connect(config=OFFLINE) as connection:
        try:
            connection.execute(f"attach {literal(workspace.database)} as apura (read_only)")
        except duckdb.IOException as error:
            raise ApuraError(f"Cannot open {workspace.database}: {error}") from error
        # The staging views read their files there, wherever the workspace was built.
        connection.execute(f"set variable apura_home = {literal(workspace.home)}")
        if office is Office.PRESIDENT:
            connection.execute("use apura")
        else:
            _alias_schemas(connection, office)
        yield connection


def _alias_schemas(connection: duckdb.DuckDBPyConnection, office: Office) -> None:
    found = "select table_schema, table_name from information_schema.tables"
    relations = connection.execute(found).fetchall()
    for layer in ("marts", "results", "history"):
        own = office.schema(layer)
        sources = {name: own for schema, name in relations if schema == own}
        if layer == "results":
            sources |= {name: layer for name in BUILD_RESULTS if (layer, name) in relations}
        for alias in layer, own:
            connection.execute(f"create schema {alias}")
            for name, schema in sources.items():
                table = identifier(name)
                connection.execute(f"create view {alias}.{table} as from apura.{schema}.{table}")


def read_query(given: str) -> str:
    """The text of the `.sql` file or ready query that is named, or else the query as given."""
    is_file = "\n" not in given and given.lower().endswith(".sql")
    path = Path(given).expanduser() if is_file else Path()
    if not (is_file and path.exists()):
        name = given.strip().lower().removeprefix("analyses/").removesuffix(".sql")
        ready = ready_queries()
        if found := [file for stem, file in ready.items() if name in (stem, stem.split("_")[0])]:
            path = found[0]
        elif re.fullmatch(r"q\d+(_\w*)?", name) and not is_file:
            raise ApuraError(f"There is no ready query {given!r}. They are {', '.join(ready)}.")
        elif not is_file:
            return given
    try:
        text = path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise ApuraError(f"Cannot read {path} as a UTF-8 file of SQL: {error}") from error
    if "{{ ref(" in text:
        raise ApuraError(
            f"{path} is a dbt template. Run `dbt compile` in the checkout, and give the file of "
            "the same name under target/compiled."
        )
    return text


def ready_queries() -> dict[str, Path]:
    return {path.stem: path for path in sorted(project_dir().glob("analyses/*.sql"))}


@contextmanager
def reading(
    workspace: Workspace, sql: str, office: Office = Office.PRESIDENT
) -> Iterator[duckdb.DuckDBPyConnection]:
    """A connection for a user's one query, on which DuckDB's errors become ours."""
    with connect(workspace, office) as connection:
        try:
            kinds = [statement.type.name for statement in connection.extract_statements(sql)]
            if len(kinds) != 1 or kinds[0] not in QUERY_KINDS:
                raise ApuraError(
                    "The warehouse is read-only here: give one query, such as a select. "
                    "To write a file, use `apura export`."
                )
            yield connection
        except duckdb.Error as error:
            raise ApuraError(str(error)) from error


def query(workspace: Workspace, sql: str, parameters: Parameters = None) -> "pd.DataFrame":
    with connect(workspace) as connection:
        return connection.execute(sql, parameters).df()


def has_relation(workspace: Workspace, name: str) -> bool:
    """Whether a table or view, named as `schema.name`, exists."""
    if not workspace.database.exists():
        return False
    with connect(workspace) as connection:
        found = connection.execute(
            """select 1 from information_schema.tables
            where table_catalog = current_database() and table_schema || '.' || table_name = ?""",
            [name],
        )
        return found.fetchone() is not None


@contextmanager
def replacing(workspace: Workspace, wait: bool = True) -> Iterator[Path]:
    """Yield a copy of the warehouse to change, and swap it in if the block succeeds.

    The copy keeps the file's name, because DuckDB writes that name into its views.
    """
    with workspace.writing(wait):
        folder = workspace.cache / "next"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        copy = folder / workspace.database.name
        try:
            for original, target in (
                (workspace.database, copy),
                (_log(workspace.database), _log(copy)),
            ):
                if original.exists():
                    shutil.copyfile(original, target)
            yield copy
            _swap(copy, workspace.database)
        except (OSError, duckdb.OperationalError, duckdb.FatalException) as error:
            raise ApuraError(
                f"Could not write {workspace.database}, which is unchanged: {error}. Check that "
                "the disk has room for a second copy of it. If the file itself is damaged, delete "
                "it and run `apura build`, which restores the results too."
            ) from error
        finally:
            shutil.rmtree(folder, ignore_errors=True)


def _log(database: Path) -> Path:
    return database.with_name(database.name + ".wal")


def _swap(copy: Path, database: Path) -> None:
    # Closing a connection hides a failed checkpoint, as on a full disk; asking for one does not.
    with duckdb.connect(copy) as connection:
        connection.execute("checkpoint")
    flush_to_disk(copy)
    # A log left by a killed `dbt build` would make the new file unopenable.
    _log(database).unlink(missing_ok=True)
    try:
        copy.replace(database)
    except PermissionError as error:
        raise ApuraError(
            f"Cannot replace {database}: {error.strerror}. Windows does not replace an open file, "
            "so close any program that has it open and run the command again."
        ) from error
