"""The warehouse's tables and views, and finding one by the name that a user typed."""

from collections.abc import Sequence
from difflib import get_close_matches

from apura.errors import ApuraError
from apura.races import Office
from apura.warehouse.database import connect
from apura.warehouse.workspace import Workspace

# A name without its schema is looked for in this order.
SCHEMAS = ("marts", "results", "seeds", "intermediate", "staging")


def relation_names(workspace: Workspace) -> list[str]:
    with connect(workspace) as connection:
        rows = connection.execute(
            "select table_schema || '.' || table_name from information_schema.tables order by all"
        ).fetchall()
    return [name for (name,) in rows]


def resolve_relation(workspace: Workspace, name: str, office: Office = Office.PRESIDENT) -> str:
    """A name without its schema, or in `marts`, `results` or `history`, is the office's own."""
    known = relation_names(workspace)
    if office is not Office.PRESIDENT:
        layers = ("marts", "results", "history")
        own = [office.schema(layer) for layer in layers]
        schema, _, table = name.strip().lower().rpartition(".")
        if not schema or schema in layers:
            return find_relation(
                f"{office.schema(schema)}.{table}" if schema else table, known, own
            )
    return find_relation(name, known)


def find_relation(name: str, known: list[str], schemas: Sequence[str] = SCHEMAS) -> str:
    """The `schema.table` that `name` means."""
    typed = name.strip().lower()
    for candidate in typed, *(f"{schema}.{typed}" for schema in schemas):
        if candidate in known:
            return candidate
    close = get_close_matches(typed, known, n=3)
    hint = f" The nearest names are {', '.join(close)}." if close else ""
    raise ApuraError(f"There is no table called {name!r}.{hint} `apura dictionary` lists them all.")
