"""`apura audit matches`."""

from enum import StrEnum
from typing import Annotated

import typer

from apura.audit.matches import ANALYSIS, TABLES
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
from apura.progress import say
from apura.races import Office

app = typer.Typer()

Shown = StrEnum("Shown", list(TABLES))  # type: ignore[misc]


class Method(StrEnum):
    MAHALANOBIS = "mahalanobis"
    CEM = "cem"


@app.command()
def matches(
    year: YearOption = None,
    state: StateOption = DEFAULT_STATE,
    office: OfficeOption = Office.PRESIDENT,
    show: Annotated[Shown, typer.Option(help="The table to print.")] = Shown["balance"],
    method: Annotated[
        Method, typer.Option(help="The method to print. Both are stored.")
    ] = Method.MAHALANOBIS,
    changes: ChangesOption = None,
    output: FormatOption = Format.TABLE,
) -> None:
    """Find each municipality's most similar ones, and compare the flagged with their matches.

    Example: apura audit matches --state RJ --show flagged --set caliper=0.6
    """
    from apura.audit.matches.summary import summarise, with_names

    workspace = current_workspace()
    _, tables = analyse(ANALYSIS, year, state, office, changes)
    tables = {name: rows[rows["method"] == method] for name, rows in tables.items()}
    print_frame(with_names(workspace, tables[TABLES[show]]), output)
    for line in summarise(tables):
        say(line)
