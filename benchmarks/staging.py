"""Staging a zipped TSE file, beside chunked pandas: python -m benchmarks.staging [GIGABYTES...]

A zip of one member is the President's votes by section. One of state members is read for its
governors, in the worst case, where every row is theirs and none is left out.
"""

import argparse
import itertools
import random
import sys
import tempfile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pyarrow.parquet as pq

from apura.races import Office
from apura.sources.datasets import STATES, TSE_DATASETS
from benchmarks.harness import APURA, Measurement, measure

NAME = "votacao_secao_2022"
# Each layout's members, with the office of their rows.
LAYOUTS = {"one member": (["BR"], 1), "state members": ([state.upper() for state in STATES], 3)}
HEADER = (
    "DT_GERACAO HH_GERACAO ANO_ELEICAO CD_TIPO_ELEICAO NM_TIPO_ELEICAO NR_TURNO CD_ELEICAO "
    "DS_ELEICAO DT_ELEICAO TP_ABRANGENCIA SG_UF SG_UE NM_UE CD_MUNICIPIO NM_MUNICIPIO NR_ZONA "
    "NR_SECAO CD_CARGO DS_CARGO NR_VOTAVEL NM_VOTAVEL QT_VOTOS NR_LOCAL_VOTACAO SQ_CANDIDATO "
    "NM_LOCAL_VOTACAO DS_LOCAL_VOTACAO_ENDERECO"
)
SYLLABLES = "MA RI JO SÉ AN TO NIO SIL VA ÃO PE DRO LU CA FER RA DES OLI BAR RO SAN TA"
DISTINCT_ROWS = 140_000
ROW_BYTES = 264
PANDAS = """
import sys, zipfile, pandas as pd, pyarrow as pa, pyarrow.parquet as pq
source, target, types, *columns = sys.argv[1:]
archive, writer = zipfile.ZipFile(source), None
for name in archive.namelist():
    for chunk in pd.read_csv(archive.open(name), sep=";", encoding="latin-1", chunksize=200_000,
                             dtype=str if types == "text" else None, usecols=columns or None):
        table = pa.Table.from_pandas(chunk, preserve_index=False)
        writer = writer or pq.ParquetWriter(target, table.schema)
        writer.write_table(table)
writer.close()
"""


def invent_rows(office: int, count: int) -> bytes:
    """Rows in the layout of the votes by section, about as compressible as TSE's."""
    chance = random.Random(0)

    def words(count: int) -> str:
        return " ".join("".join(chance.choices(SYLLABLES.split(), k=3)) for _ in range(count))

    candidates, rows = [words(3) for _ in range(10)], []
    while len(rows) < count:
        municipality = f'{chance.randrange(1000, 99999)};"{words(2)}";{chance.randrange(1, 400)}'
        place = f'"ESCOLA MUNICIPAL {words(3)}";"RUA {words(2)}, {chance.randrange(2000)}"'
        section = f"{municipality};{chance.randrange(1, 900)}"
        rows += [
            '"01/11/2022";"16:05:25";2022;2;"Eleição Ordinária";1;544;"Eleição Geral Federal 2022";'
            f'"02/10/2022";"F";"MG";"BR";"BRASIL";{section};{office};"Presidente";{10 + number};'
            f'"{candidates[number]}";{chance.randrange(1, 300)};1015;{280001600000 + number};'
            f"{place}\r\n"
            for number in chance.sample(range(10), chance.randint(1, 2))
        ]
    return "".join(rows).encode("latin-1")


def write_zip(path: Path, gigabytes: float, areas: list[str], office: int) -> int:
    """Repeat the rows up to the size, which neither reader can exploit. Return their number."""
    member_bytes = gigabytes * 1e9 / len(areas)
    rows = invent_rows(office, min(DISTINCT_ROWS, int(member_bytes / ROW_BYTES)))
    repeats = max(1, round(member_bytes / len(rows)))
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for area in areas:
            local = rows if area == "BR" else rows.replace(b'"MG"', f'"{area}"'.encode())
            with archive.open(f"{NAME}_{area}.csv", "w", force_zip64=True) as member:
                member.write(";".join(f'"{name}"' for name in HEADER.split()).encode() + b"\r\n")
                for _ in range(repeats):
                    member.write(local)
    return len(areas) * repeats * rows.count(b"\n")


def compare(folder: Path, gigabytes: float, layout: str) -> dict[str, Measurement]:
    source, home, output = folder / f"{NAME}.zip", folder / "home", folder / "pandas.parquet"
    areas, code = LAYOUTS[layout]
    rows = write_zip(source, gigabytes, areas, code)
    office = Office.PRESIDENT if code == 1 else Office.GOVERNOR
    fetch = [*APURA, "fetch", "--places", "--office", office, "--source", source]
    peer = [sys.executable, "-c", PANDAS, source, output]
    staged_columns = [name.upper() for name in TSE_DATASETS["votacao_secao"].schema.names]
    results = {
        "`apura fetch`": measure(fetch, {"APURA_HOME": str(home)}),
        "`apura fetch` again, nothing changed": measure(fetch, {"APURA_HOME": str(home)}),
        # Types guessed by chunk fail on TSE's #NULO markers, so text is the general way.
        "chunked pandas, as text": measure([*peer, "text"]),
        "chunked pandas, guessing types": measure([*peer, "guess"]),
        "chunked pandas, guessing types, apura's columns": measure(
            [*peer, "guess", *staged_columns]
        ),
    }
    staged = (home / "staged" / office.schema("votacao_secao")).glob("*.parquet")
    assert sum(pq.read_metadata(path).num_rows for path in staged) == rows
    assert pq.read_metadata(output).num_rows == rows
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gigabytes", nargs="*", type=float, default=[0.1, 1], help="CSV sizes")
    parser.add_argument("--layout", choices=LAYOUTS, help="only this one")
    arguments = parser.parse_args()
    layouts = [arguments.layout] if arguments.layout else LAYOUTS
    print("| CSV, GB | Zip | Reader | Seconds | CPU seconds | Peak MB | Time against apura |")
    print("|--:|---|---|--:|--:|--:|--:|")
    for gigabytes, layout in itertools.product(arguments.gigabytes, layouts):
        with tempfile.TemporaryDirectory() as folder:
            results = compare(Path(folder), gigabytes, layout)
        for reader, result in results.items():
            ratio = result.seconds / results["`apura fetch`"].seconds
            print(
                f"| {gigabytes:g} | {layout} | {reader} | {result.seconds:.1f} "
                f"| {result.cpu_seconds:.1f} | {result.peak_mb:.0f} | {ratio:.1f} |"
            )


if __name__ == "__main__":
    main()
