"""`apura night prior`, `replay`, `calibrate`, `fit`, `simulate` and `score`."""

from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from apura.cli.options import (
    Format,
    FormatOption,
    Language,
    LanguageOption,
    OfficeOption,
    current_workspace,
)
from apura.races import Office

if TYPE_CHECKING:
    from apura.night.contest import Night
    from apura.night.settings import Settings

app = typer.Typer()

# What fits a terminal. CSV and JSON have every column.
TABLE_COLUMNS = [
    *("collected_at", "counted_pct", "raw_share_pct", "share_pct", "low90_pct", "high90_pct"),
    *("win_probability", "projected_winner", "decided_winner"),
]
FIRST_ROUND_TABLE_COLUMNS = [
    *TABLE_COLUMNS[:2],
    "candidate_number",
    *TABLE_COLUMNS[2:6],
    *("outright_probability", "runoff_probability"),
]


class NowcastModel(StrEnum):
    CALIBRATED = "calibrated"
    ORIGINAL = "original"
    SMALL_COUNTS = "small-counts"
    ORDER_TERM = "order-term"
    RAW = "raw"
    GROWTH = "growth"
    SWING = "swing"


class CountingOrder(StrEnum):
    REAL = "real"
    RANDOM = "random"
    REGIONAL = "regional"
    SMALL_FIRST = "small-first"
    LARGE_FIRST = "large-first"
    VOTE = "vote"
    STATE_VOTE = "state-vote"
    MIXED = "mixed"
    MUNICIPALITY_VOTE = "municipality-vote"
    INSIDE_VOTE = "inside-vote"
    WINDOWS = "windows"
    REMOTE_LATE = "remote-late"
    TWO_WAVES = "two-waves"
    FIRST_ROUND = "first-round"


class NightLevel(StrEnum):
    STATES = "states"
    MUNICIPALITIES = "municipalities"
    ZONES = "zones"
    SECTIONS = "sections"


def _percentage(value: float | None) -> float | None:
    if value is not None and not 1 <= value <= 99:
        raise typer.BadParameter("give a percentage from 1 to 99, such as 48.9")
    return value


ModelOption = Annotated[NowcastModel, typer.Option(case_sensitive=False, help="The nowcast model.")]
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
        help="A file from `apura night calibrate` or `fit`.", show_default="the shipped one"
    ),
]
SetOption = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="NAME=VALUE",
        help="Change the reference model: sigma, tau, tau-abroad, kappa or B in points; "
        "small-count, margin or abroad as a share. Repeat for several.",
    ),
]
NightOfficeOption = Annotated[
    Office | None,
    typer.Option(
        case_sensitive=False,
        help="Whose race it is.",
        show_default="as the folder says, or governor if its baseline has one state",
    ),
]
PresidentOption = Annotated[
    Path | None,
    typer.Option(metavar="FOLDER", help="For a governor, the President's count of the same night."),
]
OutputOption = Annotated[Path, typer.Option("--output", "-o", help="The file to write.")]
OverwriteOption = Annotated[bool, typer.Option("--overwrite", help="Replace that file.")]
Folders = Annotated[list[Path], typer.Argument(help="Folders of finished nights.")]


def _clock_option(name: str, help: str) -> typer.models.OptionInfo:
    return typer.Option(name, formats=["%H:%M", "%H:%M:%S", "%Hh%M"], metavar="HH:MM", help=help)


def settings_from(
    model: str, prior: str | None, calibration: Path | None, changes: list[str] | None = None
) -> "Settings":
    from apura.night.replay import typed_settings

    return typed_settings(model, prior, calibration, changes)


def _read_nights(
    folders: list[Path], office: Office | None = None, president: Path | None = None
) -> list["Night"]:
    from apura.night.folder import read_night, with_president

    workspace = current_workspace()
    nights = [read_night(folder, workspace, office) for folder in folders]
    beside = president and read_night(president, workspace, Office.PRESIDENT)
    return [with_president(night, beside) for night in nights] if beside else nights


def _refuse_existing(output: Path, overwrite: bool) -> None:
    from apura.errors import ApuraError

    if output.exists() and not overwrite:
        raise ApuraError(f"{output} exists. Choose another --output, or add --overwrite.")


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
    model: ModelOption = NowcastModel.CALIBRATED,
    prior: PriorOption = None,
    calibration: CalibrationOption = None,
    changes: SetOption = None,
    office: NightOfficeOption = None,
    president: PresidentOption = None,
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
    from apura.night.replay import describe, replay_frame, run_replay, whose_shares
    from apura.progress import say
    from apura.report.destination import refuse_foreign

    page = page and refuse_foreign(page, overwrite)
    workspace, settings = current_workspace(), settings_from(model, prior, calibration, changes)
    (night,) = _read_nights([folder], office, president)
    estimates = run_replay(workspace, night, settings)
    if page:
        from apura.report.live.page import write_replay_page

        write_replay_page(page, night, estimates, language, workspace.is_demo, settings.prior_pct)
    _open_with(whose_shares(night, settings), output)
    columns = TABLE_COLUMNS if night.contest.is_runoff else FIRST_ROUND_TABLE_COLUMNS
    rows = replay_frame(night, estimates, by_state)
    print_frame(rows[columns] if output is Format.TABLE and not by_state else rows, output)
    if warnings := describe(estimates):
        say(warnings)


@app.command()
def calibrate(
    folders: Folders,
    output: OutputOption = Path("calibration.json"),
    overwrite: OverwriteOption = False,
    changes: SetOption = None,
    office: NightOfficeOption = None,
) -> None:
    """Learn each state's order of counting from past nights, for --calibration on later ones.

    It also fits the reference model's B to each runoff, for --set.
    Example: apura night calibrate nights/last-runoff --output calibration.json
    """
    from apura.night.calibrate import calibrate
    from apura.night.calibration import write_calibration
    from apura.progress import say

    _refuse_existing(output, overwrite)
    settings = settings_from(NowcastModel.ORDER_TERM, None, None, changes)
    calibration = calibrate(_read_nights(folders, office), settings)
    write_calibration(calibration, output)
    for night in calibration.nights:
        if night.b is not None:
            say(f"{night.name} gives B = {night.b}. Try --model order-term --set B={night.b}")
    print(output)


@app.command()
def fit(
    folders: Annotated[list[Path] | None, typer.Argument(help="Folders of real nights.")] = None,
    output: OutputOption = Path("calibration.json"),
    overwrite: OverwriteOption = False,
) -> None:
    """Learn all the default model's settings from the warehouse's races and from real nights.

    It writes one dated fit for each election, for --calibration. Brazil takes a few minutes.
    Example: apura night fit nights/* --output calibration.json
    """
    from apura.night.calibration import write_calibration
    from apura.night.fit import all_returns, fit

    _refuse_existing(output, overwrite)
    nights = _read_nights(folders or [])
    write_calibration(fit(all_returns(current_workspace()), nights).calibration, output)
    print(output)


@app.command()
def simulate(
    folder: Annotated[Path, typer.Argument(help="The night folder to write.")],
    year: Annotated[
        int | None, typer.Option(help="Election year.", show_default="the latest with sections")
    ] = None,
    office: OfficeOption = Office.PRESIDENT,
    state: Annotated[str | None, typer.Option(help="The state of a governor's race.")] = None,
    round_: Annotated[int, typer.Option("--round", min=1, max=2, help="2 is the runoff.")] = 2,
    order: Annotated[
        CountingOrder | None,
        typer.Option(
            case_sensitive=False,
            help="The order of counting.",
            show_default="real or first-round where sections have times, else mixed",
        ),
    ] = None,
    level: Annotated[
        NightLevel, typer.Option(case_sensitive=False, help="The finest data that the night has.")
    ] = NightLevel.SECTIONS,
    share: Annotated[
        float | None,
        typer.Option(
            metavar="PCT", callback=_percentage, help="Shift the first finalist's result to this."
        ),
    ] = None,
    updates: Annotated[int, typer.Option(min=2, max=3600, help="In an invented order.")] = 60,
    seed: Annotated[int, typer.Option(min=0, help="Seed of the order.")] = 0,
    lag: Annotated[
        bool, typer.Option(help="Let municipal files and the section list run late, as TSE's do.")
    ] = True,
) -> None:
    """Write a night from the warehouse's votes by section, in the real or an invented order.

    Example: apura night simulate nights/close --order vote --share 50.3
    """
    from apura.night.folder import write_night
    from apura.night.simulate import find_returns, simulate_night
    from apura.progress import step

    with step("Simulating the night"):
        returns = find_returns(current_workspace(), year, office, state and state.upper(), round_)
        write_night(simulate_night(returns, order, level, seed, share, updates, lag), folder)
    print(folder)


@app.command()
def score(
    folders: Folders,
    model: Annotated[
        list[NowcastModel] | None,
        typer.Option(case_sensitive=False, help="Repeat for several.", show_default="all"),
    ] = None,
    prior: PriorOption = None,
    calibration: CalibrationOption = None,
    changes: SetOption = None,
    office: NightOfficeOption = None,
    president: PresidentOption = None,
    start: Annotated[datetime | None, _clock_option("--from", "Score from this time on.")] = None,
    end: Annotated[datetime | None, _clock_option("--until", "Score up to this time.")] = None,
    language: LanguageOption = Language.EN,
    output: FormatOption = Format.TABLE,
) -> None:
    """Score the models on finished nights, and plot the scores in the workspace's reports.

    The table shows 1% to 95% counted, or the times given; CSV and JSON have every range.
    Example: apura night score nights/runoff --format csv
    """
    from apura.cli.output import print_frame
    from apura.night.score import Window, headline, run_score
    from apura.progress import say
    from apura.report.night_scores import write_scores_page

    settings = settings_from(NowcastModel.CALIBRATED, prior, calibration, changes)
    workspace, nights = current_workspace(), _read_nights(folders, office, president)
    window = Window(*(at.time() if at else None for at in (start, end))) if start or end else None
    models = [str(name) for name in dict.fromkeys(model or ())]
    scores = run_score(workspace, nights, settings, models, window)
    print_frame(
        headline(scores.summary, window) if output is Format.TABLE else scores.summary, output
    )
    say(f"Plots: {write_scores_page(workspace, nights, scores, language, window)}")
