"""The main job, from official files to a report, and renewing what has gone out of date."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from apura.audit.analysis import Analysis, Included
from apura.audit.protocol.log import overlap
from apura.audit.registry import ANALYSES
from apura.audit.runner import choose_settings, repeat, run_analysis, stored_tables
from apura.errors import ApuraError
from apura.progress import say
from apura.races import Office
from apura.sources.fetch import fetch
from apura.sources.files import drafting
from apura.warehouse.build import build
from apura.warehouse.calendar import election_years, require_election_year
from apura.warehouse.code_version import code_version
from apura.warehouse.currency import command_for, renewal
from apura.warehouse.database import connect
from apura.warehouse.freshness import catch_up
from apura.warehouse.results import latest_audits, outdated_runs, say_outdated
from apura.warehouse.scope import Scope, loaded_years, resolve_scope, state_code
from apura.warehouse.workspace import Workspace


def run(
    workspace: Workspace,
    source: Path | None,
    state: str,
    year: int | None = None,
    places: bool = False,
    language: str = "en",
    office: Office = Office.PRESIDENT,
) -> Path:
    """Fetch, build, audit and report, doing only what has changed. Returns the report's path."""
    with workspace.writing():
        fetch(
            workspace.home,
            source,
            _years_to_download(year),
            places,
            office=office,
            state=state_code(state),
            audited_year=year,
            go_on=True,
        )
        build(workspace, only_if_changed=True, lists_outdated=False)
        scope = resolve_scope(workspace, year, state, office)
        note = (
            workspace.cache
            / "runs"
            / f"{office}-{scope.year}-{scope.area}-{language}-{places}.json"
        )
        page = _unchanged_report(workspace, note)
        if not page:
            lines = list(_audit(workspace, scope, places))
            page = _report(workspace, scope, language)
            say("\n".join(lines))
            with drafting(note) as draft:
                record = {"page": str(page), "lines": lines, "state": _state_of(workspace, page)}
                draft.write_text(json.dumps(record), encoding="utf-8")
        say_outdated(workspace)
        return page


def _years_to_download(year: int | None) -> list[int]:
    """The whole panel, since an election is judged against those before it."""
    if year is None:
        return election_years()
    require_election_year(year)
    return sorted({*election_years(), year})


def _audit(workspace: Workspace, scope: Scope, places: bool) -> Iterator[str]:
    """Run each analysis whose results are not stored, and yield what each one found."""
    if _is_one_municipality(workspace, scope):
        command = command_for("run", scope.office, scope.year, scope.area)
        advice = f"To screen its polling places, use `{command} --places`."
        if scope.year in loaded_years(workspace, scope, "fct_place_changes"):
            places, advice = True, "Its polling places are screened."
        yield f"{scope.state} has one municipality, too few to compare with each other. {advice}"
    wanted = {Included.ALWAYS, *([Included.WITH_PLACES] if places else [])}
    for analysis in ANALYSES.values():
        if analysis.included in wanted:
            yield from _findings(analysis, workspace, scope)


def _findings(analysis: Analysis, workspace: Workspace, scope: Scope) -> Iterator[str]:
    settings = choose_settings(analysis, workspace, scope)
    try:
        tables = stored_tables(analysis, workspace, scope, settings)
        tables = tables or run_analysis(analysis, workspace, scope, settings)
    except ApuraError as error:
        if analysis.is_required:
            raise
        yield f"The report will have nothing from `apura {analysis.command}`. {error}"
    else:
        if analysis.answer:
            yield from resolve_name(analysis.answer)(workspace, scope, tables)


def _is_one_municipality(workspace: Workspace, scope: Scope) -> bool:
    with connect(workspace) as connection:
        counted = "select count(*) from marts.dim_municipalities where state = ?"
        return connection.execute(counted, [scope.state]).fetchall() == [(1,)]


def _report(workspace: Workspace, scope: Scope, language: str) -> Path:
    # It loads pandas and the charting library, which a run with nothing to do can do without.
    from apura.report.audit_report import write_report

    return write_report(workspace, scope, language)


def _unchanged_report(workspace: Workspace, note: Path) -> Path | None:
    """The last such run's report, if nothing that it was made from has been written since."""
    with suppress(OSError, ValueError, KeyError):
        record = json.loads(note.read_bytes())
        if record["state"] == _state_of(workspace, Path(record["page"])):
            for line in [*record["lines"], "The results and the report are up to date"]:
                say(line)
            return Path(record["page"])
    return None


def _state_of(workspace: Workspace, page: Path) -> list[Any]:
    pages = (Path(__file__).parent / "report").rglob("*.*")
    files = [workspace.database, page, *sorted(workspace.protocols.glob("*.json*"))]
    return [
        str(workspace.home),
        code_version(),
        max(path.stat().st_mtime_ns for path in pages if path.suffix != ".pyc"),
        *([path.stat().st_size, path.stat().st_mtime_ns] for path in files),
    ]


def renew(workspace: Workspace) -> list[str]:
    """Repeat each outdated run, and return the commands that this stood for."""
    catch_up(workspace)
    renewed = []
    # Renewing one analysis can make those that depend on it current again, or outdate them.
    for analysis in ANALYSES.values():
        for run, _ in outdated_runs(workspace):
            if run.command == analysis.command:
                say(renewal(run))
                try:
                    repeat(workspace, run, [workspace.run_inputs])
                except ApuraError as error:
                    say(f"It stays outdated. {error}")
                else:
                    renewed.append(renewal(run))
    return renewed


def relabel(workspace: Workspace, scope: Scope) -> None:
    """Repeat the confirmatory runs that a declaration bears on, since stored rows never change."""
    for analysis in ANALYSES.values():
        for run in latest_audits(workspace):
            _, office, year, area, _ = run.question
            is_about = (office, year) == (scope.office, scope.year)
            if (
                (run.command, run.label) == (analysis.command, "confirmatory")
                and is_about
                and overlap(state_code(area), scope.state)
            ):
                say(f"Labelling again: {renewal(run)}")
                repeat(workspace, run, [workspace.run_inputs])
