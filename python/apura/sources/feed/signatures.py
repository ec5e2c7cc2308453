"""TSE's signatures. Each `.json` file has a `.jws` twin: the same bytes, signed with Ed25519."""

import json
from collections.abc import Iterable, Mapping
from enum import StrEnum
from pathlib import Path
from typing import Any

import jwt

from apura.errors import ApuraError
from apura.sources.feed.files import FeedFileError

ALGORITHM = "EdDSA"
# The key of 2026. Asking the feed for its own key would prove nothing, so it is kept here.
TSE_KEY = {
    "kty": "OKP",
    "crv": "Ed25519",
    "kid": "sNbt9Q_fLS65zE1_ZLNV-XRRwPY",
    "x": "kWlpNHjuws1csyQZwzn3Fhzbi3RD435RbpThtSr4hMc",
}

PublicKey = Mapping[str, Any]


class Signature(StrEnum):
    VERIFIED = "verified"
    UNKNOWN_KEY = "unknown_key"
    UNSIGNED = "unsigned"


def signed_path(path: str) -> str:
    return path.removesuffix(".json") + ".jws"


def read_key(path: Path) -> PublicKey:
    try:
        key = json.loads(path.read_bytes())
        Keyring([key])
    except (jwt.PyJWTError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise ApuraError(
            f"{path} is not an Ed25519 public key in JWK form, with a kid ({error})."
        ) from error
    return key


class Keyring:
    """TSE's key, and any `others` that the user trusts."""

    def __init__(self, others: Iterable[PublicKey] = ()) -> None:
        self._keys = {key["kid"]: jwt.PyJWK(dict(key), ALGORITHM) for key in (*others, TSE_KEY)}

    def open(self, body: bytes) -> tuple[bytes, Signature]:
        """A file's JSON and what vouches for it. A signature that fails raises `FeedFileError`."""
        if (token := body.strip()).startswith(b"{"):
            return body, Signature.UNSIGNED
        try:
            if key := self._keys.get(jwt.get_unverified_header(token).get("kid")):
                return jwt.api_jws.decode(token, key, [ALGORITHM]), Signature.VERIFIED
            unchecked = jwt.api_jws.decode(token, options={"verify_signature": False})
        except (jwt.InvalidSignatureError, jwt.InvalidAlgorithmError) as error:
            raise FeedFileError("bad_signature", "its signature does not match it") from error
        except jwt.PyJWTError as error:
            raise FeedFileError("unreadable", "it is cut off, or neither JSON nor JWS") from error
        return unchecked, Signature.UNKNOWN_KEY
