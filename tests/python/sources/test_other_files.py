import json
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from apura.errors import ApuraError
from apura.sources.ibge_json import read_aggregates
from sources.invented import COVARIATES, REFUSAL, aggregate, boundaries, workbook

DECISIONS = (
    "election_year,municipality_id_tse,zone,place_number,previous_zone,previous_place_number,"
    "decision\n"
)
EVENTS = "election_year,municipality_id_ibge,name,value\n"
RAIN = COVARIATES + "3300100,rain,1.5,2022,2022-09-30\n"


def test_aggregate_markers_and_categories(desk):
    values = {3300100: "12.5", 3300200: "-", 3300300: "...", 3300400: "X", 33: "99"}
    desk.fetch({"ibge_agregado_202.json": aggregate(values, [(86, 5), (2, 0)])})
    rows = desk.rows("municipality_id_ibge, value, table_id, categories", "ibge_aggregates")
    assert [row[1] for row in rows] == [12.5, 0, None, None]
    assert {row[2:] for row in rows} == {(202, "2[0]|86[5]")}


def test_a_municipality_in_two_features_is_one_row(desk):
    desk.fetch({"ibge_malha_municipal.geojson": boundaries(3300100, 3300200, 3300200)})
    shapes = [json.loads(row[1]) for row in desk.rows("*", "ibge_boundaries")]
    assert [(shape["type"], len(shape["coordinates"])) for shape in shapes] == [
        ("Polygon", 1),
        ("MultiPolygon", 2),
    ]


def test_covariates_from_a_brazilian_spreadsheet(desk):
    text = (
        COVARIATES.replace(",", ";") + "3300100;Água;1,5;2022;03/09/2022\n3300200;Água;;2022;3/9/22"
    )
    desk.fetch({"Covariates chuva.CSV": text.encode("cp1252")})
    assert desk.rows("* exclude _source_sha256", "covariates") == [
        (3300100, "água", 1.5, 2022, date(2022, 9, 3))
    ]


def test_a_workbook_and_its_export_are_one_file_until_they_disagree(desk):
    rows = [COVARIATES.strip().split(","), [3300100, "rain", 1.5, 2022, date(2022, 9, 30)]]
    desk.fetch({"covariates.xlsx": workbook(Rain=rows)})
    desk.fetch({"covariates.csv": RAIN})
    assert desk.rows("value, published_on", "covariates") == [(1.5, date(2022, 9, 30))]
    with pytest.raises(ApuraError, match="different copies"):
        desk.fetch({"covariates.csv": RAIN.replace("1.5", "2")})


def test_events_are_worth_one_unless_they_have_values(desk):
    desk.fetch(
        {
            "events.csv": EVENTS + "2022,3300100,Rain,80\n2022,3300200,rain,0\n2018,3300100,rain,",
            "events_roads.csv": "name,election_year,municipality_id_ibge\nblock,2022,3300100\n",
        }
    )
    assert desk.rows("* exclude _source_sha256", "events") == [
        (2018, 3300100, "rain", 1, None),
        (2022, 3300100, "block", 1, None),
        (2022, 3300100, "rain", 80, None),
        (2022, 3300200, "rain", 0, None),
    ]


def test_a_mayoral_ballot_is_known_however_it_is_typed(desk):
    typed = "2022,3300100,Mayoral Ballot,\n2022,3300200,mayoral-ballot,\n"
    desk.fetch({"events.csv": EVENTS + typed})
    assert desk.rows("name", "events") == [("mayoral_ballot",)] * 2


def test_link_decisions_skip_unreviewed_rows(desk):
    rows = "2018,1,2,3,4,5,a\n2018,1,2,3,4,5,A\n2018,1,2,4,4,6,\n2018,1,2,5,,,auto\n"
    desk.fetch({"link_decisions.csv": DECISIONS + rows})
    assert desk.rows("place_number, round, previous_zone, decision, note", "link_decisions") == [
        (3, 1, 4, "A", None),
        (5, 1, None, "AUTO", None),
    ]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("ibge_agregado_202.json", REFUSAL, "web page"),
        ("ibge_agregado_202.json", aggregate({3300100: "1"})[:-9], "cut off"),
        ("ibge_agregado_202.json", '{"statusCode": 500}', "not what IBGE's API sends"),
        ("ibge_agregado_202.json", aggregate({3300100: "1,5"}), "'1,5', which is not a number"),
        ("ibge_agregado_202.json", "[]", "no rows"),
        ("ibge_malha_municipal.geojson", boundaries(33), "features/0/properties/codarea"),
        ("covariates.csv", RAIN.replace("3300100", "330010"), "line 2: .*seven digits"),
        ("covariates.csv", RAIN + "3300100,RAIN,2,2022,2022-09-30", "line 3: line 2 .*value"),
        ("events.csv", EVENTS + "2020,3300100,rain,", "line 2: election_year is 2020"),
        ("events.csv", EVENTS + "2022,60011,rain,", "line 2: .*seven digits"),
        ("events.csv", EVENTS + "2022,3300100,rain,8\n2022,3300200,rain,", "line 3: value is"),
        ("link_decisions.csv", DECISIONS + "2018,1,2,3,4,5,yes", "line 2: decision is 'YES'"),
        ("link_decisions.csv", DECISIONS + "2018,1,2,3,,,B", "line 2: .*needs previous_zone"),
        ("link_decisions.csv", DECISIONS + "2018,1,2,3,,,C\n2018,1,2,3,,,AUTO", "another decision"),
    ],
    ids=lambda value: "" if len(value) > 40 else None,
)
def test_a_bad_file_is_named_and_not_stored(desk, name, content, cause):
    with pytest.raises(ApuraError, match=f"{name}.*{cause}"):
        desk.fetch({name: content})
    assert desk.originals == []


def test_two_covariate_files_that_disagree(desk):
    with pytest.raises(ApuraError, match=r"covariates_b\.csv, line 2: line 2 of covariates_a\.csv"):
        desk.fetch({"covariates_a.csv": RAIN, "covariates_b.csv": RAIN.replace("1.5", "2")})


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.dictionaries(st.integers(1_100_000, 5_399_999), st.decimals(-(10**9), 10**9, places=2)))
def test_aggregates_round_trip(tmp_path_factory, values):
    path = tmp_path_factory.getbasetemp() / "ibge_agregado_1.json"
    path.write_bytes(aggregate({place: str(value) for place, value in values.items()}))
    rows = read_aggregates(path, 1).to_pylist()
    assert {row["municipality_id_ibge"]: row["value"] for row in rows} == {
        place: float(value) for place, value in values.items()
    }
