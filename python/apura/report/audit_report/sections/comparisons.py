"""Groups that were compared with the rest, each by its latest current run."""

from apura.report.audit_report.section import Section

SECTION = Section(
    overview={
        "group_comparisons": """
            with finalists as (
                from marts.dim_elections
                select election_year as compared_year, min(finalist_a_name) as finalist_a_name
                where is_complete and area in ('BR', coalesce($state, area))
                group by all having count(*) = 1
            )
            from results.group_comparisons left join finalists using (compared_year)
            select * exclude (election_year)
            where election_year = $year and area = coalesce($state, 'all')
            order by group_name, compared_year desc""",
    }
)
