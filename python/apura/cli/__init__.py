"""The `apura` command. Its modules import heavy libraries only inside the commands."""

import gc
import io
import os
import sys
from typing import Annotated

import typer

from apura.cli import (
    analyses,
    audit,
    compare,
    demo,
    export,
    fetch,
    live,
    matches,
    night,
    places,
    protocol,
    report,
    sections,
    transitions,
    warehouse,
)
from apura.errors import ApuraError


def _group(description: str, *members: typer.Typer) -> typer.Typer:
    group = typer.Typer(
        help=description, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
    )
    for member in members:
        group.add_typer(member)
    return group


app = _group(
    "A warehouse, audit and nowcast for Brazil's presidential and governors' elections. "
    "The workspace is the folder in APURA_HOME, or ./data.",
    demo.app,
    fetch.app,
    warehouse.app,
    report.app,
    export.app,
)
_audits = [audit.app, matches.app, places.app, sections.app, compare.app, transitions.app]
app.add_typer(
    _group("Test changes between rounds.", *_audits, *analyses.lacking(_audits), analyses.app),
    name="audit",
)
app.add_typer(
    _group("Freeze the analysis plan and see what was shown.", protocol.app), name="protocol"
)
app.add_typer(_group("Estimate a result from partial counts.", night.app, live.app), name="night")


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from apura.warehouse.code_version import code_version

        print(f"apura {code_version()}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool,
        typer.Option(
            "--version",
            callback=_print_version,
            help="Print the release, and a hash of the code that results depend on.",
        ),
    ] = False,
) -> None:
    """Typer takes the options that come before any command from here."""


def main() -> None:
    # dbt makes millions of long-lived objects; collecting less often saves a tenth of a build.
    gc.set_threshold(50_000)
    # The matrices are small, and BLAS threads that wait for a busy core make fits far slower.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    # Piped output would otherwise take a Windows code page, which lacks some letters.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        app(prog_name="apura")
    except ApuraError as error:
        sys.exit(f"Error: {error}")
    except OSError as error:
        sys.exit(f"Error: {error}. Check the path, its permissions and the disk's free space.")
