"""`apura audit transitions`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from apura.audit.transitions import ANALYSIS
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
from apura.progress import say
from apura.races import Office

app = typer.Typer()

PRINTED = (
    *("from", "to", "votes", "low90", "high90", "bound_low", "bound_high", "share_pct"),
    *("prior_low", "prior_high", "is_identified", "kind"),
)


class Level(StrEnum):
    PLACE = "place"
    MUNICIPALITY = "municipality"


@app.command()
def transitions(
    year: YearOption = None,
    state: StateOption = DEFAULT_STATE,
    office: OfficeOption = Office.PRESIDENT,
    level: Annotated[
        Level | None, typer.Option(help="The units to fit.", show_default="the finest loaded")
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
    changes: ChangesOption = None,
    output: FormatOption = Format.TABLE,
) -> None:
    """Estimate where first-round voters went. Every figure is an estimate, not an observed flow.

    Example: apura audit transitions --table margins.csv --format csv
    """
    from apura.audit.transitions.run import run_table

    workspace = current_workspace()
    if table and (year or level or state != DEFAULT_STATE):
        raise ApuraError("--table is fitted whole. Leave out --year, --state and --level.")
    if finalists and not table:
        raise ApuraError("--finalist goes with --table. The warehouse knows its own finalists.")
    if table:
        cells = run_table(workspace, table, finalists or (), seed)
    else:
        changes = [f"seed={seed}", *([f"level={level}"] if level else []), *(changes or [])]
        cells = analyse(ANALYSIS, year, state, office, changes)[1]["vote_transitions"]
    cells = cells.rename(columns={"from_option": "from", "to_option": "to"})
    print_frame(cells[list(PRINTED)], output)
    say(
        f"These are estimates from {cells['units'].iloc[0]:,} units' totals, not observed flows. "
        f"The data cannot identify {(~cells['is_identified']).sum()} of the {len(cells)} cells."
    )
