"""The night's page, served live or written once for a replay."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from apura.night.contest import Night
from apura.night.estimate import Estimate
from apura.night.status import Status
from apura.report.live.timeline import charts
from apura.report.live.view import View
from apura.report.page import asset, render_page, write_page
from apura.report.wording import Wording, load_wording


@cache
def live_wording(language: str, is_rehearsal: bool) -> Wording:
    wording = load_wording("live", language)
    banner = {f"demo.{key}": wording(f"rehearsal.{key}") for key in ("title", "banner")}
    return Wording(language, {**wording.catalogue, **banner}) if is_rehearsal else wording


def render(status: Status, language: str, is_demo: bool = False) -> str:
    wording, is_live = live_wording(language, status.is_rehearsal), status.checked_at is not None
    return render_page(
        "live.html",
        wording,
        is_demo=is_demo or status.is_rehearsal,
        scripts=[asset("live.js")] if is_live else [],
        styles=[asset("live.css")],
        may_poll=is_live,
        is_live=is_live,
        status=status,
        view=View(status, wording),
        charts=charts(status.estimates, wording) if status.estimates else {},
    )


def write_replay_page(
    path: Path,
    night: Night,
    estimates: Sequence[Estimate],
    language: str = "en",
    is_demo: bool = False,
) -> Path:
    """The page as it stood after the last of `estimates`, in one file."""
    race = night.contest.race
    governor_of = None if race.office.is_national else race.area
    status = Status(night.name, estimates, night.names, governor_of, sources=night.file_hashes)
    return write_page(path, render(status, language, is_demo or night.is_simulated))
