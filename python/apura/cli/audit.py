"""`apura audit benchmark`, `municipalities` and `validate`."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

import typer

from apura.audit.registry import ANALYSES
from apura.audit.settings import AuditSettings, Model, Neighbours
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
from apura.stats.deviations.options import Correction

if TYPE_CHECKING:
    import pandas as pd

app = typer.Typer()


def _choice(description: str, default: str) -> Any:
    shown = f"the frozen protocol's, or {default}"
    return typer.Option(case_sensitive=False, help=description, show_default=shown)


ModelOption = Annotated[Model | None, _choice("The model to test against.", AuditSettings.model)]
CorrectionOption = Annotated[
    Correction | None, _choice("The correction for multiple tests.", AuditSettings.correction)
]
NeighboursOption = Annotated[
    Neighbours | None, _choice("Shared boundaries, or nearest centres.", AuditSettings.neighbours)
]
RetrospectiveOption = Annotated[
    bool, typer.Option("--retrospective", help="Allow covariates published after the election.")
]


class Validation(StrEnum):
    HOLDOUTS = "holdouts"
    POWER = "power"
    VARIANTS = "variants"


@app.command()
def benchmark(
    year: YearOption = None,
    state: StateOption = DEFAULT_STATE,
    office: OfficeOption = Office.PRESIDENT,
    output: FormatOption = Format.TABLE,
) -> None:
    """Predict each municipality by its median over earlier elections, and print the errors.

    Example: apura audit benchmark --state RJ --year 2022
    """
    from apura.audit.indicators import summarise_accuracy

    _, tables = analyse(ANALYSES["benchmark"], year, state, office, None)
    rows = tables["municipality_predictions"]
    print_frame(summarise_accuracy(rows, ["election_year"]), output)
    if rows["low90"].isna().all():
        say("The benchmark needs one earlier election for a prediction, and two for an interval.")
    say(
        "Errors are per 100 first-round electors. The rows are in results.municipality_predictions."
    )


@app.command()
def municipalities(
    year: YearOption = None,
    state: StateOption = DEFAULT_STATE,
    office: OfficeOption = Office.PRESIDENT,
    model: ModelOption = None,
    correction: CorrectionOption = None,
    neighbours: NeighboursOption = None,
    retrospective: RetrospectiveOption = False,
    changes: ChangesOption = None,
    output: FormatOption = Format.TABLE,
) -> None:
    """Test each municipality's runoff against what the other municipalities predict for it.

    The table shows the flags and the next most unusual; csv and json print every municipality.

    Example: apura audit municipalities --state all --year 2022 --correction holm
    """
    from apura.audit.municipalities import summary

    changes = _changes(model, correction, neighbours, retrospective, changes)
    scope, tables = analyse(ANALYSES["municipalities"], year, state, office, changes)
    workspace = current_workspace()
    for line in summary.headline(scope, tables):
        say(line)
    if output != Format.TABLE:
        print_frame(summary.named(workspace, tables["municipality_tests"]), output)
    elif tables["audit_summaries"]["tested"].item():
        print_frame(summary.most_unusual(workspace, scope, tables), output)
        say(summary.precedents_note(tables))
    for line in summary.details(workspace, scope, tables):
        say(line)


@app.command()
def validate(
    year: YearOption = None,
    state: StateOption = DEFAULT_STATE,
    office: OfficeOption = Office.PRESIDENT,
    show: Annotated[
        Validation, typer.Option(help="The table to print. All are stored.")
    ] = Validation.HOLDOUTS,
    trials: Annotated[
        int | None,
        typer.Option(min=1, help="Refits for each planted scenario.", show_default="up to 3"),
    ] = None,
    model: ModelOption = None,
    correction: CorrectionOption = None,
    neighbours: NeighboursOption = None,
    retrospective: RetrospectiveOption = False,
    changes: ChangesOption = None,
    output: FormatOption = Format.TABLE,
) -> None:
    """Check the audit on held-out data, on planted deviations and under other assumptions.

    Example: apura audit validate --state RJ --year 2022 --show power
    """
    changes = _changes(model, correction, neighbours, retrospective, changes)
    changes += [f"trials={trials}"] if trials else []
    scope, tables = analyse(ANALYSES["validate"], year, state, office, changes)
    rows = tables[f"validation_{show}"]
    print_frame(_abridged(rows) if output == Format.TABLE else rows, output)
    if tables["validation_power"].empty:
        say("There is too little history to calibrate the test, so nothing was planted.")
    elif not tables["validation_power"].eval("false_flags == new_false_flags").all():
        say("realised_fdr counts the real election's own flags as false; see new_false_flags.")
    say(f"The rows are in {', '.join(f'{scope.results}.{name}' for name in tables)}.")


def _changes(
    model: Model | None,
    correction: Correction | None,
    neighbours: Neighbours | None,
    retrospective: bool,
    changes: list[str] | None,
) -> list[str]:
    options = {
        "model": model,
        "correction": correction,
        "neighbours": neighbours,
        "retrospective": retrospective,
    }
    return [f"{name}={value}" for name, value in options.items() if value] + (changes or [])


def _abridged(rows: "pd.DataFrame") -> "pd.DataFrame":
    if "size_class" in rows:
        rows = rows[(rows["size_class"] == "all") & (rows["indicator"] == "all")]
    hidden = [
        "election_year",
        "family",
        "size_class",
        "indicator",
        "label",
        "race_id",
        "level",
        "correction",
    ]
    return rows.drop(columns=hidden, errors="ignore")
