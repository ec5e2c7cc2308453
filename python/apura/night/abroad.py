"""Counts abroad by country, from files that users compile from press reports."""

import unicodedata
from pathlib import Path

import pandas as pd

from apura.errors import ApuraError
from apura.sources.user_tables import Column, Kind, read_table, reject_rows

FIRST_ROUND_COLUMNS = ["first_round_first", "first_round_second"]
RUNOFF_COLUMNS = ["runoff_first", "runoff_second"]


def _folded(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def read_countries(path: Path, finalists: tuple[int, int], is_timed: bool = False) -> pd.DataFrame:
    """`country, first, second`, and `collected_at` if timed. Exact repeats count once."""
    votes = {
        f"votes_{number}": side for number, side in zip(finalists, ("first", "second"), strict=True)
    }
    counts = [Column(name, Kind.INTEGER, minimum=0, is_summed=True) for name in votes]
    columns = [Column("country"), *counts]
    time = [Column("collected_at", Kind.TIMESTAMP)] if is_timed else []
    rows = read_table(path, columns + time, allow_empty=True).rename(columns=votes)
    names = rows["country"]
    rows = rows.assign(country=names.map(_folded).astype("str")).drop_duplicates()
    key = ["country", *(column.name for column in time)]
    first_line = rows.index.to_series().groupby([rows[name] for name in key]).transform("min")
    reject_rows(
        path,
        rows.duplicated(key),
        lambda line: f"{names[line]} has other votes on line {first_line[line]}; keep one row",
    )
    rows.attrs["path"] = str(path)
    return rows


def pair_countries(first_round: pd.DataFrame, runoff: pd.DataFrame) -> pd.DataFrame:
    """Every first-round country with its runoff votes, which are zero until it has a row.

    For a timed runoff, the countries with no row yet enter at its first time.
    """
    unknown = runoff[~runoff["country"].isin(first_round["country"])]
    if len(unknown):
        raise ApuraError(
            f"{runoff.attrs.get('path', 'The count abroad')}, line {unknown.index[0]}: "
            f"{unknown['country'].iloc[0]!r} is not a country of the first round abroad. "
            "Spell it as that file does."
        )
    waiting = first_round[["country"]].assign(first=0, second=0)
    key = ["country"]
    if "collected_at" in runoff:
        waiting["collected_at"] = runoff["collected_at"].min()
        key.append("collected_at")
    rows = pd.concat([waiting, runoff]).drop_duplicates(key, keep="last")
    sides = ["first", "second"]
    return rows.rename(columns=dict(zip(sides, RUNOFF_COLUMNS, strict=True))).merge(
        first_round.rename(columns=dict(zip(sides, FIRST_ROUND_COLUMNS, strict=True))),
        on="country",
        validate="many_to_one",
    )
