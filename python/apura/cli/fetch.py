"""`apura fetch`."""

from pathlib import Path
from typing import Annotated

import typer

from apura.cli.options import OfficeOption, current_workspace
from apura.errors import ApuraError
from apura.races import Office

app = typer.Typer()


@app.command()
def fetch(
    source: Annotated[
        Path | None, typer.Option(help="Take the files in this folder instead of downloading.")
    ] = None,
    year: Annotated[
        list[int] | None,
        typer.Option(help="An election to download; repeat for more.", show_default="all"),
    ] = None,
    places: Annotated[
        bool, typer.Option("--places", help="Add the files by section and polling place.")
    ] = False,
    office: OfficeOption = Office.PRESIDENT,
    state: Annotated[
        str, typer.Option(help="With --office governor, the one state whose race you need.")
    ] = "all",
    keep_archives: Annotated[
        bool, typer.Option("--keep-archives", help="Keep whole zips, not only the members read.")
    ] = False,
    allow_older: Annotated[
        bool,
        typer.Option("--allow-older", help="Let a file replace one that TSE generated later."),
    ] = False,
    withdraw: Annotated[
        str | None,
        typer.Option(metavar="FILE_NAME", help="Fetch nothing; stop using this stored file."),
    ] = None,
) -> None:
    """Store and stage TSE's and IBGE's files, and your covariates and events.

    With --office governor, the governors are taken as well as the President.

    Example: apura fetch --source ~/Downloads --places
    """
    from apura.sources.fetch import fetch as fetch_files
    from apura.sources.store import Store
    from apura.warehouse.calendar import election_years, is_election_year

    if source and year:
        raise ApuraError("--year chooses what to download; from --source every year is taken.")
    for asked in year or []:
        if not is_election_year(asked):
            known = ", ".join(map(str, election_years()))
            raise ApuraError(f"{asked} has no presidential election. Recent ones are {known}.")
    workspace = current_workspace()
    with workspace.writing():
        if withdraw:
            Store(workspace.home).withdraw(Path(withdraw).name)
        else:
            years = sorted(set(year or election_years()))
            fetch_files(
                workspace.home,
                source,
                years,
                places,
                keep_archives,
                office=office,
                state=state,
                allow_older=allow_older,
            )
