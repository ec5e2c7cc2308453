"""Turning originals into the Parquet files that dbt reads, one file for each original."""

import glob
import hashlib
import struct
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from apura.errors import ApuraError
from apura.progress import console, step
from apura.races import Office
from apura.sources import ibge_json, manifest, set_aside, tse_csv
from apura.sources.datasets import TSE_DATASETS
from apura.sources.files import drafting
from apura.sources.names import Slot

# Raise it when a parser's output changes and its columns do not: everything is staged again.
FORMAT_VERSION = 1
SOURCE_COLUMN = pa.field("_source_sha256", pa.string())
_GENERATION = ("dt_geracao", "hh_geracao")
# Statistics cost time, and pay only for what is the same through a file.
_CONSTANT = [SOURCE_COLUMN.name, "ano_eleicao", "aa_eleicao", *_GENERATION]
ROW_GROUP_ROWS = 20_000
USER_DATASET_NAMES = ("covariates", "events", "link_decisions")
_LINK_IDS = "election_year round municipality_id_tse zone place_number previous_zone"
SCHEMAS: dict[str, pa.Schema] = {
    **{name: dataset.schema for name, dataset in TSE_DATASETS.items()},
    "ibge_aggregates": ibge_json.AGGREGATES_SCHEMA,
    "ibge_boundaries": ibge_json.BOUNDARIES_SCHEMA,
    "covariates": pa.schema(
        {
            "municipality_id_ibge": pa.int64(),
            "name": pa.string(),
            "value": pa.float64(),
            "reference_year": pa.int64(),
            "published_on": pa.date32(),
        }
    ),
    "events": pa.schema(
        {
            "election_year": pa.int64(),
            "municipality_id_ibge": pa.int64(),
            "name": pa.string(),
            "value": pa.float64(),
            "evidence": pa.string(),
        }
    ),
    "link_decisions": pa.schema(
        dict.fromkeys([*_LINK_IDS.split(), "previous_place_number"], pa.int64())
        | {"decision": pa.string(), "note": pa.string()}
    ),
}


class NoRowsError(ApuraError):
    """An official file with a header and nothing else."""


def stage(home: Path) -> None:
    """Stage each current original that is not staged yet; leave every dataset readable."""
    originals = manifest.load(home)
    if not (home / manifest.FILE_NAME).exists():
        manifest.save(home, originals)
    if not (home / set_aside.FILE_NAME).exists():
        set_aside.save(home, [])
    for dataset, schema in SCHEMAS.items():
        empty = staged_path(home, dataset, "empty")
        if not empty.exists():
            with drafting(empty) as draft:
                pq.ParquetWriter(draft, schema.append(SOURCE_COLUMN)).close()
    for original in originals:
        if original.is_current:
            staged(home, original)
    for dataset in SCHEMAS:
        for path in (home / "staged" / dataset).glob("*.parquet"):
            if not path.name.endswith(_ending(dataset)):
                path.unlink()


def staged(home: Path, original: manifest.Original) -> Path:
    """An original's Parquet file, written now if it is missing."""
    path = staged_path(home, original.dataset, original.sha256)
    if not path.exists():
        manifest.check(home, original)
        stage_file(home, home / original.path, original.slot, original.sha256)
    return path


def have_same_rows(home: Path, one: manifest.Original, other: manifest.Original) -> bool:
    """Whether two versions stage the same rows, in any order and whenever they were generated."""
    paths = [staged(home, original) for original in (one, other)]
    if len({pq.read_metadata(path).num_rows for path in paths}) > 1:
        return False
    import duckdb

    columns = ", ".join(name for name in SCHEMAS[one.dataset].names if name not in _GENERATION)
    # The outer hash mixes the last column, which the inner one only adds bit by bit.
    digest = f"select sum(hash(hash({columns}))) from read_parquet(?, hive_partitioning = false)"
    with duckdb.connect() as connection:
        sums = {connection.execute(digest, [glob.escape(str(path))]).fetchone() for path in paths}
    return len(sums) == 1


def _ending(dataset: str) -> str:
    """Files staged with other columns or another format have another ending, and are redone."""
    columns = ",".join(SCHEMAS[dataset].names)
    return f"-v{FORMAT_VERSION}-{hashlib.sha256(columns.encode()).hexdigest()[:6]}.parquet"


def staged_path(home: Path, dataset: str, sha256: str) -> Path:
    return home / "staged" / dataset / (sha256[:16] + _ending(dataset))


def stage_file(home: Path, path: Path, slot: Slot, sha256: str) -> str:
    """Write `path` as Parquet, and return the hash of the TSE members that were read."""
    digest = hashlib.sha256()
    schema = SCHEMAS[slot.dataset].append(SOURCE_COLUMN)
    # Governors come in dozens of files, which would be as many lines.
    showing = console.status if slot.office is Office.GOVERNOR else step
    with (
        showing(f"Staging {path.name}"),
        drafting(staged_path(home, slot.dataset, sha256)) as draft,
        _writer(draft, schema) as out,
        ThreadPoolExecutor(1) as writer,
    ):
        written: Future[None] | None = None
        for table in _row_groups(_read(path, slot, digest)):
            rows = table.append_column(SOURCE_COLUMN, _repeated(sha256, len(table)))
            # One group is written while the next is read.
            if written:
                written.result()
            written = writer.submit(out.write_table, rows)
        if written:
            written.result()
        elif not slot.is_of_mayors:
            raise NoRowsError(f"{path} has no rows that apura can use.")
    return digest.hexdigest()


def _writer(path: Path, schema: pa.Schema) -> pq.ParquetWriter:
    """Texts repeat, and a dictionary of them takes less time than compressing them would."""
    texts = [field.name for field in schema if pa.types.is_string(field.type)]
    compression = {name: "none" if name in texts else "snappy" for name in schema.names}
    return pq.ParquetWriter(
        path, schema, use_dictionary=texts, compression=compression, write_statistics=_CONSTANT
    )


def _row_groups(tables: Iterator[pa.Table]) -> Iterator[pa.Table]:
    """Joined up to a size that is quick to scan: a block may keep few of its rows, or none."""
    group: list[pa.Table] = []
    for table in filter(len, tables):
        group.append(table)
        if sum(map(len, group)) >= ROW_GROUP_ROWS:
            yield pa.concat_tables(group)
            group = []
    if group:
        yield pa.concat_tables(group)


def _repeated(text: str, count: int) -> pa.Array:
    """Built from buffers, because giving pyarrow a Python value makes it import pandas."""
    one = [None, pa.py_buffer(struct.pack("=2i", 0, len(text))), pa.py_buffer(text.encode())]
    return pa.repeat(pa.Array.from_buffers(pa.string(), 1, one)[0], count)


def _read(path: Path, slot: Slot, digest: "hashlib._Hash") -> Iterator[pa.Table]:
    if slot.dataset in TSE_DATASETS:
        yield from _as_named(path, slot, tse_csv.read_tables(path, slot, digest))
    elif slot.dataset == "ibge_aggregates":
        yield ibge_json.read_aggregates(path, table_id=int(slot.part.partition("_")[0]))
    elif slot.dataset == "ibge_boundaries":
        yield ibge_json.read_boundaries(path)
    else:
        # It loads pandas, which no other file needs.
        from apura.sources.user_files import USER_DATASETS

        yield USER_DATASETS[slot.dataset].read_arrow(path, SCHEMAS[slot.dataset])


def _as_named(path: Path, slot: Slot, tables: Iterator[pa.Table]) -> Iterator[pa.Table]:
    """Refuse a renamed file, which would bring in a second copy of another year or state."""
    years: set[int] = set()
    states: set[str] = set()
    for table in tables:
        for name in {"ano_eleicao", "aa_eleicao"} & set(table.column_names):
            years.update(pc.unique(table[name]).drop_null().to_pylist())
        if slot.office and slot.part:
            states.update(map(str.upper, pc.unique(table["sg_uf"]).drop_null().to_pylist()))
        yield table
    for named, found in (slot.year, years), (slot.part.upper(), states):
        if found and named not in found:
            raise ApuraError(
                f"{path} is named for {named} but its rows are of {min(found)}. "
                "Give it back its official name."
            )
