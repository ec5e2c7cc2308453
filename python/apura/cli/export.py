"""`apura export`, `dictionary`, `lineage`, `bundle` and `reproduce`."""

from collections.abc import Sequence
from dataclasses import astuple, fields
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from apura.cli.options import Format, FormatOption, Language, current_workspace

if TYPE_CHECKING:
    from apura.warehouse.dictionary import ColumnMeaning

app = typer.Typer()

OverwriteOption = Annotated[bool, typer.Option("--overwrite", help="Replace an existing file.")]


# A query that opens with a comment would be taken for an option.
@app.command(context_settings={"ignore_unknown_options": True})
def export(
    table: Annotated[
        str, typer.Argument(help="A table's name, a query, a .sql file or a ready query's name.")
    ],
    file: Annotated[Path, typer.Argument(help="A name ending in .csv, .parquet or .xlsx.")],
    language: Annotated[
        Language,
        typer.Option(
            "--lang",
            case_sensitive=False,
            help="pt writes CSV for Brazilian Excel, with semicolons and decimal commas.",
        ),
    ] = Language.EN,
    overwrite: OverwriteOption = False,
) -> None:
    """Write a table or a query to CSV, Parquet or Excel.

    For governors, name the schema: governor_marts.fct_municipality_changes.

    Example: apura export fct_municipality_changes changes.xlsx
    """
    from apura.audit.protocol import record_raw_access
    from apura.progress import say
    from apura.warehouse.export import as_query, export
    from apura.warehouse.freshness import check_before_reading

    workspace = current_workspace()
    check_before_reading(workspace)
    query = as_query(workspace, table)
    record_raw_access(workspace, "export", query)
    count = export(workspace, query, file, language.value, overwrite)
    say(f"Rows written to {file}: {count}{' (invented data)' if workspace.is_demo else ''}")


@app.command()
def dictionary(
    table: Annotated[str | None, typer.Argument(help="Describe only this table.")] = None,
    output: FormatOption = Format.TABLE,
) -> None:
    """Print what each table and column means, and whether it is observed, derived or estimated.

    Example: apura dictionary fct_municipality_changes
    """
    from apura.cli.output import print_rows
    from apura.warehouse.dictionary import ColumnMeaning, dictionary

    entries = dictionary(current_workspace(), table)
    if output is Format.TABLE:
        _print_markdown(entries)
    else:
        print_rows([field.name for field in fields(ColumnMeaning)], map(astuple, entries), output)


def _print_markdown(entries: Sequence["ColumnMeaning"]) -> None:
    for (table, purpose), columns in groupby(entries, lambda e: (e.table, e.table_description)):
        print(f"## {table}\n\n{purpose}\n\n| Column | Type | Kind | Meaning |\n|---|---|---|---|")
        for entry in columns:
            meaning = entry.description.replace("|", r"\|")
            print(f"| `{entry.column}` | {entry.type or ''} | {entry.kind or ''} | {meaning} |")
        print()


@app.command()
def lineage() -> None:
    """Write dbt's documentation and lineage graph as one offline page, and print its path."""
    from apura.progress import step
    from apura.warehouse.dictionary import write_lineage

    with step("Describing the models"):
        page = write_lineage(current_workspace())
    print(page)


@app.command()
def bundle(
    file: Annotated[Path, typer.Argument(help="The zip file to write.")],
    with_originals: Annotated[
        bool,
        typer.Option("--with-originals", help="Add the input files, which TSE may later replace."),
    ] = False,
    overwrite: OverwriteOption = False,
) -> None:
    """Write the manifest, protocols, settings and results to a zip that others can check.

    Example: apura bundle audit.zip --with-originals
    """
    from apura.progress import say
    from apura.sources.files import sha256_of
    from apura.warehouse.bundle import write_bundle
    from apura.warehouse.export import check_destination

    workspace = current_workspace()
    check_destination(workspace, file, overwrite)
    write_bundle(workspace, file, with_originals)
    say(f"Wrote {file}. Publish its SHA-256 hash with it:")
    print(sha256_of(file))


@app.command()
def reproduce(
    file: Annotated[Path, typer.Argument(help="A zip written by `apura bundle`.")],
    source: Annotated[
        Path | None,
        typer.Option(
            help="A folder with the input files.",
            show_default="the bundle's own, or this workspace's",
        ),
    ] = None,
    output: FormatOption = Format.TABLE,
) -> None:
    """Rebuild a bundle's tables and results in a fresh workspace, and compare them.

    It prints a row for each table, and fails if any differs.

    Example: apura reproduce audit.zip --source downloads
    """
    from apura.cli.output import print_rows
    from apura.progress import say
    from apura.reproduction import TableCheck, reproduce, verdict

    comparisons = reproduce(file, source or current_workspace().home)
    print_rows([field.name for field in fields(TableCheck)], map(astuple, comparisons), output)
    say(verdict(file, comparisons))
