"""`apura audit compare`."""

from pathlib import Path
from typing import Annotated

import typer

from apura.audit.compare import ANALYSIS
from apura.cli.analyses import analyse
from apura.cli.options import (
    DEFAULT_STATE,
    ChangesOption,
    Format,
    FormatOption,
    OfficeOption,
    YearOption,
    current_workspace,
)
from apura.cli.output import print_frame
from apura.errors import ApuraError
from apura.progress import say
from apura.races import Office

app = typer.Typer()

GIST = ["raw_difference", "effect", "low90", "high90", "p_value", "comparable_units"]


@app.command()
def compare(
    group: Annotated[
        Path | None,
        typer.Option(help="A file of municipality_id_ibge, or municipality_id_tse, zone, section."),
    ] = None,
    event: Annotated[str | None, typer.Option(help="An event's name, as mayoral_ballot.")] = None,
    machine_model: Annotated[str | None, typer.Option(help="A model, as UE2020.")] = None,
    region: Annotated[str | None, typer.Option(help="A region, as Northeast.")] = None,
    states: Annotated[str | None, typer.Option(help="Some states, as BA,PE.")] = None,
    year: YearOption = None,
    state: Annotated[
        str | None,
        typer.Option(
            help="Where both sides come from: a state's two letters, or 'all' for Brazil.",
            show_default=f"all for a region or states, otherwise {DEFAULT_STATE}",
        ),
    ] = None,
    office: OfficeOption = Office.PRESIDENT,
    placebos: Annotated[
        bool, typer.Option("--placebos", help="Add the earlier elections' rows to CSV and JSON.")
    ] = False,
    changes: ChangesOption = None,
    output: FormatOption = Format.TABLE,
) -> None:
    """Did a group move differently from units like it? The answer is an association, not a cause.

    Example: apura audit compare --machine-model UE2020 --year 2022 --state all
    """
    from apura.audit.compare.summary import answer

    ways = {
        "group": group,
        "event": event,
        "machine_model": machine_model,
        "region": region,
        "states": states,
    }
    changes = [*(f"{name}={value}" for name, value in ways.items() if value), *(changes or [])]
    if not changes:
        raise ApuraError(
            "Name a group with --group, --event, --machine-model, --region or --states."
        )
    state = state or ("all" if region or states else DEFAULT_STATE)
    scope, tables = analyse(ANALYSIS, year, state, office, changes)
    for line in answer(current_workspace(), scope, tables):
        say(line)
    rows = tables["group_comparisons"]
    if output == Format.TABLE:
        print_frame(rows[["compared_year", "is_placebo", "indicator", *GIST]], output)
    else:
        print_frame(rows[placebos | ~rows["is_placebo"]], output)
