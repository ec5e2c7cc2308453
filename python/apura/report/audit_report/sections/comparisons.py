"""Groups that were compared with the rest, each by its latest current run."""

from apura.report.audit_report.section import ReportSection

SECTION = ReportSection(
    overview={
        "group_comparisons": """
            from results.group_comparisons select * exclude (election_year)
            where election_year = $year and area = coalesce($state, 'all')
            order by group_name, compared_year desc, indicator not like '%share%', indicator""",
    }
)
