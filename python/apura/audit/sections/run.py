"""Screening every eligible ballot box of an area, and listing the rest."""

import numpy as np
import pandas as pd

from apura.audit.analysis import Tables
from apura.audit.municipalities.elections import in_state
from apura.audit.places.roster import RENAMED
from apura.audit.screening import Scored, Screening, screen
from apura.audit.screening.checks import calibration_rows
from apura.audit.screening.verdicts import untested_rows
from apura.audit.sections.boxes import IDS, MART, load_boxes, require_sections, with_candidates
from apura.audit.sections.planting import UNPLANTED, box_power, box_verdicts
from apura.audit.settings import ScreeningSettings
from apura.errors import ApuraError
from apura.progress import step
from apura.stats.deviations.model import Units
from apura.stats.multilevel.boxes import MIN_BUILDINGS, fit_boxes
from apura.stats.multilevel.layout import runs
from apura.warehouse.database import query
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace

TYPES = {
    **dict.fromkeys(["municipality_id_ibge", "place_number", "neighbours", "base"], "Int64"),
    **dict.fromkeys(["machine_model", "known_event"], "str"),
}


def analyse(workspace: Workspace, scope: Scope, settings: ScreeningSettings) -> Tables:
    require_sections(workspace, scope)
    years = _comparable_years(workspace, scope.year)
    if scope.year not in years:
        raise ApuraError(
            f"The ballot boxes of {scope.year} are in fewer than the {MIN_BUILDINGS} buildings "
            f"that the model needs. marts.{MART} lists them, with any exclusions."
        )
    with step("Screening the ballot boxes"):
        *earlier, loaded = (score_boxes(workspace, year) for year in years[-2:])
        members = in_state(loaded.ids, scope.state)
        screening = screen(loaded, members, earlier, settings, is_nested=True)
        tests = pd.concat([box_verdicts(screening), _exclusions(workspace, scope)])
        return {
            "section_tests": tests.drop(columns=UNPLANTED).astype(TYPES).rename(columns=RENAMED),
            "section_summaries": _summary(screening, tests),
            "section_calibration": calibration_rows(screening),
            "section_power": box_power(screening),
        }


def score_boxes(workspace: Workspace, year: int) -> Scored:
    """Every eligible box that is loaded, in any state."""
    boxes = with_candidates(workspace, load_boxes(workspace, year, None))
    rows = boxes.rows
    municipality = runs(rows["municipality_id_tse"].to_numpy())
    building = runs(municipality, *rows[["zone", "place_number"]].to_numpy(int).T)
    units = Units(boxes.first, boxes.others, boxes.second, rows["state"].factorize()[0])
    context = rows[["municipality_id_tse"]].merge(_context(workspace, year), how="left")
    ids = rows[[*IDS, "base"]].assign(
        base_kind=np.where(rows["has_electorate"], "electorate", "turnout"),
        neighbours=np.bincount(building)[building] - 1,
        known_event=context["known_event"],
    )
    return Scored(
        ids,
        fit_boxes(units, municipality, building),
        rows["base"].to_numpy(float),
        context[["finalist_a_number", "finalist_b_number"]].to_numpy(int),
        context["has_mayoral_ballot"].to_numpy(bool),
    )


def _context(workspace: Workspace, year: int) -> pd.DataFrame:
    return query(
        workspace,
        f"""with events as (
            select municipality_id_ibge, string_agg(name, ', ' order by name) as known_event,
                bool_or(is_mayoral_ballot) as has_mayoral_ballot
            from marts.fct_events where election_year = $year group by all
        )
        select distinct municipality_id_tse, finalist_a_number, finalist_b_number, known_event,
            coalesce(has_mayoral_ballot, false) as has_mayoral_ballot
        from marts.{MART}
        join marts.dim_elections using (race_id, election_year)
        left join events using (municipality_id_ibge)
        where election_year = $year and exclusion_reason is null""",
        {"year": year},
    )


def _comparable_years(workspace: Workspace, year: int) -> list[int]:
    """The elections that can be fitted, and whose boxes share buildings as this one's do.

    Some copies of the section files add each building up as one section, and those stray otherwise.
    """
    found = query(
        workspace,
        f"""select election_year, count(*) as boxes,
            count(distinct (municipality_id_tse, zone, place_number)) as buildings
        from marts.{MART} where exclusion_reason is null group by all order by all""",
    ).set_index("election_year")
    is_shared = found["boxes"] > 1.1 * found["buildings"]
    return list(found.index[(is_shared == is_shared[year]) & (found["buildings"] >= MIN_BUILDINGS)])


def _exclusions(workspace: Workspace, scope: Scope) -> pd.DataFrame:
    rows = query(
        workspace,
        f"""select {", ".join(IDS)}, coalesce(electorate_round1, turnout_round1) as base,
            if(electorate_round1 is null, 'turnout', 'electorate') as base_kind, exclusion_reason
        from marts.{MART}
        where election_year = ? and state = coalesce(?, state) and exclusion_reason is not null
        order by all""",
        [scope.year, scope.state],
    )
    reasons = rows.pop("exclusion_reason").astype("str")
    return untested_rows(rows, None).assign(untested_reason=reasons)


def _summary(screening: Screening, tests: pd.DataFrame) -> pd.DataFrame:
    tested, reference = tests[tests["p_value"].notna()], screening.reference
    summary = {
        "sections": len(tests),
        "tested": len(tested),
        "tested_alone": (tested["neighbours"] == 0).sum(),
        "flagged": tested["is_flagged"].sum(),
        "null_source": reference and str(reference.source),
    }
    return pd.DataFrame([summary]).astype({"null_source": "str"})
