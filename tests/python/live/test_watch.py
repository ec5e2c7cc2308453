import json
import re
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import pytest

from apura.demo.geography import Size
from apura.errors import ApuraError
from apura.live.archive import ARCHIVE_NAME, Archive
from apura.live.connection import REHEARSAL_KEY, CatalogueChangedError, connect
from apura.live.countries import CountryFiles
from apura.live.export import export_night, find_archive
from apura.live.rehearsal.invented import invent_night
from apura.live.rehearsal.server import NOT_FOUND
from apura.live.serving import Reply
from apura.live.site import latest_json
from apura.live.watcher import WatchOptions, watching
from apura.night.calibration import read_calibration
from apura.night.folder import read_night
from apura.night.nowcast import Nowcast
from apura.night.replay import replay
from apura.night.settings import Settings
from apura.races import Office, Race
from apura.report.live.page import render
from apura.sources.feed.catalogue import Wanted
from apura.sources.feed.clock import RehearsalClock
from apura.sources.feed.files import Unit
from apura.warehouse.database import query
from apura.warehouse.workspace import Workspace


def archived(stage, sql):
    with closing(sqlite3.connect(stage.folder / ARCHIVE_NAME)) as connection:
        return connection.execute(sql).fetchall()


def final_votes(night):
    states = night.counts[night.counts["municipality_id_tse"].isna()]
    return tuple(states.groupby("state")[night.contest.vote_columns].last().sum())


def assert_export_repeats(stage, shown, target):
    replayed = []
    for part in reversed(export_night(stage.folder, target)):
        record = json.loads((part.folder / "settings.json").read_text(encoding="utf-8"))
        calibration = read_calibration(part.folder / "calibration.json")
        settings = Settings(
            record["model"],
            read_night(part.folder).prior_pct,
            calibration,
            tuple(record["changes"].items()),
        )
        estimates = replay(read_night(part.folder), settings)
        replayed += [each for each in estimates if each.collected_at >= part.shown_from]
    assert replayed == list(shown)


def edited(reply, change):
    document = json.loads(reply.body)
    change(document)
    return Reply(json.dumps(document).encode())


def test_a_night_with_every_fault_ends_on_the_result_and_replays_exactly(staged, night, tmp_path):
    stage = staged(night, has_faults=True)
    stage.start(baseline=night.contest.baseline)
    notices, ages = set(), []
    while stage.clock.now() < max(stage.server.starts.values()):
        upcoming = min(at for at in stage.server.starts.values() if at > stage.clock.now())
        gap = (upcoming - stage.clock.now()) / timedelta(minutes=1)
        for minutes in (gap + 0.1, 1, 1) if gap < 8 else (6,):
            status = stage.step(minutes)
            notices |= set(status.all_notices())
            states = status.latest.states if status.latest else ()
            ages += [status.age_seconds(s) for s in states if s.state == stage.server.frozen_state]
    estimates = stage.finish().estimates

    outcomes = {row[0] for row in archived(stage, "select outcome from responses")}
    assert outcomes >= {
        "simulation",
        "stale",
        "backward",
        "unreadable",
        "no_answer",
        "refused",
        "bad_signature",
        "missing",
    }
    assert notices >= {
        "outage",
        "refused",
        "nation_differs",
        "bad_files",
        "bad_signatures",
        "not_started",
        "stale",
        "count_impossible",
        "annulled",
    }
    assert max(age or 0 for age in ages) > 15 * 60
    counted = [each.counted_pct for each in estimates]
    assert counted == sorted(counted)
    for each in estimates:
        truth = stage.feed.count_at(Unit("BR"), each.collected_at)[1]
        assert each.first_votes <= truth.votes[each.first_number]
    first, second = final_votes(night)
    assert (estimates[-1].first_votes, estimates[-1].second_votes) == (first, second)
    assert estimates[-1].share_pct == pytest.approx(100 * first / (first + second))
    assert "sections" in {each.level for each in estimates}
    assert_export_repeats(stage, estimates, tmp_path / "exported night")
    exported = read_night(tmp_path / "exported night")
    assert exported.counts["zone"].notna().any()
    assert len(exported.sections) == len(night.sections)

    stored = query(stage.home, "from results.live_estimates order by collected_at")
    assert stored["share_pct"].tolist() == [each.share_pct for each in estimates]
    assert not stage.workspace.database.exists()
    assert not stage.workspace.nights.exists()


def test_the_feeds_first_round_equals_the_nights_and_states_do_not_wait_for_it(
    stage, night, tmp_path
):
    stage.start()
    early = [stage.step(20, deadline=0) for _ in range(3)]
    assert [len(status.estimates) for status in early] == [1, 2, 3]
    assert early[-1].notices["reading_first_round"]["done"] == 0
    assert not any("900001/dados/rj/rj0" in path for path in stage.requests)
    assert_export_repeats(stage, stage.finish(40).estimates, tmp_path / "night")
    columns = ["electorate", "valid_votes", *night.contest.vote_columns]
    exported, known = (
        each.contest.baseline.groupby(["municipality_id_tse", "zone"])[columns].sum()
        for each in (read_night(tmp_path / "night"), night)
    )
    assert exported.to_numpy().tolist() == known.to_numpy().tolist()


def test_a_stored_first_round_of_another_election_is_not_used(stage, night):
    rows = night.contest.baseline
    stage.start(baseline=rows.assign(votes_61=rows["votes_62"] // 2))
    assert stage.step(1).sources["first_round"] == "feed"
    stage.start(baseline=rows[rows["state"] != "SP"])
    assert stage.step(1).sources["first_round"] == "feed"
    stage.start(baseline=rows)
    assert stage.step(1).sources["first_round"] == "warehouse"


def test_missing_first_round_files_cost_only_their_states_detail(stage, night, tmp_path):
    stage.tamper = lambda path, reply: NOT_FOUND if "900001/dados/sp/sp0" in path else reply
    stage.start()
    status = [stage.step(minutes) for minutes in (30, 2, 2, 2, 2, 2)][-1]
    assert "reading_first_round" not in status.notices
    assert_export_repeats(stage, status.estimates, tmp_path / "night")
    towns = read_night(tmp_path / "night").contest.baseline.groupby("state")["municipality_id_tse"]
    assert (towns.count() > 0).to_dict() == {"MG": True, "RJ": True, "SP": False, "ZZ": True}


def test_a_town_new_since_the_first_round_still_counts_in_its_state(stage, night, tmp_path):
    rows = night.contest.baseline
    codes = rows.loc[rows["state"] == "RJ", "municipality_id_tse"]
    merged = rows["municipality_id_tse"].replace(codes.max(), codes.min())
    stage.start(baseline=rows.assign(municipality_id_tse=merged))
    estimates = stage.finish(50).estimates
    assert estimates[-1].first_votes == final_votes(night)[0]
    assert_export_repeats(stage, estimates, tmp_path / "night")


def test_only_changed_municipalities_are_asked_for(stage, night):
    stage.start(baseline=night.contest.baseline)
    stage.step(0), stage.step(0)
    assert not any("/rj0" in path for path in stage.requests)
    stage.step(200), stage.step(1)
    assert any("/rj0" in path for path in stage.requests)
    stage.requests.clear()
    before = archived(stage, "select count(*) from responses")
    stage.step(5)
    assert len(stage.requests) == len(stage.feed.states) + 1
    assert archived(stage, "select count(*) from responses") == before


@pytest.mark.parametrize("fault", ["no progress files", "slow cache"])
def test_every_municipality_is_read_in_the_end(stage, night, fault, tmp_path):
    def tamper(path, reply):
        if fault == "no progress files":
            return NOT_FOUND if path.endswith("-ab.json") else reply
        early = stage.feed.body(
            path.removeprefix("/oficial/"), stage.feed.start + timedelta(hours=1)
        )
        is_cached = "/rj0" in path and stage.clock.now() < stage.feed.end + timedelta(hours=1)
        return Reply(early) if is_cached and early else reply

    stage.tamper = tamper
    stage.start(baseline=night.contest.baseline)
    for minutes in (1, 180, *[10] * 9):
        stage.step(minutes)
    export_night(stage.folder, tmp_path / "night")
    counts = read_night(tmp_path / "night").counts
    towns = counts[counts["zone"].isna()].groupby("municipality_id_tse")[night.contest.vote_columns]
    assert tuple(towns.last().sum()) == final_votes(night)


def test_a_count_that_stays_lower_is_a_correction(stage, night):
    stage.start(states_only=True)
    before = stage.step(120).latest.counted_pct
    earlier = stage.clock.now() - timedelta(hours=1)

    def retotalled(path, reply):
        body = stage.feed.body(path.removeprefix("/oficial/"), earlier)
        return edited(Reply(body), lambda file: file.update(hg=f"{stage.clock.now():%H:%M:%S}"))

    stage.tamper = retotalled
    held = stage.step(1)
    assert (held.latest.counted_pct, held.faults["RJ"]) == (before, "backward")
    assert stage.step(5).latest.counted_pct < before


def test_a_restart_loses_nothing_and_new_settings_change_only_what_follows(stage, night, tmp_path):
    stage.start()
    shown = [stage.step(25) for _ in range(3)][-1].estimates
    # These are archived but no update has taken them yet.
    stage.clock.start += timedelta(minutes=20)
    stage.watcher.read_details(time.monotonic() + 60)
    stage.start()
    stage.tamper = lambda path, reply: Reply(status=503)
    resumed = stage.step(0).estimates
    assert resumed[:-1] == shown
    assert resumed[-1].counted_pct > shown[-1].counted_pct

    stage.tamper = lambda path, reply: reply
    stage.requests.clear()
    stage.start(settings=Settings("order-term", 52.0, changes=(("b", 1.5),)))
    estimates = stage.finish(50).estimates
    assert not any("/900001/" in path for path in stage.requests)
    assert (estimates[: len(resumed)], estimates[-1].model) == (resumed, "order-term")
    assert_export_repeats(stage, estimates, tmp_path / "night")
    assert len(query(stage.home, "from results.live_estimates")) == len(estimates)


@pytest.mark.parametrize("reply", [Reply(status=503), NOT_FOUND, Reply(b'{"f": "o", "pl')])
def test_a_restart_without_a_catalogue_shows_the_archive_and_goes_on_collecting(stage, reply):
    stage.start(states_only=True)
    shown = stage.step(30)
    stage.tamper = lambda path, good: reply if path.endswith("ele-c.json") else good
    stage.requests.clear()
    stage.start(states_only=True)
    resumed = stage.watcher.status()
    assert (resumed.estimates, resumed.names) == (shown.estimates, shown.names)
    assert (resumed.is_rehearsal, resumed.notices, len(stage.requests)) == (True, {}, 1)
    assert stage.step(30).latest.counted_pct > shown.latest.counted_pct


def test_the_archive_of_another_feed_race_or_day_is_not_resumed(stage, monkeypatch):
    stage.start(states_only=True)
    stage.step(0)
    stage.tamper = lambda path, reply: Reply(status=503)
    for url, governor in (stage.url + "/other", None), (stage.url, "SP"):
        with pytest.raises(ApuraError, match="HTTP 503"):
            connect(url, Wanted.of(governor), 0, stage.workspace)
    monkeypatch.setattr(RehearsalClock, "now", lambda self: self.start + timedelta(days=2))
    with pytest.raises(ApuraError, match="HTTP 503"):
        stage.start()


def test_a_resumed_archive_takes_nothing_from_a_feed_that_comes_back_with_another_night(stage):
    stage.start(states_only=True)
    stage.step(30)
    stage.tamper = lambda path, reply: Reply(status=503)
    stage.start(states_only=True)
    stage.tamper = lambda path, reply: reply
    stage.clock.epoch += 60
    with pytest.raises(CatalogueChangedError):
        stage.step(30)
    assert archived(stage, "select count(*) from inputs") == [(1,)]


def test_a_runoff_that_is_listed_only_after_the_start_is_noticed(stage):
    def unlist(file):
        file["pl"] = [poll for poll in file["pl"] if poll["e"][0]["t"] == "1"]

    stage.tamper = lambda path, reply: edited(reply, unlist) if "ele-c" in path else reply
    stage.start(states_only=True)
    assert stage.step(30).latest
    stage.tamper = lambda path, reply: reply
    with pytest.raises(CatalogueChangedError):
        stage.step(1)


def test_a_governor_is_followed_alone(staged, night, tmp_path):
    def own(rows):
        return rows[rows["state"] == "SP"]

    race = replace(
        night.contest, race=Race(2030, Office.GOVERNOR, "SP"), baseline=own(night.contest.baseline)
    )
    stage = staged(replace(night, contest=race, counts=own(night.counts), sections=None))
    with pytest.raises(ApuraError, match="no runoff for President"):
        stage.start()
    stage.start("sp", Settings("small-counts", 48.0))
    status = stage.finish(45)
    assert (status.race.area, [state.state for state in status.latest.states]) == ("SP", ["SP"])
    assert status.latest.first_votes == final_votes(stage.feed.night)[0]
    assert all("-c0001-" not in path for path in stage.requests)
    assert_export_repeats(stage, status.estimates, tmp_path / "night")


def test_a_count_by_country_is_read_again_and_a_bad_edit_is_shown(stage, tmp_path):
    first, runoff = tmp_path / "first.csv", tmp_path / "runoff.csv"
    first.write_text("country,votes_61,votes_62\nJapão,300,300\nPeru,200,200\n", encoding="utf-8")
    runoff.write_text("country,votes_61,votes_62\n", encoding="utf-8")
    stage.start(
        settings=Settings("original"), states_only=True, countries=CountryFiles(first, runoff)
    )
    before = stage.step(0).latest.share_pct
    runoff.write_text("country;votes_61;votes_62\nJapao;500;100\n", encoding="utf-8")
    assert stage.step(0.1).latest.share_pct > before
    runoff.write_text("country,votes_61,votes_62\nPeru,1,2\nPeru,3,4\n", encoding="utf-8")
    assert "line 3" in stage.step(30).notices["abroad_file"]["cause"]
    assert_export_repeats(stage, stage.finish(90).estimates, tmp_path / "night")


def test_collecting_outlives_a_fault_in_the_model(stage, monkeypatch):
    stage.start(states_only=True)
    stage.step(30)
    monkeypatch.setattr(Nowcast, "update_models", lambda self, snapshot, models: 1 / 0)
    assert "ZeroDivisionError" in stage.step(30).notices["model_failed"]["cause"]
    assert archived(stage, "select count(*) from inputs") == [(2,)]


def test_the_night_is_in_sql_while_it_runs_and_never_waits_for_a_writer(stage):
    stage.start(states_only=True)
    with stage.home.writing():
        assert stage.step(60).latest
        deadline = time.monotonic() + 60
        while not any(stage.home.results.glob("*/run.json")) and time.monotonic() < deadline:
            time.sleep(0.05)
        time.sleep(0.3)
        assert not stage.home.database.exists()
    stage.step(10)
    while not stage.home.database.exists() and time.monotonic() < deadline:
        time.sleep(0.05)
    assert len(query(stage.home, "from results.live_counts")) == 2 * len(stage.feed.states)


def test_two_watchers_cannot_share_an_archive(stage):
    stage.start()
    second = connect(stage.url, Wanted(), deadline=0)
    watch = watching(stage.workspace, second, WatchOptions(Settings()))
    with closing(second.client), pytest.raises(ApuraError, match="already writing"), watch:
        pass


def test_any_feed_but_tses_is_a_rehearsal(stage):
    stage.tamper = lambda path, reply: edited(reply, lambda file: file.pop(REHEARSAL_KEY, None))
    stage.start(states_only=True)
    assert stage.step(30).is_rehearsal
    assert stage.folder.is_relative_to(stage.workspace.home / "rehearsals")
    assert find_archive(stage.workspace, None) == stage.folder


def test_the_archive_refuses_changes_and_other_formats(stage, tmp_path):
    stage.start(states_only=True)
    stage.finish(100)
    for change in "delete from responses", "update estimates set estimate = ''":
        with pytest.raises(sqlite3.IntegrityError, match="append-only"):
            archived(stage, change)
    archived(stage, "pragma user_version = 3")
    with pytest.raises(ApuraError, match="has format 3"):
        Archive(stage.folder)
    (tmp_path / ARCHIVE_NAME).write_text("not a database, though long enough to be taken for one")
    with pytest.raises(ApuraError, match="Cannot read the archive"):
        Archive(tmp_path)


def test_a_full_disk_stops_the_watcher_with_everything_kept(stage, tmp_path):
    stage.start()
    shown = stage.step(30).estimates
    stage.watcher._archive._connection.execute("pragma max_page_count = 1")
    with pytest.raises(ApuraError, match=r"archive.sqlite: database or disk is full"):
        stage.finish(10)
    stage.start()
    estimates = stage.finish(60).estimates
    assert estimates[:1] == shown
    assert_export_repeats(stage, estimates, tmp_path / "night")


def flat(scope):
    """A unified file's counts under 2022's keys."""
    groups = scope.get("carg", [{"agr": []}])[0]["agr"]
    return {
        **{key: scope[key].upper() for key in ("tpabr", "cdabr")},
        **{"s": scope["s"]["ts"], "st": scope["s"]["st"], "e": scope["e"]["te"]},
        **{"ea": scope["e"]["est"], "ena": "0", "esni": "0", "c": scope["e"].get("c")},
        **scope.get("v", {}),
        "cand": [group["par"][0]["cand"][0] for group in groups],
    }


def test_a_night_in_2022s_layout(staged, night, tmp_path):
    earlier = night.contest.held_on - date(2022, 10, 30)
    contest = replace(night.contest, race=Race(2022), held_on=date(2022, 10, 30))
    counts = night.counts.assign(collected_at=night.counts["collected_at"] - earlier)
    stage = staged(replace(night, contest=contest, counts=counts))

    def unified(path):
        reply = stage.server.respond(path)
        return json.loads(reply.body) if reply.status == 200 else None

    def old_layout(path, reply):
        file = unified(re.sub(r"-[rv]\.json", "-u.json", path).replace("-simplificados", ""))
        if file is None or path.endswith("-u.json"):
            return NOT_FOUND
        header = {key: file.get(key) for key in ("ele", "f", "dg", "hg")} | {"carper": "1"}
        if path.endswith("-r.json"):
            file = header | flat(file)
        elif path.endswith("-v.json"):
            name = path.replace("-c0001", "-z{:04}-c0001").replace("-v.", "-u.")
            zones = (unified(name.format(zone)) for zone in night.counts["zone"].dropna().unique())
            file = header | {"abr": [flat(file), *map(flat, filter(None, zones))]}
        elif path.endswith("-ab.json"):
            file = header | {"abr": [flat(row) for row in file["abr"]]}
        return Reply(json.dumps(file | {"arq": []}).encode())

    stage.tamper = old_layout
    stage.start()
    estimates = stage.finish(50).estimates
    assert (estimates[-1].first_votes, estimates[-1].second_votes) == final_votes(night)
    assert {each.level for each in estimates} & {"municipalities", "zones"}
    assert not any(path.endswith(("-u.json", "-cs.json")) for path in stage.requests)
    assert_export_repeats(stage, estimates, tmp_path / "night")


def test_a_real_night_starts_from_the_warehouse(staged, real_data, brazil, copy_of, tmp_path):
    stage = staged(
        read_night(real_data / "nights" / "2022-runoff-municipalities"), home=copy_of(brazil)
    )
    stage.start()
    stage.step(1)
    status = stage.step(20)
    assert status.sources["first_round"] == "warehouse"
    assert sum("/900001/" in path for path in stage.requests) == len(stage.feed.states)
    assert status.latest.counted_pct > 0
    assert_export_repeats(stage, status.estimates, tmp_path / "night")


@pytest.mark.parametrize("governor", [None, "MG"])
@pytest.mark.parametrize("has_previous", [True, False])
def test_a_first_round_is_followed_to_its_result(staged, tmp_path, governor, has_previous):
    size = Size(9, 400, 1 if governor else 3)
    night = invent_night(date(2030, 10, 6), size, Wanted.of(governor, 1))
    stage = staged(night)
    baseline = night.contest.baseline if has_previous else None
    stage.start(governor, Settings(prior_pct=night.prior_pct), baseline=baseline)
    halfway = [stage.step(minutes) for minutes in (1, 70)][-1]
    shown = json.loads(latest_json(halfway))
    assert (shown["round"], "no_previous" in shown["notices"]) == (1, not has_previous)
    for each in shown["estimate"]["candidates"]:
        assert each["name"] == night.names[each["candidate_number"]]
        assert each["low90_pct"] <= each["share_pct"] <= each["high90_pct"]
    chances = [
        (2 * e.outright_probability + e.runoff_probability) for e in halfway.latest.candidates
    ]
    assert sum(chances) == pytest.approx(2, abs=0.01)
    assert "Reaches runoff" in render(halfway, "en")
    last = stage.finish(70)
    assert tuple(each.votes for each in last.latest.candidates) == final_votes(night)
    assert last.official.outcome == "runoff"
    assert last.latest.decided_finalists == ((61, 62) if governor else None)
    assert_export_repeats(stage, last.estimates, tmp_path / "night")
    stored = query(stage.home, "from results.live_candidate_estimates")
    assert len(stored) == len(night.names) * len(last.estimates)


def test_a_governors_watcher_passes_on_the_presidents_count(staged, night, tmp_path):
    def own(rows):
        return rows[rows["state"] == "SP"]

    race, counts = Race(2030, Office.GOVERNOR, "SP"), own(night.counts)
    contest = replace(night.contest, race=race, baseline=own(night.contest.baseline))
    alone = replace(night, contest=contest, counts=counts, sections=None)
    beside = replace(
        alone, contest=replace(contest, president=night.contest), president=night.counts
    )
    shares = []
    for each in alone, beside:
        stage = staged(each, home=Workspace(tmp_path / str(len(shares))))
        stage.start("SP", states_only=True)
        stage.step(40)
        stage.start("SP", states_only=True)
        shares.append(stage.step(20).latest.share_pct)
    assert shares[0] != shares[1]
    assert_export_repeats(stage, stage.finish(70).estimates, tmp_path / "night")
    assert set(read_night(tmp_path / "night").president["state"]) == {"MG", "RJ", "SP", "ZZ"}
