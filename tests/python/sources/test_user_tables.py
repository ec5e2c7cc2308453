import csv
from datetime import datetime

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from apura.errors import ApuraError
from apura.sources import user_tables
from apura.sources.user_tables import Column, Kind, locate, read_table, reject_rows
from sources.invented import workbook

POLLS = [
    Column("pollster"),
    Column("sample_size", Kind.INTEGER, minimum=1),
    Column("share_pct", Kind.NUMBER, maximum=100),
    Column("is_rounded", Kind.BOOLEAN),
]
HEADER = "pollster,sample_size,share_pct,is_rounded\n"
PLAIN = HEADER + "Opinião,2000,49.5,false\nSul,4050,51,true\n"
quick = settings(derandomize=True, max_examples=40, deadline=None, database=None)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("tables") / "table.csv"

    def read_text(text, columns=POLLS, encoding="utf-8", **options):
        path.write_bytes(text.encode(encoding))
        return read_table(path, columns, **options)

    return read_text


@pytest.fixture(scope="module")
def cells(read):
    def read_cells(kind, values, separator=","):
        rows = "".join(f'x{separator}"{value}"\n' for value in values)
        return read(f"id{separator}value\n{rows}", [Column("value", kind)])["value"].tolist()

    return read_cells


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (PLAIN, "utf-8"),
        (PLAIN, "utf-8-sig"),
        (PLAIN.replace(",", "\t"), "utf-16"),
        (PLAIN.replace("\n", "\r"), "utf-8"),
        (PLAIN.replace(",", ", ").replace("ã", "a\u0303"), "utf-8"),
        (PLAIN.replace("\n", ",\n") + ",,,\n  \nTotal,6050,,\n", "utf-8"),
        (
            "Pesquisas – 2º turno;;;\r\n;;;\r\nPOLLSTER;Sample Size;share_pct ;is_rounded\r\n"
            "Opinião;2.000;49,5%;FALSO\r\n\r\nSul;4.050;51%;VERDADEIRO",
            "cp1252",
        ),
    ],
)
def test_the_same_table_however_it_was_saved(read, text, encoding):
    assert read(text, encoding=encoding).to_dict("list") == {
        "pollster": ["Opinião", "Sul"],
        "sample_size": [2000, 4050],
        "share_pct": [49.5, 51.0],
        "is_rounded": [False, True],
    }


def test_a_workbook_gives_what_its_csv_gives(read, tmp_path):
    path = tmp_path / "polls.xlsx"
    rows = [["Opinião", 2000.0, (0.495, "0.0%"), False], [], ["Sul", "4050", 51, "sim", "a note"]]
    polls = [["Pesquisas"], HEADER.strip().split(","), *rows]
    path.write_bytes(workbook(Notes=[["Typed by hand"]], Polls=polls))
    table = read_table(path, POLLS)
    assert table.to_dict("list") == read(PLAIN).to_dict("list")
    assert table.index.tolist() == [3, 5]
    assert locate(tmp_path, "polls.csv") == path
    (tmp_path / "polls.csv").touch()
    with pytest.raises(ApuraError, match=r"both polls\.csv and polls\.xlsx"):
        locate(tmp_path, "polls.csv")


def test_a_workbooks_own_numbers_and_dates_are_never_ambiguous(tmp_path):
    moment = datetime(2024, 2, 1, 19, 5, 30)
    (tmp_path / "t.xlsx").write_bytes(workbook(A=[["at", "value"], [moment, 1.234]]))
    columns = [Column("at", Kind.TIMESTAMP), Column("value", Kind.NUMBER)]
    assert read_table(tmp_path / "t.xlsx", columns).to_numpy().tolist() == [[moment, 1.234]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (workbook(A=[["value"], [1]], B=[["value"], [2]]), "sheets A and B"),
        (workbook(A=[["value"], ["=1+1"]]), "line 2: value is '=1\\+1'"),
        (workbook(A=[["value"], ["#DIV/0!"]]), "line 2: value is '#DIV/0!'"),
        (workbook(A=[["value"], [1]])[:-200], "Save it again as"),
        (b"\xd0\xcf\x11\xe0 an old workbook", "Save it again as"),
    ],
    ids=["two sheets", "never calculated", "error", "cut off", "xls"],
)
def test_a_workbook_that_cannot_be_trusted_is_named(tmp_path, content, message):
    (tmp_path / "t.xlsx").write_bytes(content)
    with pytest.raises(ApuraError, match=rf"t\.xlsx.*{message}"):
        read_table(tmp_path / "t.xlsx", [Column("value", Kind.NUMBER, nullable=True)])


@quick
@given(st.integers(0, 2**32), st.lists(st.integers(2, 5), min_size=1, max_size=4), st.data())
def test_totals_are_left_out_wherever_they_are_and_whatever_they_are_called(
    read, seed, sizes, data
):
    rng = np.random.default_rng(seed)
    blocks = [rng.integers(1, 900, (size, 3)).tolist() for size in sizes]
    units = [row for block in blocks for row in block]
    where = data.draw(st.sampled_from(["none", "before", "after"][: len(sizes)]))
    rows = []
    for block in blocks:
        subtotal = [np.sum(block, axis=0).tolist()]
        rows += subtotal * (where == "before") + block + subtotal * (where == "after")
    places = {"none": st.integers(0, len(rows)), "before": st.just(0), "after": st.just(len(rows))}
    rows.insert(data.draw(places[where]), np.sum(units, axis=0).tolist())
    text = "".join(f"{7 if row in units else 'Estado'},{str(row)[1:-1]}\n" for row in rows)
    columns = [Column("id", Kind.INTEGER), Column("to_*", Kind.INTEGER, is_summed=True)]
    assert read(f"id,to_a,to_b,to_c\n{text}", columns).iloc[:, 1:].to_numpy().tolist() == units


@pytest.mark.parametrize("rows", ["5,3\n5,3", "0,0\n5,3\n5,3", "0,0\n0,0\n0,0", "1,2\n2,1\n3,4"])
def test_equal_or_empty_units_are_not_totals(read, rows):
    table = read(f"to_a,to_b\n{rows}", [Column("to_*", Kind.INTEGER, is_summed=True)])
    assert len(table) == len(rows.split())


def test_rows_keep_their_lines_in_the_file(read):
    table = read(f'Polls\n\n{HEADER}"Two\nlines",1,1,no\n\nSul,2,2,sim\n')
    assert table.index.tolist() == [4, 7]
    with pytest.raises(ApuraError, match=r"polls\.csv, line 7: Sul is rounded"):
        reject_rows("polls.csv", table.is_rounded, lambda i: f"{table.pollster[i]} is rounded")


def test_patterned_optional_and_nullable_columns(read):
    columns = [
        Column("to_*", Kind.INTEGER),
        Column("zone", Kind.INTEGER, nullable=True),
        Column("section", Kind.INTEGER, required=False),
    ]
    table = read("TO Green,total,zone,to_13\n1,3,,2\n4,9,07,5\n", columns)
    assert table.columns.tolist() == ["to_Green", "zone", "to_13"]
    assert table.zone.tolist() == [pd.NA, 7]
    assert read("to_a,zone", columns, allow_empty=True).dtypes.tolist() == ["int64", "Int64"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("<html>Access denied</html>", "no header row"),
        (HEADER, "no rows"),
        ("pollster,share_pct,is_rounded\na,1,no", "line 1: the header has no column sample_size"),
        (HEADER.strip() + ",Share Pct\na,1,1,no,2", "two columns are named share_pct"),
        (HEADER + "a,1,49,5,no\n", "line 2: this row does not fit"),
        (HEADER + "a,1,1,no\na,1,000,49,5,no\n", "line 3"),
        (HEADER + '"a,1,1,no\nb,1,1,no\n', "close every quote"),
        (HEADER + '"a,1,1,no\nb",1,1,no\n', "line 2: this row does not fit"),
        (HEADER + "a,1,1,no\nb,1", "line 3: share_pct is empty"),
        (HEADER + "a,1.5,1,no\n", "line 2: sample_size is '1.5', but it needs a whole number"),
        (HEADER + "a,1,inf,no\n", "share_pct is 'inf'"),
        (HEADER + "a,0,1,no\n", "cannot be below 1"),
        (HEADER + "a,1,101,no\n", "cannot be above 100"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(read, text, message):
    with pytest.raises(ApuraError, match=rf"table\.csv.*{message}"):
        read(text)


def test_a_file_past_the_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr(user_tables, "MAX_BYTES", 10)
    with pytest.raises(ApuraError, match="larger than the limit"):
        read(PLAIN)


@pytest.mark.parametrize(
    ("kind", "values", "separator", "expected"),
    [
        (Kind.NUMBER, ["1.234"], ",", [1.234]),
        (Kind.NUMBER, ["1,234"], ";", [1.234]),
        (Kind.NUMBER, ["1.234", "0.5"], ";", [1.234, 0.5]),
        (Kind.NUMBER, ["1.234", "R$ 2.000,5"], ",", [1234, 2000.5]),
        (Kind.INTEGER, ["2.000"], ";", [2000]),
        (Kind.INTEGER, ["12.0", "2.27e3", "1\xa0234"], ",", [12, 2270, 1234]),
        (Kind.SHARE, ["76%", "0,24"], ";", [0.76, 0.24]),
        (Kind.DATE, ["01/02/2024"], ";", [datetime(2024, 2, 1)]),
        (Kind.DATE, ["1/2/24", "1/31/24"], ",", [datetime(2024, 1, 2), datetime(2024, 1, 31)]),
        (Kind.DATE, ["5 de outubro de 2014"], ",", [datetime(2014, 10, 5)]),
        (Kind.TIMESTAMP, ["2022-10-30T22:05:00Z"], ",", [datetime(2022, 10, 30, 19, 5)]),
        (Kind.TIMESTAMP, ["10/30/2022 7:05 PM"], ",", [datetime(2022, 10, 30, 19, 5)]),
    ],
)
def test_a_column_or_its_separator_settles_a_spelling(cells, kind, values, separator, expected):
    assert cells(kind, values, separator) == expected


@pytest.mark.parametrize(
    ("kind", "values", "separator", "message"),
    [
        (Kind.NUMBER, ["7", "1.234"], ";", "line 3: value is '1.234', which could mean"),
        (Kind.NUMBER, ["1,234"], ",", "could mean"),
        (Kind.INTEGER, ["2.000"], ",", "could mean 2 or 2000"),
        (Kind.DATE, ["01/02/2024"], ",", "could mean 2024-02-01"),
        (Kind.NUMBER, ["1.5", "2,5"], ",", "line 3.*same way in every row"),
        (Kind.DATE, ["45322"], ",", "needs a date"),
        (Kind.TIMESTAMP, ["2022-10-30"], ",", "needs a date and time"),
    ],
)
def test_an_ambiguous_value_is_never_guessed(cells, kind, values, separator, message):
    with pytest.raises(ApuraError, match=message):
        cells(kind, values, separator)


@quick
@given(st.lists(st.integers(-(10**12), 10**12), min_size=1), st.booleans())
def test_grouped_numbers_round_trip(cells, numbers, is_brazilian):
    marks, separator = (str.maketrans(",.", ".,"), ";") if is_brazilian else ({}, ",")
    assert cells(Kind.INTEGER, [f"{n:,}".translate(marks) for n in numbers], separator) == numbers
    cents = [f"{n / 100:,.2f}".translate(marks) for n in numbers]
    assert cells(Kind.NUMBER, cents, separator) == [n / 100 for n in numbers]


@quick
@given(
    st.lists(st.datetimes(datetime(1990, 1, 1), datetime(2060, 1, 1)), min_size=1),
    st.sampled_from(["%Y-%m-%dT%H:%M:%S.%f", "%d/%m/%Y %H:%M:%S,%f", "%d.%m.%y %H:%M:%S.%f"]),
)
def test_times_round_trip(cells, moments, pattern):
    assert cells(Kind.TIMESTAMP, [moment.strftime(pattern) for moment in moments], ";") == moments


@settings(quick, max_examples=150)
@given(st.text('ab1.,;"\n -', max_size=30))
def test_any_text_gives_the_rows_that_csv_finds_or_a_clear_error(read, body):
    columns = [Column("a", nullable=True), Column("b", nullable=True)]
    try:
        table = read("a,b\n" + body, columns, allow_empty=True)
    except ApuraError as error:
        assert "table.csv" in str(error)
    else:
        rows = csv.reader(body.splitlines(keepends=True), skipinitialspace=True)
        assert len(table) == sum(any(map(str.strip, row)) for row in rows)
