"""Small invented files in TSE's and IBGE's formats, and reading back what was staged."""

import io
import json
import zipfile

import duckdb
import openpyxl

from apura.sources import manifest
from apura.sources.fetch import fetch

TURNOUT = "detalhe_votacao_munzona_2022"
COVARIATES = "municipality_id_ibge,name,value,reference_year,published_on\n"
REFUSAL = b"<!DOCTYPE html><html><title>Access Denied</title></html>"


def zone(**changes):
    return {
        "DT_GERACAO": "01/11/2022",
        "HH_GERACAO": "10:00:00",
        "ANO_ELEICAO": 2022,
        "CD_TIPO_ELEICAO": 2,
        "NR_TURNO": 1,
        "CD_CARGO": 1,
        "SG_UF": "RJ",
        "CD_MUNICIPIO": "01234",
        "NM_MUNICIPIO": "SÃO NENHURES",
        "NR_ZONA": 7,
        "QT_APTOS": 100,
        "QT_COMPARECIMENTO": 80,
        "QT_ABSTENCOES": 20,
        "QT_TOTAL_VOTOS_VALIDOS": 71,
        "QT_VOTOS_BRANCOS": 4,
        "QT_TOTAL_VOTOS_NULOS": 5,
    } | changes


def profile(state, electors):
    return {"AA_ELEICAO": 2022, "SG_UF": state, "CD_MUNICIPIO": 1234, "QT_ELEITORES": electors}


def tse_csv(*rows):
    def cell(value):
        return '"' + value.replace('"', '""') + '"' if isinstance(value, str) else str(value)

    lines = [rows[0].keys(), *(row.values() for row in rows)]
    return "".join(";".join(map(cell, line)) + "\r\n" for line in lines).encode("latin-1")


def zipped(members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in members.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def turnout_zip(*rows, others=None):
    return zipped({**(others or {}), f"{TURNOUT}_BR.csv": tse_csv(*rows or [zone()])})


def both_offices(name=TURNOUT, row=zone, states=("RJ", "SP"), **changes):
    """The members of a zip of results: the President, and each state's governor and senator."""
    rows = {"BR": [row(**changes)]} | {
        state: [row(SG_UF=state, CD_CARGO=office, **changes) for office in (3, 5)]
        for state in states
    }
    rows["BRASIL"] = [each for held in rows.values() for each in held]
    return {f"{name}_{area}.csv": tse_csv(*held) for area, held in rows.items()}


def section(**changes):
    return zone(NR_SECAO=1, NR_VOTAVEL=61, QT_VOTOS=9, **changes)


def workbook(**sheets):
    """A cell is a value, or a value and its number format."""
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for line, row in enumerate(rows, 1):
            for column, cell in enumerate(row, 1):
                is_formatted = isinstance(cell, tuple)
                written = sheet.cell(line, column, cell[0] if is_formatted else cell)
                if is_formatted:
                    written.number_format = cell[1]
    book.save(content)
    return content.getvalue()


def aggregate(values, categories=(), year=2022, variable=93):
    result = {
        "classificacoes": [{"id": str(i), "categoria": {str(c): "Total"}} for i, c in categories],
        "series": [
            {"localidade": {"id": str(place)}, "serie": {str(year): value}}
            for place, value in values.items()
        ],
    }
    return json.dumps([{"id": str(variable), "resultados": [result]}]).encode()


def boundaries(*codes):
    square = {"type": "Polygon", "coordinates": [[[0, 0], [0, 1], [1, 1], [0, 0]]]}
    features = [{"properties": {"codarea": str(code)}, "geometry": square} for code in codes]
    return json.dumps({"type": "FeatureCollection", "features": features}).encode()


class Desk:
    """A source folder and a workspace."""

    def __init__(self, root):
        self.source, self.home = root / "meus arquivos", root / "espaço"
        self.source.mkdir()

    def put(self, files):
        for name, content in files.items():
            path = self.source / name
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)

    def fetch(self, files=None, places=False, **options):
        self.put(files or {})
        fetch(self.home, self.source, (), places, **options)

    @property
    def originals(self):
        return manifest.load(self.home)

    def rows(self, columns="qt_aptos", dataset="detalhe_votacao_munzona"):
        """What dbt would read: the staged rows of current originals."""
        current = [original.sha256 for original in self.originals if original.is_current]
        return duckdb.execute(
            f"select {columns} from read_parquet(?) where _source_sha256 in ? order by all",
            [str(self.home / "staged" / dataset / "*.parquet"), [*current, ""]],
        ).fetchall()

    def snapshot(self):
        return {path: path.stat().st_mtime_ns for path in self.home.rglob("*") if path.is_file()}
