"""The audit's answer, for the terminal."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from apura.audit.analysis import Tables
from apura.audit.screening import wording
from apura.warehouse.database import query
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace

VERDICTS = ["flagged", "flagged, known event", "not flagged"]
REASONS = {
    "too_little_history": "too few municipalities are loaded from earlier elections to calibrate "
    "the test. Load more elections or more states with `apura fetch`",
    "too_few_municipalities": "a model needs 12 municipalities of the race. If it has more, load "
    "them with `apura fetch`; if not, screen its polling places with `apura run --places`",
    "no_votes": "a round has no valid votes there",
}
UNUSED = {
    "published_after_runoff": "published after runoff day",
    "describes_another_election": "it describes another election",
    "no_loaded_municipality": "it names no loaded municipality",
    "not_in_settings": "feature_groups leaves out context",
    "missing_values": "some values are missing",
    "no_variation": "the same everywhere",
    "too_few_municipalities": "too few municipalities to learn its effect, so it is only named",
    "mayoral_ballot": "named beside a result, and never hides a flag",
}
CORRECTIONS = {
    "by": "Benjamini-Yekutieli",
    "bh": "Benjamini-Hochberg",
    "holm": "Holm",
    "local-fdr": "local FDR",
}


def named(workspace: Workspace, tests: pd.DataFrame) -> pd.DataFrame:
    names = query(
        workspace, "select municipality_id_tse, municipality_name from marts.dim_municipalities"
    )
    return tests.merge(names, how="left", validate="one_to_one")


def most_unusual(workspace: Workspace, scope: Scope, tables: Tables) -> pd.DataFrame:
    """The flags, those with a known event apart, and then the next most unusual."""
    tests = named(workspace, tables["municipality_tests"]).dropna(subset="p_value")
    tests = tests.nsmallest(tests["is_flagged"].sum() + wording.UNFLAGGED_SHOWN, "p_value")
    verdict = np.where(tests["is_flagged"], tests["known_event"].notna(), 2)
    earlier = tables["municipality_precedents"].groupby("municipality_id_tse")
    years = "/".join(map(str, tables["municipality_precedents"]["earlier_year"].unique()))
    shown = {
        "verdict": np.array(VERDICTS)[verdict],
        "state": tests["state"],
        "municipality": tests["municipality_name"],
        wording.DEVIATION: wording.deviation_texts(
            tests, wording.candidate_names(workspace, scope)
        ),
        "p_value": tests["p_value"],
        "q_value": tests["q_value"],
        f"as far in {years}": [
            "/".join(map(str, earlier.get_group(number)["strayed_as_far"]))
            for number in tests["municipality_id_tse"]
        ],
        "known_event": tests["known_event"],
    }
    return pd.DataFrame(shown).iloc[np.argsort(verdict, kind="stable")]


def answer(workspace: Workspace, scope: Scope, tables: Tables) -> Iterator[str]:
    yield from headline(scope, tables)
    yield from details(workspace, scope, tables)


def headline(scope: Scope, tables: Tables) -> Iterator[str]:
    """What was covered and found, and anything that changes how the rest should be read."""
    summary = tables["audit_summaries"].iloc[0]
    states = summary["states"].split(",")
    area = wording.area_name(scope, states)
    whose = "their" if area.endswith("states") else f"{area}'s"
    label = summary["label"] + (", retrospective" if summary["is_retrospective"] else "")
    yield (
        f"{area} {scope.year}{'' if scope.office.is_national else f', {scope.office}'} ({label}): "
        f"{summary['tested']:,} of {whose} {summary['expected_municipalities']:,} municipalities "
        f"tested, {summary['flagged']:,} flagged ({CORRECTIONS[summary['correction']]} at "
        f"{summary['level']:g}), {summary['flagged_with_event']:,} of them with a known event and "
        f"{summary['priorities']:,} of priority."
        + (f" {summary['missing_states']} states are not loaded." * bool(summary["missing_states"]))
    )
    if absent := summary["expected_municipalities"] - summary["municipalities"]:
        yield f"{absent:,} are not loaded with both rounds: see marts.fct_election_coverage."
    yield from wording.wide_spreads(tables["audit_spreads"], "municipalities")


def details(workspace: Workspace, scope: Scope, tables: Tables) -> Iterator[str]:
    for reason, count in tables["municipality_tests"]["untested_reason"].value_counts().items():
        yield f"No p-value for {count:,}: {REASONS[reason]}."
    if "state_tests" in tables:
        for state in tables["state_tests"].query("is_flagged")["state"]:
            yield f"{state} is flagged as a whole: see results.state_tests."
    yield from _evidence(workspace, scope, tables["municipality_tests"])
    yield from _predictors(tables["audit_covariates"])
    if tables["audit_summaries"]["tested"].item():
        names = wording.candidate_names(workspace, scope)
        yield from (_impact(race, names) for _, race in tables["audit_impact"].iterrows())
        yield from wording.detectable_sizes(tables["audit_power"], "municipality")
        yield wording.CAUTION


def _evidence(workspace: Workspace, scope: Scope, tests: pd.DataFrame) -> Iterator[str]:
    """Some events are reported and not confirmed, so each is quoted with its source."""
    events = query(
        workspace,
        """select name, evidence, string_agg(municipality_name, ', ' order by municipality_name)
        from marts.fct_events join marts.dim_municipalities using (municipality_id_ibge)
        where election_year = ? and municipality_id_ibge in ? group by all order by all""",
        [scope.year, tests.loc[tests["is_flagged"], "municipality_id_ibge"].dropna().tolist()],
    )
    for name, evidence, municipalities in events.itertuples(index=False):
        yield f"Evidence of {name} in {municipalities}: {evidence}."


def _predictors(rows: pd.DataFrame) -> Iterator[str]:
    used = ", ".join(rows.loc[rows["is_used"], "name"]) or "none"
    yield f"Covariates and events used as predictors: {used}."
    for reason, names in rows.groupby("reason")["name"]:
        yield f"Not used: {', '.join(names)} ({UNUSED[reason]})."


def _impact(race: pd.Series, names: dict[tuple[str, int], str]) -> str:
    a, b = (names[race["race_id"], race[f"finalist_{side}_number"]] for side in "ab")
    text = f"Does it matter? Nothing is flagged between {a} and {b}."
    if race["flagged"]:
        text = (
            f"Does it matter? The flagged deviations favour {a} by "
            f"{race['flagged_towards_a_votes']:,.0f} votes and {b} by "
            f"{race['flagged_towards_b_votes']:,.0f}: a net {race['flagged_net_votes']:+,.0f} "
            f"for the first (90% interval {race['flagged_net_low90']:+,.0f} to "
            f"{race['flagged_net_high90']:+,.0f})."
        )
    if pd.isna(race["margin_votes"]):
        return f"{text} The whole race is not loaded, so its margin is unknown."
    return (
        f"{text} The margin was {abs(race['margin_votes']):,}, for "
        f"{a if race['margin_votes'] > 0 else b}. Moving "
        f"{race['reversing_shift_per_100_electors']:.2f} votes per 100 electors everywhere would "
        "reverse the result, and this audit cannot see a shift that is the same everywhere."
    )
