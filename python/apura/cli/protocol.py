"""`apura protocol freeze`, `declare`, `pick` and `status`."""

from pathlib import Path
from typing import Annotated

import typer

from apura.cli.options import (
    DEFAULT_STATE,
    ChangesOption,
    Format,
    FormatOption,
    MunicipalitiesOption,
    OfficeOption,
    StateOption,
    YearOption,
    current_workspace,
)
from apura.cli.output import print_rows
from apura.errors import ApuraError
from apura.progress import say
from apura.races import Office

app = typer.Typer()


@app.command()
def freeze(
    year: Annotated[
        int | None, typer.Option(help="The election to plan for.", show_default="any")
    ] = None,
    state: Annotated[
        str | None,
        typer.Option(help="The family: a state, or 'all'.", show_default="the first one audited"),
    ] = None,
    office: OfficeOption = Office.PRESIDENT,
    changes: ChangesOption = None,
    questions: Annotated[
        list[str] | None, typer.Option("--question", help="A research question of your own.")
    ] = None,
    notes: Annotated[
        list[str] | None, typer.Option("--note", help="Free text to keep in the protocol.")
    ] = None,
    notes_file: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="The same, from a UTF-8 file.")
    ] = None,
    comparisons: Annotated[
        list[str] | None,
        typer.Option(
            "--compare",
            metavar="FILE|NAME=VALUE",
            help="A group for `audit compare`: its file, or as event=NAME or machine_model=UE2020.",
        ),
    ] = None,
    output: FormatOption = Format.TABLE,
) -> None:
    """Fix the settings, inputs and quality report in a dated, hashed file, before any outcome.

    Example: apura protocol freeze --state SP --set correction=holm
    """
    from apura.audit.protocol.freeze import freeze as freeze_plan
    from apura.audit.protocol.freeze import read_notes
    from apura.audit.protocol.log import Log
    from apura.audit.protocol.status import prospects

    workspace = current_workspace()
    texts = [*(notes or []), *([read_notes(notes_file)] if notes_file else [])]
    frozen = freeze_plan(
        workspace,
        year,
        state,
        changes or (),
        office,
        questions=questions or (),
        notes="\n\n".join(texts),
        comparisons=comparisons or (),
    )
    print_rows(("protocol", "sha256"), [frozen], output)
    for line in prospects(workspace, Log(workspace), office):
        say(line)
    say("Publish the hash now, so that others can check when the plan was made.")


@app.command()
def declare(
    year: Annotated[int, typer.Option(help="The election whose runoff you have seen.")],
    where: Annotated[str, typer.Option(help="Where or how you saw it, in your own words.")],
    state: Annotated[
        str | None, typer.Option(help="A state's two letters, or 'all' for Brazil.")
    ] = None,
    office: OfficeOption = Office.PRESIDENT,
    municipalities: MunicipalitiesOption = None,
    is_after_freeze: Annotated[
        bool | None,
        typer.Option(
            "--after-freeze/--before-freeze",
            help="When you saw an area's results, if a protocol is already frozen for it.",
        ),
    ] = None,
) -> None:
    """Log results that you saw outside apura: a whole area's, or only some municipalities'.

    Example: apura protocol declare --year 2026 --municipality Quatis --where "a reader's tip"
    """
    from apura.audit.protocol.declarations import declare_seen, declare_unblinded
    from apura.audit.protocol.freeze import checked_area
    from apura.pipeline import relabel
    from apura.warehouse.calendar import require_election_year
    from apura.warehouse.scope import Scope, state_code

    if not state and not municipalities:
        raise ApuraError("Say what you saw, with --state or --municipality.")
    workspace = current_workspace()
    require_election_year(year)
    scope = Scope(year, state_code(checked_area(workspace, state or "all")), office)
    if municipalities:
        declare_unblinded(workspace, scope, municipalities, where)
    else:
        declare_seen(workspace, scope, where, is_after_freeze)
    say("Logged. `apura protocol status` lists it, and so will every later protocol and report.")
    if municipalities or not is_after_freeze:
        relabel(workspace, scope)


@app.command()
def pick(
    municipality: Annotated[str, typer.Argument(help="Its name or IBGE code.")],
    reason: Annotated[str, typer.Option(help="Why it was picked: a flag, a control, a tip.")],
    year: YearOption = None,
    state: StateOption = DEFAULT_STATE,
    office: OfficeOption = Office.PRESIDENT,
    zone: Annotated[int | None, typer.Option(help="The zone of --place or --section.")] = None,
    place: Annotated[int | None, typer.Option(help="A polling place's number.")] = None,
    section: Annotated[int | None, typer.Option(help="A section's number.")] = None,
) -> None:
    """Log why a municipality, polling place or section was picked for in-depth work.

    Example: apura protocol pick Resende --reason "an unflagged control for Quatis"
    """
    from apura.audit.protocol.declarations import record_pick
    from apura.warehouse.scope import resolve_scope

    workspace = current_workspace()
    scope = resolve_scope(workspace, year, state, office)
    name = record_pick(workspace, scope, municipality, reason, zone, place, section)
    say(f"Logged why {name} was picked in {scope.year}. The report will show it.")


@app.command()
def status(office: OfficeOption = Office.PRESIDENT, output: FormatOption = Format.TABLE) -> None:
    """List an office's protocols, declarations and picks, and every outcome shown, in order.

    Example: apura protocol status --format csv
    """
    from apura.audit.protocol.log import Log
    from apura.audit.protocol.status import COLUMNS, log_rows, prospects

    workspace = current_workspace()
    log = Log(workspace)
    print_rows(COLUMNS, log_rows(workspace, log, office), output)
    if log.damage:
        raise ApuraError(f"In {workspace.protocols}, {log.damage}. Nothing can be confirmatory.")
    for line in prospects(workspace, log, office):
        say(line)
