"""The night's page, served live or written once for a replay."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from apura.night.contest import Night, PriorPct
from apura.night.estimate import Estimate
from apura.night.replay import replay
from apura.night.settings import Settings
from apura.night.status import Status
from apura.night.totals import first_round_pct
from apura.report.live.story import Story
from apura.report.live.timeline import Chart, chance_chart, plotted, share_chart
from apura.report.live.view import View
from apura.report.page import asset, render_page, write_page
from apura.report.wording import Wording, load_wording

TERMS_MODEL = "order-term"


@cache
def live_wording(language: str, banner: str | None = None) -> Wording:
    """`banner` is `rehearsal` or `simulated`, which take the place of the demo's."""
    wording = load_wording("live", language)
    own = {f"demo.{key}": wording(f"{banner}.{key}") for key in ("title", "banner") if banner}
    return Wording(language, {**wording.catalogue, **own})


def _charts(view: View) -> dict[str, Any]:
    if not view.status.estimates:
        return {}
    points = plotted(view.status.estimates)
    charts: dict[str, Chart] = {"share": share_chart(points, view.positions(), view.t)}
    chances = [view.plotted_chance(each) for each in points]
    if chances[-1] is not None and view.status.covers_area:
        charts["probability"] = chance_chart(points, chances, view.t)
    return charts | {"ends_at": points[-1]}


def _render(view: View, template: str, is_demo: bool, **context: Any) -> str:
    is_live = view.status.now is not None
    return render_page(
        template,
        view.t,
        is_demo=is_demo,
        scripts=[asset("live.js")] if is_live else [],
        styles=[asset("live.css")],
        may_poll=is_live,
        is_live=is_live,
        status=view.status,
        view=view,
        charts=_charts(view),
        **context,
    )


def render(status: Status, language: str) -> str:
    view = View(status, live_wording(language, "rehearsal"))
    return _render(view, "live.html", status.is_rehearsal)


def write_replay_page(
    path: Path,
    night: Night,
    estimates: Sequence[Estimate],
    language: str = "en",
    is_demo: bool = False,
    prior_pct: PriorPct = None,
) -> Path:
    """The night's story, and the page as it stood after the last of `estimates`, in one file."""
    contest = night.contest
    status = Status(
        night.name,
        contest.race,
        estimates,
        night.names,
        contest.round,
        first_round_pct(contest),
        sources=night.file_hashes,
    )
    view = View(status, live_wording(language, None if is_demo else "simulated"))
    story, terms = Story(night, view), None
    if contest.is_runoff and story.has_states:
        is_own = estimates[-1].model == TERMS_MODEL
        terms = story.terms_chart(
            estimates if is_own else replay(night, Settings(TERMS_MODEL, prior_pct))
        )
    html = _render(view, "replay.html", is_demo or night.is_simulated, story=story, terms=terms)
    return write_page(path, html)
