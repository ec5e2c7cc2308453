"""`apura audit matches`."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from apura.audit.matches import ANALYSIS, TABLES
from apura.cli.analyses import analyse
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
from apura.cli.output import print_frame
from apura.errors import ApuraError
from apura.progress import printable, say
from apura.races import Office

if TYPE_CHECKING:
    import pandas as pd

app = typer.Typer()

OF_NAMED = ("side-by-side", "waterfall")
MatchTable = StrEnum("MatchTable", [*TABLES, *OF_NAMED])  # type: ignore[misc]


class Method(StrEnum):
    MAHALANOBIS = "mahalanobis"
    CEM = "cem"


@app.command()
def matches(
    year: YearOption = None,
    state: StateOption = DEFAULT_STATE,
    office: OfficeOption = Office.PRESIDENT,
    municipalities: MunicipalitiesOption = None,
    show: Annotated[
        MatchTable | None,
        typer.Option(
            help="The table to print.", show_default="balance, or with --municipality side-by-side"
        ),
    ] = None,
    method: Annotated[
        Method, typer.Option(help="The method to print. Both are stored.")
    ] = Method.MAHALANOBIS,
    changes: ChangesOption = None,
    output: FormatOption = Format.TABLE,
) -> None:
    """Find each municipality's most similar ones, and set flagged or named ones beside them.

    Example: apura audit matches --state RJ --municipality Resende --show waterfall
    """
    from apura.audit.matches.side_by_side import beside_matches
    from apura.audit.matches.summary import only, summarise, with_names
    from apura.warehouse.municipalities import find_municipalities

    shown = show or ("side-by-side" if municipalities else "balance")
    if shown in OF_NAMED and not municipalities:
        raise ApuraError(
            f"--show {shown} is of the municipalities that you name: add --municipality NAME."
        )
    workspace = current_workspace()
    scope, tables = analyse(ANALYSIS, year, state, office, changes)
    named = find_municipalities(workspace, scope, municipalities or ())
    tables = only(tables, method, named)
    if shown in OF_NAMED:
        name = shown.replace("-", "_")
        rows = beside_matches(workspace, scope, tables["municipality_matches"], named)[name]
        _print_beside(name, rows, output)
    else:
        print_frame(with_names(workspace, tables[TABLES[shown]]), output)
    for line in summarise(tables):
        say(line)


def _print_beside(name: str, rows: "pd.DataFrame", output: Format) -> None:
    from apura.audit.matches.side_by_side import as_columns

    if output is not Format.TABLE:
        print_frame(rows, output)
        return
    for title, table in as_columns(name, rows):
        print(printable(title))
        print_frame(table, output)
        print()
    say("To draw these waterfalls, give the same --municipality to `apura report`.")
