"""The demo: every part of apura, offline, on invented elections in a workspace of its own."""

import shutil
from dataclasses import replace
from pathlib import Path

from apura import pipeline
from apura.audit.protocol.freeze import freeze
from apura.audit.validation import run_validation
from apura.demo.generate import YEARS, generate, mark_as_invented
from apura.demo.votes import CANDIDATES
from apura.errors import ApuraError
from apura.night.folder import read_night, write_night
from apura.night.replay import run_replay
from apura.night.settings import Settings
from apura.night.simulate import find_returns, simulate_night
from apura.progress import say, step
from apura.races import Office
from apura.report.live.page import write_replay_page
from apura.sources.fetch import fetch
from apura.warehouse.build import build
from apura.warehouse.scope import resolve_scope
from apura.warehouse.workspace import Workspace

NIGHT_UPDATES = 40


def run_demo(home: Path, language: str = "en") -> list[Path]:
    """Returns the paths of the audit's page and of the election night's."""
    workspace = _claim(home)
    with workspace.writing():
        source = workspace.home / "source"
        with step("Inventing five elections"):
            planted = generate(source).planted
        pages = [
            _audit(workspace, source, planted["state"].iloc[0], language),
            _night(workspace, language),
        ]
    is_place = planted["place_number"].notna()
    names = planted["municipality_name"].mask(
        is_place, "a polling place of " + planted["municipality_name"]
    )
    say(f"For the audit to find, votes were moved in {', '.join(names)}.")
    return pages


def _audit(workspace: Workspace, source: Path, state: str, language: str) -> Path:
    fetch(workspace.home, source, (), places=True, office=Office.GOVERNOR)
    build(workspace, only_if_changed=True)
    # As in a real audit, the plan is frozen after the build and before any outcome is shown.
    if not any(workspace.protocols.glob("*.json")):
        freeze(workspace, state=state)
    run_validation(workspace, resolve_scope(workspace, None, state), trials=1)
    return pipeline.run(workspace, source, state, places=True, language=language)


def _night(workspace: Workspace, language: str) -> Path:
    folder = workspace.home / "invented-night"
    with step("Simulating and replaying the runoff's count"):
        shutil.rmtree(folder, ignore_errors=True)
        returns = find_returns(workspace, YEARS[-1])
        write_night(simulate_night(returns, "mixed", updates=NIGHT_UPDATES), folder)
        night = read_night(folder)
        estimates = run_replay(workspace, night, Settings())
    page = workspace.reports / f"night-{language}.html"
    return write_replay_page(page, replace(night, names=CANDIDATES), estimates, language, True)


def _claim(home: Path) -> Workspace:
    """Take only an empty folder or an earlier demo, so that invented and real data never mix."""
    workspace = Workspace(home)
    if not workspace.is_demo:
        if workspace.home.exists() and any(workspace.home.iterdir()):
            raise ApuraError(
                f"{workspace.home} has files in it, and the demo's invented data must stay apart "
                "from them. Give --home a new or empty folder."
            )
        mark_as_invented(workspace.home)
    return workspace
