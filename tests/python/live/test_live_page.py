import json
from dataclasses import replace
from datetime import date, timedelta
from string import Formatter

import httpx
import pytest
from rich.console import Console

from apura.demo.geography import Size
from apura.live.rehearsal.invented import invent_night
from apura.live.serving import Reply, serving
from apura.live.site import Site, latest_json
from apura.night.estimate import WARNINGS, Notice
from apura.night.replay import replay
from apura.night.settings import Settings
from apura.night.status import Status
from apura.races import Race
from apura.report.live import terminal
from apura.report.live.page import live_wording, render, write_replay_page
from apura.report.live.view import View
from apura.sources.feed.files import OfficialCall

RACE = Race(2030)
NAMES = {61: "<img src=x onerror=alert(1)> Ipê", 62: "Jatobá \x1b[2J[bold]"}


@pytest.fixture(scope="module")
def sparse_night():
    night = invent_night(date(2030, 10, 27), Size(municipalities=54, sections=1500))
    moments = night.counts["collected_at"].dt.ceil("10min")
    counts = night.counts.assign(collected_at=moments)
    key = ["collected_at", "state", "municipality_id_tse", "zone"]
    return replace(night, counts=counts.drop_duplicates(key, keep="last"))


@pytest.fixture(scope="module")
def estimates(sparse_night):
    return replay(sparse_night, Settings(prior_pct=50))


def status_at(estimates, updates, minutes_later=0, **more):
    checked_at = estimates[updates - 1].collected_at + timedelta(minutes=minutes_later)
    return Status(
        "night", RACE, estimates[:updates], NAMES, now=checked_at, checked_at=checked_at, **more
    )


def test_both_languages_have_every_sentence_with_the_same_values():
    def values(language):
        return {
            key: {name for _, name, *_ in Formatter().parse(text)} - {None}
            for key, text in live_wording(language).catalogue.items()
        }

    assert values("en") == values("pt")
    assert {f"warning.{code}" for code in WARNINGS} <= values("en").keys()


def test_a_code_with_no_sentence_is_shown_as_it_is(estimates):
    latest = replace(estimates[5], warnings=(Notice("new_warning", ("SP",)),), level="new_level")
    more = {"faults": {"SP": "new_fault"}, "notices": {"new_notice": {"files": 3}}}
    status = status_at([latest], 1, **more)
    assert View(status, live_wording("pt")).notices()["new_warning"] == "new_warning (SP)."
    page = render(status, "pt")
    assert all(f"new_{kind}" in page for kind in ("warning", "level", "fault", "notice"))


def test_a_projection_is_never_worded_as_a_decision(estimates):
    def words(**changes):
        status = Status(
            "night",
            RACE,
            [replace(estimates[5], candidates=(), **changes)],
            {61: "Ipê", 62: "Jatobá"},
        )
        view = View(status, live_wording("en"))
        return view.headline()[0], [figure.value for figure in view.figures()][:2]

    close = {"win_probability": 0.00504, "projected_winner": None, "counted_pct": 99.97}
    assert words(**close) == ("No winner projected", ["99.9%", "99.4%"])
    sure = close | {"win_probability": 0.0, "projected_winner": 62}
    assert words(**sure) == ("Jatobá is projected to win", ["99.9%", ">99.9%"])
    assert words(**sure, decided_winner=62)[0] == "Decided: Jatobá wins"


def test_the_second_finalist_gets_the_mirror_of_the_interval(estimates):
    numbers = {"share_pct": 48, "low90_pct": 47, "high90_pct": 50.5, "raw_share_pct": 45}
    margins = {"margin_votes": -40, "margin_low90_votes": -60, "margin_high90_votes": 10}
    status = Status(
        "night", RACE, [replace(estimates[5], candidates=(), **numbers, **margins)], {62: "Jatobá"}
    )
    view = View(status, live_wording("pt"))
    second, margin = list(view.finalists())[1], list(view.figures())[2]
    assert second.value == "52,00%"
    assert second.detail == "Intervalo de 90%: 49,50% a 53,00%. Parcial: 55,00%."
    assert ("Jatobá" in margin.label, margin.value) == (True, "40")
    assert margin.detail.endswith("−10 a 60")


def test_the_json_marks_a_rehearsal_and_ages_its_data(estimates):
    fresh, later = (
        json.loads(latest_json(status_at(estimates, 8, minutes, is_rehearsal=True)))
        for minutes in (0, 7)
    )
    assert later["is_rehearsal"] is True
    assert later["estimate"]["share_pct"] == estimates[7].share_pct
    assert later["estimate"]["collected_at"].endswith("-03:00")
    ages = [each["estimate"]["states"][0]["data_age_seconds"] for each in (fresh, later)]
    assert ages[1] - ages[0] == 420
    assert json.loads(latest_json(Status("night", RACE, [], {})))["estimate"] is None


@pytest.mark.parametrize("model", ["calibrated", "raw", "order-term"])
def test_the_terminal_and_the_page_show_any_model_at_any_stage(sparse_night, model):
    estimates = replay(sparse_night, Settings(model))
    for updates in 1, 8, len(estimates):
        status = status_at(estimates, updates, is_rehearsal=True)
        view, console = View(status, live_wording("en")), Console(width=80, color_system=None)
        with console.capture() as screen:
            console.print(terminal.screen(view, "address", 80))
        for text in screen.get(), terminal.line(view), render(status, "en"):
            assert "Rehearsal" in text
            latest = status.latest
            assert (
                view.t.percent(latest.raw_share_pct if status.is_complete else latest.share_pct, 2)
                in text
            )
        assert "\x1b" not in screen.get() + terminal.line(view)


def test_a_closed_server_does_not_go_on_answering_an_open_connection():
    with httpx.Client(trust_env=False) as reader:
        with serving(lambda path: Reply(b"old night")) as address:
            assert reader.get(address).text == "old night"
        with pytest.raises(httpx.TransportError):
            reader.get(address)


def opened(browser, address, width):
    page = browser.new_page(viewport={"width": width, "height": 800})
    errors, requests = [], []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: requests.append(request.url))
    page.goto(address)
    return page, errors, requests


def test_the_page_follows_the_night_on_a_phone_and_says_when_it_cannot(browser, estimates):
    site = Site(
        Status("night", RACE, [], {}, is_rehearsal=True, now=estimates[0].collected_at), "pt"
    )
    with serving(site.respond) as address:
        page, errors, requests = opened(browser, address, 360)
        assert page.inner_text("h1") == "Ainda sem estimativa"
        assert "Ensaio" in page.inner_text(".demo-banner")
        site.show(status_at(estimates, 8, 12, is_rehearsal=True, faults={"SP": "simulation"}))
        page.wait_for_selector(".finalists")
        assert page.inner_text(".finalists b") == f"{estimates[7].share_pct:.2f}%".replace(".", ",")
        assert page.inner_text(".finalists strong") == NAMES[61]
        assert "arquivo de teste" in page.inner_text("tr.stale:has-text('SP')")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        page.click("text=English")
        assert "Rehearsal" in page.inner_text(".demo-banner")
        assert not page.is_visible("#offline")
        assert errors == []
        assert all(url.startswith(address) for url in requests)
        page.context.set_offline(True)
        page.wait_for_selector("#offline")
    page.close()


def test_a_replays_page_is_one_file(browser, sparse_night, estimates, tmp_path):
    path = write_replay_page(tmp_path / "night.html", replace(sparse_night, names=NAMES), estimates)
    page, errors, requests = opened(browser, path.as_uri(), 1280)
    assert page.inner_text("h1").startswith("Decided")
    assert page.locator("#states tbody tr").count() == len(estimates[-1].states)
    assert page.locator(".share .estimate").bounding_box()["width"] > 300
    assert page.inner_text(".demo-banner").startswith("Simulated")
    assert (errors, requests) == ([], [path.as_uri()])
    page.close()


def english(status):
    return View(status, live_wording("en"))


def test_the_page_and_the_json_have_the_same_notices(estimates):
    frozen = status_at(estimates, 8, 6)
    notices = json.loads(latest_json(frozen))["notices"]
    assert "SP" in notices["stale"]["states"]
    assert {code: each["text"] for code, each in notices.items()} == english(frozen).notices()


def test_silence_is_blamed_on_the_feed_when_it_is_the_feeds(estimates):
    assert "stale" not in status_at(estimates, 8, 6, notices={"outage": {}}).all_notices()
    stale = status_at(estimates, 8, 6, faults={"SP": "missing"}).all_notices()["stale"]
    assert "SP" not in stale["states"]


def test_a_state_that_stays_at_zero_after_the_polls_close_is_marked(estimates):
    latest = estimates[7]
    states = [replace(s, counted_pct=0 if s.state == "SP" else 100) for s in latest.states]
    updates, closed = [replace(latest, states=tuple(states))], latest.collected_at
    assert english(status_at(updates, 1, 10, polls_close_at=closed)).alerts() == []
    view = english(status_at(updates, 1, 25, polls_close_at=closed))
    assert view.alerts()[0].endswith("still shows nothing counted in SP.")
    assert [row.state for row in view.states() if row.is_marked] == ["SP"]


def test_a_leader_who_is_projected_to_lose_gets_a_plain_sentence(estimates):
    numbers = {"first_votes": 49, "second_votes": 51, "raw_share_pct": 49, "share_pct": 51}
    latest = replace(estimates[7], candidates=(), projected_winner=61, **numbers)
    assert english(Status("night", RACE, [latest], {61: "Ipê"})).against_the_count() == (
        "Candidate 62 leads the count with 51.0%, but Ipê is projected to win on the votes still "
        "to be counted."
    )


def test_the_swing_states_its_base(estimates):
    latest = replace(estimates[7], share_pct=50.9, order_term_pp=1, swing_order_correlation=None)
    method = english(Status("night", RACE, [latest], {}, first_round_pct=(48.43, 43.2))).method()
    assert "48.4% of the valid votes, which was 52.85% of the two finalists'" in method
    assert "the swing is −1.95 points" in method
    assert "correlation" not in method


def test_tses_own_call_is_shown_beside_ours(estimates):
    call = OfficialCall("elected", (62,), False, estimates[7].collected_at)
    status = replace(status_at(estimates, 8, official=call), names={62: "Jatobá"})
    assert "mathematically decided for Jatobá" in render(status, "en")
    assert json.loads(latest_json(status))["tse"]["outcome"] == "elected"


def test_an_alert_comes_first_and_moves_nothing_and_a_complete_count_stays(browser, estimates):
    site = Site(status_at(estimates, 8), "en")
    with serving(site.respond) as address:
        page, errors, _ = opened(browser, address, 390)
        page.evaluate("getSelection().selectAllChildren(document.querySelector('.finalists b'))")
        before = page.locator("#states").bounding_box(), page.evaluate("`${getSelection()}`")
        site.show(status_at(estimates, 8, 1, notices={"outage": {}}))
        page.wait_for_selector("#health.warning:has-text('not answering')")
        assert page.locator("#health").bounding_box()["y"] < 120
        after = page.locator("#states").bounding_box(), page.evaluate("`${getSelection()}`")
        assert (after, errors) == (before, [])
        site.show(status_at(estimates, len(estimates)))
        site.wait_for_readers()
    page.wait_for_event("requestfailed")
    assert "The count is complete" in page.inner_text("#night")
    assert not any(word in page.inner_text(".finalists") for word in ("estimated", "interval"))
    assert not page.is_visible("#offline")
    page.close()


def test_another_site_can_read_the_json_with_names(browser, estimates):
    site = Site(replace(status_at(estimates, 8), names={}), "en")
    with serving(site.respond) as address, serving(lambda path: Reply(b"", "text/html")) as other:
        page, _, _ = opened(browser, other, 390)
        read = page.evaluate(f"fetch('{address}/latest.json').then(reply => reply.json())")
        head = httpx.head(f"{address}/latest.json", trust_env=False)
    page.close()
    assert [each["name"] for each in read["finalists"]] == ["Candidate 61", "Candidate 62"]
    assert (head.status_code, head.content) == (200, b"")
