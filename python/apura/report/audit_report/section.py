"""What a section of the report is made of, and the SQL that sections share.

In a query, `$state` is null for all states, and a parameter named after an analysis, such as
`$matches`, is the run to show; without such a run the query is skipped.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from apura.report.wording import Wording

HERE = "state = coalesce($state, state)"
NOW = f"election_year = $year and {HERE}"
MUNICIPALITY = "state, municipality_id_tse"
PLACE = f"{MUNICIPALITY}, zone, place_number"
BOOKKEEPING = "election_year, run_id, is_latest"
# The leader differs from one unit to the next, so the page is told which finalist a figure is of.
# It needs `indicator`, and the unit's first round from a table of changes.
QUANTITY = """
    case
        when indicator like '%_change' then replace(indicator, '_change', '')
        when (indicator = 'leader_gain') = (finalist_a_votes_round1 >= finalist_b_votes_round1)
            then 'finalist_a_votes'
        when indicator is not null then 'finalist_b_votes'
    end"""

Spec = dict[str, Any]


@dataclass(frozen=True)
class ReportFigure:
    """A chart or a map. `draw` gives its Vega-Lite spec, and `table` names its rows."""

    table: str
    draw: Callable[[Wording], Spec]
    # A map's shades, each with its `colour` and `label`; the last is for no value.
    legend: Callable[[Wording], list[dict[str, str]]] | None = None


@dataclass(frozen=True)
class ReportSection:
    """`overview` is read when the page opens. `details` is compressed state by state."""

    overview: Mapping[str, str] = field(default_factory=dict)
    details: Mapping[str, str] = field(default_factory=dict)
    figures: Mapping[str, ReportFigure] = field(default_factory=dict)


def whole_tables(analysis: str, *names: str) -> dict[str, str]:
    """Queries for result tables that the page carries as they are."""
    return {
        name: f"from history.{name} select * exclude ({BOOKKEEPING}) where run_id = ${analysis}"
        for name in names
    }


def stored(table: str, later_columns: str) -> str:
    """A result table in which these columns exist, and are null, if no stored run has them."""
    nulls = ", ".join(f"null as {name}" for name in later_columns.split())
    return f"(from history.{table} union all by name select {nulls} where false)"
