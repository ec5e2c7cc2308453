"""`apura run`, `apura build` and `apura sql`."""

from pathlib import Path
from typing import Annotated

import typer

from apura.cli.options import (
    DEFAULT_STATE,
    Format,
    FormatOption,
    Language,
    LanguageOption,
    OfficeOption,
    StateOption,
    YearOption,
    current_workspace,
)
from apura.races import Office

app = typer.Typer()


@app.command()
def run(
    source: Annotated[
        Path | None, typer.Option(help="Take the official files from this folder; no download.")
    ] = None,
    state: StateOption = DEFAULT_STATE,
    year: YearOption = None,
    office: OfficeOption = Office.PRESIDENT,
    places: Annotated[bool, typer.Option("--places", help="Add polling places.")] = False,
    language: LanguageOption = Language.EN,
) -> None:
    """Fetch, build, audit and report, then print the report's path.

    Example: apura run --state MG --year 2022
    """
    from apura import pipeline

    print(pipeline.run(current_workspace(), source, state, year, places, language.value, office))


@app.command()
def build() -> None:
    """Verify the originals, then build and check the warehouse.

    A build that fails or is killed leaves the last good warehouse.
    """
    from apura.warehouse.build import build

    build(current_workspace())


# A query that opens with a comment would be taken for an option.
@app.command(context_settings={"ignore_unknown_options": True})
def sql(
    query: Annotated[
        str,
        typer.Argument(
            help="One query in DuckDB's SQL, a .sql file, or a ready query's name, such as q1."
        ),
    ],
    office: Annotated[
        Office, typer.Option(case_sensitive=False, help="Whose tables `marts` and `results` mean.")
    ] = Office.PRESIDENT,
    output: FormatOption = Format.TABLE,
) -> None:
    """Run a read-only query.

    Example: apura sql "from marts.fct_national_votes where round = 2"
    """
    from apura.audit.protocol import record_raw_access
    from apura.cli.output import print_rows
    from apura.progress import say
    from apura.warehouse.database import read_query, reading
    from apura.warehouse.freshness import check_before_reading

    workspace, query = current_workspace(), read_query(query)
    check_before_reading(workspace)
    if workspace.is_demo:
        say("This workspace holds invented data.")
    with reading(workspace, query, office) as connection:
        result = connection.execute(query)
        record_raw_access(workspace, "sql", query, office)
        batches = iter(lambda: result.fetchmany(10_000), [])
        columns = [column[0] for column in result.description]
        print_rows(columns, (row for batch in batches for row in batch), output)
