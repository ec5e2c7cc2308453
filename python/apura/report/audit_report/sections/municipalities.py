"""The races, the states and the municipalities of the report, with their map."""

from apura.audit.indicators import RULED_OUT
from apura.report.audit_report.maps import DIVERGING, Scale, map_figure
from apura.report.audit_report.section import MUNICIPALITY, NOW, ReportSection

CHANGES = """
    electorate_round1 as electorate, other_candidates_votes, finalist_a_votes_change,
    finalist_b_votes_change, abstentions_change, blank_votes_change, null_votes_change"""
SIZE = Scale("size", (0.5, 1, 2, 4))
POWER = Scale("further_shift", (2, 4, 8, 16))
ABSTENTIONS = Scale("abstentions", (-2, -0.5, 0.5, 2), DIVERGING)

SECTION = ReportSection(
    overview={
        "races": f"""
            with totals as (
                from (from marts.fct_state_changes select race_id, {CHANGES} where {NOW})
                select race_id, sum(columns(* exclude race_id))::bigint group by race_id
            )
            from marts.dim_elections join totals using (race_id)
            select * exclude (first_round_date, runoff_date) order by race_id""",
        "candidates": """
            from marts.dim_candidates select race_id, candidate_number, candidate_name, party
            where election_year = $year or is_finalist and election_year < $year order by all""",
        "states": f"""
            from marts.fct_state_changes join marts.dim_states using (state, is_special_area)
            select state, state_name, race_id where {NOW} and not is_special_area order by state""",
        "ruled_out": RULED_OUT.format(marts="marts", where=f"{NOW} and not is_special_area"),
        "coverage": f"""
            from marts.fct_election_coverage
            select race_id, state, municipalities_loaded, municipalities_expected
            where {NOW} order by all""",
        "municipalities": f"""
            from marts.fct_municipality_changes select
                {MUNICIPALITY}, municipality_id_ibge, municipality_name, {CHANGES},
                round(columns('gain_ratio_pct'), 1), is_gain_ratio_unstable,
                {ABSTENTIONS.shade("100 * abstentions_change / nullif(electorate_round1, 0)")}
            where {NOW} and not is_special_area order by all""",
    },
    figures={
        "rarity": map_figure("tests"),
        SIZE.name: map_figure("tests", SIZE),
        POWER.name: map_figure("tests", POWER),
        ABSTENTIONS.name: map_figure("municipalities", ABSTENTIONS),
    },
)
