import csv
import gzip
import hashlib
import io
import re

import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from apura.errors import ApuraError
from apura.sources import archives
from apura.sources import tse_csv as reader
from apura.sources.datasets import TSE_DATASETS
from apura.sources.names import Slot, recognise
from sources.invented import REFUSAL, TURNOUT, profile, tse_csv, turnout_zip, zipped, zone

THREE_ZONES = tse_csv(*(zone(NR_ZONA=number) for number in (1, 2, 3)))
quick = settings(derandomize=True, max_examples=120, deadline=None, database=None)


@pytest.fixture(scope="module")
def parse(tmp_path_factory):
    folder = tmp_path_factory.mktemp("parse")

    def parse_bytes(content, name=f"{TURNOUT}_BR.csv", block_bytes=reader.BLOCK_BYTES):
        (folder / name).write_bytes(content)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(reader, "BLOCK_BYTES", block_bytes)
            tables = list(reader.read_tables(folder / name, recognise(name), hashlib.sha256()))
        return pa.concat_tables(tables).to_pylist() if tables else []

    return parse_bytes


def test_president_rows_repeated_in_the_national_member_count_once(desk):
    governor = zone(CD_CARGO=3)
    others = {
        f"{TURNOUT}_BRASIL.csv": tse_csv(zone(), governor),
        f"{TURNOUT}_RJ.csv": tse_csv(governor),
        "leiame.pdf": b"%PDF",
    }
    desk.fetch({f"{TURNOUT}.zip": turnout_zip(others=others)})
    assert desk.rows("cd_cargo, cd_municipio, nm_municipio") == [(1, 1234, "SÃO NENHURES")]


@pytest.mark.parametrize("has_national_member", [True, False])
def test_electorate_sets_count_each_state_once(desk, has_national_member):
    rows = {"RJ": [profile("RJ", 5)], "ZZ": [profile("ZZ", 2)]}
    if has_national_member:
        rows["BRASIL"] = rows["RJ"] + rows["ZZ"]
    members = {f"perfil_eleitorado_2022_{area}.csv": tse_csv(*rows[area]) for area in rows}
    desk.fetch({"perfil_eleitorado_2022.zip": zipped(members)})
    assert desk.rows("sg_uf, qt_eleitores", "perfil_eleitorado") == [("RJ", 5), ("ZZ", 2)]


@pytest.mark.parametrize("stem", sorted({dataset.stem for dataset in TSE_DATASETS.values()}))
def test_each_value_lands_in_its_own_column_whatever_the_order(parse, stem):
    dataset = TSE_DATASETS[stem]
    expected = {
        field.name: number if pa.types.is_integer(field.type) else f"é {number}"
        for number, field in enumerate(dataset.schema)
    }
    row = {"DS_NOVA": "x"} | {name.upper(): value for name, value in reversed(expected.items())}
    name = dataset.url(2022).rpartition("/")[2].replace(".zip", ".csv")
    assert parse(tse_csv(row), name) == [expected]


def test_null_markers_padding_and_absent_columns(parse):
    (row,) = parse(tse_csv(zone(NM_MUNICIPIO="#NULO#", QT_APTOS="-1", QT_ABSTENCOES="#NE")))
    assert (row["nm_municipio"], row["qt_aptos"], row["qt_abstencoes"]) == (None, -1, None)
    assert (row["cd_municipio"], row["qt_votos_pendentes"]) == (1234, None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_saved_again_as_utf8_keeps_its_accents(parse, encoding):
    assert parse(THREE_ZONES.decode("latin-1").encode(encoding)) == parse(THREE_ZONES)


def test_old_spellings_of_the_year_and_the_round(parse):
    rows = [zone(ANO_ELEICAO=202207, NR_TURNO="1º Turno"), zone(NR_TURNO="2º TURNO"), zone()]
    staged = [(row["ano_eleicao"], row["nr_turno"]) for row in parse(tse_csv(*rows))]
    assert staged == [(2022, 1), (2022, 2), (2022, 1)]


def without(column):
    return tse_csv({name: value for name, value in zone().items() if name != column})


@pytest.mark.parametrize(
    ("suffix", "content", "cause"),
    [
        (".zip", turnout_zip()[:-30], "truncated"),
        (".zip", turnout_zip()[30:], "truncated"),
        (".zip", b"", "truncated"),
        (".zip", REFUSAL, "web page.*by hand"),
        (".zip", zipped({f"{TURNOUT}_BR.txt": b"1;2"}), f"no member {TURNOUT}_BR.csv"),
        (".zip", zipped({f"{TURNOUT}_RJ.csv": THREE_ZONES}), "no member"),
        (".zip", zipped({f"{TURNOUT}_BR.csv": without("QT_APTOS")}), "no column QT_APTOS"),
        (".csv", without("QT_TOTAL_VOTOS_NULOS"), "QT_TOTAL_VOTOS_NULOS or QT_VOTOS_NULOS"),
        (".csv", THREE_ZONES.replace(b"NM_MUNICIPIO", b"QT_APTOS"), "QT_APTOS twice"),
        (".csv", THREE_ZONES.replace(b";", b","), "semicolon"),
        (".csv", THREE_ZONES.splitlines()[0], "no rows"),
        (".csv", THREE_ZONES[:-20], "line 4: .*cut-off"),
        (".csv", THREE_ZONES.replace(b'S";2;', b"S;2;"), "line 3: .*stray quote"),
        (".csv", THREE_ZONES.replace(b";2;100", b";2;1\x8100"), "line 3: QT_APTOS is"),
        (".csv", THREE_ZONES.replace(b'"', b"").replace(b";RJ", b';"RJ', 2), "line 2: a stray"),
        (".csv", THREE_ZONES + b"Total" + b";" * 15, "line 5: ANO_ELEICAO is empty"),
        (".csv", tse_csv(zone(NR_TURNO="final")), "line 2: NR_TURNO is 'final'"),
        (".csv", tse_csv(zone(ANO_ELEICAO=2018)), "named for 2022 but its rows are of 2018"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_and_not_stored(desk, suffix, content, cause):
    with pytest.raises(ApuraError, match=f"{TURNOUT}.*{cause}") as raised:
        desk.fetch({TURNOUT + suffix: content})
    assert "\n" not in str(raised.value)
    assert desk.originals == []
    assert [path.name[:5] for path in desk.home.glob("staged/detalhe*zona/*")] == ["empty"]


@pytest.mark.parametrize(
    ("limits", "cause"),
    [
        ({"MAX_ZIP_BYTES": 100}, "past the limit"),
        ({"MAX_CSV_BYTES": 10**5}, "Unzipped.*past the limit"),
        ({"_EXPANSION_APPLIES_FROM_BYTES": 10**5}, "more than 500 times"),
    ],
)
def test_size_and_expansion_limits(desk, monkeypatch, limits, cause):
    for name, limit in limits.items():
        monkeypatch.setattr(archives, name, limit)
    with pytest.raises(ApuraError, match=cause):
        desk.fetch({f"{TURNOUT}.zip": zipped({f"{TURNOUT}_BR.csv": b"0" * 10**6})})


@quick
@given(st.lists(st.text('aÇ\x96;"\n ', min_size=1, max_size=8), min_size=1), st.integers(1, 400))
def test_any_quoted_text_survives_any_block_size(parse, names, block_bytes):
    content = tse_csv(*(zone(DS_FIM=name, NM_MUNICIPIO=name) for name in names))
    assert [row["nm_municipio"] for row in parse(content, block_bytes=block_bytes)] == names


@quick
@given(
    st.integers(THREE_ZONES.index(b"\n") + 1, len(THREE_ZONES) - 3), st.sampled_from(b'";\n\0\xff')
)
def test_a_stray_byte_gives_every_row_or_an_error(parse, position, byte):
    try:
        rows = parse(THREE_ZONES[:position] + bytes([byte]) + THREE_ZONES[position:])
    except ApuraError as error:
        assert re.search(rf"{TURNOUT}.*line \d", str(error))
    else:
        assert [row["nr_zona"] for row in rows] == [1, 2, 3]


@settings(quick, max_examples=400)
@given(st.integers(0, len(turnout_zip()) - 1), st.integers(1, 255))
def test_a_damaged_zip_gives_the_same_rows_or_an_error(parse, position, flip):
    damaged = bytearray(turnout_zip())
    damaged[position] ^= flip
    try:
        rows = parse(bytes(damaged), f"{TURNOUT}.zip")
    except ApuraError as error:
        assert TURNOUT in str(error)
    else:
        assert rows == parse(tse_csv(zone()))


@pytest.mark.parametrize(
    ("name", "slot"),
    [
        ("votacao_secao_2030_BR (1).ZIP", Slot("votacao_secao", 2030)),
        ("detalhe_votacao_secao_2018 - Cópia.zip", Slot("detalhe_votacao_secao", 2018)),
        ("perfil_eleitorado_2026_RJ.csv", Slot("perfil_eleitorado", 2026, "rj")),
        ("ibge_agregado_5938_2019(2).json", Slot("ibge_aggregates", None, "5938_2019")),
        ("perfil_eleitorado_ATUAL.zip", None),
        ("votacao_secao_2022_BR.zip.crdownload", None),
    ],
)
def test_names(name, slot):
    assert recognise(name) == slot


def in_tse_dialect(path):
    """The 2024 registers survive only as comma-separated UTF-8."""
    if path.suffix == ".csv":
        return path.read_bytes()
    rows = csv.DictReader(io.StringIO(gzip.decompress(path.read_bytes()).decode(), newline=""))
    return tse_csv(*rows)


def test_real_rows_of_every_layout_match_the_csv_module(parse, real_data):
    checked = set()
    for path in (real_data / "samples").iterdir():
        name = re.sub(r"_part\d\.csv\.gz", ".csv", path.name)
        if not recognise(name):
            continue
        content = in_tse_dialect(path)
        expected = csv.DictReader(io.StringIO(content.decode("latin-1"), newline=""), delimiter=";")
        for staged, row in zip(parse(content, name), expected, strict=True):
            assert "nr_telefone_local" not in staged
            for column, value in staged.items():
                text = row.get(column.upper(), "")
                assert value == (None if text in reader.NULL_MARKERS else type(value)(text))
        checked.add(recognise(name).dataset)
    assert len(checked) == 5
