"""Parsing TSE's CSV files by column name, in blocks: every row is read, or the line is named."""

import csv
import hashlib
import io
import re
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv as arrow_csv

from apura.errors import ApuraError
from apura.races import Office
from apura.sources.archives import open_members
from apura.sources.datasets import TSE_DATASETS, TseDataset
from apura.sources.names import Slot
from apura.sources.spellings import read_moment

ENCODING = "latin-1"
NULL_MARKERS = ("", "#NULO", "#NULO#", "#NE", "#NE#")
BLOCK_BYTES = 4 << 20
MAX_LINE_BYTES = 1 << 16
# Larger pieces leave the cache, and the allocator gets fresh pages for each.
PIECE_BYTES = 1 << 17
PARSERS = 2
_ADVICE = "Download the file again, and do not save it from a spreadsheet."
_GOVERNOR_CODE = 3
_SUPPLEMENTARY_CODE = 1
_YEARS = ("ano_eleicao", "aa_eleicao")
# An older register writes "1º Turno".
_ROUND = "nr_turno"
_ROUND_SPELLING = r"^\s*(-?[0-9]{1,18})(?:[ºo°]? *(?i:turno))?\s*$"


@dataclass(frozen=True)
class Description:
    member: str
    generated_at: str | None


@dataclass(frozen=True)
class _Layout:
    label: str
    header: list[str]
    schema: pa.Schema
    slot: Slot
    is_utf8: bool


def describe(path: Path, slot: Slot) -> Description:
    """Which members will be read, and when TSE generated them, going by their first rows."""
    with open_members(path, slot) as members:
        moments = []
        for name, stream in members.items():
            header = _read_header(_label(path, name), stream, TSE_DATASETS[slot.dataset])
            row = dict(zip(header, _read_fields(stream), strict=False))
            stamp = f"{row.get('dt_geracao', '')} {row.get('hh_geracao', '')}".strip()
            moments.append(read_moment(stamp, day_first=True, needs_time=False))
        newest = max(filter(None, moments), default=None)
        return Description(";".join(members), newest.isoformat() if newest else None)


def read_tables(path: Path, slot: Slot, digest: "hashlib._Hash") -> Iterator[pa.Table]:
    """The slot's rows, a block at a time and in order. `digest` receives every byte read."""
    dataset = TSE_DATASETS[slot.dataset]
    with open_members(path, slot) as members, ThreadPoolExecutor(PARSERS) as pool:
        pending: deque[Future[pa.Table]] = deque()
        for name, stream in members.items():
            label = _label(path, name)
            header = _read_header(label, stream, dataset, digest)
            layout, line = None, 2
            while block := _read_block(stream, len(header)):
                layout = layout or _Layout(label, header, dataset.schema, slot, _is_utf8(block))
                digest.update(block)
                breaks = _count_lines(block)
                pending.append(pool.submit(_parse_block, layout, block, line, breaks))
                line += breaks
                if len(pending) > PARSERS:
                    yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


def _is_utf8(block: pa.Buffer) -> bool:
    """An editor has saved it again: TSE's own Latin-1 never pairs its accents in this way."""
    start = str(block[:MAX_LINE_BYTES], "utf-8", "replace")[:-1]
    return "\N{REPLACEMENT CHARACTER}" not in start and bool(re.search("[À-ÿ]", start))


def _label(path: Path, member: str) -> str:
    return str(path) if member == path.name else f"{path} (member {member})"


def _split(line: bytes) -> list[str]:
    return [field.strip('" \r\n') for field in line.decode(ENCODING).split(";")]


def _read_fields(stream: IO[bytes]) -> list[str]:
    return _split(stream.readline(MAX_LINE_BYTES))


def _read_header(
    label: str, stream: IO[bytes], dataset: TseDataset, digest: "hashlib._Hash | None" = None
) -> list[str]:
    line = stream.readline(MAX_LINE_BYTES)
    if digest:
        digest.update(line)
    # One of TSE's headers has had a space inside a name.
    header = [re.sub(r"\W", "", name, flags=re.ASCII).lower() for name in _split(line)]
    if len(header) == 1:
        raise ApuraError(f"{label} does not start with TSE's semicolon-separated header. {_ADVICE}")
    for names in dataset.required.split():
        if not set(names.split("|")) & set(header):
            raise ApuraError(
                f"{label} has no column {names.upper().replace('|', ' or ')}. {_ADVICE}"
            )
    for name in dataset.schema.names:
        if header.count(name) > 1:
            raise ApuraError(f"{label} has the column {name.upper()} twice. {_ADVICE}")
    return header


def _read_block(stream: IO[bytes], width: int) -> pa.Buffer:
    """Quoted text may hold line breaks, so a block ends only after a line that is a whole row."""
    block = pa.allocate_buffer(BLOCK_BYTES + 3 * MAX_LINE_BYTES)
    output, size = pa.FixedSizeBufferWriter(block), 0
    while piece := stream.read(min(PIECE_BYTES, BLOCK_BYTES - size)):
        size += output.write(piece)
    size += output.write(stream.readline(MAX_LINE_BYTES))
    limit = size + MAX_LINE_BYTES
    while size < limit and (line := stream.readline(MAX_LINE_BYTES)):
        size += output.write(line)
        if line.count(b";") >= width - 1 and line.count(b'"') % 2 == 0:
            break
    return block[:size]


def _count_lines(block: pa.Buffer) -> int:
    letters = np.frombuffer(block, np.uint8)
    pieces = (letters[at : at + PIECE_BYTES] for at in range(0, len(letters), PIECE_BYTES))
    return sum(int(np.count_nonzero(piece == ord("\n"))) for piece in pieces)


def _parse_block(layout: _Layout, block: pa.Buffer, first_line: int, breaks: int) -> pa.Table:
    schema = layout.schema
    types = dict(zip(schema.names, schema.types, strict=True))
    if _ROUND in types:
        types[_ROUND] = pa.string()
    try:
        table = arrow_csv.read_csv(
            pa.BufferReader(block),
            arrow_csv.ReadOptions(
                column_names=layout.header, use_threads=False, block_size=len(block) + 1
            ),
            # As one block, which spares a pass to find line breaks in quoted text.
            arrow_csv.ParseOptions(delimiter=";"),
            arrow_csv.ConvertOptions(
                column_types=types,
                include_columns=schema.names,
                include_missing_columns=True,
                null_values=NULL_MARKERS,
                strings_can_be_null=True,
                check_utf8=layout.is_utf8,
            ),
        )
        kept = _rows_of(layout.slot, table)
        columns = [_tidied(name, kept[name], layout.is_utf8) for name in schema.names]
    except pa.ArrowInvalid as error:
        _check_rows(layout, block, first_line)
        cause = " ".join(str(error).split())[:200]
        raise ApuraError(
            f"{layout.label} cannot be read after line {first_line - 1} ({cause}). {_ADVICE}"
        ) from None
    lacks_year = any(
        table[name].null_count for name in _YEARS if name in layout.header and name in types
    )
    if lacks_year or table.num_rows != breaks or block[-1] != ord("\n"):
        _check_rows(layout, block, first_line)
    return pa.table(columns, schema=schema)


def _rows_of(slot: Slot, table: pa.Table) -> pa.Table:
    """A state's file is mostly deputies or councillors, who are left out."""
    if slot.office is not Office.GOVERNOR and not slot.is_of_mayors:
        return table
    is_kept = _equals(table["cd_tipo_eleicao"], _SUPPLEMENTARY_CODE)
    if slot.office is Office.GOVERNOR:
        is_kept = pc.or_kleene(is_kept, _equals(table["cd_cargo"], _GOVERNOR_CODE))
    return table if pc.all(is_kept, skip_nulls=False).as_py() else table.filter(is_kept)


def _equals(codes: pa.ChunkedArray, code: int) -> pa.ChunkedArray:
    # Giving pyarrow a Python value would make it import pandas.
    one = pa.Array.from_buffers(pa.int64(), 1, [None, pa.py_buffer(np.array([code], np.int64))])
    return pc.equal(codes, one[0])


def _tidied(name: str, column: pa.ChunkedArray, is_utf8: bool) -> pa.ChunkedArray:
    if pa.types.is_string(column.type) and not is_utf8:
        column = pa.chunked_array(map(_decoded, column.chunks), pa.string())
    if name == _ROUND:
        try:
            return column.cast(pa.int64())
        except pa.ArrowInvalid:
            return pc.replace_substring_regex(column, _ROUND_SPELLING, r"\1").cast(pa.int64())
    # The profile of 2014 has had its month too: 201407.
    if name in _YEARS and (pc.max(column).as_py() or 0) >= 100_000:
        return pc.if_else(pc.less(column, 100_000), column, pc.divide(column, 100))
    return column


def _decoded(texts: pa.StringArray) -> pa.StringArray:
    """Only the columns that are kept are decoded, which is much faster than whole rows."""
    is_valid, offsets, data = texts.buffers()
    latin = data.to_pybytes() if data else b""
    if latin.isascii():
        return texts
    starts = np.frombuffer(offsets, np.int32)
    # Each letter beyond ASCII becomes two bytes, and moves every later text by one.
    starts = starts + np.flatnonzero(np.frombuffer(latin, np.uint8) > 127).searchsorted(starts)
    buffers = [starts.astype(np.int32), latin.decode(ENCODING).encode()]
    return pa.Array.from_buffers(pa.string(), len(texts), [is_valid, *map(pa.py_buffer, buffers)])


def _check_rows(layout: _Layout, block: pa.Buffer, first_line: int) -> None:
    """Read a doubtful block slowly, to name its first bad line or to clear it."""
    integers = {
        layout.header.index(field.name): field.name.upper()
        for field in layout.schema
        if field.name in layout.header and pa.types.is_integer(field.type)
    }
    rows = csv.reader(io.StringIO(str(block, ENCODING), newline=""), delimiter=";")
    line = first_line
    try:
        for row in rows:
            if row and (fault := _fault(row, len(layout.header), integers)):
                raise ApuraError(f"{layout.label}, line {line}: {fault}. {_ADVICE}")
            line = first_line + rows.line_num
    except csv.Error as error:
        raise ApuraError(f"{layout.label}, line {line}: {error}. {_ADVICE}") from None


def _fault(row: list[str], width: int, integers: dict[int, str]) -> str | None:
    if len(row) != width:
        return f"{len(row)} fields instead of {width}, as from a stray quote or a cut-off file"
    if any("\n" in cell and cell.count(";") >= width - 1 for cell in row):
        return "a stray quote joins this row to the next"
    for position, name in integers.items():
        cell = row[position]
        if name.lower() in _YEARS and cell in NULL_MARKERS:
            return f"{name} is empty, as in a total or an empty row that a spreadsheet has added"
        spelling = _ROUND_SPELLING if name == _ROUND.upper() else r"[ \t]*-?[0-9]{1,18}[ \t]*"
        if cell not in NULL_MARKERS and not re.fullmatch(spelling, cell):
            return f"{name} is {cell[:40]!r}, which is not a whole number"
    return None
