"""A night's archive: one SQLite file that only grows.

`responses` and `bodies` hold the feed's own bytes, `inputs` the rows that each update gave the
model, `setups` the baseline and settings in force, and `estimates` what was shown. SQLite
makes each addition whole or absent, whenever the process dies or the disk fills.

Format 1 lacks `compared_estimates`, which it gains when a watcher resumes it.
"""

import hashlib
import json
import sqlite3
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from apura.errors import ApuraError, OtherFormatError
from apura.night.estimate import Estimate
from apura.sources.feed.client import Response

ARCHIVE_NAME = "archive.sqlite"
ARCHIVE_FORMAT_VERSION = 2
ACCEPTED = "accepted"
ESTIMATE = TypeAdapter(Estimate)

TABLES = {
    "bodies": "sha256 text primary key, zlib_body blob",
    "responses": "response_id integer primary key, fetched_at text, path text, status integer, "
    "etag text, sha256 text references bodies, outcome text",
    "inputs": "collected_at text primary key, zlib_rows blob",
    "setups": "setup_id integer primary key, code_version text, zlib_files blob",
    "estimates": "collected_at text primary key references inputs, "
    "setup_id integer references setups, estimate text",
    "compared_estimates": "collected_at text references estimates, model text, estimate text",
}


@dataclass(frozen=True)
class NewRows:
    """The rows that are new at one update. All but `abroad` are lists without column names.

    A count is a unit, its file's time, its progress and each candidate's votes. A first round's
    goes on with the valid votes, and any may end with the annulled votes by ballot number.
    """

    collected_at: datetime
    counts: Sequence[Sequence[Any]]
    sections: Sequence[Sequence[Any]]
    abroad: Sequence[Mapping[str, Any]] = ()
    president: Sequence[Sequence[Any]] = ()


class Archive:
    def __init__(self, folder: Path, is_adding: bool = False) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.path = folder / ARCHIVE_NAME
        self._connection = sqlite3.connect(self.path)
        try:
            self._open(is_adding)
        except ApuraError:
            self.close()
            raise
        self._last_seen: dict[str, tuple[str, str]] = {}

    def _open(self, is_adding: bool) -> None:
        ((stored,),) = self._rows("pragma user_version")
        if not 0 <= stored <= ARCHIVE_FORMAT_VERSION:
            raise OtherFormatError(self.path, stored, ARCHIVE_FORMAT_VERSION)
        if not stored or (is_adding and stored < ARCHIVE_FORMAT_VERSION):
            list(self._rows("pragma journal_mode = wal"))
            self._write(*((statement, ()) for statement in _schema()))
        # Responses reach the disk with the next update; they outlive a kill either way.
        self._connection.execute("pragma synchronous = normal")

    def close(self) -> None:
        self._connection.close()

    def add_response(self, response: Response, fetched_at: datetime, outcome: str) -> None:
        """Keep a response unless it repeats the one before it for the same file."""
        path, sha256 = response.request.path, hashlib.sha256(response.body).hexdigest()
        if self._last_seen.get(path) == (sha256, outcome):
            return
        row = str(fetched_at), path, response.status, response.etag, sha256, outcome
        self._write(
            ("insert or ignore into bodies values (?, ?)", (sha256, zlib.compress(response.body))),
            ("insert into responses values (null, ?, ?, ?, ?, ?, ?)", row),
        )
        self._last_seen[path] = sha256, outcome

    def last_accepted(self, *paths: str) -> tuple[str, bytes, str | None] | None:
        """The path, body and ETag of the last good copy of a file that has these names."""
        rows = self._rows(
            "select path, zlib_body, etag from responses join bodies using (sha256) "
            f"where outcome = ? and path in ({', '.join('?' * len(paths))}) "
            "order by response_id desc limit 1",
            (ACCEPTED, *paths),
        )
        return next(((path, zlib.decompress(body), etag) for path, body, etag in list(rows)), None)

    def files(self) -> Iterator[tuple[str, str, str, bytes]]:
        """The path, time, outcome and body of every file that the feed sent."""
        for *about, body in self._rows(
            "select path, fetched_at, outcome, zlib_body from responses join bodies using (sha256) "
            "where status = 200 order by response_id"
        ):
            try:
                yield about[0], about[1], about[2], zlib.decompress(body)
            except zlib.error:
                yield about[0], about[1], about[2], b""

    def last_fetched_at(self) -> datetime:
        rows = list(
            self._rows("select fetched_at from responses order by response_id desc limit 1")
        )
        return datetime.fromisoformat(rows[0][0]) if rows else datetime.min

    def add_inputs(self, inputs: NewRows) -> None:
        rows = {name: value for name, value in vars(inputs).items() if name != "collected_at"}
        self._write(("insert into inputs values (?, ?)", (str(inputs.collected_at), _pack(rows))))
        list(self._rows("pragma wal_checkpoint(passive)"))

    def inputs(self) -> Iterator[NewRows]:
        for moment, rows in self._rows("select * from inputs order by collected_at"):
            yield NewRows(datetime.fromisoformat(moment), **_unpack(rows))

    def add_setup(self, files: Mapping[str, str], code_version: str) -> int:
        """Keep the fixed files of a night folder, by name, unless they are the last ones kept."""
        packed = _pack(files)
        last = list(self._rows("select * from setups order by setup_id desc limit 1"))
        if last and (last[0][1], _unpack(last[0][2])) == (code_version, files):
            return int(last[0][0])
        setup_id = last[0][0] + 1 if last else 1
        self._write(("insert into setups values (?, ?, ?)", (setup_id, code_version, packed)))
        return setup_id

    def setups(self) -> dict[int, dict[str, str]]:
        rows = self._rows("select setup_id, zlib_files from setups order by 1")
        return {setup_id: _unpack(files) for setup_id, files in rows}

    def add_estimate(self, setup_id: int, estimate: Estimate, compared: Sequence[Estimate]) -> None:
        def statement(table: str, key: int | str, each: Estimate) -> tuple[str, Sequence[Any]]:
            row = str(each.collected_at), key, ESTIMATE.dump_json(each).decode()
            return f"insert into {table} values (?, ?, ?)", row

        others = (statement("compared_estimates", each.model, each) for each in compared)
        self._write(statement("estimates", setup_id, estimate), *others)

    def compared_estimates(self) -> dict[datetime, list[Estimate]]:
        """What the other models said at each update. It needs format 2."""
        found = defaultdict(list)
        for moment, _, estimate in self._rows("select * from compared_estimates order by rowid"):
            found[datetime.fromisoformat(moment)].append(ESTIMATE.validate_json(estimate))
        return found

    def estimates(self) -> Iterator[tuple[int, Estimate]]:
        """Each estimate that was shown, after the id of its setup."""
        rows = self._rows("select setup_id, estimate from estimates order by collected_at")
        return ((setup_id, ESTIMATE.validate_json(estimate)) for setup_id, estimate in rows)

    def _rows(self, query: str, values: Sequence[Any] = ()) -> Iterator[Any]:
        try:
            yield from self._connection.execute(query, values)
        except sqlite3.DatabaseError as error:
            raise ApuraError(f"Cannot read the archive {self.path}: {error}.") from error

    def _write(self, *statements: tuple[str, Sequence[Any]]) -> None:
        try:
            with self._connection:
                self._connection.execute("begin immediate")
                for statement, values in statements:
                    self._connection.execute(statement, values)
        except sqlite3.DatabaseError as error:
            raise ApuraError(
                f"Cannot add to the archive {self.path}: {error}. All that it held is intact. "
                "Free some disk space and run the same command to resume."
            ) from error


def _schema() -> Iterator[str]:
    for table, columns in TABLES.items():
        yield f"create table if not exists {table} ({columns})"
        for change in ("update", "delete"):
            yield (
                f"create trigger if not exists no_{change}_{table} before {change} on {table} "
                "begin select raise(abort, 'the archive is append-only'); end"
            )
    yield "create index if not exists responses_by_path on responses (path, outcome)"
    yield f"pragma user_version = {ARCHIVE_FORMAT_VERSION}"


def _pack(value: Any) -> bytes:
    return zlib.compress(json.dumps(value).encode())


def _unpack(packed: bytes) -> Any:
    return json.loads(zlib.decompress(packed))
