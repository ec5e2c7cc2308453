"""Checking a bundle: build a fresh workspace from its inputs, repeat its runs, and compare."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import numpy as np
import pandas as pd

from apura.audit.registry import ANALYSES
from apura.audit.runner import repeat
from apura.errors import ApuraError
from apura.progress import say
from apura.sources import manifest
from apura.sources.archives import content_sha256
from apura.sources.files import sha256_of
from apura.sources.folder import INVENTED_MARKER
from apura.sources.store import Store
from apura.warehouse.build import build
from apura.warehouse.bundle import Index, mart_digests, unpack
from apura.warehouse.results import code_version
from apura.warehouse.runs import read_run
from apura.warehouse.workspace import Workspace

# Linear algebra libraries round differently, and an optimiser then stops a step apart.
TOLERANCE = 1e-6
# These record a workspace's history, which a fresh one does not share.
HISTORY_COLUMNS = ["label", "label_reason", "protocol_sha256", "seconds"]

Status = Literal["same", "different", "not_checked"]


@dataclass(frozen=True)
class Comparison:
    """`run_id` is None for a mart."""

    table: str
    run_id: str | None
    status: Status
    detail: str = ""


def reproduce(bundle: Path, source: Path) -> list[Comparison]:
    """Inputs come from the bundle or from under `source`. Neither is changed."""
    with TemporaryDirectory(prefix="apura-", ignore_cleanup_errors=True) as scratch:
        theirs, ours = Path(scratch, "bundle"), Workspace(Path(scratch, "fresh"))
        theirs.mkdir()
        index = unpack(bundle, theirs)
        if index.code_version != code_version():
            say(f"The bundle is from apura {index.code_version}, and this is {code_version()}.")
        originals = [kept for kept in manifest.load(theirs) if kept.is_current]
        with ours.writing():
            comparisons = _rebuild(ours, index, originals, [theirs, source]) if originals else []
            inputs = {kept.file_name: kept.sha256 for kept in originals}
            for path in sorted(theirs.glob("results/*/run.json")):
                comparisons += repeat_run(ours, path, inputs)
    return comparisons


def verdict(bundle: Path, comparisons: list[Comparison]) -> str:
    """The outcome in a sentence. It is an error unless something matched and nothing differed."""
    counts = Counter(comparison.status for comparison in comparisons)
    tally = (
        f"{counts['same']} tables are the same, {counts['different']} differ and "
        f"{counts['not_checked']} could not be checked."
    )
    if counts["different"] or not counts["same"]:
        raise ApuraError(f"{bundle} was not reproduced: {tally}")
    return f"{bundle} was reproduced{' in part' if counts['not_checked'] else ''}: {tally}"


def _rebuild(
    workspace: Workspace, index: Index, originals: list[manifest.Original], folders: list[Path]
) -> list[Comparison]:
    if index.is_invented:
        say("This bundle holds invented data.")
        (workspace.home / INVENTED_MARKER).touch()
    originals = sorted(originals, key=lambda kept: str(kept.retrieved_at))
    paths = [_find(kept, folders) for kept in originals]
    store = Store(workspace.home)
    for kept, path in zip(originals, paths, strict=True):
        store.add(path, kept.slot)
    build(workspace)
    digests = mart_digests(workspace)
    return [
        Comparison(name, None, "same")
        if digests.get(name) == digest
        else Comparison(name, None, "different", f"{digest} became {digests.get(name)}")
        for name, digest in index.marts.items()
    ]


def _named(name: str, folders: list[Path]) -> Iterator[Path]:
    files = (path for folder in folders for path in folder.rglob("*") if path.name == name)
    return (path for path in files if path.is_file())


def _find(original: manifest.Original, folders: list[Path]) -> Path:
    """The same bytes, or the same rows in a zip that was cut or packed another way."""
    for path in _named(original.file_name, folders):
        if sha256_of(path) == original.sha256 or (
            original.member_sha256 and content_sha256(path, original.slot) == original.member_sha256
        ):
            return path
    raise ApuraError(
        f"The bundle needs {original.file_name} with SHA-256 {original.sha256}, and "
        f"{folders[-1]} has no such file. Give --source a folder that has it, or ask for a bundle "
        "written with --with-originals: TSE replaces its files without notice."
    )


def repeat_run(workspace: Workspace, path: Path, inputs: Mapping[str, str]) -> list[Comparison]:
    """Repeat the run that the `run.json` at `path` records, if it was made from `inputs`."""
    record = json.loads(path.read_bytes())

    def all_tables(status: Status, detail: str) -> list[Comparison]:
        return [
            Comparison(f"results.{n}", path.parent.name, status, detail) for n in record["tables"]
        ]

    run = read_run(path)
    if not run.is_audit:
        return all_tables("not_checked", f"{record['command']} read files outside the manifest")
    if record["input_hashes"] != inputs:
        return all_tables("not_checked", "it was run on earlier inputs than the manifest's")
    try:
        repeat(ANALYSES[run.command.split()[-1]], workspace, run, [path.parents[2]])
    except (ApuraError, TypeError) as error:
        return all_tables("different", f"the run could not be repeated: {error}")
    repeated = max(workspace.results.glob("*/run.json"))
    comparisons = []
    for name in record["tables"]:
        detail = _difference(*(run.with_name(f"{name}.parquet") for run in (path, repeated)))
        status: Status = "different" if detail else "same"
        comparisons.append(Comparison(f"results.{name}", path.parent.name, status, detail))
    return comparisons


def _difference(stored: Path, repeated: Path) -> str:
    """What differs between two copies of a table, or nothing."""
    if not (stored.exists() and repeated.exists()):
        return "only one of the two runs has this table"
    theirs, ours = (_comparable(path) for path in (stored, repeated))
    if len(theirs) != len(ours):
        return f"{len(theirs)} rows became {len(ours)}"
    columns = [name for name in theirs if name not in ours or not _agree(theirs[name], ours[name])]
    return f"in {', '.join(columns)}" if columns else ""


def _comparable(path: Path) -> pd.DataFrame:
    rows = pd.read_parquet(path).drop(columns=HISTORY_COLUMNS, errors="ignore")
    exact = list(rows.select_dtypes(exclude="floating"))
    return rows.sort_values(exact, kind="stable", ignore_index=True)


def _agree(theirs: pd.Series, ours: pd.Series) -> bool:
    if theirs.dtype.kind == ours.dtype.kind == "f":
        first, second = (values.to_numpy(float, na_value=np.nan) for values in (theirs, ours))
        return np.allclose(first, second, rtol=TOLERANCE, atol=1e-9, equal_nan=True)
    return theirs.equals(ours)
