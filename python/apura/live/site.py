"""What the watcher serves: the page, and the JSON for other sites."""

import json
import math
import time
from dataclasses import asdict
from datetime import datetime
from http import HTTPStatus
from typing import Any

from apura.live.archive import ESTIMATE
from apura.live.serving import Reply
from apura.night.estimate import Estimate
from apura.night.status import Status
from apura.report.live.page import live_wording, render
from apura.report.live.view import View
from apura.report.wording import LOCALES
from apura.sources.spellings import BRASILIA

JSON_FORMAT_VERSION = 1
JSON_NAME = "latest.json"
# The JSON holds only public counts and estimates, so a page of any site may read it.
CORS = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Headers": "*",
    "Access-Control-Expose-Headers": "ETag",
}
# An open page asks again every three seconds.
LAST_READ_SECONDS = 4


def _with_offset(moment: datetime | None) -> str | None:
    return moment.replace(tzinfo=BRASILIA).isoformat() if moment else None


def _record(estimate: Estimate, view: View) -> dict[str, Any]:
    record = json.loads(ESTIMATE.dump_json(estimate))
    for candidate in record["candidates"]:
        candidate["name"] = view.name(candidate["candidate_number"])
    for row, state in zip(record["states"], estimate.states, strict=True):
        row["data_age_seconds"] = view.status.age_seconds(state)
        row["fault"] = view.status.faults.get(state.state)
    return record | {"collected_at": _with_offset(estimate.collected_at)}


def latest_json(status: Status, language: str = "en") -> str:
    """`estimate` is null until there is one. Times carry Brasília's offset."""
    view, race, call = View(status, live_wording(language)), status.race, status.official
    named = [{"number": number, "name": view.name(number)} for number in view.numbers()]
    sentences = view.notices()
    document = {
        "format_version": JSON_FORMAT_VERSION,
        "is_rehearsal": status.is_rehearsal,
        "night": status.night,
        "race_id": race.race_id,
        "round": status.round,
        "governor_of": None if race.office.is_national else race.area,
        "written_at": _with_offset(status.now),
        "checked_at": _with_offset(status.checked_at),
        "candidates": named,
        "finalists": named if status.round == 2 else [],
        "headline": view.headline()[0],
        "estimate": status.latest and _record(status.latest, view),
        "compared": [_record(estimate, view) for estimate in status.compared],
        "tse": call and asdict(call) | {"generated_at": _with_offset(call.generated_at)},
        "signatures": status.signatures,
        "notices": {
            code: values | {"text": sentences[code]}
            for code, values in status.all_notices().items()
        },
        "sources": status.sources,
    }
    return json.dumps(document, ensure_ascii=False, indent=1, allow_nan=False) + "\n"


class Site:
    """Renders each answer once for each status, however many readers ask for it."""

    def __init__(self, status: Status, language: str) -> None:
        self._languages = {"/": language} | {f"/{each}": each for each in LOCALES}
        self._read_at = -math.inf
        self.show(status)

    def show(self, status: Status) -> None:
        self._current: tuple[Status, dict[str, Reply]] = status, {}

    def wait_for_readers(self) -> None:
        """Before closing, let any page that is open fetch the last status."""
        if time.monotonic() - self._read_at < 2 * LAST_READ_SECONDS:
            time.sleep(LAST_READ_SECONDS)

    def respond(self, path: str) -> Reply:
        self._read_at, (status, replies) = time.monotonic(), self._current
        if path not in replies:
            if path == f"/{JSON_NAME}":
                text = latest_json(status, self._languages["/"])
                replies[path] = Reply(text.encode(), headers=CORS)
            elif path in self._languages:
                html = render(status, self._languages[path])
                replies[path] = Reply(html.encode(), "text/html; charset=utf-8")
            else:
                return Reply(b"Not found", "text/plain", HTTPStatus.NOT_FOUND)
        return replies[path]
