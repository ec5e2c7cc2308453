"""The main job: from official files to a report."""

from pathlib import Path

from apura.audit.analysis import Included
from apura.audit.registry import ANALYSES
from apura.audit.runner import repeat
from apura.errors import ApuraError
from apura.progress import say
from apura.report.audit_report import write_report
from apura.sources.fetch import fetch
from apura.warehouse.build import build
from apura.warehouse.calendar import election_years, require_election_year
from apura.warehouse.currency import renewal
from apura.warehouse.freshness import catch_up
from apura.warehouse.results import outdated_runs
from apura.warehouse.scope import resolve_scope
from apura.warehouse.workspace import Workspace


def run(
    workspace: Workspace,
    source: Path | None,
    state: str,
    year: int | None = None,
    places: bool = False,
    language: str = "en",
) -> Path:
    """Fetch, build, audit and report. Returns the report's path."""
    with workspace.writing():
        fetch(workspace.home, source, _years_to_download(year), places)
        build(workspace, only_if_changed=True)
        scope = resolve_scope(workspace, year, state)
        for analysis in ANALYSES.values():
            is_wanted = places and analysis.included is Included.WITH_PLACES
            if is_wanted or analysis.included is Included.ALWAYS:
                try:
                    analysis.run(workspace, scope)
                except ApuraError as error:
                    if analysis.is_required:
                        raise
                    say(f"The report will have no {analysis.name}. {error}")
        return write_report(workspace, scope, language)


def _years_to_download(year: int | None) -> list[int]:
    """The whole panel, since an election is judged against those before it."""
    if year is None:
        return election_years()
    require_election_year(year)
    return sorted({*election_years(), year})


def renew(workspace: Workspace) -> None:
    """Repeat each outdated run. Renewing one can make another current again, or outdate it."""
    catch_up(workspace)
    for analysis in ANALYSES.values():
        for run, _ in outdated_runs(workspace):
            if run.command == analysis.command:
                say(renewal(run))
                repeat(analysis, workspace, run, [workspace.run_inputs])
    say("Every result is current. `apura report` writes the page again.")
