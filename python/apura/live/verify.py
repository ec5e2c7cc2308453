"""Checking signatures after the night, from an archive or from saved files."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

import pandas as pd

from apura.live.archive import ACCEPTED, Archive
from apura.live.connection import rehearsal_keys
from apura.sources.feed.catalogue import CATALOGUE_PATH
from apura.sources.feed.files import FeedFileError
from apura.sources.feed.signatures import Keyring, PublicKey, Signature

COLUMNS = ["path", "fetched_at", "was_used", "signature"]


def _signature(keyring: Keyring, body: bytes) -> str:
    try:
        return keyring.open(body)[1]
    except FeedFileError as error:
        return error.fault


def _archived(folder: Path, keys: Sequence[PublicKey]) -> Iterator[tuple[str, str, bool, str]]:
    with closing(Archive(folder)) as archive:
        catalogue = archive.last_accepted(CATALOGUE_PATH)
        keyring, own = Keyring(keys), Keyring(rehearsal_keys(catalogue[1]) if catalogue else ())
        for path, fetched_at, outcome, body in archive.files():
            signature = _signature(keyring, body)
            # The key that an archive itself supplies must never pass for TSE's.
            if signature == Signature.UNKNOWN_KEY and (found := _signature(own, body)) != signature:
                signature = "rehearsal_key" if found == Signature.VERIFIED else found
            yield path, fetched_at, outcome == ACCEPTED, str(signature)


def verify_archive(folder: Path, keys: Sequence[PublicKey] = ()) -> pd.DataFrame:
    """A row for each file that the feed sent."""
    return pd.DataFrame(_archived(folder, keys), columns=COLUMNS)


def verify_files(paths: Sequence[Path], keys: Sequence[PublicKey] = ()) -> pd.DataFrame:
    keyring = Keyring(keys)
    rows = [(str(path), None, True, str(_signature(keyring, path.read_bytes()))) for path in paths]
    return pd.DataFrame(rows, columns=COLUMNS)


def failures(rows: pd.DataFrame) -> list[str]:
    """The files that were used although they are altered or broken."""
    is_bad = rows["signature"].isin(["bad_signature", "unreadable"])
    return rows.loc[rows["was_used"] & is_bad, "path"].tolist()
