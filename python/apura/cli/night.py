"""`apura night prior`, `replay`, `calibrate`, `simulate` and `score`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from apura.cli.options import Format, FormatOption, Language, LanguageOption, current_workspace

if TYPE_CHECKING:
    from apura.night.settings import Settings

app = typer.Typer()

# What fits a terminal. CSV and JSON have every column.
TABLE_COLUMNS = [
    *("collected_at", "counted_pct", "raw_share_pct", "share_pct", "low90_pct", "high90_pct"),
    *("win_probability", "projected_winner", "decided_winner"),
]


class Model(StrEnum):
    CALIBRATED = "calibrated"
    ORIGINAL = "original"
    SMALL_COUNTS = "small-counts"
    ORDER_TERM = "order-term"
    RAW = "raw"
    GROWTH = "growth"
    SWING = "swing"


class Order(StrEnum):
    REAL = "real"
    RANDOM = "random"
    REGIONAL = "regional"
    SMALL_FIRST = "small-first"
    LARGE_FIRST = "large-first"
    VOTE = "vote"
    STATE_VOTE = "state-vote"
    MIXED = "mixed"


class Level(StrEnum):
    STATES = "states"
    MUNICIPALITIES = "municipalities"
    ZONES = "zones"
    SECTIONS = "sections"


def _percentage(value: float | None) -> float | None:
    if value is not None and not 1 <= value <= 99:
        raise typer.BadParameter("give a percentage from 1 to 99, such as 48.9")
    return value


ModelOption = Annotated[Model, typer.Option(case_sensitive=False, help="The nowcast model.")]
PriorOption = Annotated[
    str | None,
    typer.Option(
        metavar="[NUMBER=]PCT",
        help="A candidate's expected share, such as 13=48.9, or 13=45,22=43 in a first round. "
        "Without a ballot number it is the first finalist's.",
        show_default="from the polls, or else the first round",
    ),
]
CalibrationOption = Annotated[
    Path | None,
    typer.Option(
        help="A file from `apura night calibrate`.", show_default="the shipped earlier nights"
    ),
]
Folders = Annotated[list[Path], typer.Argument(help="Folders of finished nights.")]


def settings_from(model: str, prior: str | None, calibration: Path | None) -> "Settings":
    from apura.night.calibration import read_calibration
    from apura.night.prior import parse_prior
    from apura.night.settings import Settings

    return Settings(
        str(model), parse_prior(prior), read_calibration(calibration) if calibration else None
    )


def _open_with(sentence: str, output: Format) -> None:
    """Above a table. CSV and JSON stay pure data, so there it goes to standard error."""
    from apura.progress import printable, say

    (print if output is Format.TABLE else say)(printable(sentence))


@app.command()
def prior(
    source: Annotated[Path, typer.Argument(help="A night folder, or a file of polls.")],
    seed: Annotated[int, typer.Option(min=0, help="Seed of the simulation.")] = 0,
    output: FormatOption = Format.TABLE,
) -> None:
    """Pool the last polls into a prior, adjusted by turnout_groups.csv if it is beside them.

    Example: apura night prior nights/runoff
    """
    from apura.cli.output import print_frame
    from apura.night.prior import run_prior

    rows = run_prior(current_workspace(), source, seed)
    whose = ", ".join(f"candidate {number}'s" for number in rows["candidate_number"].dropna())
    unnamed = "those of a replay's first votes_ column, and of a watcher's lower ballot number"
    _open_with(f"Shares are {whose or unnamed}.", output)
    print_frame(rows, output)


@app.command()
def replay(
    folder: Annotated[Path, typer.Argument(help="A night folder.")],
    model: ModelOption = Model.CALIBRATED,
    prior: PriorOption = None,
    calibration: CalibrationOption = None,
    by_state: Annotated[bool, typer.Option("--by-state", help="A row for each state.")] = False,
    page: Annotated[
        Path | None, typer.Option(help="Also write the night as an HTML page to this file.")
    ] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Let --page replace a file that is not apura's.")
    ] = False,
    language: LanguageOption = Language.EN,
    output: FormatOption = Format.TABLE,
) -> None:
    """Estimate the result at each moment of a night, from what had been counted by then.

    Example: apura night replay nights/runoff --prior 49 --format csv
    """
    from apura.cli.output import print_frame
    from apura.night.folder import read_night
    from apura.night.replay import describe, run_replay, whose_shares
    from apura.night.store import national_frame, state_frame
    from apura.progress import say
    from apura.report.destination import refuse_foreign

    page = page and refuse_foreign(page, overwrite)
    workspace, settings = current_workspace(), settings_from(model, prior, calibration)
    night = read_night(folder, workspace)
    estimates = run_replay(workspace, night, settings)
    if page:
        from apura.report.live.page import write_replay_page

        write_replay_page(page, night, estimates, language, workspace.is_demo, settings.prior_pct)
    _open_with(whose_shares(night, settings), output)
    rows = state_frame(estimates) if by_state else national_frame(estimates)
    print_frame(rows[TABLE_COLUMNS] if output is Format.TABLE and not by_state else rows, output)
    if warnings := describe(estimates):
        say(warnings)


@app.command()
def calibrate(
    folders: Folders,
    output: Annotated[Path, typer.Option("--output", "-o", help="The file to write.")] = Path(
        "calibration.json"
    ),
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace that file.")] = False,
) -> None:
    """Learn each state's order of counting from past nights, for --calibration on later ones.

    Example: apura night calibrate nights/last-runoff --output calibration.json
    """
    from apura.errors import ApuraError
    from apura.night.calibrate import calibrate, write_calibration
    from apura.night.folder import read_night

    if output.exists() and not overwrite:
        raise ApuraError(f"{output} exists. Choose another --output, or add --overwrite.")
    workspace = current_workspace()
    write_calibration(calibrate([read_night(folder, workspace) for folder in folders]), output)
    print(output)


@app.command()
def simulate(
    folder: Annotated[Path, typer.Argument(help="The night folder to write.")],
    year: Annotated[
        int | None, typer.Option(help="Election year.", show_default="the latest with sections")
    ] = None,
    order: Annotated[
        Order | None,
        typer.Option(
            case_sensitive=False,
            help="The order of counting.",
            show_default="real where sections have their times, else mixed",
        ),
    ] = None,
    level: Annotated[
        Level, typer.Option(case_sensitive=False, help="The finest data that the night has.")
    ] = Level.SECTIONS,
    share: Annotated[
        float | None,
        typer.Option(
            metavar="PCT", callback=_percentage, help="Shift the first finalist's result to this."
        ),
    ] = None,
    updates: Annotated[int, typer.Option(min=2, max=3600, help="In an invented order.")] = 60,
    seed: Annotated[int, typer.Option(min=0, help="Seed of the order.")] = 0,
) -> None:
    """Write a night from the warehouse's votes by section, in the real or an invented order.

    Example: apura night simulate nights/close --order vote --share 50.3
    """
    from apura.night.folder import write_night
    from apura.night.simulate import simulate_night
    from apura.progress import step

    with step("Simulating the night"):
        night = simulate_night(current_workspace(), year, order, level, seed, share, updates)
        write_night(night, folder)
    print(folder)


@app.command()
def score(
    folders: Folders,
    model: Annotated[
        list[Model] | None,
        typer.Option(case_sensitive=False, help="Repeat for several.", show_default="all"),
    ] = None,
    prior: PriorOption = None,
    calibration: CalibrationOption = None,
    language: LanguageOption = Language.EN,
    output: FormatOption = Format.TABLE,
) -> None:
    """Score the models on finished nights, and plot the scores in the workspace's reports.

    The table shows 1% to 95% counted; CSV and JSON have every range.
    Example: apura night score nights/runoff --format csv
    """
    from apura.cli.output import print_frame
    from apura.night.folder import read_night
    from apura.night.score import headline, run_score
    from apura.progress import say
    from apura.report.night_scores import write_scores_page

    workspace, settings = current_workspace(), settings_from(Model.CALIBRATED, prior, calibration)
    nights = [read_night(folder, workspace) for folder in folders]
    scores = run_score(
        workspace, nights, settings, [str(name) for name in dict.fromkeys(model or ())]
    )
    print_frame(headline(scores.summary) if output is Format.TABLE else scores.summary, output)
    say(f"Plots: {write_scores_page(workspace, nights, scores, language)}")
