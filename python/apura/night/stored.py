"""A race's votes from the warehouse, in the layout of a night's `first_round.csv`."""

from datetime import date

import duckdb
import pandas as pd

from apura.night.contest import ID_COLUMNS, PREVIOUS_RUNOFF_COLUMNS
from apura.races import Office, Race
from apura.warehouse.database import has_relation, query
from apura.warehouse.workspace import Workspace

UNIT = ["state", *ID_COLUMNS]
MUNICIPALITY, PLACE = UNIT[:2], [*UNIT[:3], "place_number"]

_VOTES = """
    select state, {ids}, 'votes_' || candidate_number as candidate, votes
    from $marts.fct_{level}_votes where $race and round = {round}"""

_ZONES = """
    select state, municipality_id_tse, zone, electorate, turnout, valid_votes
    from $marts.fct_zone_rounds where $race and round = {round}"""

# Some files have no electorate by section. Turnout then shares out the municipality's.
_SECTIONS = """
    select
        state, municipality_id_tse, zone, section, place_number,
        coalesce(
            sections.electorate,
            round(sections.turnout * whole.electorate / nullif(whole.turnout, 0)),
            sections.turnout
        )::bigint as electorate,
        sections.turnout, sections.valid_votes, counted_at
    from (from $marts.fct_section_rounds where $race and round = {round}) as sections
    left join (from $marts.fct_municipality_rounds where $race and round = {round}) as whole
        using (state, municipality_id_tse)"""

_LINKS = """
    select state, municipality_id_tse, zone, place_number, previous_zone, previous_place_number
    from $marts.fct_place_links
    where $race and link_class in ('A', 'B') and previous_place_number is not null"""

_RACES = """
    select race_id from {marts}.fct_section_rounds
    where round = ? and municipality_id_ibge is not null
    group by race_id order by count(distinct state), race_id"""


def _query(workspace: Workspace, race: Race, sql: str) -> pd.DataFrame:
    # A pivot takes no parameters.
    sql = sql.replace("$race", f"race_id = {duckdb.ConstantExpression(race.race_id)}")
    return query(workspace, sql.replace("$marts", race.office.schema("marts")))


def _is_built(workspace: Workspace, office: Office, table: str) -> bool:
    return has_relation(workspace, f"{office.schema('marts')}.{table}")


def _with_votes(workspace: Workspace, race: Race, round_: int, level: str) -> pd.DataFrame | None:
    if not _is_built(workspace, race.office, f"fct_{level}_rounds"):
        return None
    ids = ", ".join(ID_COLUMNS if level == "section" else ID_COLUMNS[:2])
    units = (_SECTIONS if level == "section" else _ZONES).format(round=round_)
    votes = _VOTES.format(ids=ids, level=level, round=round_)
    rows = _query(
        workspace,
        race,
        f"""from ({units})
        left join (pivot ({votes}) on candidate using sum(votes)::bigint) using (state, {ids})
        order by state, {ids}""",
    )
    counts = rows.columns.drop(["state", "counted_at"], errors="ignore")
    rows = rows.assign(**rows[counts].fillna(0).astype("int64"))
    return rows.dropna(axis=1, how="all") if len(rows) else None


def load_zones(workspace: Workspace, race: Race, round_: int) -> pd.DataFrame | None:
    return _with_votes(workspace, race, round_, "zone")


def load_sections(workspace: Workspace, race: Race, round_: int) -> pd.DataFrame | None:
    rows = _with_votes(workspace, race, round_, "section")
    return None if rows is None else rows.drop(columns="place_number")


def _joined(finer: pd.DataFrame | None, zones: pd.DataFrame) -> pd.DataFrame:
    """Each municipality by section where `finer` has it, and else by zone."""
    rows = zones
    if finer is not None:
        covered = pd.MultiIndex.from_frame(finer[MUNICIPALITY])
        is_covered = pd.MultiIndex.from_frame(zones[MUNICIPALITY]).isin(covered)
        rows = pd.concat([finer, zones[~is_covered]], ignore_index=True)
    ids = [name for name in ID_COLUMNS if name in rows]
    counts = rows.columns.drop(["state", "counted_at", *ids], errors="ignore")
    rows = rows.astype(dict.fromkeys(ids, "Int64")).assign(**rows[counts].fillna(0).astype("int64"))
    # Files summed by municipality call their one row zone 0.
    return rows.assign(zone=rows["zone"].mask((rows["zone"] == 0) & pd.isna(rows.get("section"))))


def _rates(sections: pd.DataFrame, sources: list[tuple[list[str], pd.DataFrame]]) -> pd.DataFrame:
    """Each section's shares, from the first of `sources` that has votes under its key."""
    rates = pd.DataFrame(index=sections.index)
    for key, rows in sources:
        votes = rows.groupby(key)[list(rows.filter(regex="^votes_"))].sum()
        found = sections[key].join(votes.div(votes.sum(axis=1), axis=0), on=key).drop(columns=key)
        is_open = rates.isna().all(axis=1)
        rates = pd.concat([rates[~is_open], found[is_open]]).reindex(sections.index)
    return rates.fillna(0)


def _by_linked_place(workspace: Workspace, race: Race, zones: pd.DataFrame) -> pd.DataFrame | None:
    """Today's sections, voting as their place did last time, or else as their municipality."""
    sections = _with_votes(workspace, race, 1, "section")
    if sections is None:
        return None
    sources = [(MUNICIPALITY, zones), (MUNICIPALITY[:1], zones)]
    if (before := _with_votes(workspace, race.previous, 1, "section")) is not None:
        names = {"zone": "previous_zone", "place_number": "previous_place_number"}
        before = before[
            [*PLACE, *zones.columns.intersection(before.filter(regex="^votes_").columns)]
        ]
        linked = _query(workspace, race, _LINKS).merge(before.rename(columns=names))
        sources.insert(0, (PLACE, linked))
    totals = zones.groupby(MUNICIPALITY)[["valid_votes", "electorate"]].sum()
    rate = (totals["valid_votes"] / totals["electorate"]).clip(upper=1).rename("rate")
    valid = sections["electorate"] * sections.join(rate, on=MUNICIPALITY)["rate"].fillna(
        rate.mean()
    )
    votes = _rates(sections, sources).mul(valid, axis=0).round().astype("int64")
    valid = votes.sum(axis=1)
    electorate = sections["electorate"].clip(lower=valid)
    return sections[UNIT].assign(electorate=electorate, valid_votes=valid).join(votes)


def load_baseline(
    workspace: Workspace, race: Race, is_runoff: bool, with_sections: bool = True
) -> pd.DataFrame | None:
    """A runoff's own first round, or for a first round the previous race's."""
    source = race if is_runoff else race.previous
    if (zones := load_zones(workspace, source, 1)) is None:
        return None
    finer = _by_linked_place(workspace, race, zones) if with_sections and not is_runoff else None
    if finer is None and with_sections:
        # Before a first round is loaded, a section's number is the only link to its past.
        finer = load_sections(workspace, source, 1)
    return _joined(finer, zones)


def with_previous_runoff(workspace: Workspace, race: Race, baseline: pd.DataFrame) -> pd.DataFrame:
    """Adds each section's votes if its place, or else its municipality, voted as in that runoff."""
    places, zones = (_with_votes(workspace, race.previous, 2, at) for at in ("section", "zone"))
    sections = _with_votes(workspace, race, 1, "section")
    if places is None or zones is None or sections is None:
        return baseline
    rates = _rates(sections, [(PLACE, places), (MUNICIPALITY, zones), (MUNICIPALITY[:1], zones)])
    votes = rates[sorted(rates)].mul(baseline["valid_votes"], axis=0).round().astype("int64")
    return baseline.join(votes.set_axis(PREVIOUS_RUNOFF_COLUMNS, axis=1))


def races_by_section(workspace: Workspace, office: Office, round_: int) -> list[Race]:
    """Those with the most states come last, and among them the latest."""
    if not _is_built(workspace, office, "fct_section_rounds"):
        return []
    rows = query(workspace, _RACES.format(marts=office.schema("marts")), [round_])
    return [Race.from_id(race_id) for race_id in rows["race_id"]]


def date_of(workspace: Workspace, race: Race, round_: int) -> date:
    column = "first_round_date" if round_ == 1 else "runoff_date"
    rows = _query(workspace, race, f"select {column} from $marts.dim_elections where $race")
    return rows[column][0].date()
