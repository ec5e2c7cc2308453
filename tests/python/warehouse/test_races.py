"""Offices stay apart, and a race that cannot be built does not stop the others."""

import pytest

from awkward_files import ALTO, BAIXO, NOVO, in_34_columns, key, write_context, write_zip, zone

FIRST, SECOND = {71: 400, 72: 500, 73: 300}, {71: 620, 72: 610}
MUNICIPALITIES = ALTO, BAIXO, NOVO


def race(year, office, *rounds, kind=2):
    return [
        zone(key(year, round_, municipality, office=office, kind=kind), votes)
        for round_, votes in enumerate(rounds, 1)
        for municipality in MUNICIPALITIES
    ]


def edited(zones, edit):
    return [(edit(row), votes) for row, votes in zones]


def with_zero_totals(row):
    totals = {"QT_TOTAL_VOTOS_VALIDOS": 0, "QT_TOTAL_VOTOS_NULOS": 0}
    return row | totals | {"QT_VOTOS_NOMINAIS_VALIDOS": row["QT_TOTAL_VOTOS_VALIDOS"]}


def with_a_candidate_ruled_out(row):
    return in_34_columns(
        row | {name: row[name] + 500 for name in ("QT_APTOS", "QT_COMPARECIMENTO")}
    )


ELECTIONS = {
    1994: edited(race(1994, 1, FIRST), with_zero_totals),
    1998: edited(race(1998, 1, FIRST), lambda row: row | {"QT_COMPARECIMENTO": 0}),
    2010: edited(race(2010, 3, {81: 900, 82: 100}), with_a_candidate_ruled_out),
    # The calendar has no runoff for this governor. The leader withdrew, and a new vote followed.
    2022: race(2022, 1, FIRST, SECOND)
    + race(2022, 3, {81: 500, 82: 400, 83: 300}, {82: 700, 83: 450})
    + race(2022, 3, {84: 999}, kind=1),
}


@pytest.fixture(scope="module")
def races(apura, built_once):
    def build(workspace):
        source = workspace.home.with_name("races source")
        source.mkdir(exist_ok=True)
        for year, zones in ELECTIONS.items():
            members = ["_BR", "_AC"] if year > 2000 else ["_BR"]
            turnout, votes = [row for row, _ in zones], [row for _, rows in zones for row in rows]
            write_zip(source, f"detalhe_votacao_munzona_{year}", turnout, members)
            write_zip(source, f"votacao_candidato_munzona_{year}", votes, members)
        write_context(source)
        apura(workspace, "fetch", "--source", source, "--office", "governor")
        apura(workspace, "build")

    return built_once("races", build)


def test_each_schema_holds_one_office_and_no_supplementary_election(races, rows):
    runoff = "select race_id, candidate_number, votes from {}.fct_state_votes where round = 2"
    assert sorted(rows(races, runoff.format("marts"))) == [
        ("2022-president-BR", 71, 1860),
        ("2022-president-BR", 72, 1830),
    ]
    assert sorted(rows(races, runoff.format("governor_marts"))) == [
        ("2022-governor-AC", 82, 2100),
        ("2022-governor-AC", 83, 1350),
    ]


def test_both_schemas_have_the_same_tables_and_columns(races, rows):
    columns = """select table_name, column_name, data_type from information_schema.columns
        where table_schema = '{}' order by table_name, ordinal_position"""
    assert rows(races, columns.format("governor_marts")) == rows(races, columns.format("marts"))


def test_a_race_won_outright_is_not_called_incomplete(races, rows):
    assert rows(
        races,
        """select race_id, has_runoff, runoff_date is null, finalist_a_number
        from governor_marts.dim_elections order by all""",
    ) == [("2010-governor-AC", False, True, None), ("2022-governor-AC", True, False, 82)]
    listed = "from governor_marts.fct_data_quality where check_name = 'incomplete_election'"
    assert not rows(races, listed)


def test_loaded_results_override_the_calendar_and_say_so(races, rows):
    assert rows(
        races,
        """select distinct has_governor_runoff from marts.fct_municipality_controls
        where election_year = 2022""",
    ) == [(True,)]
    listed = "select race_id from governor_marts.fct_data_quality where check_name like 'calendar%'"
    assert rows(races, listed) == [("2022-governor-AC",)]


def test_votes_that_the_old_layout_cannot_hold_are_null_and_listed(races, rows):
    assert rows(
        races,
        """select technical_null_votes, null_votes, turnout_residual, residual
        from governor_marts.fct_state_rounds join governor_marts.fct_data_quality using (race_id)
        where check_name = 'technical_nulls_inferred'""",
    ) == [(1500, 1641, 0, 1500)]


def test_an_old_year_is_read_from_its_components_or_left_out(races, rows):
    assert rows(
        races,
        """select election_year, valid_votes, null_votes from marts.fct_national_rounds
        where round = 1 order by all""",
    ) == [(1994, 3600, 141), (2022, 3600, 141)]
    assert rows(
        races,
        """select race_id, listed_units from marts.fct_data_quality
        where check_name = 'unsupported_year'""",
    ) == [("1998-president-BR", 3)]


def test_the_real_governors_races(governors, rows):
    assert rows(
        governors,
        "select count(*), count_if(has_runoff) from marts.dim_races where office = 'governor'",
    ) == [(108, 49)]
    votes = "select votes from governor_marts.fct_state_votes where race_id = '{}' and round = {}"
    assert sorted(rows(governors, votes.format("2022-governor-SP", 2))) == [
        (10_909_371,),
        (13_480_643,),
    ]
    rio = [count for (count,) in rows(governors, votes.format("2018-governor-RJ", 1))]
    assert round(100 * max(rio) / sum(rio), 2) == 41.28


def test_the_calendar_has_the_real_runoffs(governors, rows):
    real = """select election_year, string_agg(area, ' ' order by area) from marts.dim_races
        where office = 'governor' and is_complete group by all"""
    calendar = "select election_year, governor_runoff_states from seeds.election_calendar"
    assert len(rows(governors, real)) == 4
    assert not rows(governors, f"{real} except {calendar}")
