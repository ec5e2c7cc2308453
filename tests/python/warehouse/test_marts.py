"""The marts on invented files whose right answers can be worked out by eye."""

import pytest

from apura.errors import ApuraError
from apura.warehouse.scope import Scope, resolve_scope
from awkward_files import ALTO, BAIXO, LONGE, NOVO


def test_each_number_lands_in_its_own_column(awkward, rows):
    assert rows(
        awkward,
        f"""select electorate, turnout, abstentions, uninstalled_electors, valid_votes, blank_votes,
            null_votes, technical_null_votes, annulled_votes, sub_judice_votes, separate_votes,
            finalist_a_votes, finalist_b_votes, other_candidates_votes,
            sections, aggregated_sections, uninstalled_sections
        from marts.fct_municipality_rounds
        where election_year = 2030 and municipality_id_tse = {NOVO}""",
    ) == [(1517, 1293, 211, 13, 1200, 31, 47, 2, 8, 5, 7, 400, 500, 300, 9, 4, 1)]


def test_a_renamed_town_has_its_present_name(awkward, rows):
    assert rows(
        awkward,
        f"""select municipality_name from marts.dim_municipalities
        where municipality_id_tse = {ALTO}""",
    ) == [("Vila 1001",)]


def test_old_and_new_layouts_give_equal_rows(awkward, rows):
    old, new = (
        rows(
            awkward,
            f"""select * exclude (race_id, election_year, technical_null_votes, sub_judice_votes)
            from marts.fct_municipality_rounds where election_year = {year} order by all""",
        )
        for year in (2018, 2030)
    )
    assert len(old) == 7
    assert old == new


def test_transit_rows_are_marked_and_summed(awkward, rows):
    where = f"where election_year = 2030 and round = 1 and municipality_id_tse = {ALTO}"
    assert rows(
        awkward, f"select is_transit, valid_votes from marts.fct_zone_rounds {where} order by all"
    ) == [(False, 1200), (True, 60)]
    assert rows(
        awkward, f"select valid_votes, transit_turnout from marts.fct_municipality_rounds {where}"
    ) == [(1260, 153)]


def test_national_votes_count_abroad_once_and_no_other_ballot(awkward, rows):
    assert rows(
        awkward,
        """select candidate_number, votes from marts.fct_national_votes
        where election_year = 2030 and round = 2 order by all""",
    ) == [(71, 620 + 25 + 440 + 620), (72, 610 + 40 + 470 + 610)]
    assert rows(
        awkward,
        f"""select distinct municipality_id_ibge from marts.fct_municipality_rounds
        where municipality_id_tse = {LONGE}""",
    ) == [(None,)]


@pytest.mark.parametrize("table", ["rounds", "votes", "changes"])
def test_national_totals_say_that_they_cover_part_of_the_country(awkward, rows, table):
    coverage = f"select distinct is_national, has_abroad from marts.fct_national_{table}"
    assert rows(awkward, f"{coverage} where election_year = 2030") == [(False, True)]


def test_finalists_come_from_the_data_and_partial_elections_are_marked(awkward, rows):
    assert rows(
        awkward,
        """select election_year, is_complete, finalist_a_number, finalist_b_number
        from marts.dim_elections order by all""",
    ) == [
        (2018, True, 71, 72),
        (2022, False, None, None),
        (2026, False, None, None),
        (2030, True, 71, 72),
    ]
    assert rows(
        awkward, "select distinct election_year from marts.fct_municipality_changes order by all"
    ) == [(2018,), (2030,)]


def test_gains_leaders_and_ratios(awkward, rows):
    assert rows(
        awkward,
        """select municipality_id_tse, leader_number, leader_gain, trailer_gain,
            round(finalist_a_gain_ratio_pct, 2), is_gain_ratio_unstable, gain_residual
        from marts.fct_municipality_changes
        where election_year = 2030 and state = 'AC' order by all""",
    ) == [(ALTO, 72, 130, 235, 71.21, False, 0), (BAIXO, 71, -10, 20, None, True, -17)]


def test_waterfall_sums_to_the_gain_even_with_a_residual(awkward, rows):
    assert rows(
        awkward,
        """select municipality_id_tse, sum(votes) from marts.fct_municipality_waterfall
        where election_year = 2030 and state = 'AC' group by all order by all""",
    ) == [(ALTO, 365), (BAIXO, 10)]


def test_a_municipality_in_one_round_adds_no_change_to_its_state(awkward, rows):
    assert rows(
        awkward,
        """select finalists_gain from marts.fct_state_changes
        where election_year = 2030 and state = 'AC'""",
    ) == [(365 + 10,)]


def test_three_measures(awkward, rows):
    [measures] = rows(
        awkward,
        f"""select relative_change_pct, contribution_pct, rate_change_pp
        from marts.fct_municipality_measures where election_year = 2030
            and municipality_id_tse = {LONGE} and quantity = 'finalist_a_votes'""",
    )
    assert measures == pytest.approx((55, 22000 / 1517, 62000 / 1230 - 40000 / 1200))


def test_quality_mart_lists_residuals_gaps_and_exclusions(awkward, rows):
    listed = rows(
        awkward,
        """select check_name, municipality_id_tse, coalesce(residual, observed)
        from marts.fct_data_quality
        where coalesce(election_year, 2030) = 2030 and category != 'check'""",
    )
    assert {
        ("electorate_identity", BAIXO, 17),
        ("one_round_only", NOVO, None),
        ("not_presidential", None, 2),
        ("unknown_ibge_code", None, 1),
        ("no_boundary", ALTO, None),
        ("states_not_loaded", None, 26),
    } <= set(listed)


def test_transfers_are_netted_and_unknown_without_a_file(awkward, rows):
    assert rows(
        awkward,
        f"""select election_year, electorate_change, net_transfers_change, unexplained_change
        from marts.fct_electorate_transfers where municipality_id_tse = {ALTO} order by all""",
    ) == [(2018, 35, None, None), (2030, 35, 11, 24)]


def test_profile_shares_leave_out_unknown_traits(awkward, rows):
    assert rows(
        awkward,
        """select female_electors_pct, electors_60_plus_pct, illiterate_electors_pct, biometric_pct
        from marts.fct_electorate_profiles""",
    ) == [(75, 25, 25, 50)]


def test_scope_defaults_to_the_latest_complete_election(awkward):
    assert resolve_scope(awkward, None, "ac") == Scope(2030, "AC")
    assert resolve_scope(awkward, 2018, "ALL") == Scope(2018, None)
    with pytest.raises(ApuraError, match="complete ones are 2018, 2030"):
        resolve_scope(awkward, 2026, "AC")
    with pytest.raises(ApuraError, match="Use AC or all"):
        resolve_scope(awkward, None, "RJ")
