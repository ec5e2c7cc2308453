"""The files that users add to a source folder: covariates, events and decisions on links."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
import pyarrow as pa

from apura.sources.ibge_json import MUNICIPALITY_IDS
from apura.sources.names import is_general_year
from apura.sources.user_tables import Column, Kind, read_table, reject_rows, row_error

LINK_DECISIONS = ("A", "B", "C", "AUTO")
_PLACE = ["election_year", "municipality_id_tse", "zone", "place_number"]
_PREVIOUS = ["previous_zone", "previous_place_number"]
_LARGEST_ID = 10**9


def read_covariates(path: Path) -> pd.DataFrame:
    """An empty value is unknown, which is the same as having no row."""
    columns = [
        Column("municipality_id_ibge", Kind.INTEGER),
        Column("name"),
        Column("value", Kind.NUMBER, nullable=True),
        Column("reference_year", Kind.INTEGER, minimum=1800, maximum=2200),
        Column("published_on", Kind.DATE),
    ]
    rows = read_table(path, columns)
    _require_ibge_codes(path, rows["municipality_id_ibge"])
    return rows.assign(name=rows["name"].str.lower()).dropna(subset="value")


def read_events(path: Path) -> pd.DataFrame:
    """An event with no values is one that happened or did not, and each of its rows is worth 1."""
    columns = [
        Column("election_year", Kind.INTEGER, minimum=1800, maximum=2200),
        Column("municipality_id_ibge", Kind.INTEGER),
        Column("name"),
        Column("value", Kind.NUMBER, required=False, nullable=True),
        Column("evidence", required=False, nullable=True),
    ]
    rows = read_table(path, columns).reindex(columns=[column.name for column in columns])
    years, names, values = rows["election_year"], rows["name"].str.lower(), rows["value"]
    # Under another spelling it would be an ordinary event, which can explain a flag away.
    names = names.str.replace(r"^mayoral[\W_]*ballots?$", "mayoral_ballot", regex=True)
    _require_ibge_codes(path, rows["municipality_id_ibge"])
    reject_rows(
        path,
        ~years.map(is_general_year),
        lambda line: f"election_year is {years[line]}, which had no election for President",
    )
    reject_rows(
        path,
        values.isna() & (values.groupby([years, names]).transform("count") > 0),
        lambda line: f"value is empty, though other rows of {names[line]} have one. Fill it in",
    )
    return rows.assign(name=names, value=values.fillna(1), evidence=rows["evidence"].astype("str"))


def _require_ibge_codes(path: Path, ids: pd.Series) -> None:
    reject_rows(
        path,
        ~ids.between(MUNICIPALITY_IDS[0], MUNICIPALITY_IDS[-1]),
        lambda line: f"municipality_id_ibge is {ids[line]}, but IBGE's codes have seven digits",
    )


def read_link_decisions(path: Path) -> pd.DataFrame:
    """A row with no decision has not been reviewed, and is left out."""
    columns = [
        *(Column(name, Kind.INTEGER, minimum=0, maximum=_LARGEST_ID) for name in _PLACE),
        *(Column(name, Kind.INTEGER, nullable=True, maximum=_LARGEST_ID) for name in _PREVIOUS),
        Column("round", Kind.INTEGER, required=False, nullable=True, minimum=1, maximum=2),
        Column("decision", nullable=True),
        Column("note", required=False, nullable=True),
    ]
    rows = read_table(path, columns).dropna(subset="decision")
    decisions = rows["decision"].str.upper()
    reject_rows(
        path,
        ~decisions.isin(LINK_DECISIONS),
        lambda line: f"decision is {decisions[line]!r}, not one of {', '.join(LINK_DECISIONS)}",
    )
    reject_rows(
        path,
        decisions.isin(["A", "B"]) & rows[_PREVIOUS].isna().any(axis="columns"),
        f"a link of class A or B needs {' and '.join(_PREVIOUS)}",
    )
    rounds = rows["round"].fillna(1) if "round" in rows else 1
    return rows.assign(decision=decisions, round=rounds, note=rows.get("note"))


@dataclass(frozen=True)
class UserDataset:
    """Rows with the same `key` must agree on `answer`."""

    read: Callable[[Path], pd.DataFrame]
    key: list[str]
    answer: str

    def read_together(self, paths: Sequence[Path]) -> pd.DataFrame:
        """The rows of files that are given together, each once. A disagreement is an error."""
        rows = pd.concat({path: self.read(path) for path in paths})
        rows = rows.drop_duplicates([*self.key, self.answer])
        groups = rows.groupby(self.key, dropna=False, sort=False).ngroup()
        repeated = groups[groups.duplicated()]
        if len(repeated):
            (first_path, first_line), (path, line) = groups.index[groups == repeated.iloc[0]][:2]
            raise row_error(
                path,
                line,
                f"line {first_line} of {first_path.name} has the same {', '.join(self.key)} and "
                f"another {self.answer}. Keep one of them",
            )
        return rows

    def rows(self, path: Path) -> set[str]:
        """What a file says, whatever the order and format, as in a workbook and its export."""
        return set(self.read(path)[[*self.key, self.answer]].to_csv(index=False).splitlines())

    def read_arrow(self, path: Path, schema: pa.Schema) -> pa.Table:
        rows = self.read_together([path])[schema.names]
        return pa.Table.from_pandas(rows, preserve_index=False).cast(schema)


USER_DATASETS = {
    "covariates": UserDataset(
        read_covariates, ["municipality_id_ibge", "name", "reference_year", "published_on"], "value"
    ),
    "events": UserDataset(read_events, ["election_year", "municipality_id_ibge", "name"], "value"),
    "link_decisions": UserDataset(read_link_decisions, [*_PLACE, "round", *_PREVIOUS], "decision"),
}
