"""The collector on TSE's own files, served from this computer as if it were TSE's host."""

import json
import tarfile
from contextlib import ExitStack, closing
from datetime import datetime, timedelta

import pytest

from apura.live import connection
from apura.live.rehearsal.server import NOT_FOUND
from apura.live.serving import Reply, serving
from apura.live.site import latest_json
from apura.live.verify import verify_archive
from apura.live.watcher import WatchOptions, watching
from apura.night.settings import Settings
from apura.report.live.page import render
from apura.sources.feed.catalogue import CATALOGUE_PATH, Wanted
from apura.sources.feed.clock import RehearsalClock


class Host:
    def __init__(self, folder, workspace, stack):
        self.folder, self.workspace, self.stack, self.files = folder, workspace, stack, {}
        self.clock = RehearsalClock(datetime(2026, 10, 25, 21, 32), 0, speed=0)
        self.url = stack.enter_context(serving(self.respond))
        self.put(CATALOGUE_PATH, "2026/ele-c.2026-10-18.cut.json")

    def respond(self, path):
        return Reply(self.files[path[1:]]) if path[1:] in self.files else NOT_FOUND

    def put(self, path, name, **changes):
        body = (self.folder / name).read_bytes()
        self.files[path] = json.dumps(json.loads(body) | changes).encode() if changes else body

    def places(self, path, state, *municipalities):
        listed = [{"cd": code, "z": ["0001"]} for code in municipalities]
        self.put(path, "2026/mun-e006258-cm.cut.json", abr=[{"cd": state, "mu": listed}])

    def watch(self, wanted):
        self.connection = connection.connect(self.url, wanted, deadline=0)
        self.stack.enter_context(closing(self.connection.client))
        self.connection.client.clock = self.clock
        options = WatchOptions(Settings())
        self.watcher = self.stack.enter_context(watching(self.workspace, self.connection, options))

    def step(self):
        self.clock.start += timedelta(minutes=1)
        self.watcher.read_details(float("inf"))
        self.watcher.update()
        return self.watcher.status()


@pytest.fixture
def host(real_data, workspace, monkeypatch):
    with ExitStack() as stack:
        host = Host(real_data / "feed", workspace, stack)
        monkeypatch.setattr(connection, "OFFICIAL_URL", host.url)
        monkeypatch.setattr(connection, "REQUESTS_PER_SECOND", 1000)
        yield host


def test_a_runoff_from_its_partial_count_to_tses_final_word(host):
    """There is no real state file of the runoff, so the national ones also stand in for one."""
    state = {"tpabr": "uf", "cdabr": "sp"}
    host.places("ele2026/6258/config/mun-e006258-cm.json", "sp")
    final = "2026/br-c0001-e006258-u.final.json"
    host.put("ele2026/6257/dados/sp/sp-c0001-e006257-u.json", final, ele="6257", **state)
    host.watch(Wanted())
    for stage in "partial", "final":
        name = f"2026/br-c0001-e006258-u.{stage}.json"
        host.put("ele2026/6258/dados/br/br-c0001-e006258-u.json", name)
        host.put("ele2026/6258/dados/sp/sp-c0001-e006258-u.json", name, **state)
        shown = json.loads(latest_json(host.step()))
        call = shown["tse"]
        assert (call["outcome"], call["candidates"]) == ("elected", [13])
        assert call["is_final"] == (stage == "final")
    assert (shown["is_rehearsal"], shown["night"]) == (False, "2026-president-6258")
    assert [each["name"] for each in shown["finalists"]] == ["LULA", "FLAVIO BOLSONARO"]
    assert shown["estimate"]["first_votes"] == 64_256_232
    assert shown["estimate"]["decided_winner"] is None
    assert len(shown["notices"]["states_missing"]["states"]) == 26


def test_a_governors_first_round_with_votes_annulled_sub_judice(host):
    host.places("ele2026/6259/config/mun-e006259-cm.json", "pa")
    host.put(
        "ele2026/6259/dados/pa/pa-c0003-e006259-u.json", "2026/pa-c0003-e006259-u.partial.json"
    )
    host.watch(Wanted.of("PA", 1))
    status = host.step()
    official = json.loads(host.files["ele2026/6259/dados/pa/pa-c0003-e006259-u.json"])
    assert (status.race.race_id, status.round) == ("2026-governor-PA", 1)
    assert status.latest.valid_votes == int(official["v"]["vv"])
    assert status.all_notices()["annulled"] == {"candidates": [35]}
    assert "RUTH REIS as annulled, sub judice" in render(status, "en")


def test_a_signed_file_of_the_presidents_first_round_is_verified_and_archived(host):
    host.places("ele2026/6257/config/mun-e006257-cm.json", "zz", "29424")
    host.put(
        "ele2026/6257/dados/zz/zz-c0001-e006257-u.json", "2026/zz-c0001-e006257-u.partial.json"
    )
    city = "zz29424-c0001-e006257-u.jws"
    host.put(f"ele2026/6257/dados/zz/{city}", f"2026/{city}")
    host.watch(Wanted(round=1))
    status = [host.step() for _ in range(2)][-1]
    assert (status.signatures["verified"], len(status.latest.candidates)) == (1, 12)
    rows = verify_archive(host.connection.folder(host.workspace)).set_index("path")
    assert rows["signature"][f"ele2026/6257/dados/zz/{city}"] == "verified"


def test_every_national_file_of_2022_is_taken_in_turn(host):
    with tarfile.open(host.folder / "2022" / "br-r-history.tar.gz") as history:
        files = [json.load(history.extractfile(member)) for member in history if member.isfile()]
    files = [file for file in files if file["t"] == "2"]
    files.sort(key=lambda file: (file["dg"].split("/")[::-1], file["hg"]))
    catalogue = (host.folder / "2022" / "ele-c.TEST-PHASE.json").read_text(encoding="utf-8")
    catalogue = json.loads(catalogue.replace("9577", "544").replace("9578", "545")) | {"f": "O"}
    host.files[CATALOGUE_PATH] = json.dumps(catalogue).encode()
    host.places("ele2022/545/config/mun-e000545-cm.json", "sp")
    path = "ele2022/{0}/dados-simplificados/{1}/{1}-c0001-e000{0}-r.json"
    state = {"tpabr": "uf", "cdabr": "sp"}
    host.put(path.format(544, "sp"), "2022/br-c0001-e000544-r.final.json", **state)
    host.watch(Wanted())
    settled_at = []
    for file in files[::-6][::-1]:
        host.files[path.format(545, "br")] = json.dumps(file).encode()
        host.files[path.format(545, "sp")] = json.dumps(file | state).encode()
        status = host.step()
        assert not any(code.startswith("count_") for code in status.all_notices())
        settled_at += [status.latest.counted_pct] * (status.official.outcome == "elected")
    assert (status.latest.first_votes, status.latest.second_votes) == (60_345_999, 58_206_354)
    assert 98.5 < settled_at[0] < 99.7
