"""The watcher against a local feed: how fresh the states stay, and what a long night costs.

python -m benchmarks.live [--municipalities 557 5570] [--seconds 40]
"""

import argparse
import math
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path

from apura.demo.geography import Size
from apura.live.archive import Archive
from apura.live.export import find_archive
from apura.live.rehearsal.feed import NightFeed
from apura.live.rehearsal.invented import invent_night
from apura.live.rehearsal.server import rehearsing
from apura.live.site import latest_json
from apura.live.tables import LiveTables
from apura.night.nowcast import Nowcast
from apura.night.settings import Settings
from apura.night.status import Status
from apura.report.live.page import render
from apura.warehouse.results import Run
from apura.warehouse.workspace import Workspace
from benchmarks.harness import APURA, measure

DAY = date(2030, 10, 27)
SECTIONS_PER_MUNICIPALITY = 10
SAVES, UPDATES_PER_SAVE = 60, 24


def watch_row(municipalities: int, seconds: float, home: Path) -> str:
    """A whole night in `seconds`, from an empty workspace, so the first round is read too."""
    size = Size(municipalities, SECTIONS_PER_MUNICIPALITY * municipalities)
    feed = NightFeed(invent_night(DAY, size))
    speed, env = (feed.end - feed.start).total_seconds() / seconds, {"APURA_HOME": str(home)}
    with rehearsing(feed, speed, has_faults=False) as url:
        command = [*APURA, "night", "watch", "--url", url, "--port", "0", "--minutes"]
        watched = measure([*command, str(seconds / 60)], env)
    exported = measure([*APURA, "night", "export", home / "night"], env)
    with closing(Archive(find_archive(Workspace(home), None))) as archive:
        times = [estimate.collected_at for _, estimate in archive.estimates()]
        megabytes = archive.path.stat().st_size / 1e6
    gaps = [(after - before).total_seconds() / speed for before, after in pairwise(times)]
    return (
        f"| {municipalities:,} | {len(times)} | {statistics.median(gaps):.1f} | {max(gaps):.1f} "
        f"| {watched.cpu_seconds:.1f} | {watched.peak_mb:.0f} | {megabytes:.0f} "
        f"| {exported.seconds:.1f} |"
    )


def long_night_rows(home: Path) -> Iterator[str]:
    """Eight hours of updates every 20 seconds: the cost of showing and saving the latest."""
    night = invent_night(DAY)
    snapshot = list(night.snapshots())[90]
    estimate, history = Nowcast(night.contest, Settings()).update(snapshot), []
    render(Status("night", night.contest.race, [estimate], {}), "en")
    for save in range(1, SAVES + 1):
        started = time.process_time()
        with closing(LiveTables(Workspace(home), "night", math.inf)) as tables:
            for _ in range(UPDATES_PER_SAVE):
                moment = snapshot.collected_at + len(history) * timedelta(seconds=20)
                history.append(replace(estimate, collected_at=moment))
                tables.add(Run("night watch"), replace(snapshot, collected_at=moment), history[-1])
        saved, status = time.process_time(), Status("night", night.contest.race, tuple(history), {})
        render(status, "en"), latest_json(status)
        if save in (SAVES // 10, SAVES // 2, SAVES):
            shown = time.process_time() - saved
            yield f"| {len(history):,} | {1000 * shown:.0f} | {1000 * (saved - started):.0f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--municipalities", type=int, nargs="+", default=[557, 5570])
    parser.add_argument("--seconds", type=float, default=40)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        print(
            "| Municipalities | Updates | Median gap between them, s (2 is on time) | Longest, s "
            "| CPU, s | Peak MB | Archive MB | Export, s |\n" + "|--:" * 8 + "|"
        )
        for count in arguments.municipalities:
            print(watch_row(count, arguments.seconds, Path(folder) / str(count)), flush=True)
        print("\n| Updates so far | Page and JSON, CPU ms | SQL save, CPU ms |\n|--:|--:|--:|")
        print(*long_night_rows(Path(folder) / "long"), sep="\n")


if __name__ == "__main__":
    main()
