import json
from dataclasses import replace
from datetime import timedelta
from string import Formatter

import httpx
import pytest
from rich.console import Console

from apura.live.serving import Reply, serving
from apura.live.site import Site, latest_json
from apura.night.estimate import WARNINGS, Notice
from apura.night.replay import replay
from apura.night.settings import Settings
from apura.night.status import Status
from apura.report.live import terminal
from apura.report.live.page import live_wording, render, write_replay_page
from apura.report.live.view import View

NAMES = {61: "<img src=x onerror=alert(1)> Ipê", 62: "Jatobá \x1b[2J[bold]"}


@pytest.fixture(scope="module")
def sparse_night(night):
    moments = night.counts["collected_at"].dt.ceil("10min")
    counts = night.counts.assign(collected_at=moments)
    key = ["collected_at", "state", "municipality_id_tse", "zone"]
    return replace(night, counts=counts.drop_duplicates(key, keep="last"))


@pytest.fixture(scope="module")
def estimates(sparse_night):
    return replay(sparse_night, Settings(prior_pct=50))


def status_at(estimates, updates, minutes_later=0, **more):
    checked_at = estimates[updates - 1].collected_at + timedelta(minutes=minutes_later)
    return Status("night", estimates[:updates], NAMES, checked_at=checked_at, **more)


def test_both_languages_have_every_sentence_with_the_same_values():
    def values(language):
        return {
            key: {name for _, name, *_ in Formatter().parse(text)} - {None}
            for key, text in live_wording(language, False).catalogue.items()
        }

    assert values("en") == values("pt")
    assert {f"warning.{code}" for code in WARNINGS} <= values("en").keys()


def test_a_code_with_no_sentence_is_shown_as_it_is(estimates):
    latest = replace(estimates[5], warnings=(Notice("new_warning", ("SP",)),), level="new_level")
    more = {"faults": {"SP": "new_fault"}, "notices": {"new_notice": {"files": 3}}}
    status = status_at([latest], 1, **more)
    assert View(status, live_wording("pt", False)).notices()["new_warning"] == "new_warning (SP)."
    page = render(status, "pt")
    assert all(f"new_{kind}" in page for kind in ("warning", "level", "fault", "notice"))


def test_a_projection_is_never_worded_as_a_decision(estimates):
    def words(**changes):
        status = Status("night", [replace(estimates[5], **changes)], {61: "Ipê", 62: "Jatobá"})
        view = View(status, live_wording("en", False))
        return view.headline()[0], [figure.value for figure in view.figures()][:2]

    close = {"win_probability": 0.00504, "projected_winner": None, "counted_pct": 99.97}
    assert words(**close) == ("No winner projected", ["99.9%", "99.4%"])
    sure = close | {"win_probability": 0.0, "projected_winner": 62}
    assert words(**sure) == ("Jatobá is projected to win", ["99.9%", ">99.9%"])
    assert words(**sure, decided_winner=62)[0] == "Decided: Jatobá wins"


def test_the_second_finalist_gets_the_mirror_of_the_interval(estimates):
    numbers = {"share_pct": 48, "low90_pct": 47, "high90_pct": 50.5, "raw_share_pct": 45}
    margins = {"margin_votes": -40, "margin_low90_votes": -60, "margin_high90_votes": 10}
    status = Status("night", [replace(estimates[5], **numbers, **margins)], {62: "Jatobá"})
    view = View(status, live_wording("pt", False))
    second, margin = view.finalists()[1], list(view.figures())[2]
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
    assert json.loads(latest_json(Status("night", [], {})))["estimate"] is None


@pytest.mark.parametrize("model", ["calibrated", "raw", "order-term"])
def test_the_terminal_and_the_page_show_any_model_at_any_stage(sparse_night, model):
    estimates = replay(sparse_night, Settings(model))
    for updates in 1, 8, len(estimates):
        status = status_at(estimates, updates, is_rehearsal=True)
        view, console = View(status, live_wording("en", True)), Console(width=80, color_system=None)
        with console.capture() as screen:
            console.print(terminal.screen(view, "address", 80))
        for text in screen.get(), terminal.line(view), render(status, "en"):
            assert "Rehearsal" in text
            assert view.t.percent(status.latest.share_pct, 2) in text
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
        Status("night", [], {}, is_rehearsal=True, checked_at=estimates[0].collected_at), "pt"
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


def test_a_replays_page_is_one_file(browser, night, estimates, tmp_path):
    path = write_replay_page(tmp_path / "night.html", replace(night, names=NAMES), estimates)
    page, errors, requests = opened(browser, path.as_uri(), 1280)
    assert page.inner_text("h1").startswith("Decided")
    assert page.locator("tbody tr").count() == len(estimates[-1].states)
    assert page.locator(".share .estimate").bounding_box()["width"] > 300
    assert page.locator(".demo-banner").count() == 0
    assert (errors, requests) == ([], [path.as_uri()])
    page.close()
