"""The data dictionary, read from the dbt project's own descriptions, and dbt's lineage page."""

import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from apura.races import Office
from apura.sources.files import drafting
from apura.warehouse.database import connect
from apura.warehouse.dbt_runner import run_dbt, target_dir
from apura.warehouse.relations import SCHEMAS, find_relation
from apura.warehouse.workspace import Workspace, project_dir

_DOC_BLOCK = re.compile(r"{%\s*docs\s+(\w+)\s*%}(.*?){%\s*enddocs\s*%}", re.DOTALL)
_DOC_CALL = re.compile(r"""{{\s*doc\(["'](\w+)["']\)\s*}}""")

# An audit's rows all say these, so no table need describe them itself.
RUN_COLUMNS = {
    "run_id": "The run that wrote the row; see results.runs.",
    "election_year": "Year of the election.",
    "race_id": "The race, as in marts.dim_races; null for a row about several.",
    "family": "The area that the run covered, and corrected its tests within: a state, or all.",
    "level": "The run's significance level.",
    "correction": "The run's correction for multiple tests.",
    "label": "confirmatory or exploratory, by the protocol.",
    "label_reason": "Why the run has its label.",
    "protocol_sha256": "The protocol that governs the outcome, whether or not it was kept.",
}

# dbt's page carries a usage tracker, which the policy keeps from loading whatever its setting.
# The other two edits stop it asking for files named after its own unrendered templates.
_PAGE_EDITS = {
    "<head>": '<head><meta http-equiv="Content-Security-Policy" '
    "content=\"default-src 'unsafe-inline' 'unsafe-eval' data: blob:\">",
    "${require('./assets/favicons/favicon.ico')}": "data:,",
    '<use xlink:href="{{': '<use ng-attr-href="{{',
}


@dataclass(frozen=True)
class ColumnMeaning:
    """One column. `kind` is observed, derived or estimated; `type` is None until it is built."""

    table: str
    column: str
    type: str | None
    kind: str | None
    description: str
    table_description: str


def dictionary(workspace: Workspace, table: str | None = None) -> list[ColumnMeaning]:
    """Every described column, or one table's. It needs no warehouse, except for the types."""
    blocks = {
        name: text
        for path in project_dir().glob("models/**/*.md")
        for name, text in _DOC_BLOCK.findall(path.read_text(encoding="utf-8"))
    }

    def text(node: dict[str, Any]) -> str:
        written = _DOC_CALL.sub(lambda call: blocks[call[1]], node.get("description", ""))
        return " ".join(written.split())

    tables, types = dict(_described_tables()), _column_types(workspace)
    names = sorted(tables, key=lambda name: (SCHEMAS.index(name.partition(".")[0]), name))
    # Every office's tables are described once, under the President's names.
    office = next((o for o in Office if (table or "").lower().startswith(f"{o}_")), None)
    if table and office and "." in table:
        table = table[len(f"{office}_") :]
    return [
        ColumnMeaning(
            office.schema(name) if office else name,
            column["name"],
            types.get((name, column["name"])),
            column.get("config", {}).get("meta", {}).get("kind"),
            text(column),
            text(tables[name]),
        )
        for name in ([find_relation(table, names)] if table else names)
        for column in _columns(name, tables[name], types)
    ]


def _columns(
    name: str, table: dict[str, Any], types: dict[tuple[str, str], str]
) -> list[dict[str, Any]]:
    own = table.get("columns", [])
    return own + [
        {"name": column, "description": meaning, "config": {"meta": {"kind": "derived"}}}
        for column, meaning in RUN_COLUMNS.items()
        if name.startswith("results.")
        and (name, column) in types
        and column not in {described["name"] for described in own}
    ]


def _described_tables() -> Iterator[tuple[str, dict[str, Any]]]:
    """A model's schema is the folder that it has under `models`, as dbt_project.yml sets it."""
    root = project_dir()
    for path in [*root.glob("models/**/*.yml"), *root.glob("seeds/*.yml")]:
        document = yaml.load(path.read_bytes(), yaml.CSafeLoader)
        for model in document.get("models", []):
            yield f"{path.relative_to(root).parts[1]}.{model['name']}", model
        for seed in document.get("seeds", []):
            yield f"seeds.{seed['name']}", seed
        for source in document.get("sources", []):
            if source.get("schema") in SCHEMAS:
                yield from ((f"{source['schema']}.{t['name']}", t) for t in source["tables"])


def _column_types(workspace: Workspace) -> dict[tuple[str, str], str]:
    if not workspace.database.exists():
        return {}
    with connect(workspace) as connection:
        rows = connection.execute("""
            select table_schema || '.' || table_name, column_name, lower(data_type)
            from information_schema.columns""").fetchall()
    return {(table, column): kind for table, column, kind in rows}


def write_lineage(workspace: Workspace) -> Path:
    """dbt's documentation site as one file that works offline."""
    page = workspace.reports / "lineage.html"
    with connect(workspace), workspace.writing(), TemporaryDirectory(dir=workspace.home) as folder:
        # dbt opens its database for writing, which would shut out every reader.
        copy = shutil.copyfile(workspace.database, Path(folder, workspace.database.name))
        run_dbt(workspace, copy, ["docs", "generate", "--static"])
        html = (target_dir(workspace) / "static_index.html").read_text(encoding="utf-8")
    for old, new in _PAGE_EDITS.items():
        html = html.replace(old, new)
    with drafting(page) as draft:
        draft.write_text(html, encoding="utf-8")
    return page
