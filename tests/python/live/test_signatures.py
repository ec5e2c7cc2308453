import base64
import json
import sqlite3
import zlib
from contextlib import closing

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from typer.testing import CliRunner

from apura.cli import app
from apura.live.serving import Reply
from apura.live.verify import failures, verify_archive
from apura.sources.feed.files import FeedFileError
from apura.sources.feed.signatures import TSE_KEY, Keyring


def with_payload(token, payload):
    header, _, signature = token.strip().split(b".")
    return b".".join([header, base64.urlsafe_b64encode(payload).rstrip(b"="), signature])


def test_tses_real_signature_passes_and_an_altered_copy_fails(real_data, tmp_path):
    signed = real_data / "feed" / "2026" / "zz29424-c0001-e006257-u.jws"
    payload, signature = Keyring().open(signed.read_bytes())
    assert (payload, signature) == (signed.with_suffix(".json").read_bytes(), "verified")
    altered = tmp_path / "altered.jws"
    altered.write_bytes(
        with_payload(signed.read_bytes(), payload.replace(b'"vap" : "', b'"vap" : "1'))
    )
    good, bad = (CliRunner().invoke(app, ["night", "verify", str(f)]) for f in (signed, altered))
    assert (good.exit_code, bad.exit_code) == (0, 1)
    assert ("verified" in good.stdout, "bad_signature" in bad.stdout) == (True, True)


@pytest.mark.parametrize("algorithm", ["EdDSA", "none"])
def test_only_tses_key_signs_in_its_name(algorithm):
    key = Ed25519PrivateKey.generate() if algorithm == "EdDSA" else None
    with pytest.raises(FeedFileError) as refusal:
        Keyring().open(jwt.api_jws.encode(b"{}", key, algorithm, {"kid": TSE_KEY["kid"]}).encode())
    assert refusal.value.fault == "bad_signature"


def test_a_bad_signature_is_not_used_nor_is_the_unsigned_file_beside_it(stage):
    stage.start(states_only=True)
    before = stage.step(60)
    assert before.signatures.keys() == {"verified"}
    stage.server._key = Ed25519PrivateKey.generate()
    after = stage.step(30)
    assert after.estimates == before.estimates
    assert after.notices["bad_files"]["faults"] == ["bad_signature"]


def test_an_unknown_key_or_no_signature_is_shown_and_stops_nothing(stage, monkeypatch):
    stage.start(states_only=True)
    before = stage.step(60).latest.counted_pct
    monkeypatch.setattr("apura.live.rehearsal.server.KEY_ID", "new")
    unknown = stage.step(20)
    assert (unknown.latest.counted_pct > before, unknown.signatures["unknown_key"]) == (True, 5)
    stage.is_signed = False
    unsigned = stage.step(20)
    assert unsigned.latest.counted_pct > unknown.latest.counted_pct
    assert (unsigned.signatures["unsigned"], unsigned.faults) == (5, {})


def test_an_unsigned_feed_gets_few_requests_for_files_that_it_lacks(stage):
    stage.is_signed = False
    stage.start()
    stage.finish(40)
    missing = [path for path in stage.requests if path.endswith(".jws")]
    assert stage.watcher.status().latest.counted_pct == 100
    assert len(missing) < len(stage.requests) - len(missing)


def test_an_archive_can_be_checked_later_and_shows_an_edit(stage):
    stage.start(states_only=True)
    stage.finish(100)
    rows = verify_archive(stage.folder)
    assert set(rows["signature"][1:]) == {"rehearsal_key"}
    assert failures(rows) == []
    with closing(sqlite3.connect(stage.folder / "archive.sqlite")) as archive, archive:
        path, sha256, body = archive.execute(
            "select path, sha256, zlib_body from responses join bodies using (sha256) "
            "order by response_id desc"
        ).fetchone()
        archive.execute("drop trigger no_update_bodies")
        edited = zlib.compress(with_payload(zlib.decompress(body), json.dumps({}).encode()))
        archive.execute("update bodies set zlib_body = ? where sha256 = ?", (edited, sha256))
    assert failures(verify_archive(stage.folder)) == [path]


@pytest.mark.parametrize("reply", [Reply(status=403), Reply(status=500), Reply(b"<html>")])
def test_a_host_that_says_anything_but_404_for_signed_files_is_still_read(stage, reply):
    stage.is_signed, stage.tamper = False, lambda path, good: reply if ".jws" in path else good
    stage.start(states_only=True)
    status = [stage.step(minutes) for minutes in (60, *[1] * 7)][-1]
    assert (status.latest.counted_pct > 0, set(status.signatures)) == (True, {"unsigned"})
