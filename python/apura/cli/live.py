"""`apura night watch`, `rehearse` and `export`."""

import math
import time
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from apura.cli.night import CalibrationOption, Model, ModelOption, PriorOption, settings_from
from apura.cli.options import Language, LanguageOption, current_workspace
from apura.errors import ApuraError
from apura.progress import say

if TYPE_CHECKING:
    from apura.live.session import Session
    from apura.night.settings import Settings

app = typer.Typer()

DEFAULT_PORT = 8765
PortOption = Annotated[int, typer.Option(min=0, max=65535, help="The page's port; 0 is any.")]
HostOption = Annotated[
    str, typer.Option(help="Where the page listens. 0.0.0.0 opens it to phones on your network.")
]
MinutesOption = Annotated[
    float | None, typer.Option(min=0, help="Stop after this long.", show_default="until Ctrl-C")
]
ExitOption = Annotated[
    bool, typer.Option("--exit-when-done", help="Stop once everything is counted.")
]


@app.command()
def watch(
    governor: Annotated[
        str | None, typer.Option(metavar="UF", help="Follow this state's governor instead.")
    ] = None,
    model: ModelOption = Model.CALIBRATED,
    prior: PriorOption = None,
    polls: Annotated[
        Path | None, typer.Option(exists=True, help="Take the prior from this polls.csv.")
    ] = None,
    calibration: CalibrationOption = None,
    abroad: Annotated[
        tuple[Path, Path] | None,
        typer.Option(
            exists=True,
            dir_okay=False,
            metavar="ROUND1 RUNOFF",
            help="Two files of votes abroad by country, read again at each update.",
        ),
    ] = None,
    states_only: Annotated[
        bool, typer.Option("--states-only", help="Read no municipal, zone or section file.")
    ] = False,
    url: Annotated[
        str | None,
        typer.Option(help="Another feed, which counts as a rehearsal.", show_default="TSE's"),
    ] = None,
    language: LanguageOption = Language.EN,
    port: PortOption = DEFAULT_PORT,
    host: HostOption = "127.0.0.1",
    minutes: MinutesOption = None,
    exit_when_done: ExitOption = False,
) -> None:
    """Follow a runoff in TSE's live feed, with a page, a terminal view and an archive.

    Shares, the prior included, are those of the finalist with the lower ballot number.
    The same command resumes after any stop.

    Example: apura night watch --prior 49.5 --lang pt
    """
    from apura.live.countries import CountryFiles
    from apura.live.session import follow
    from apura.live.watcher import WatchOptions
    from apura.sources.feed.catalogue import OFFICIAL_URL

    options = WatchOptions(
        _with_polls(settings_from(model, prior, calibration), polls),
        states_only,
        CountryFiles(*abroad) if abroad else None,
    )
    session = _session(language, host, port, minutes, exit_when_done)
    follow(current_workspace(), OFFICIAL_URL if url is None else url, governor, options, session)


@app.command()
def rehearse(
    folder: Annotated[
        Path | None, typer.Argument(help="A night folder.", show_default="an invented night")
    ] = None,
    speed: Annotated[float, typer.Option(min=1, max=10_000, help="Times faster than life.")] = 30,
    faults: Annotated[bool, typer.Option(help="Freeze, corrupt and refuse files at times.")] = True,
    serve_only: Annotated[
        bool, typer.Option("--serve-only", help="Only serve the feed, for `watch --url`.")
    ] = False,
    model: ModelOption = Model.CALIBRATED,
    prior: PriorOption = None,
    calibration: CalibrationOption = None,
    language: LanguageOption = Language.EN,
    port: PortOption = DEFAULT_PORT + 1,
    host: HostOption = "127.0.0.1",
    minutes: MinutesOption = None,
    exit_when_done: ExitOption = False,
) -> None:
    """Serve a night on this computer as TSE would, faults included, and watch it.

    Example: apura night rehearse --speed 60
    """
    from apura.live.rehearsal.feed import rehearsal_feed
    from apura.live.rehearsal.server import rehearsing
    from apura.live.session import follow
    from apura.live.watcher import WatchOptions

    feed = rehearsal_feed(folder, current_workspace())
    governor = feed.states[0] if len(feed.states) == 1 else None
    settings = settings_from(model, prior, calibration)
    if prior is None:
        settings = replace(settings, prior_pct=feed.night.prior_pct)
    session = _session(language, host, port, minutes, exit_when_done)
    with rehearsing(feed, speed, faults, port if serve_only else 0) as url:
        say(f"The count will take {(feed.end - feed.start).total_seconds() / speed / 60:.1f} min.")
        if not serve_only:
            options = WatchOptions(settings, first_round=feed.night.contest.baseline)
            follow(current_workspace(), url, governor, options, session)
            return
        given = {
            "url": url,
            "governor": governor,
            "model": model.value if model != Model.CALIBRATED else None,
            "prior": settings.prior_pct,
            "calibration": calibration and f'"{calibration}"',
            "lang": language.value if language != Language.EN else None,
        }
        words = (f"--{name} {value}" for name, value in given.items() if value)
        print("apura night watch", *words, flush=True)
        while time.monotonic() < session.deadline:
            time.sleep(0.2)


@app.command()
def export(
    folder: Annotated[Path, typer.Argument(help="The night folder to write: new or empty.")],
    night: Annotated[
        str | None,
        typer.Option(
            help="A night's name, or its archive's folder.",
            show_default="the only real night, or else the latest rehearsal",
        ),
    ] = None,
) -> None:
    """Write a watched night as a night folder, and print the command that replays it.

    Example: apura night export runoff-night
    """
    from apura.live.export import export_night, find_archive

    archive = find_archive(current_workspace(), night)
    say(f"Exporting {archive}")
    for part in export_night(archive, folder):
        say(f"The estimates shown from {part.shown_from} to {part.shown_until} come from:")
        print(part.replay, flush=True)


def _with_polls(settings: "Settings", polls: Path | None) -> "Settings":
    from apura.night.prior import polled_prior

    if polls is None:
        return settings
    if settings.prior_pct is not None:
        raise ApuraError("Give --prior or --polls, not both.")
    return replace(settings, prior_pct=polled_prior(polls))


def _session(
    language: Language, host: str, port: int, minutes: float | None, exit_when_done: bool
) -> "Session":
    from apura.live.session import Session

    deadline = math.inf if minutes is None else time.monotonic() + 60 * minutes
    return Session(language.value, host, port, deadline, exit_when_done)
