"""`apura audit transitions`."""

from pathlib import Path
from typing import Annotated

import typer

from apura.audit.transitions import ANALYSIS, UnitLevel
from apura.cli.analyses import analyse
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
from apura.progress import printable, say
from apura.races import Office

app = typer.Typer()

PRINTED = (
    *("from", "to", "votes", "low90", "high90", "bound_low", "bound_high", "share_pct"),
    *("prior_low", "prior_high", "is_identified", "kind", "quote"),
)
NAMED = ("area", "from_name", "to_name", "low90_pct", "high90_pct")


@app.command()
def transitions(
    year: YearOption = None,
    state: StateOption = DEFAULT_STATE,
    office: OfficeOption = Office.PRESIDENT,
    level: Annotated[
        UnitLevel | None, typer.Option(help="The units to fit.", show_default="the finest loaded")
    ] = None,
    table: Annotated[
        Path | None,
        typer.Option(help="Your own CSV: one row per unit, with from_* and to_* counts."),
    ] = None,
    finalists: Annotated[
        list[str] | None,
        typer.Option("--finalist", help="If the table is of a runoff: NAME of from_NAME, to_NAME."),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, help="Seed of the intervals' draws.")] = 0,
    percent: Annotated[
        bool, typer.Option("--percent", help="Show each matrix in shares of its rows.")
    ] = False,
    each_state: Annotated[
        bool, typer.Option("--each-state", help="Add the states to Brazil's CSV or JSON.")
    ] = False,
    changes: ChangesOption = None,
    output: FormatOption = Format.TABLE,
) -> None:
    """Estimate where first-round voters went. Every figure is an estimate, not an observed flow.

    Example: apura audit transitions --year 2022 --state all --percent
    """
    from apura.audit.transitions.summary import heading, matrix, notes
    from apura.audit.transitions.table import run_table

    workspace = current_workspace()
    if table and (year or level or state != DEFAULT_STATE or office != Office.PRESIDENT):
        raise ApuraError(
            "--table is fitted whole. Leave out --year, --state, --office and --level."
        )
    if finalists and not table:
        raise ApuraError("--finalist goes with --table. The warehouse knows its own finalists.")
    if table:
        cells = run_table(workspace, table, finalists or (), seed)
    else:
        changes = [f"seed={seed}", *([f"level={level}"] if level else []), *(changes or [])]
        cells = analyse(ANALYSIS, year, state, office, changes)[1]["vote_transitions"]
    if output == Format.TABLE:
        for _, rows in cells.groupby("area", sort=False):
            print(printable(heading(rows)))
            print_frame(matrix(rows, in_votes=not percent), output)
            print()
    else:
        if not (table or each_state) and (cells["area"] == "all").any():
            cells = cells[cells["area"] == "all"]
            say("These are Brazil's cells. Each state's are stored, and --each-state adds them.")
        rows = cells.rename(columns={"from_option": "from", "to_option": "to"})
        print_frame(rows[[*PRINTED, *(() if table else NAMED)]], output)
    for line in notes(cells):
        say(line)
