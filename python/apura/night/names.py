"""Candidates' names, which a night's files need not have."""

from apura.night.contest import Contest
from apura.warehouse.database import has_relation, query
from apura.warehouse.workspace import Workspace


def stored_names(workspace: Workspace | None, contest: Contest) -> dict[int, str]:
    """The warehouse's names, if it has this race with at least two of these candidates."""
    race = contest.race
    table = f"{race.office.schema('marts')}.dim_candidates"
    if workspace is None or not has_relation(workspace, table):
        return {}
    rows = query(workspace, f"from {table} where election_year = {race.year}")
    if "race_id" in rows:
        rows = rows[rows["race_id"] == race.race_id]
    names = rows.dropna(subset="candidate_name").set_index("candidate_number")["candidate_name"]
    known = {number: names[number] for number in contest.candidates if number in names.index}
    return known if len(known) >= 2 else {}
