"""An area's margins from the warehouse, by section, polling place or municipality."""

import pandas as pd

from apura.warehouse.database import has_relation, query
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace

# From the finest, each with what names a unit within its municipality.
LEVELS = {"section": ("zone", "section"), "place": ("zone", "place_number"), "municipality": ()}
# A finer level is chosen if it holds this much of the area's first-round voters.
ENOUGH_PCT = 95
# Margins say next to nothing about a candidate with less than this share of the first round.
POOLED_BELOW_SHARE = 0.01
COUNTS = {"blank": "blank_votes", "null": "null_votes", "abstention": "abstentions"}

IN_SCOPE = "election_year = $year and state = coalesce($state, state)"
VOTES = {
    "section": "marts.fct_section_votes",
    "place": """(
        select * replace (unit_zone as zone, unit_place_number as place_number)
        from marts.fct_place_votes join marts.fct_place_units
            using (election_year, round, state, municipality_id_tse, zone, place_number))""",
    "municipality": "marts.fct_municipality_votes",
}


def _units(level: str) -> str:
    is_eligible = "not is_special_area" if level == "municipality" else "exclusion_reason is null"
    return f"(from marts.fct_{level}_changes where {IN_SCOPE} and {is_eligible})"


def load_coverage(workspace: Workspace, scope: Scope) -> pd.DataFrame:
    """First-round voters in each level's units: a row for each state, a column for each level."""
    voters = {
        level: query(
            workspace,
            f"select state, sum(turnout_round1) as voters from {_units(level)} group by all",
            {"year": scope.year, "state": scope.state},
        ).set_index("state")["voters"]
        for level in LEVELS
        if has_relation(workspace, f"marts.fct_{level}_changes")
    }
    states = voters["municipality"].index.sort_values()
    return pd.DataFrame(voters, states, list(LEVELS), float).fillna(0)


def load_candidates(workspace: Workspace, scope: Scope) -> pd.Series:
    """The names of the finalists and then of the other large candidates, by ballot number."""
    return query(
        workspace,
        f"""select candidate_number, candidate_name
        from marts.fct_municipality_votes
        join marts.dim_candidates using (race_id, election_year, candidate_number)
        where {IN_SCOPE} and round = 1
        group by candidate_number, candidate_name, is_finalist
        qualify is_finalist or sum(votes) >= {POOLED_BELOW_SHARE} * sum(sum(votes)) over ()
        order by is_finalist desc, if(is_finalist, candidate_number, -sum(votes)), 1""",
        {"year": scope.year, "state": scope.state},
    ).set_index("candidate_number")["candidate_name"]


def load_margins(workspace: Workspace, scope: Scope, level: str) -> pd.DataFrame:
    """Indexed by municipality. Without an electorate for every unit there are no abstentions."""
    a, b, *eliminated = load_candidates(workspace, scope).index
    key = ", ".join(["municipality_id_tse", *LEVELS[level]])
    named = {f"from_{n}": f"sum(votes) filter (candidate_number = {n})" for n in eliminated}
    columns = {
        f"from_{a}": "finalist_a_votes_round1",
        f"from_{b}": "finalist_b_votes_round1",
        **{name: f"coalesce({name}, 0)" for name in named},
        "from_other": "other_candidates_votes",
        **{f"from_{option}": f"{count}_round1" for option, count in COUNTS.items()},
        f"to_{a}": "finalist_a_votes_round2",
        f"to_{b}": "finalist_b_votes_round2",
        **{f"to_{option}": f"{count}_round2" for option, count in COUNTS.items()},
    }
    margins = query(
        workspace,
        f"""select municipality_id_tse {_named(columns)} from {_units(level)}
        left join (
            select {key} {_named(named)} from {VOTES[level]}
            where {IN_SCOPE} and round = 1 group by all
        ) using ({key})
        order by {key}""",
        {"year": scope.year, "state": scope.state},
    ).set_index("municipality_id_tse")
    margins["from_other"] -= margins[list(named)].sum(axis=1)
    unknown = [name for name in [*named, "from_other"] if not margins[name].any()]
    if margins[["from_abstention", "to_abstention"]].isna().any(axis=None):
        unknown += ["from_abstention", "to_abstention"]
    return margins.drop(columns=unknown).astype(float)


def _named(expressions: dict[str, str]) -> str:
    return "".join(f", {expression} as {name}" for name, expression in expressions.items())
