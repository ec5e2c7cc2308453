from pathlib import Path
from typing import Annotated

import typer

from apura.cli.options import (
    DEFAULT_STATE,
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
def report(
    year: YearOption = None,
    state: StateOption = DEFAULT_STATE,
    office: OfficeOption = Office.PRESIDENT,
    language: LanguageOption = Language.EN,
    output: Annotated[
        Path | None,
        typer.Option(help="An .html file or a folder.", show_default="the workspace's reports"),
    ] = None,
    municipalities: Annotated[
        list[str] | None,
        typer.Option(
            "--municipality", help="A name or IBGE code to show side by side; repeat it for more."
        ),
    ] = None,
    figures: Annotated[
        Path | None,
        typer.Option(
            help="A folder for every chart and map as SVG and PNG, each --municipality's too."
        ),
    ] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace files that apura did not write.")
    ] = False,
) -> None:
    """Write the audit as one HTML file that works offline, and print its path.

    Example: apura report --state all --lang pt --output brasil.html --figures figuras
    """
    from apura.progress import step
    from apura.report.audit_report import write_report
    from apura.warehouse.scope import resolve_scope

    workspace = current_workspace()
    scope = resolve_scope(workspace, year, state, office)
    with step("Writing the report"):
        path = write_report(
            workspace,
            scope,
            language,
            output,
            municipalities=municipalities or (),
            figures=figures,
            overwrite=overwrite,
        )
    print(path)
