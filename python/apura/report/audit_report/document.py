"""Writing the report: its page and, if asked, its figures."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from apura.audit.current import RunStatus
from apura.audit.protocol import record_showing
from apura.audit.protocol.account import account_of
from apura.errors import ApuraError
from apura.progress import say
from apura.races import TERM_YEARS, Office
from apura.report.audit_report.answer import (
    WEAK_TEST_SHIFT_PER_100_ELECTORS,
    plain_answer,
    usual_sizes,
)
from apura.report.audit_report.contents import Contents, read_contents, report_wording
from apura.report.audit_report.packing import Row, pack_by_state, rows
from apura.report.audit_report.pictures import write_pictures
from apura.report.audit_report.sections import unclaimed_analyses
from apura.report.audit_report.statements import statements_of
from apura.report.charts import chart_scripts
from apura.report.destination import refuse_foreign
from apura.report.page import FOLDER, asset, render_page, write_page
from apura.report.wording import Wording
from apura.warehouse.cells import FORMULA_STARTS
from apura.warehouse.currency import command_for
from apura.warehouse.freshness import catch_up
from apura.warehouse.municipalities import find_municipalities
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace

CORE_SCRIPTS = ("data", "columns", "prose", "download", "table", "figure", "map", "search")


def write_report(
    workspace: Workspace,
    scope: Scope,
    language: str = "en",
    output: Path | None = None,
    *,
    municipalities: Sequence[str] = (),
    figures: Path | None = None,
    overwrite: bool = False,
) -> Path:
    """Write the report to `output`, a file or a folder, or else to the workspace's reports.

    `municipalities`, by name or code, are shown side by side. `figures` is a folder for the
    overview's charts and maps, and for those municipalities' own.
    """
    wording = report_wording(language)
    path = refuse_foreign(_destination(workspace, scope, wording.language, output), overwrite)
    catch_up(workspace)
    named = find_municipalities(workspace, scope, municipalities)
    record_showing(workspace, scope, "report")
    contents = read_contents(workspace, scope, wording)
    for source in contents.sources.values():
        if source.status not in ("current", "missing"):
            say(f"The report leaves out outdated results. Renew them with `{source.command}`.")
    everywhere = {
        row["municipality_id_tse"]: row for row in rows(contents.tables["municipalities"])
    }
    chosen = [everywhere[code] for code in named]
    if figures:
        written = write_pictures(contents, figures, chosen, overwrite)
        say(f"Wrote {len(written) // 2} figures, each as SVG and PNG, in {figures}.")
    return write_page(path, _render(workspace, contents, chosen))


def _destination(workspace: Workspace, scope: Scope, language: str, output: Path | None) -> Path:
    office = "" if scope.office is Office.PRESIDENT else f"-{scope.office}"
    if output is None or output.is_dir():
        return (
            output or workspace.reports
        ) / f"audit-{scope.year}{office}-{scope.area}-{language}.html"
    if output.suffix.lower() not in (".html", ".htm"):
        raise ApuraError(
            f"The report is an HTML file, and {output} is neither a name that ends in .html nor "
            "an existing folder."
        )
    return output


def _render(workspace: Workspace, contents: Contents, chosen: Sequence[Row]) -> str:
    scope, tables = contents.scope, contents.tables
    account = account_of(workspace, scope)
    data: dict[str, Any] = {
        "year": scope.year,
        "previous_year": scope.year - TERM_YEARS,
        "office": scope.office,
        "area": scope.area,
        "area_name": contents.area.name,
        "subject": contents.subject(),
        "file_stem": contents.file_stem(),
        "is_demo": contents.is_demo,
        "sources": {name: _worded(source, contents.t) for name, source in contents.sources.items()},
        "can_screen": any(
            row["election_year"] == scope.year and not row["exclusion_reason"]
            for row in rows(tables["link_totals"])
        ),
        "unclaimed": [
            {
                "name": found.name,
                "summary": found.summary,
                "section": found.section,
                "tables": [output.table for output in found.outputs],
            }
            for found in unclaimed_analyses()
        ],
        "places_command": f"{command_for('run', scope.office, scope.year, scope.area)} --places",
        "named": [row["municipality_id_tse"] for row in chosen],
        "unblinded": list(account.unblinded),
        "statements": [asdict(one) for one in statements_of(account, contents.t)],
        "formula_starts": FORMULA_STARTS,
        "weak_shift": WEAK_TEST_SHIFT_PER_100_ELECTORS,
        "tables": tables,
        "map": contents.map,
        "figures": contents.figures,
    }
    return render_page(
        "report.html",
        contents.t,
        is_demo=contents.is_demo,
        data=data,
        # Vega and the packs come last, so that the opening shows before they are parsed.
        scripts=[*map(asset, _script_names()), *chart_scripts(workspace.cache)],
        styles=[asset("report/report.css"), asset("report/print.css")],
        packs=pack_by_state(contents.details, tables["states"]["state"]),
        report=data,
        rows=lambda name: rows(tables.get(name, {})),
        usual_sizes=partial(usual_sizes, t=contents.t),
        scope=scope,
        area=contents.area,
        answer=plain_answer(tables, contents.area, contents.t),
        unblinded=list(account.unblinded.values()),
        today=date.today(),
    )


def _worded(source: RunStatus, t: Wording) -> dict[str, Any]:
    """Where no file explains a change, the table's name would tell a reader nothing."""
    is_table = "marts." in (source.changed_file or "")
    return asdict(source) | ({"changed_file": t("pending.some_table")} if is_table else {})


def _script_names() -> list[str]:
    """The sections' modules need the core, but not one another, until the router calls them."""
    assets = FOLDER / "assets"
    modules = [*assets.glob("report/overview/*.js"), *assets.glob("report/municipality/*.js")]
    return [
        *(f"report/core/{name}.js" for name in CORE_SCRIPTS),
        *sorted(path.relative_to(assets).as_posix() for path in modules),
        "report/router.js",
    ]
