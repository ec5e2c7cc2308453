"""The first round from the warehouse, in the layout of `first_round.csv`."""

import pandas as pd

from apura.night.contest import ID_COLUMNS
from apura.races import Race
from apura.warehouse.database import has_relation, query
from apura.warehouse.workspace import Workspace

_VOTES = """
    select state, {ids}, 'votes_' || candidate_number as candidate, votes
    from marts.fct_{level}_votes where election_year = $year and round = 1"""

_ZONES = """
    select state, municipality_id_tse, zone, electorate, turnout, valid_votes
    from marts.fct_zone_rounds where election_year = $year and round = 1"""

# Some files have no electorate by section. The first round's turnout shares out the town's.
_SECTIONS = """
    select
        state, municipality_id_tse, zone, section,
        coalesce(
            sections.electorate,
            round(sections.turnout * towns.electorate / nullif(towns.turnout, 0)),
            sections.turnout
        )::bigint as electorate,
        sections.turnout, sections.valid_votes
    from marts.fct_section_rounds as sections
    left join marts.fct_municipality_rounds as towns
        using (election_year, round, state, municipality_id_tse)
    where election_year = $year and round = 1"""


def _with_votes(workspace: Workspace, year: int, level: str, units: str) -> pd.DataFrame:
    ids = ", ".join(ID_COLUMNS if level == "section" else ID_COLUMNS[:2])
    votes = _VOTES.format(ids=ids, level=level).replace("$year", str(int(year)))
    rows = query(
        workspace,
        f"""from ({units.replace("$year", str(int(year)))})
        left join (pivot ({votes}) on candidate using sum(votes)::bigint) using (state, {ids})
        order by state, {ids}""",
    )
    counts = rows.columns.drop("state")
    return rows.fillna(0).astype(dict.fromkeys(counts, "int64"))


def load_sections(workspace: Workspace, year: int) -> pd.DataFrame | None:
    if not has_relation(workspace, "marts.fct_section_rounds"):
        return None
    rows = _with_votes(workspace, year, "section", _SECTIONS)
    return rows if len(rows) else None


def load_first_round(
    workspace: Workspace, year: int, with_sections: bool = True
) -> pd.DataFrame | None:
    """Each municipality by section where its sections are loaded, and else by zone."""
    if not has_relation(workspace, "marts.fct_zone_rounds"):
        return None
    rows = _with_votes(workspace, year, "zone", _ZONES)
    if with_sections and (sections := load_sections(workspace, year)) is not None:
        town = ["state", "municipality_id_tse"]
        is_covered = pd.MultiIndex.from_frame(rows[town]).isin(sections.set_index(town).index)
        rows = pd.concat([sections, rows[~is_covered]], ignore_index=True)
    if rows.empty:
        return None
    ids = [name for name in ID_COLUMNS if name in rows]
    counts = rows.columns.drop(["state", *ids])
    rows = rows.astype(dict.fromkeys(ids, "Int64"))
    rows[counts] = rows[counts].fillna(0).astype("int64")
    # Files summed by municipality call their one row zone 0.
    rows["zone"] = rows["zone"].mask((rows["zone"] == 0) & pd.isna(rows.get("section")))
    return rows


def load_baseline(
    workspace: Workspace, race: Race, is_runoff: bool, with_sections: bool = True
) -> pd.DataFrame | None:
    """A runoff's own first round, or for a first round the previous race's."""
    if not race.office.is_national:
        return None
    return load_first_round(workspace, (race if is_runoff else race.previous).year, with_sections)
