"""The report's sections. Each has its queries and figures here, its sentences in
`templates/report/`, and its tables in `assets/report/`."""

from apura.audit.analysis import Analysis
from apura.audit.registry import ANALYSES
from apura.report.audit_report.section import whole_tables
from apura.report.audit_report.sections import (
    ballot_boxes,
    claims,
    comparisons,
    matches,
    municipalities,
    municipality_page,
    places,
    quality,
    reliability,
    sources,
    summary,
    transitions,
)

SECTIONS = [
    module.SECTION
    for module in (
        summary,
        municipalities,
        claims,
        comparisons,
        reliability,
        matches,
        places,
        ballot_boxes,
        transitions,
        quality,
        sources,
        municipality_page,
    )
]
OVERVIEW = {name: sql for section in SECTIONS for name, sql in section.overview.items()}
DETAILS = {name: sql for section in SECTIONS for name, sql in section.details.items()}
FIGURES = {name: figure for section in SECTIONS for name, figure in section.figures.items()}


def unclaimed_analyses() -> list[Analysis]:
    """Those that name a section but whose tables no section reads; they are shown as stored."""
    sql = " ".join([*OVERVIEW.values(), *DETAILS.values()])
    return [
        analysis
        for analysis in ANALYSES.values()
        if analysis.section and not any(f".{output.table} " in sql for output in analysis.outputs)
    ]


def plain_queries() -> dict[str, str]:
    return {
        table: f"{sql} order by all"
        for analysis in unclaimed_analyses()
        for output in analysis.outputs
        for table, sql in whole_tables(analysis.name, output.table).items()
    }
