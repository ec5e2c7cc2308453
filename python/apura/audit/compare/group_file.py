"""A user's list of municipalities or sections."""

from pathlib import Path

import pandas as pd

from apura.audit.sections.boxes import KEY, MART, require_sections
from apura.errors import ApuraError
from apura.progress import say
from apura.sources.user_tables import Column, Kind, read_table, reject_rows
from apura.warehouse.database import query
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace

CODES = {"municipality_id_tse": "TSE", "municipality_id_ibge": "seven-digit IBGE"}
COLUMNS = [
    Column("municipality_id_*", Kind.INTEGER),
    *(Column(name, Kind.INTEGER, required=False) for name in ("zone", "section", "election_year")),
]
NEEDS = "It needs municipality_id_ibge, or else municipality_id_tse, zone and section."


def read_group(workspace: Workspace, scope: Scope, path: Path) -> pd.DataFrame:
    """The keys of the listed units that lie in the scope's area, each once."""
    rows = read_table(path, COLUMNS).rename(columns=str.lower)
    # TSE's code alone is more likely a list of sections whose other headings are misspelt.
    if {"zone", "section"} & set(rows):
        is_clear = {"zone", "section"} <= set(rows) and bool(CODES.keys() & set(rows))
    else:
        is_clear = "municipality_id_ibge" in rows
    if not is_clear:
        raise ApuraError(f"{path} has only {', '.join(rows)} to name its units. {NEEDS}")
    if "election_year" in rows:
        rows = _keep(path, rows, rows["election_year"] == scope.year, f"of {scope.year}")
    rows = _with_municipalities(workspace, path, rows)
    if scope.state:
        rows = _keep(path, rows, rows["state"] == scope.state, f"in {scope.state} (see --state)")
    if "section" in rows:
        rows = _with_sections(workspace, scope, path, rows)
    members = rows[KEY if "section" in rows else KEY[:1]]
    if (is_repeated := members.duplicated()).any():
        say(
            f"{path} repeats a unit in {is_repeated.sum():,} of its rows (first: line "
            f"{is_repeated.idxmax()}). Each unit counts once."
        )
    return members[~is_repeated]


def _keep(path: Path, rows: pd.DataFrame, is_kept: pd.Series, what: str) -> pd.DataFrame:
    if not is_kept.any():
        raise ApuraError(f"No row of {path} is {what}.")
    if not is_kept.all():
        say(f"{is_kept.sum():,} of the {len(rows):,} rows of {path} are {what}; only they count.")
    return rows[is_kept]


def _with_municipalities(workspace: Workspace, path: Path, rows: pd.DataFrame) -> pd.DataFrame:
    known = query(
        workspace,
        f"select state, {', '.join(CODES)} from marts.dim_municipalities "
        "where municipality_id_ibge is not null",
    )
    code, *also = (name for name in CODES if name in rows)
    found = known.set_index(code, drop=False).reindex(rows[code]).set_axis(rows.index)
    reject_rows(
        path,
        found["state"].isna(),
        lambda line: f"{rows[code][line]} is not the {CODES[code]} code of a loaded municipality",
    )
    for other in also:
        reject_rows(path, found[other] != rows[other], "its two codes are of different places")
    return rows.assign(state=found["state"], municipality_id_tse=found["municipality_id_tse"])


def _with_sections(
    workspace: Workspace, scope: Scope, path: Path, rows: pd.DataFrame
) -> pd.DataFrame:
    require_sections(workspace, scope)
    loaded = query(
        workspace,
        f"select distinct state, {', '.join(KEY)} from marts.{MART} where election_year = ?",
        [scope.year],
    )
    rows = _keep(path, rows, rows["state"].isin(loaded["state"]), "in a state with sections loaded")
    is_known = pd.MultiIndex.from_frame(rows[KEY]).isin(pd.MultiIndex.from_frame(loaded[KEY]))
    reject_rows(
        path,
        pd.Series(~is_known, rows.index),
        lambda line: (
            "municipality {} had no ballot box at zone {}, section {}".format(*rows.loc[line, KEY])
            + f" in {scope.year}. An aggregated section votes in its principal's"
        ),
    )
    return rows
