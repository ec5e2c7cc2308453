"""Every check, residual, exclusion and gap."""

from apura.report.audit_report.section import MUNICIPALITY, ReportSection

SECTION = ReportSection(
    overview={
        # The details are worded from their codes, in the reader's language.
        "quality": f"""
            from marts.fct_data_quality left join marts.dim_municipalities using ({MUNICIPALITY})
            select
                category, check_name, status, election_year, round, state, municipality_name, zone,
                observed as total_observed, expected as total_expected, residual, detail_code,
                detail_value, listed_units, checked_units
            order by state = $state desc nulls last, election_year desc, columns(*)""",
        "expectations": """
            from results.expectations select
                election_year, column_name, expectation, if(is_success, 'pass', 'listed') as status,
                unexpected_rows, observed_value::double as observed_value,
                regexp_extract(example, '^.*?[(][A-Z]{2}[)]') as example
            order by is_success, election_year desc, column_name, expectation""",
    }
)
