"""An Excel workbook's sheets as CSV text, so that both formats are read by one set of rules."""

import csv
import io
import math
import re
import warnings
from itertools import chain
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from apura.errors import ApuraError

# A zip, as .xlsx and .ods are, and the container of .xls and of workbooks with a password.
SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

Sheets = dict[str, list[list[Any]]]


def sheets_as_csv(path: Path, max_bytes: int) -> dict[str, str]:
    """The visible sheets by title, with a line for each row."""
    try:
        with ZipFile(path) as archive:
            size = sum(member.file_size for member in archive.infolist())
        if size > max_bytes:
            raise ApuraError(
                f"Unzipped, {path} is larger than the limit of {max_bytes / 1e9:g} GB."
            )
        written = _cells(path, as_calculated=False)
        rows = chain.from_iterable(written.values())
        has_formulas = any(cell.data_type == "f" for row in rows for cell in row)
        calculated = _cells(path, as_calculated=True) if has_formulas else written
        return {title: _as_csv(calculated[title], written[title]) for title in written}
    except ApuraError:
        raise
    # openpyxl has no one error for a damaged or foreign file.
    except Exception as error:
        raise ApuraError(
            f"{path} is not a workbook that apura can read ({error}). Save it again as .xlsx, "
            "with no password, or as CSV."
        ) from None


def _cells(path: Path, as_calculated: bool) -> Sheets:
    import openpyxl

    # It warns of styles and validations that it cannot keep, which no value depends on.
    with path.open("rb") as stream, warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(stream, read_only=True, data_only=as_calculated)
        visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        for sheet in visible:
            # Some programs record a wrong size, which would hide the rows beyond it.
            sheet.reset_dimensions()
        return {sheet.title: [list(row) for row in sheet.rows] for sheet in visible}


def _as_csv(calculated: list[list[Any]], written: list[list[Any]]) -> str:
    text, width = io.StringIO(), max(map(len, written), default=0)
    csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_ALL).writerows(
        [*map(_spell, row, formulas), *[""] * (width - len(row))]
        for row, formulas in zip(calculated, written, strict=True)
    )
    return text.getvalue()


def _spell(cell: Any, written: Any) -> str:
    value = cell.value
    if value is None:
        # A formula that was never calculated must not pass for an empty cell.
        return str(written.value or "") if cell.data_type == "n" else ""
    if cell.data_type != "n":
        return " ".join(str(value).split())
    if re.search(r'(?<![\\"])%', cell.number_format):
        return f"{value * 100:.15g}%"
    return str(round(value) if math.isclose(value, round(value), rel_tol=1e-14) else value)
