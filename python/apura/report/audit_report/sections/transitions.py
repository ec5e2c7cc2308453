"""Where the first round's voters went: a matrix for the area, and one for each of its states."""

from apura.report.audit_report.section import BOOKKEEPING, ReportSection

SECTION = ReportSection(
    overview={
        "vote_transitions": f"""
            from history.vote_transitions select * exclude ({BOOKKEEPING})
            where run_id = $transitions and area = coalesce($state, area)""",
    }
)
