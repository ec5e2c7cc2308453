"""What all `apura audit` commands share, and a plain one for an analysis without its own."""

from collections.abc import Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from apura.audit.analysis import Analysis, Tables
from apura.audit.registry import ANALYSES
from apura.cli.options import (
    DEFAULT_STATE,
    ChangesOption,
    Format,
    FormatOption,
    OfficeOption,
    StateOption,
    YearOption,
    current_workspace,
)
from apura.cli.output import print_frame
from apura.errors import ApuraError
from apura.progress import say
from apura.races import Office

if TYPE_CHECKING:
    from apura.warehouse.scope import Scope

app = typer.Typer()


def analyse(
    analysis: Analysis, year: int | None, state: str, office: Office, changes: Sequence[str] | None
) -> tuple["Scope", Tables]:
    """Run an analysis in the current workspace. `changes` are settings, as NAME=VALUE."""
    from apura.audit.runner import audit
    from apura.warehouse.results import say_outdated

    workspace = current_workspace()
    scope, tables = audit(analysis, workspace, year, state, office, changes or ())
    say_outdated(workspace)
    return scope, tables


def lacking(written: Sequence[typer.Typer]) -> list[typer.Typer]:
    """A plain command for each analysis that has none among those `written` by hand."""
    commands = [command for member in written for command in member.registered_commands]
    names = {command.name or getattr(command.callback, "__name__", "") for command in commands}
    return [_plain_command(analysis) for name, analysis in ANALYSES.items() if name not in names]


def _plain_command(analysis: Analysis) -> typer.Typer:
    tables = StrEnum("tables", [output.table for output in analysis.outputs])  # type: ignore[misc]
    first, member = next(iter(tables)), typer.Typer()

    @member.command(analysis.name, help=analysis.summary)
    def command(
        year: YearOption = None,
        state: StateOption = DEFAULT_STATE,
        office: OfficeOption = Office.PRESIDENT,
        show: Annotated[tables, typer.Option(help="The table to print.")] = first,
        changes: ChangesOption = None,
        output: FormatOption = Format.TABLE,
    ) -> None:
        print_frame(analyse(analysis, year, state, office, changes)[1][show], output)

    return member


@app.command()
def renew() -> None:
    """Repeat every outdated analysis, with the settings that it had."""
    from apura.pipeline import renew
    from apura.warehouse.results import outdated_runs

    workspace = current_workspace()
    renewed = renew(workspace)
    if left := outdated_runs(workspace):
        raise ApuraError(
            f"{len(left)} outdated results could not be renewed; the causes are above."
        )
    say("Every result is current." + " `apura report` writes the page again." * bool(renewed))
