"""`apura night watch`, `rehearse`, `export` and `verify`."""

import math
import time
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from apura.cli.night import CalibrationOption, NowcastModel, PriorOption, SetOption, settings_from
from apura.cli.options import Format, FormatOption, Language, LanguageOption, current_workspace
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
ModelsOption = Annotated[
    list[NowcastModel] | None,
    typer.Option(
        case_sensitive=False,
        help="The nowcast model. Repeat it to show others beside the first.",
        show_default="calibrated",
    ),
]
RoundOption = Annotated[
    int | None,
    typer.Option(
        "--round", min=1, max=2, help="1 or 2.", show_default="the one that is next or under way"
    ),
]
KeysOption = Annotated[
    list[Path] | None,
    typer.Option(
        "--key", exists=True, dir_okay=False, help="Also trust this public key, a JWK file."
    ),
]
NightOption = Annotated[
    str | None,
    typer.Option(
        help="A night's name, or its archive's folder.",
        show_default="the only real night, or else the latest rehearsal",
    ),
]
ExitOption = Annotated[
    bool, typer.Option("--exit-when-done", help="Stop once everything is counted.")
]


@app.command()
def watch(
    governor: Annotated[
        str | None, typer.Option(metavar="UF", help="Follow this state's governor instead.")
    ] = None,
    round_: RoundOption = None,
    model: ModelsOption = None,
    prior: PriorOption = None,
    polls: Annotated[
        Path | None, typer.Option(exists=True, help="Take the prior from this polls.csv.")
    ] = None,
    calibration: CalibrationOption = None,
    changes: SetOption = None,
    previous: Annotated[
        Path | None,
        typer.Option(
            exists=True,
            dir_okay=False,
            help="A first round's baseline: the last election, as a previous.csv.",
            show_default="the warehouse's",
        ),
    ] = None,
    keys: KeysOption = None,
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
    """Follow a race in TSE's live feed, with a page, a terminal view and an archive.

    A prior that names nobody is that of the finalist with the lower ballot number.
    The same command resumes after any stop.

    Example: apura night watch --prior 13=49.5 --lang pt
    """
    from apura.live.countries import CountryFiles
    from apura.live.session import follow
    from apura.live.watcher import WatchOptions
    from apura.night.folder import read_baseline
    from apura.sources.feed.catalogue import OFFICIAL_URL, Wanted
    from apura.sources.feed.signatures import read_key

    first, *compared = _models(model)
    options = WatchOptions(
        _with_polls(settings_from(first, prior, calibration, changes), polls),
        states_only,
        CountryFiles(*abroad) if abroad else None,
        read_baseline(previous, []) if previous else None,
        compared,
        [read_key(path) for path in keys or ()],
    )
    session = _session(language, host, port, minutes, exit_when_done)
    wanted = Wanted.of(governor, round_ or (1 if previous else None))
    follow(current_workspace(), OFFICIAL_URL if url is None else url, wanted, options, session)


@app.command()
def rehearse(
    folder: Annotated[
        Path | None, typer.Argument(help="A night folder.", show_default="an invented night")
    ] = None,
    governor: Annotated[
        str | None, typer.Option(metavar="UF", help="Invent this state's race for governor.")
    ] = None,
    round_: Annotated[
        int | None,
        typer.Option("--round", min=1, max=2, help="Invent this round.", show_default="2"),
    ] = None,
    speed: Annotated[float, typer.Option(min=1, max=10_000, help="Times faster than life.")] = 30,
    faults: Annotated[bool, typer.Option(help="Freeze, corrupt and refuse files at times.")] = True,
    serve_only: Annotated[
        bool, typer.Option("--serve-only", help="Only serve the feed, for `watch --url`.")
    ] = False,
    model: ModelsOption = None,
    prior: PriorOption = None,
    calibration: CalibrationOption = None,
    changes: SetOption = None,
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
    from apura.night.prior import check_prior, format_prior
    from apura.sources.feed.catalogue import Wanted

    if folder and (governor or round_):
        raise ApuraError("A folder has its own race. Leave out --governor and --round.")
    feed = rehearsal_feed(folder, current_workspace(), Wanted.of(governor, round_))
    contest, models = feed.night.contest, _models(model)
    settings = settings_from(models[0], prior, calibration, changes)
    if prior is None:
        settings = replace(settings, prior_pct=feed.night.prior_pct)
    check_prior(contest, settings.prior_pct)
    wanted = Wanted(contest.race.office, contest.race.area, contest.round)
    session = _session(language, host, port, minutes, exit_when_done)
    with rehearsing(feed, speed, faults, port if serve_only else 0) as url:
        say(f"The count will take {(feed.end - feed.start).total_seconds() / speed / 60:.1f} min.")
        if not serve_only:
            options = WatchOptions(settings, baseline=contest.baseline, compared=models[1:])
            follow(current_workspace(), url, wanted, options, session)
            return
        previous = folder / "previous.csv" if folder and not contest.is_runoff else None
        given = [
            ("url", url),
            ("governor", None if wanted.office.is_national else wanted.area),
            *(("model", name) for name in model or ()),
            ("prior", settings.prior_pct and format_prior(settings.prior_pct)),
            *(("set", f"{name}={value!r}") for name, value in settings.changes),
            ("previous", previous and previous.exists() and f'"{previous}"'),
            ("calibration", calibration and f'"{calibration}"'),
            ("lang", language.value if language != Language.EN else None),
        ]
        words = (f"--{name} {value}" for name, value in given if value)
        print("apura night watch", *words, flush=True)
        while time.monotonic() < session.deadline:
            time.sleep(0.2)


@app.command()
def export(
    folder: Annotated[Path, typer.Argument(help="The night folder to write: new or empty.")],
    night: NightOption = None,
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


@app.command()
def verify(
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            exists=True, dir_okay=False, help="Saved .jws files.", show_default="an archive"
        ),
    ] = None,
    night: NightOption = None,
    keys: KeysOption = None,
    output: FormatOption = Format.TABLE,
) -> None:
    """Check TSE's signature on every file of a watched night. It fails if an altered one was used.

    The table counts the files; CSV and JSON list them.
    Example: apura night verify --night 2026-president-6258
    """
    from apura.cli.output import print_frame
    from apura.live.export import find_archive
    from apura.live.verify import failures, verify_archive, verify_files
    from apura.sources.feed.signatures import read_key

    trusted = [read_key(path) for path in keys or ()]
    if files:
        rows = verify_files(files, trusted)
    else:
        rows = verify_archive(find_archive(current_workspace(), night), trusted)
    counts = rows.value_counts(["signature", "was_used"]).reset_index(name="files")
    shown = rows[["path", "signature"]] if files else counts if output is Format.TABLE else rows
    print_frame(shown, output)
    if failed := failures(rows):
        raise ApuraError(f"Altered or broken ({len(failed)}): {', '.join(failed[:10])}.")


def _models(chosen: list[NowcastModel] | None) -> list[str]:
    return [str(name) for name in dict.fromkeys(chosen or [NowcastModel.CALIBRATED])]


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
