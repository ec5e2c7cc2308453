"""An analysis's settings as a run or a protocol records them."""

import json
import shlex
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from apura.audit.analysis import Analysis
from apura.errors import ApuraError
from apura.sources.files import sha256_of


@dataclass(frozen=True)
class Choices:
    """`values` are the settings as JSON holds them, with each of the user's `files` by its name.

    `subject` is what is examined, in words; a file counts there by its content too. `options`
    give the same settings when they are typed.
    """

    values: dict[str, Any]
    files: list[Path]
    hashes: dict[str, str]
    subject: str | None
    options: str


def record_choices(analysis: Analysis, settings: Any) -> Choices:
    given, defaults = as_stored(asdict(settings)), as_stored(asdict(analysis.settings()))
    paths = {name: Path(given[name]).expanduser() for name in analysis.files if given[name]}
    for path in paths.values():
        if not path.is_file():
            raise ApuraError(f"There is no file {path}.")
    values = given | {name: path.name for name, path in paths.items()}
    hashes = {path.name: sha256_of(path) for path in paths.values()}
    subject = "; ".join(
        f"{name}={typed(values[name])}"
        + (f" ({hashes[values[name]][:12]})" if name in paths else "")
        for name in analysis.subject
        if values[name]
    )
    given |= {name: str(path.absolute()) for name, path in paths.items()}
    options = " ".join(
        "--set " + shlex.quote(f"{name}={typed(value)}")
        for name, value in given.items()
        if value != defaults[name]
    )
    return Choices(values, list(paths.values()), hashes, subject or None, options)


def as_stored(value: Any) -> Any:
    """What a value becomes in a JSON file, so that a tuple equals the list it was stored as."""
    return json.loads(json.dumps(value, default=str))


def typed(value: Any) -> str:
    """A setting's value as it is written after NAME=."""
    if isinstance(value, list | tuple):
        return ",".join(map(str, value))
    return json.dumps(value) if isinstance(value, bool) else str(value)
