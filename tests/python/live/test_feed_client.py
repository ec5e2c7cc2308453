import time
from contextlib import closing
from datetime import datetime, timedelta
from itertools import pairwise

import pytest

from apura.live.serving import Reply, serving
from apura.sources.feed import client as feed_client
from apura.sources.feed.client import NO_ANSWER, FeedClient, Request
from apura.sources.feed.clock import RehearsalClock

FILES = [Request(f"{number}.json", "state") for number in range(40)]


class Feed:
    def __init__(self):
        self.reply, self.log = lambda path: Reply(b"{}"), []
        self.clock = RehearsalClock(datetime(2030, 10, 27, 17), 0, speed=0)

    def respond(self, path):
        self.log.append((self.clock.now(), path))
        return self.reply(path)

    def poll(self, client, minutes, files=FILES):
        for _ in range(6 * minutes):
            list(client.fetch(files))
            self.clock.start += timedelta(seconds=10)


@pytest.fixture
def feed():
    feed = Feed()
    with serving(feed.respond) as feed.url:
        yield feed


@pytest.fixture
def client(feed):
    with closing(FeedClient(feed.url, 2000, feed.clock)) as client:
        yield client


def test_an_unchanged_file_is_not_sent_again(client):
    (first,) = client.fetch(FILES[:1])
    client.etags[FILES[0].path] = first.etag
    (second,) = client.fetch(FILES[:1])
    assert (first.status, first.body, second.status, second.body) == (200, b"{}", 304, b"")


def test_requests_are_paced_and_stop_at_the_deadline(feed):
    with closing(FeedClient(feed.url, 25, feed.clock)) as client:
        answered = list(client.fetch(FILES, time.monotonic() + 0.5))
    assert len(answered) == len(feed.log) <= 13


def test_a_block_is_sat_out_in_silence(feed, client):
    feed.reply = lambda path: Reply(status=429)
    feed.poll(client, minutes=11)
    times = sorted({moment for moment, _ in feed.log})
    assert [moment - times[0] for moment in times] == [timedelta(), timedelta(seconds=30)]
    assert len(feed.log) <= feed_client.CONNECTIONS + 1
    feed.reply, feed.log = lambda path: Reply(b"{}"), []
    feed.poll(client, minutes=1)
    assert feed.log[0][0] - times[1] > timedelta(minutes=10)
    assert len(feed.log) >= len(FILES)


def test_retry_after_is_obeyed(feed, client):
    feed.reply = lambda path: Reply(status=503, headers={"Retry-After": "200"})
    feed.poll(client, minutes=3)
    assert len({moment for moment, _ in feed.log}) == 1


def test_missing_files_are_asked_for_rarely_and_do_not_hold_back_others(feed, client):
    feed.reply = lambda path: Reply(b"{}") if path == "/here.json" else Reply(status=404)
    here = Request("here.json", "state")
    feed.poll(client, minutes=10, files=[here, *FILES])
    missing = [(moment, path) for moment, path in feed.log if path != "/here.json"]
    assert len(feed.log) - len(missing) == 60
    assert len(missing) <= 6 * 11
    for path in {path for _, path in missing}:
        times = [moment for moment, each in missing if each == path]
        assert all(b - a >= timedelta(minutes=1) for a, b in pairwise(times))


def test_files_missing_for_good_do_not_hide_one_that_appears_after_them(feed, client):
    feed.reply = lambda path: Reply(b"{}") if path == "/39.json" else Reply(status=404)
    feed.poll(client, minutes=20)
    assert "/39.json" in {path for _, path in feed.log}


def test_an_outage_is_probed_gently_and_left_within_a_minute(feed, client):
    feed.reply = lambda path: Reply(status=503)
    feed.poll(client, minutes=10)
    assert len(feed.log) < 250
    feed.reply = lambda path: Reply(b"{}")
    feed.clock.start += timedelta(minutes=1)
    assert [response.status for response in client.fetch(FILES)] == [200] * len(FILES)


def test_an_endless_file_is_dropped(feed, client, monkeypatch):
    monkeypatch.setattr(feed_client, "LARGEST_BODY_BYTES", 1000)
    feed.reply = lambda path: Reply(b" " * 5000)
    assert [response.status for response in client.fetch(FILES[:1])] == [NO_ANSWER]
