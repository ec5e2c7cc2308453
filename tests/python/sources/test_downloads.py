import hashlib
import json
import math
import random
import re
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import product
from urllib.parse import parse_qs, urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from apura.errors import ApuraError
from apura.races import Office
from apura.sources import http, ibge_api, manifest, set_aside
from apura.sources.fetch import fetch
from sources.invented import (
    REFUSAL,
    TURNOUT,
    aggregate,
    both_offices,
    boundaries,
    profile,
    section,
    tse_csv,
    turnout_zip,
    zipped,
    zone,
)

PATH = f"/odsele/detalhe_votacao_munzona/{TURNOUT}.zip"
BULK = {f"{TURNOUT}_SP.csv": random.Random(0).randbytes(300_000)}
ZONES = [zone(NR_ZONA=n, NM_MUNICIPIO=random.Random(n).randbytes(40).hex()) for n in range(300)]
ARCHIVE = zipped({**BULK, f"{TURNOUT}_BR.csv": tse_csv(*ZONES), "leiame.pdf": b"%PDF"})
MUNICIPALITIES = 5571


class Handler(BaseHTTPRequestHandler):
    """TSE's CDN and IBGE's API, with the faults reported of them."""

    def do_GET(self):
        site = self.server
        wanted = re.fullmatch(r"bytes=(\d+)-(\d+)", self.headers.get("Range", ""))
        site.requests.append(self.path)
        site.before(self)
        if site.statuses.get(self.path):
            return self.reply(site.statuses[self.path].pop(0), REFUSAL, {"Retry-After": "0"})
        if "/agregados/" in self.path:
            return self.reply(*self.aggregates())
        content = site.files.get(urlsplit(self.path).path)
        if content is None:
            return self.reply(404, REFUSAL)
        validators = site.validators(content)
        if self.headers.get("If-None-Match", "") == validators.get("ETag"):
            return self.reply(304, b"")
        if wanted and site.ranges == "refused":
            return self.reply(403, REFUSAL)
        if wanted and site.ranges == "allowed":
            start, last = int(wanted[1]), min(int(wanted[2]), len(content) - 1)
            validators["Content-Range"] = f"bytes {start}-{last}/{len(content)}"
            return self.reply(206, content[start : last + 1], validators)
        return self.reply(200, content, validators)

    def aggregates(self):
        url = urlsplit(self.path)
        table, year = re.search(r"agregados/(\d+)/periodos/?(\d*)", url.path).groups()
        if int(table) not in self.server.periods:
            return 404, b""
        if not year:
            periods = self.server.periods[int(table)].items()
            return 200, json.dumps(
                [{"id": str(y), "modificacao": on} for y, on in periods]
            ).encode()
        asked = re.findall(r"(\d+)\[([\d,]+)\]", parse_qs(url.query).get("classificacao", [""])[0])
        cells = list(product(*([(key, c) for c in listed.split(",")] for key, listed in asked)))
        if len(cells) * MUNICIPALITIES > 50_000:
            return 400, b"Quantidade de valores solicitados excedeu o limite"
        replies = [aggregate({3300100: self.server.value}, cell, year) for cell in cells]
        return 200, json.dumps([json.loads(reply)[0] for reply in replies]).encode()

    def reply(self, status, body, headers=None):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.server.cuts and len(body) > 1000:
            body = body[: self.server.cuts.pop(0)]
        self.server.bytes_sent += len(body)
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def site(monkeypatch, desk):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.periods, server.value = {PATH: ARCHIVE}, {}, "7"
        server.ranges, server.statuses, server.cuts = "allowed", {}, []
        server.requests, server.bytes_sent, server.before = [], 0, lambda request: None
        server.validators = lambda content: {"ETag": f'"{hashlib.sha1(content).hexdigest()}"'}
        server.fetch = lambda years=(2022,), **options: fetch(desk.home, None, years, **options)
        for name in ("APURA_TSE_URL", "APURA_IBGE_URL"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.setattr(http, "FIRST_WAIT_SECONDS", 0)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def test_only_the_presidents_member_is_downloaded(site, desk):
    site.fetch()
    (original,) = desk.originals
    assert site.bytes_sent < len(ARCHIVE) / 10
    assert desk.rows("count(*)") == [(len(ZONES),)]
    assert original.etag == site.validators(ARCHIVE)["ETag"]
    assert original.member_sha256 == hashlib.sha256(tse_csv(*ZONES)).hexdigest()
    assert original.url.endswith(PATH) and original.is_member_only
    with zipfile.ZipFile(desk.home / original.path) as stored:
        assert [stored.read(name) for name in stored.namelist()] == [tse_csv(*ZONES)]
    assert not list(desk.home.glob("cache/downloads/*"))


@pytest.mark.parametrize("ranges", ["allowed", "ignored", "refused"])
def test_an_unchanged_file_is_not_downloaded_again(site, desk, ranges):
    site.ranges = ranges
    site.fetch()
    assert desk.originals[0].size_bytes < len(ARCHIVE) / 10
    site.bytes_sent, before = 0, desk.snapshot()
    site.fetch()
    assert site.bytes_sent < 2000
    assert desk.snapshot() == before
    assert desk.rows("count(*)") == [(len(ZONES),)]


def test_a_server_with_dates_and_no_etag(site, desk):
    site.validators = lambda content: {"Last-Modified": "Tue, 01 Nov 2022 13:00:00 GMT"}
    site.fetch()
    site.requests.clear()
    site.fetch()
    assert site.requests.count(PATH) == 1
    assert desk.originals[0].etag is None


def test_whole_archives_on_request_are_not_a_change_of_data(site, desk):
    site.fetch()
    site.fetch(keep_archives=True)
    site.fetch()
    member, whole = desk.originals
    assert (desk.home / whole.path).read_bytes() == ARCHIVE
    assert member.is_current and whole.same_rows_as == member.sha256
    site.bytes_sent = 0
    site.fetch(keep_archives=True)
    assert site.bytes_sent < 2000
    assert desk.rows("count(*)") == [(len(ZONES),)]


def test_a_zip_with_members_by_state_is_kept_whole(site, desk):
    members = {f"perfil_eleitorado_2022_{uf}.csv": tse_csv(profile(uf, 1)) for uf in ("RJ", "SP")}
    site.files["/odsele/perfil_eleitorado/perfil_eleitorado_2022.zip"] = zipped(members)
    site.fetch()
    assert desk.rows("sg_uf", "perfil_eleitorado") == [("RJ",), ("SP",)]


def test_the_agent_is_a_conventional_one(site):
    agents = set()
    site.before = lambda request: agents.add(request.headers["User-Agent"])
    site.fetch()
    [agent] = agents
    assert re.fullmatch(r"Mozilla/5\.0 \(compatible; apura/[\d.]+\)", agent)


def test_one_states_governors_are_downloaded_alone(site, desk):
    site.files[PATH] = zipped(both_offices() | BULK)
    site.fetch()
    site.fetch(office=Office.GOVERNOR, state="RJ")
    assert site.bytes_sent < len(ARCHIVE) / 10
    assert desk.rows("sg_uf, cd_cargo", f"governor_{TURNOUT[:-5]}") == [("RJ", 3)]
    site.requests.clear()
    site.fetch(office=Office.GOVERNOR, state="RJ")
    assert site.requests.count(PATH) == 1


@pytest.mark.parametrize("ranges", ["allowed", "refused"])
def test_every_state_comes_with_one_download_and_sections_only_for_runoffs(site, desk, ranges):
    runoff = {f"{TURNOUT}_SP.csv": tse_csv(zone(SG_UF="SP", CD_CARGO=3, NR_TURNO=2))}
    site.files[PATH] = zipped(both_offices() | runoff | {"leiame.pdf": BULK[f"{TURNOUT}_SP.csv"]})
    for name, rows in both_offices("votacao_secao_2022", section).items():
        site.files[f"/odsele/votacao_secao/{name[:-4]}.zip"] = zipped({name: rows})
    site.ranges = ranges
    site.fetch(office=Office.GOVERNOR, places=True)
    assert site.bytes_sent < len(site.files[PATH]) * (0.1 if ranges == "allowed" else 1.1)
    assert desk.rows("sg_uf", f"governor_{TURNOUT[:-5]}") == [("RJ",), ("SP",)]
    assert desk.rows("sg_uf", "governor_votacao_secao") == [("SP",)]


def test_earlier_years_bring_every_states_governors(site, desk):
    for year in 2018, 2022:
        name = f"{TURNOUT[:-5]}_{year}"
        site.files[PATH.replace(TURNOUT, name)] = zipped(both_offices(name, ANO_ELEICAO=year))
    site.fetch([2018, 2022], office=Office.GOVERNOR, state="sp")
    staged = desk.rows("ano_eleicao, sg_uf", f"governor_{TURNOUT[:-5]}")
    assert staged == [(2018, "RJ"), (2018, "SP"), (2022, "SP")]


def test_supplementary_elections_come_from_the_last_municipal_year(site, desk):
    rows = [zone(ANO_ELEICAO=2020, CD_CARGO=11, CD_TIPO_ELEICAO=kind) for kind in (1, 2)]
    member = {f"{TURNOUT[:-5]}_2020_BRASIL.csv": tse_csv(*rows)}
    site.files[PATH.replace("2022", "2020")] = zipped(member)
    site.fetch()
    assert desk.rows("distinct ano_eleicao, cd_tipo_eleicao") == [(2020, 1), (2022, 2)]


def test_a_run_goes_on_without_an_optional_file_that_is_refused(site, desk):
    path = "/odsele/perfil_eleitorado/perfil_eleitorado_2022.zip"
    site.statuses[path] = [403, 403]
    site.fetch(go_on=True)
    [file] = set_aside.load(desk.home)
    assert (file.file_name, file.cause) == ("perfil_eleitorado_2022.zip", "not_downloaded")
    site.fetch()
    assert set_aside.load(desk.home) == []


def test_a_cache_that_serves_an_older_zip_changes_nothing(site, desk):
    site.fetch()
    site.files[PATH] = turnout_zip(zone(DT_GERACAO="31/10/2022"))
    site.fetch()
    assert desk.rows("count(*)") == [(len(ZONES),)]


def test_a_file_replaced_at_the_same_url(site, desk):
    site.fetch()
    site.files[PATH] = turnout_zip(*ZONES)
    site.fetch()
    assert len(desk.originals) == 1, "only other offices' members changed"
    site.files[PATH] = turnout_zip(zone(QT_APTOS=5))
    site.fetch()
    first, second = desk.originals
    assert (first.is_current, second.replaces_sha256) == (False, first.sha256)
    assert desk.rows() == [(5,)]
    manifest.verify(desk.home)


def test_a_file_replaced_in_mid_download_is_not_spliced(site, desk):
    def replace_after_first_cut(_):
        if not site.cuts:
            site.files[PATH] = turnout_zip(*ZONES[:200], others=BULK)

    site.cuts, site.before = [5000], replace_after_first_cut
    site.fetch()
    assert desk.rows("count(*)") == [(200,)]


def test_dropped_connections_resume_within_and_across_fetches(site, desk):
    site.cuts = [10_000] * 8 + [0] * (http.ATTEMPTS + 1)
    with pytest.raises(ApuraError, match=f"{TURNOUT}.zip failed 5 times"):
        site.fetch(keep_archives=True)
    assert desk.originals == []
    site.fetch(keep_archives=True)
    assert site.bytes_sent < len(ARCHIVE) + 2000
    assert (desk.home / desk.originals[0].path).read_bytes() == ARCHIVE


def test_a_busy_server_is_tried_again(site, desk):
    site.statuses[PATH] = [503, 429]
    site.fetch()
    assert desk.rows("count(*)") == [(len(ZONES),)]


@pytest.mark.parametrize("status", [200, 403, 206])
@pytest.mark.parametrize("path", [PATH, "/v3/agregados/4709/periodos"])
def test_a_refusal_page_says_how_to_fetch_by_hand(site, desk, path, status):
    site.statuses[path] = [status] * 2
    with pytest.raises(ApuraError, match=f"{path}.*by hand.*--source"):
        site.fetch()
    assert not [original for original in desk.originals if original.url.endswith(path)]
    assert not list(desk.home.glob("cache/downloads/*"))


def test_a_truncated_zip_on_the_server_is_named_by_its_url(site):
    site.files[PATH] = ARCHIVE[:-50]
    with pytest.raises(ApuraError, match=f"^http.*{PATH} is a truncated"):
        site.fetch(keep_archives=True)


def test_a_year_that_is_not_published(site):
    site.files.clear()
    with pytest.raises(ApuraError, match="no results for 2022"):
        site.fetch()


def test_a_silent_server_is_given_up_after_one_file(site):
    site.before = lambda request: request.connection.shutdown(2)
    site.handle_error = lambda *_: None
    with pytest.raises(ApuraError, match="failed 5 times"):
        site.fetch()
    assert len(site.requests) == 2 * http.ATTEMPTS


def test_a_large_table_is_split_and_fetched_again_only_when_modified(site, desk, monkeypatch):
    by_age = ibge_api.Aggregate(9514, 93, {2: [6794], 287: list(range(22))})
    monkeypatch.setattr(ibge_api, "AGGREGATES", [*ibge_api.AGGREGATES, by_age])
    site.files["/v3/malhas/paises/BR"] = boundaries(3300100)
    site.periods = {9514: {2022: "22/12/2023"}, 202: {1991: "01/01/2012", 2010: "01/01/0001"}}
    site.fetch()
    assert desk.rows("count(distinct categories), count(*)", "ibge_aggregates") == [(24, 24)]
    assert len(desk.rows("*", "ibge_boundaries")) == 1
    site.value = "8"
    site.fetch()
    assert set(desk.rows("table_id, value", "ibge_aggregates")) == {(202, 8), (9514, 7)}
    site.periods[9514][2022] = "02/01/2027"
    site.fetch()
    assert desk.rows("value", "ibge_aggregates") == [(8,)] * 24


def test_a_table_that_ibge_cannot_serve_is_left_out(site, desk, capsys):
    site.statuses["/v3/agregados/202/periodos"] = [500] * http.ATTEMPTS
    site.periods = {4709: {2022: "22/12/2023"}}
    site.fetch()
    assert "without updating IBGE's table 202" in capsys.readouterr().err
    assert desk.rows("table_id", "ibge_aggregates") == [(4709,)]


@settings(derandomize=True, max_examples=50, deadline=None, database=None)
@given(st.lists(st.integers(1, 12), max_size=3), st.integers(1, 10))
def test_split_requests_cover_each_combination_once(sizes, most):
    categories = {key: list(range(size)) for key, size in enumerate(sizes)}
    batches = ibge_api.split_categories(categories, most)
    assert max(math.prod(map(len, batch.values())) for batch in batches) <= most
    asked = sorted(cell for batch in batches for cell in product(*batch.values()))
    assert asked == list(product(*categories.values()))
