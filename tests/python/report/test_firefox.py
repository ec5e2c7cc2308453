"""A smoke test in Firefox, over WebDriver BiDi, since Playwright drives only its own build."""

import itertools
import json
import re
import shutil
import subprocess

import pytest
from websockets.sync.client import connect

WAIT_FOR = """(selector) => new Promise((done, fail) => {
    setTimeout(() => fail(new Error(`No ${selector}`)), 30000);
    setInterval(() => document.querySelector(selector) && done(
        document.querySelector(selector).textContent), 50);
})"""
# Offline, and with no look-ups, Firefox reaches for none of Mozilla's services.
PREFERENCES = """
user_pref("network.dns.disabled", true);
user_pref("network.manage-offline-status", false);
"""


@pytest.fixture
def firefox(tmp_path):
    """A function that sends one command, and fails the test if the page has logged anything."""
    executable = shutil.which("firefox-esr") or shutil.which("firefox")
    if not executable:
        pytest.skip("needs firefox-esr or firefox on PATH")
    (tmp_path / "user.js").write_text(PREFERENCES)
    command = [executable, "--headless", "--offline", "--no-remote", "--profile", tmp_path]
    with subprocess.Popen(
        [*command, "--remote-debugging-port=0"], stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            addresses = (re.search(r"ws://\S+", line) for line in process.stderr)
            address = next(filter(None, addresses))[0]
            with connect(f"{address}/session", proxy=None, max_size=None) as socket:
                numbers = itertools.count()

                def send(method, **params):
                    socket.send(
                        json.dumps({"id": next(numbers), "method": method, "params": params})
                    )
                    reply = json.loads(socket.recv(timeout=60))
                    assert reply["type"] == "success", reply
                    return reply["result"]

                send("session.new", capabilities={})
                yield send
        finally:
            process.terminate()


def test_the_overview_search_and_a_municipality_work_in_firefox(firefox, pages):
    tab = firefox("browsingContext.create", type="tab")["context"]
    firefox("session.subscribe", events=["log.entryAdded"], contexts=[tab])
    firefox("browsingContext.navigate", context=tab, url=pages["pt"].as_uri(), wait="complete")

    def run(script):
        found = firefox(
            "script.evaluate", expression=script, target={"context": tab}, awaitPromise=True
        )
        assert found["type"] == "success", found
        return found["result"].get("value")

    def text_of(selector):
        return run(f"({WAIT_FOR})({selector!r})")

    assert "fogem do esperado" in text_of("h1")
    assert "Parcela sinalizada" in text_of('[data-name="power"] .chart svg')
    name = text_of(".flags a")
    run(f"search.value = {name!r}; search.dispatchEvent(new Event('input'))")
    run("document.querySelector('.suggestions a').click()")
    assert text_of("#municipality h1") == f"{name} (RJ)"
    assert "Abstenções" in text_of("#municipality .chart svg")
    assert "Zona" in text_of(".card")
    run("history.back()")
    assert "Município por município" in text_of("#overview:not([hidden])")
