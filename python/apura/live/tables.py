"""Keeping a night queryable in SQL while it runs."""

import time
from collections.abc import Sequence
from itertools import chain
from queue import SimpleQueue
from threading import Event, Thread

import duckdb
import pandas as pd

from apura.errors import ApuraError
from apura.night.contest import Snapshot
from apura.night.estimate import Estimate
from apura.night.store import candidate_frame, national_frame, state_frame
from apura.warehouse import results
from apura.warehouse.workspace import Workspace

_Update = tuple[results.Run, Snapshot, Estimate, Sequence[Estimate]]

KEY = ("night", "collected_at")
# A save copies the warehouse, so a large one is saved less often.
REST_PER_SECOND_OF_SAVING = 4


class LiveTables:
    """Saves only the new rows, in a thread of its own so that no update waits for a save."""

    def __init__(self, workspace: Workspace, night: str, every_seconds: float) -> None:
        self._workspace, self._night, self._every_seconds = workspace, night, every_seconds
        self._queue: SimpleQueue[_Update] = SimpleQueue()
        self._unsaved: list[_Update] = []
        self._closing = Event()
        self.error: str | None = None
        self._thread = Thread(target=self._keep_saving, daemon=True)
        self._thread.start()

    def add(
        self,
        run: results.Run,
        snapshot: Snapshot,
        estimate: Estimate,
        compared: Sequence[Estimate] = (),
    ) -> None:
        self._queue.put((run, snapshot, estimate, compared))

    def close(self) -> None:
        self._closing.set()
        self._thread.join()

    def _keep_saving(self) -> None:
        rest = 0.2
        while not self._closing.wait(rest):
            started = time.monotonic()
            rest = self._every_seconds if self._save() else 0.2
            rest = max(rest, REST_PER_SECOND_OF_SAVING * (time.monotonic() - started))
        self._save()

    def _save(self) -> bool:
        self._unsaved += (self._queue.get() for _ in range(self._queue.qsize()))
        if not self._unsaved:
            return False
        runs, snapshots, estimates, compared = zip(*self._unsaved, strict=True)
        frames = {
            "live_estimates": national_frame(estimates),
            "live_state_estimates": state_frame(estimates),
            "live_counts": pd.concat(map(_counts, snapshots, estimates), ignore_index=True),
        }
        if others := list(chain(*compared)):
            frames["live_compared_estimates"] = national_frame(others)
        if named := [each for each in (*estimates, *others) if each.candidates]:
            frames["live_candidate_estimates"] = candidate_frame(named)
        tables: Sequence[results.ResultTable] = [
            results.ResultTable(name, KEY, rows.assign(night=self._night))
            for name, rows in frames.items()
        ]
        try:
            results.save(self._workspace, runs[-1], tables, wait=False)
        except (ApuraError, OSError, duckdb.Error) as error:
            self.error = str(error)
        else:
            self._unsaved, self.error = [], None
        return True


def _counts(snapshot: Snapshot, estimate: Estimate) -> pd.DataFrame:
    names = {
        f"votes_{estimate.first_number}": "first_votes",
        f"votes_{estimate.second_number}": "second_votes",
    }
    counts = snapshot.counts.rename(columns=names).assign(collected_at=snapshot.collected_at)
    return counts.drop(columns=counts.filter(regex=r"^(votes|annulled)_").columns)
