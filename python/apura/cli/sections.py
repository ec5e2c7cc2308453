"""`apura audit sections`."""

from enum import StrEnum
from typing import Annotated

import typer

from apura.audit.sections import ANALYSIS
from apura.cli.analyses import analyse
from apura.cli.options import (
    DEFAULT_STATE,
    ChangesOption,
    Format,
    FormatOption,
    OfficeOption,
    StateOption,
    current_workspace,
)
from apura.cli.output import print_frame
from apura.progress import say
from apura.races import Office

app = typer.Typer()


class SectionTable(StrEnum):
    TESTS = "tests"
    EXCLUSIONS = "exclusions"
    CALIBRATION = "calibration"
    POWER = "power"


@app.command()
def sections(
    year: Annotated[
        int | None, typer.Option(help="Election year.", show_default="the latest with sections")
    ] = None,
    state: StateOption = DEFAULT_STATE,
    office: OfficeOption = Office.PRESIDENT,
    show: Annotated[
        SectionTable, typer.Option(help="The table to print. All are stored.")
    ] = SectionTable.TESTS,
    changes: ChangesOption = None,
    output: FormatOption = Format.TABLE,
) -> None:
    """Screen every ballot box against its own first round and the others in its building.

    Example: apura audit sections --year 2022 --state PA --show exclusions
    """
    from apura.audit.sections import summary

    scope, tables = analyse(ANALYSIS, year, state, office, changes)
    workspace, tests = current_workspace(), tables["section_tests"]
    for line in summary.answer(workspace, scope, tables):
        say(line)
    if show == SectionTable.EXCLUSIONS:
        rows = summary.exclusions(workspace, scope, tests)
    elif show == SectionTable.TESTS and output == Format.TABLE:
        # A terminal gets the gist; the other formats get every row.
        rows = summary.most_unusual(workspace, scope, tests)
    else:
        rows = tables[f"section_{show}"]
    print_frame(rows, output)
