"""The audit's answer, for the terminal."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from apura.audit.analysis import Tables
from apura.audit.indicators import RULED_OUT
from apura.audit.screening import wording
from apura.races import Race
from apura.warehouse.database import query
from apura.warehouse.scope import Scope, places_command
from apura.warehouse.workspace import Workspace

VERDICTS = ["flagged", "flagged, known event", "not flagged"]
REASONS = {
    "too_little_history": "too few municipalities are loaded from earlier elections to calibrate "
    "the test. Load more elections or more states with `apura fetch`",
    "too_few_municipalities": "a model needs 12 municipalities of the race. If it has more, load "
    "them with `apura fetch`; if not, screen its polling places with `{places}`",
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
    tests = wording.flags_and_next(named(workspace, tables["municipality_tests"]))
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
    of_all = f"of {whose} {summary['expected_municipalities']:,} municipalities"
    if not summary["tested"]:
        found = f"{summary['municipalities']:,} {of_all} loaded, and none could be tested"
    else:
        rule = f"{CORRECTIONS[summary['correction']]} at {summary['level']:g}"
        found = f"{summary['tested']:,} {of_all} tested, {summary['flagged']:,} flagged ({rule})"
    if summary["flagged"]:
        found += (
            f", {summary['flagged_with_event']:,} of them with a known event and "
            f"{summary['priorities']:,} of priority"
        )
    yield (
        f"{area} {scope.year}{'' if scope.office.is_national else f', {scope.office}'} ({label}): "
        f"{found}."
        + (f" {summary['missing_states']} states are not loaded." * bool(summary["missing_states"]))
    )
    if absent := summary["expected_municipalities"] - summary["municipalities"]:
        yield f"{absent:,} are not loaded with both rounds: see marts.fct_election_coverage."
    yield from wording.wide_spreads(tables["audit_spreads"], "municipalities")


def details(workspace: Workspace, scope: Scope, tables: Tables) -> Iterator[str]:
    for reason, count in tables["municipality_tests"]["untested_reason"].value_counts().items():
        yield f"No p-value for {count:,}: {REASONS[reason].format(places=places_command(scope))}."
    yield from _ruled_out(workspace, scope)
    if "state_tests" in tables:
        for state in tables["state_tests"].query("is_flagged")["state"]:
            yield f"{state} is flagged as a whole: see results.state_tests."
    yield from _evidence(workspace, scope, tables["municipality_tests"])
    yield from _predictors(tables["audit_covariates"])
    if tables["audit_summaries"]["tested"].item():
        names = wording.candidate_names(workspace, scope)
        yield "Does it matter?"
        for _, race in tables["audit_impact"].iterrows():
            state = "" if scope.race else f"{Race.from_id(race['race_id']).area}: "
            yield f"  {state}{_impact(race, names)}"
        yield "  This audit cannot see a shift that is the same everywhere, and suggests none."
        yield from wording.detectable_sizes(tables["audit_power"], "municipality")
        yield wording.CAUTION


def precedents_note(tables: Tables) -> str:
    """A state's towns are counted against every loaded state's, so the counts can pass its own."""
    sizes = tables["municipality_precedents"].groupby("earlier_year")["earlier_units"].first()
    totals = "/".join(f"{size:,}" for size in sizes)
    return f'"As far" counts those that strayed as far among all {totals} loaded for those years.'


def _ruled_out(workspace: Workspace, scope: Scope) -> Iterator[str]:
    where = "election_year = ? and state = coalesce(?, state) and not is_special_area"
    rows = query(
        workspace, RULED_OUT.format(marts=scope.marts, where=where), [scope.year, scope.state]
    )
    for state, votes in rows.itertuples(index=False):
        yield (
            f"In {state}, {votes:,} first-round votes went to candidates who were ruled out. They "
            "count here as null votes, not as the eliminated candidates'."
        )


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
    text = f"Nothing is flagged between {a} and {b}."
    if race["flagged"]:
        sign, ahead = (1, a) if race["flagged_net_votes"] >= 0 else (-1, b)
        low, high = sorted(sign * race[f"flagged_net_{end}90"] for end in ("low", "high"))
        text = (
            f"The flagged deviations add {race['flagged_towards_a_votes']:,.0f} votes to the lead "
            f"of {a} and {race['flagged_towards_b_votes']:,.0f} to that of {b}: a net "
            f"{sign * race['flagged_net_votes']:,.0f} towards {ahead} (90% interval {low:,.0f} to "
            f"{high:,.0f})."
        )
    if pd.isna(race["margin_votes"]):
        return f"{text} The whole race is not loaded, so its margin is unknown."
    return (
        f"{text} The margin was {abs(race['margin_votes']):,}, for "
        f"{a if race['margin_votes'] > 0 else b}. Moving "
        f"{race['reversing_shift_per_100_electors']:.2f} votes per 100 electors everywhere would "
        "reverse the result."
    )
