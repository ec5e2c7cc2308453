"""Repeating each of a bundle's runs on the files that it read, and giving the verdict."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from apura.audit.runner import repeat
from apura.audit.transitions.table import run_table
from apura.errors import ApuraError
from apura.night.repeating import REPEATABLE, repeat_night
from apura.progress import say
from apura.reproduction.comparing import difference
from apura.reproduction.rebuilding import Rebuild
from apura.sources.folder import INVENTED_MARKER
from apura.warehouse.bundle import Index, mart_digests, unpack
from apura.warehouse.code_version import code_version
from apura.warehouse.runs import MissingInputError, StoredRun, find_input, stored_runs
from apura.warehouse.workspace import Workspace

Status = Literal["same", "different", "not_checked"]

# The other commands' methods and these marts' rules have been revised since format 1.
UNREVISED_COMMANDS = ("audit benchmark",)
REVISED_MARTS = re.compile(
    r"fct_(data_quality|election_covariates|municipality_traits"
    r"|place_(coverage|eligibility|histories|link\w+|round_links))$"
)
REVISED = "its method has changed since apura 0.1.0, so check it with that release"


@dataclass(frozen=True)
class TableCheck:
    """`run_id` is None for a mart."""

    table: str
    run_id: str | None
    status: Status
    detail: str = ""


def reproduce(bundle: Path, source: Path) -> list[TableCheck]:
    """Inputs come from the bundle or from under `source`. Neither is changed."""
    with TemporaryDirectory(prefix="apura-", ignore_cleanup_errors=True) as scratch:
        theirs, ours = Path(scratch, "bundle"), Workspace(Path(scratch, "fresh"))
        theirs.mkdir()
        index = unpack(bundle, theirs)
        if index.code_version != code_version():
            say(f"The bundle is from apura {index.code_version}, and this is {code_version()}.")
        with ours.writing():
            if index.is_invented:
                say("This bundle holds invented data.")
                (ours.home / INVENTED_MARKER).touch()
            folders = [theirs, source]
            rebuild = Rebuild(ours, theirs, folders)
            runs = [row for run in stored_runs(theirs) for row in _check(rebuild, run, folders)]
            rebuild.build_from(rebuild.final)
            return (_compare_marts(ours, index) if rebuild.final else []) + runs


def verdict(bundle: Path, comparisons: list[TableCheck]) -> str:
    """The outcome in a sentence. It is an error unless something matched and nothing differed."""
    counts = Counter(comparison.status for comparison in comparisons)
    tally = (
        f"{counts['same']} tables are the same, {counts['different']} differ and "
        f"{counts['not_checked']} could not be checked."
    )
    if counts["different"] or not counts["same"]:
        raise ApuraError(f"{bundle} was not reproduced: {tally}")
    return f"{bundle} was reproduced{' in part' if counts['not_checked'] else ''}: {tally}"


def _compare_marts(workspace: Workspace, index: Index) -> list[TableCheck]:
    digests, comparisons = mart_digests(workspace, index.mart_columns), []
    for name, digest in index.marts.items():
        if digests.get(name) == digest:
            comparisons.append(TableCheck(name, None, "same"))
        elif index.format_version == 1 and REVISED_MARTS.search(name):
            comparisons.append(TableCheck(name, None, "not_checked", REVISED))
        else:
            detail = f"{digest} became {digests.get(name)}"
            comparisons.append(TableCheck(name, None, "different", detail))
    return comparisons


def _check(rebuild: Rebuild, run: StoredRun, folders: Sequence[Path]) -> list[TableCheck]:
    if run.format_version == 1 and run.command not in UNREVISED_COMMANDS:
        return _every_table(run, "not_checked", REVISED)
    hashes = set(run.input_hashes.values()) if run.is_audit else rebuild.final
    if lacking := rebuild.lacking(hashes):
        detail = (
            f"it read an earlier {lacking.file_name} ({lacking.sha256:.12}), which is not at hand"
        )
        return _every_table(run, "not_checked", detail)
    if run.is_audit or not rebuild.workspace.database.exists():
        rebuild.build_from(hashes)
    return repeat_run(rebuild.workspace, run, folders)


def repeat_run(workspace: Workspace, run: StoredRun, folders: Sequence[Path]) -> list[TableCheck]:
    """Repeat a run in a workspace built from its inputs. A user's files are among `folders`."""
    try:
        if run.is_audit:
            repeat(workspace, run, folders)
        elif run.command in REPEATABLE:
            repeat_night(workspace, run, folders)
        elif "table" in run.settings:
            path = find_input(run, run.settings["table"], folders)
            run_table(workspace, path, run.settings["finalists"], run.settings["seed"])
        else:
            detail = "a live count is checked by exporting its archive and replaying that"
            return _every_table(run, "not_checked", detail)
    except MissingInputError as error:
        return _every_table(run, "not_checked", str(error))
    except (ApuraError, KeyError) as error:
        return _every_table(run, "different", f"the run could not be repeated: {error}")
    repeated = stored_runs(workspace.home)[-1]
    details = {
        name: difference(run.table_path(name), repeated.table_path(name)) for name in run.tables
    }
    return [
        _row(run, name, "different" if text else "same", text) for name, text in details.items()
    ]


def _every_table(run: StoredRun, status: Status, detail: str) -> list[TableCheck]:
    return [_row(run, name, status, detail) for name in run.tables]


def _row(run: StoredRun, table: str, status: Status, detail: str) -> TableCheck:
    return TableCheck(f"{run.office.schema('results')}.{table}", run.run_id, status, detail)
