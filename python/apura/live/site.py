"""What the watcher serves: the page, and the JSON for other sites."""

import json
from datetime import datetime
from http import HTTPStatus

from apura.live.archive import ESTIMATE
from apura.live.serving import Reply
from apura.night.status import Status
from apura.report.live.page import render
from apura.report.wording import LOCALES
from apura.sources.spellings import BRASILIA

JSON_FORMAT_VERSION = 1
JSON_NAME = "latest.json"


def latest_json(status: Status) -> str:
    """`estimate` is null until there is one. Times carry Brasília's offset."""
    estimate = None
    if latest := status.latest:
        estimate = json.loads(ESTIMATE.dump_json(latest))
        estimate["collected_at"] = _with_offset(latest.collected_at)
        for row, state in zip(estimate["states"], latest.states, strict=True):
            row["data_age_seconds"] = status.age_seconds(state)
            row["fault"] = status.faults.get(state.state)
    document = {
        "format_version": JSON_FORMAT_VERSION,
        "is_rehearsal": status.is_rehearsal,
        "night": status.night,
        "governor_of": status.governor_of,
        "checked_at": status.checked_at and _with_offset(status.checked_at),
        "finalists": [{"number": n, "name": name} for n, name in sorted(status.names.items())],
        "estimate": estimate,
        "notices": status.notices,
        "sources": status.sources,
    }
    return json.dumps(document, ensure_ascii=False, indent=1, allow_nan=False) + "\n"


def _with_offset(moment: datetime) -> str:
    return moment.replace(tzinfo=BRASILIA).isoformat()


class Site:
    """Renders each answer once for each status, however many readers ask for it."""

    def __init__(self, status: Status, language: str) -> None:
        self._languages = {"/": language} | {f"/{each}": each for each in LOCALES}
        self.show(status)

    def show(self, status: Status) -> None:
        self._current: tuple[Status, dict[str, Reply]] = status, {}

    def respond(self, path: str) -> Reply:
        status, replies = self._current
        if path not in replies:
            if path == f"/{JSON_NAME}":
                replies[path] = Reply(latest_json(status).encode())
            elif path in self._languages:
                html = render(status, self._languages[path])
                replies[path] = Reply(html.encode(), "text/html; charset=utf-8")
            else:
                return Reply(b"Not found", "text/plain", HTTPStatus.NOT_FOUND)
        return replies[path]
