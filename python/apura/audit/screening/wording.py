"""Phrases that every screening's summary in the terminal shares."""

from collections.abc import Iterator, Sequence

import pandas as pd

from apura.stats.deviations.power import Scenario
from apura.warehouse.database import query
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace

STATES = 27
WANTED_POWER = 0.8
UNFLAGGED_SHOWN = 5
DEVIATION = "votes from expected (90% interval)"
COUNTS = {
    "abstentions_change": "abstentions",
    "blank_votes_change": "blank votes",
    "null_votes_change": "null votes",
}
SPLITS = {
    "finalist_shift": "the split between the finalists",
    "abstentions": "abstentions",
    "blank_votes": "blank votes",
    "null_votes": "null votes",
}
SCENARIOS = {
    Scenario.VOTE_SHIFT: "moved between the finalists",
    Scenario.TURNOUT_INFLATION: "added to a finalist from abstentions",
    Scenario.TURNOUT_SUPPRESSION: "of a finalist's voters kept away",
    Scenario.NULL_VOTES: "of a finalist's votes made null",
}
NULL_SOURCES = {
    "earlier_elections": "the ordinary ones of earlier elections",
    "other_municipalities": "other municipalities' in this election, as no earlier one is loaded",
    "other_units": "the others of this election, as no earlier one is loaded",
}
CAUTION = (
    "A flag says that the model did not expect the counts. It is not evidence of fraud or of "
    "anyone's wrongdoing, and the absence of flags certifies nothing."
)


def area_name(scope: Scope, states: Sequence[str]) -> str:
    """What was covered, which is Brazil only if every state was."""
    if len(states) == 1:
        return states[0]
    return (
        "Brazil" if len(states) == STATES and scope.office.is_national else f"{len(states)} states"
    )


def flags_and_next(tests: pd.DataFrame) -> pd.DataFrame:
    """The flagged units and the next most unusual, rarest first."""
    tested = tests.dropna(subset="p_value")
    return tested.nsmallest(tested["is_flagged"].sum() + UNFLAGGED_SHOWN, "p_value")


def candidate_names(workspace: Workspace, scope: Scope) -> dict[tuple[str, int], str]:
    """By race and ballot number."""
    found = query(
        workspace,
        f"""select race_id, candidate_number,
            concat_ws(' ', candidate_name, '(' || candidate_number || ')')
        from {scope.marts}.dim_candidates where election_year = ?""",
        [scope.year],
    )
    return {(race, number): name for race, number, name in found.itertuples(index=False)}


def deviation_texts(tests: pd.DataFrame, names: dict[tuple[str, int], str]) -> list[str]:
    """Which count strayed, whose it is, and by how many votes."""
    return [
        f"{COUNTS.get(row.indicator) or names[row.race_id, row.candidate_number]} "
        f"{row.deviation_votes:+,.0f} ({row.deviation_low90:+,.0f} to {row.deviation_high90:+,.0f})"
        for row in tests.itertuples()
    ]


def wide_spreads(spreads: pd.DataFrame, units: str) -> Iterator[str]:
    for row in spreads[spreads["is_wide"]].itertuples():
        where = "the loaded states" if row.area == "all" else row.area
        yield (
            f"The spread is unusually wide in {where}: errors in {SPLITS[row.split]} are "
            f"{row.width_ratio:.1f} times {row.earlier_year}'s. Many {units} strayed, so any one "
            "of them is harder to flag."
        )


def detectable_sizes(power: pd.DataFrame, unit: str, base: str = "electors") -> Iterator[str]:
    yield f"What one {unit} would need, per 100 {base}, to be flagged four times in five:"
    for scenario, rows in power.groupby("scenario", sort=False):
        sizes = rows["size_per_100_electors"]
        enough = sizes[rows["power"] >= WANTED_POWER]
        size = f"{enough.min():g}" if len(enough) else f"more than {sizes.max():g}"
        yield f"  {size} {SCENARIOS[Scenario(scenario)]}"
