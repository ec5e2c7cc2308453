"""The report's sections. Each has its queries and figures here, its sentences in
`templates/report/`, and its tables in `assets/report/`."""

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
