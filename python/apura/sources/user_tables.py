"""The one reader of tables that people write or save, as CSV or as an Excel workbook."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from bs4.dammit import UnicodeDammit

from apura.errors import ApuraError
from apura.progress import say
from apura.sources import spellings, workbooks
from apura.sources.totals import find_totals

MAX_BYTES = 10**9
HEADER_SEARCH_LINES = 50
SEPARATORS = ",;\t|"
MISSING_MARKERS = frozenset({"", "-", "na", "n/a", "n/d", "nan", "null", "none"})
TOTAL_LABELS = frozenset({"total", "totals", "totais", "total geral", "grand total", "soma"})


class Kind(Enum):
    """What a column holds, as error messages put it."""

    TEXT = "text"
    INTEGER = "a whole number, like 1234"
    NUMBER = "a number, like 1234.5"
    SHARE = "a share, like 0.76 or 76%"
    BOOLEAN = "true or false"
    DATE = "a date, like 2024-01-31"
    TIMESTAMP = "a date and time, like 2024-01-31 19:05:00"


@dataclass(frozen=True)
class Column:
    """A column to read. A name like `votes_*` stands for every column that starts `votes_`.

    `required`: the header must have it. `nullable`: its cells may be empty. `is_summed`: it
    counts electors or votes, and a row that is the sum of others in all such columns is left out.
    """

    name: str
    kind: Kind = Kind.TEXT
    required: bool = True
    nullable: bool = False
    minimum: float | None = None
    maximum: float | None = None
    is_summed: bool = False

    def name_for(self, heading: str) -> str | None:
        """The name under which a heading is returned, or None if it is not this column."""
        words = re.escape(self.name).replace("_", r"[\s_-]+").replace(r"\*", "(.+)")
        match = re.fullmatch(words, _tidy(heading), re.IGNORECASE)
        return self.name.replace("*", "".join(match.groups())) if match else None


def locate(folder: Path, name: str) -> Path:
    """The file `name` in a folder, or the workbook that stands in its place."""
    path = folder / name
    workbook = path.with_suffix(".xlsx")
    if path.exists() and workbook.exists():
        raise ApuraError(f"{folder} has both {name} and {workbook.name}. Keep one of them.")
    return workbook if workbook.exists() else path


def read_table(path: Path, columns: Sequence[Column], allow_empty: bool = False) -> pd.DataFrame:
    """The wanted columns, in the file's order, indexed by their line in the file.

    An optional column that the file lacks is absent. Integers are int64 and booleans bool, or
    Int64 and boolean where nullable. Dates and times are datetime64, in Brasília time.
    """
    text = _read_text(path, columns)
    header_line, separator, headings = _find_header(path, text, columns)
    cells = _split_cells(path, text, header_line, separator, len(headings))
    if cells.empty and not allow_empty:
        raise ApuraError(f"{path} has a header but no rows.")
    wanted: dict[str, tuple[int, Column]] = {}
    for position, heading in enumerate(headings):
        if column := next((column for column in columns if column.name_for(heading)), None):
            name = str(column.name_for(heading))
            if name.casefold() in map(str.casefold, wanted):
                raise row_error(path, header_line, f"two columns are named {name}; keep one")
            wanted[name] = position, column

    def convert(name: str) -> pd.Series:
        position, column = wanted[name]
        return _convert(path, cells[position].rename(name), column, separator)

    # Counts come first, since a total's other cells may hold anything.
    counts = {name: convert(name) for name, (_, column) in wanted.items() if column.is_summed}
    if counts:
        cells = cells.drop(_total_lines(path, pd.DataFrame(counts)))
    table = {name: counts[name] if name in counts else convert(name) for name in wanted}
    return pd.DataFrame(table, index=cells.index)


def _total_lines(path: Path, counts: pd.DataFrame) -> pd.Index:
    lines = counts.index[find_totals(counts.fillna(0).to_numpy(np.int64))]
    if len(lines):
        others = f" (and {len(lines) - 1} more like it)" if len(lines) > 1 else ""
        say(f"Left out line {lines[0]} of {path}{others}: it is the sum of other rows.")
    return lines


def row_error(path: Path, line: int, problem: str) -> ApuraError:
    return ApuraError(f"{path}, line {line}: {problem}.")


def reject_rows(path: Path, is_bad: pd.Series, problem: str | Callable[[int], str]) -> None:
    """Raise for the first true row of `is_bad`. `problem` may be a function of its line."""
    lines = is_bad.index[is_bad.to_numpy(dtype=bool, na_value=False)]
    if len(lines):
        text = problem if isinstance(problem, str) else problem(lines[0])
        others = f" (and {len(lines) - 1} more like it)" if len(lines) > 1 else ""
        raise row_error(path, lines[0], text + others)


def _read_text(path: Path, columns: Sequence[Column]) -> str:
    if not path.is_file():
        raise ApuraError(f"{path} is not a file. Check its name and folder.")
    if path.stat().st_size > MAX_BYTES:
        raise ApuraError(f"{path} is larger than the limit of {MAX_BYTES / 1e9:g} GB for a table.")
    content = path.read_bytes()
    if content.startswith(workbooks.SIGNATURES):
        return _choose_sheet(path, workbooks.sheets_as_csv(path, MAX_BYTES), columns)
    text = UnicodeDammit(content, user_encodings=["utf-8", "cp1252"]).unicode_markup
    return (text or "").replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")


def _choose_sheet(path: Path, sheets: dict[str, str], columns: Sequence[Column]) -> str:
    """The one sheet with the columns. If none has them, the likeliest, for the error to name."""
    fitting = []
    for title, text in sheets.items():
        with suppress(ApuraError):
            _find_header(path, text, columns)
            fitting.append(title)
    if len(fitting) > 1:
        raise ApuraError(
            f"{path} has the columns that apura reads in the sheets {' and '.join(fitting)}. "
            "Put the rows in one sheet, and delete or hide the others."
        )
    return sheets[fitting[0]] if fitting else max(sheets.values(), key=len, default="")


def _tidy(cell: str) -> str:
    return unicodedata.normalize("NFC", " ".join(cell.split()))


def _find_header(path: Path, text: str, columns: Sequence[Column]) -> tuple[int, str, list[str]]:
    """The line and separator that give the most wanted columns, and that line's headings."""
    lines = text[: csv.field_size_limit()].split("\n")[:HEADER_SEARCH_LINES]
    candidates = [
        (number, separator, next(csv.reader([line], delimiter=separator, skipinitialspace=True)))
        for number, line in enumerate(lines, start=1)
        for separator in SEPARATORS
    ]

    def absent(headings: list[str]) -> list[Column]:
        return [column for column in columns if not any(map(column.name_for, headings))]

    best = min(candidates, key=lambda candidate: len(absent(candidate[2])))
    lacking = absent(best[2])
    required = ", ".join(column.name for column in columns if column.required)
    if len(lacking) == len(columns):
        cause = "has no header row that apura recognises" if text.strip() else "is empty"
        raise ApuraError(f"{path} {cause}. It needs the columns {required}.")
    if missing := ", ".join(column.name for column in lacking if column.required):
        raise row_error(path, best[0], f"the header has no column {missing}. It needs {required}")
    return best


def _split_cells(
    path: Path, text: str, header_line: int, separator: str, width: int
) -> pd.DataFrame:
    """The data rows as categorical columns, so that each distinct cell is parsed only once."""
    # Blank lines stand in for the title and header, which keeps the parser's line numbers true.
    body = "\n" * header_line + "".join(text.split("\n", header_line)[header_line:])
    advice = f"Put double quotes around any value that holds {separator!r}, and close every quote"
    try:
        cells = pd.read_csv(
            io.BytesIO(body.encode()),
            sep=separator,
            names=range(width + 1),
            dtype="category",
            na_filter=False,
            skip_blank_lines=False,
            skipinitialspace=True,
            low_memory=False,
        )
    except pd.errors.ParserError as error:
        cause = str(error).rpartition("error: ")[2].strip()
        raise ApuraError(f"{path} has a row that does not fit ({cause}). {advice}.") from None
    breaks = sum(_each(cells[i], lambda cell: cell.count("\n")) for i in cells)
    cells.index = pd.Index(np.cumsum(breaks + 1) - breaks, name="line")
    is_filled = np.array([_each(cells[i], lambda cell: bool(cell.strip())) for i in cells])
    # A stray pair of quotes would fold whole rows into one cell.
    holds_rows = sum(
        _each(cells[i], lambda cell: "\n" in cell and cell.count(separator) >= max(width - 1, 1))
        for i in cells
    )
    misfits = pd.Series(is_filled[width] | (holds_rows > 0), cells.index)
    reject_rows(path, misfits, f"this row does not fit the header's {width} columns. {advice}")
    cells = cells[is_filled.any(axis=0)]
    is_total = _each(cells[0], lambda cell: _tidy(cell).casefold().rstrip(":") in TOTAL_LABELS)
    return cells[~is_total] if len(cells) > 1 else cells


def _each(cells: pd.Series, function: Callable[[str], Any]) -> Any:
    results = np.array([function(cell) for cell in cells.cat.categories.tolist()])
    return results[cells.cat.codes.to_numpy()]


def _convert(path: Path, cells: pd.Series, column: Column, separator: str) -> pd.Series:
    codes, distinct = pd.factorize(cells)
    texts = [_tidy(cell) for cell in distinct.tolist()]
    markers = {""} if column.kind is Kind.TEXT else MISSING_MARKERS
    filled = [None if text.casefold() in markers else text for text in texts]

    def fail(position: int, problem: str) -> ApuraError:
        line = cells.index[np.argmax(codes == position)]
        shown = repr(texts[position][:60]) if texts[position] else "empty"
        return row_error(path, line, f"{cells.name} is {shown}, {problem}")

    if not column.nullable and None in filled:
        raise fail(filled.index(None), f"but it needs {column.kind.value}")
    values = _parse(filled, column.kind, separator, fail)
    for position, value in enumerate(values):
        if value is not None and column.minimum is not None and value < column.minimum:
            raise fail(position, f"but it cannot be below {column.minimum}")
        if value is not None and column.maximum is not None and value > column.maximum:
            raise fail(position, f"but it cannot be above {column.maximum}")
    typed = pd.Series(values, dtype=_dtype(column))
    if column.kind is Kind.DATE:
        typed = typed.dt.normalize()
    return typed.take(codes).set_axis(cells.index)


def _dtype(column: Column) -> str:
    return {
        Kind.TEXT: "str",
        Kind.INTEGER: "Int64" if column.nullable else "int64",
        Kind.NUMBER: "float64",
        Kind.SHARE: "float64",
        Kind.BOOLEAN: "boolean" if column.nullable else "bool",
        Kind.DATE: "datetime64[us]",
        Kind.TIMESTAMP: "datetime64[us]",
    }[column.kind]


def _conventions(kind: Kind, is_brazilian: bool) -> list[Callable[[str], Any]]:
    """The ways to read a kind of cell, the likelier one first."""
    if kind is Kind.TEXT:
        return [str]
    if kind is Kind.BOOLEAN:
        return [spellings.read_boolean]
    if kind in (Kind.DATE, Kind.TIMESTAMP):
        read_moment = partial(spellings.read_moment, needs_time=kind is Kind.TIMESTAMP)
        return [partial(read_moment, day_first=day_first) for day_first in (True, False)]
    readers: dict[Kind, Callable[..., Any]] = {
        Kind.INTEGER: spellings.read_integer,
        Kind.NUMBER: spellings.read_number,
        Kind.SHARE: spellings.read_share,
    }
    return [partial(readers[kind], decimal_mark=mark) for mark in (",." if is_brazilian else ".,")]


def _parse(
    texts: list[str | None], kind: Kind, separator: str, fail: Callable[[int, str], ApuraError]
) -> list[Any]:
    """Read a whole column under one convention, so its clear cells settle its ambiguous ones."""
    is_brazilian = separator == ";"
    readings, first_misfits = [], []
    for read in _conventions(kind, is_brazilian):
        values = []
        for position, text in enumerate(texts):
            values.append(None if text is None else read(text))
            if text is not None and values[-1] is None:
                first_misfits.append(position)
                break
        else:
            readings.append(values)
    if not readings:
        problem = f"but it needs {kind.value}, written the same way in every row"
        raise fail(max(first_misfits), problem)
    for position, (likely, other) in enumerate(zip(readings[0], readings[-1], strict=True)):
        if likely != other and not _is_settled(kind, is_brazilian, likely, other):
            raise fail(position, f"which could mean {likely} or {other}. Write it as {kind.value}")
    return readings[0]


def _is_settled(kind: Kind, is_brazilian: bool, likely: Any, other: Any) -> bool:
    """Whether the file's separator is reason enough to prefer the likelier reading.

    Brazilian spreadsheets save semicolons, day-first dates and decimal commas. A lone mark is
    trusted only in its expected role: between thousands in a count, before decimals otherwise.
    """
    if kind in (Kind.DATE, Kind.TIMESTAMP):
        return is_brazilian
    return (abs(likely) > abs(other)) == (kind is Kind.INTEGER)
