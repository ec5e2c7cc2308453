"""`apura audit places` and `apura audit links`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from apura.audit.places import ANALYSIS
from apura.cli.analyses import analyse
from apura.cli.options import (
    DEFAULT_STATE,
    ChangesOption,
    Format,
    FormatOption,
    Language,
    LanguageOption,
    OfficeOption,
    StateOption,
    current_workspace,
)
from apura.cli.output import print_frame
from apura.progress import say
from apura.races import Office

app = typer.Typer()

PlacesYearOption = Annotated[
    int | None, typer.Option(help="Election year.", show_default="the latest with polling places")
]


class Shown(StrEnum):
    TESTS = "tests"
    CONCENTRATION = "concentration"
    COVERAGE = "coverage"
    CONTROLS = "controls"
    CALIBRATION = "calibration"
    POWER = "power"


@app.command()
def places(
    year: PlacesYearOption = None,
    state: StateOption = DEFAULT_STATE,
    office: OfficeOption = Office.PRESIDENT,
    show: Annotated[Shown, typer.Option(help="The table to print. All are stored.")] = Shown.TESTS,
    changes: ChangesOption = None,
    output: FormatOption = Format.TABLE,
) -> None:
    """Screen every eligible polling place, against other places and against its own history.

    Example: apura audit places --year 2018 --state RJ --show coverage
    """
    from apura.audit.places import summary

    workspace = current_workspace()
    scope, tables = analyse(ANALYSIS, year, state, office, changes)
    for line in summary.answer(workspace, scope, tables):
        say(line)
    # A terminal gets the gist; the other formats get every row.
    if output == Format.TABLE and show == Shown.TESTS:
        rows = summary.most_unusual(workspace, scope, tables)
    elif output == Format.TABLE and show == Shown.COVERAGE:
        rows = summary.coverage_by_verdict(tables["place_coverage"])
    else:
        rows = summary.with_names(workspace, scope, tables[f"place_{show}"])
    print_frame(rows, output)


@app.command()
def links(
    year: PlacesYearOption = None,
    state: StateOption = DEFAULT_STATE,
    office: OfficeOption = Office.PRESIDENT,
    export: Annotated[
        Path | None, typer.Option(help="Write the doubtful links to this file, for review.")
    ] = None,
    reviewed: Annotated[
        Path | None,
        typer.Option("--import", exists=True, dir_okay=False, help="Apply a reviewed CSV file."),
    ] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the export.")] = False,
    language: LanguageOption = Language.EN,
    output: FormatOption = Format.TABLE,
) -> None:
    """Count polling places by the class of their link to the previous election, or review them.

    Example: apura audit links --year 2018 --export review.csv
    """
    from apura.audit.places import review

    workspace = current_workspace()
    scope = review.resolve_link_scope(workspace, year, state, office)
    if reviewed:
        say(f"Decisions applied: {review.import_review(workspace, reviewed)}")
    if export:
        count = review.export_review(workspace, scope, export, language, overwrite)
        say(
            f"Wrote {count:,} links to {export}. Put A, B or C (reject) under `decision`, save it "
            "as CSV, and apply it with `apura audit links --import FILE`."
        )
    say(f"Links of {scope.state or 'Brazil'}, {scope.year}")
    print_frame(review.summarise_links(workspace, scope), output)
