"""Matching an area's municipalities, and storing the tables."""

from dataclasses import replace

import numpy as np
import pandas as pd

from apura.audit.analysis import Tables
from apura.audit.indicators import CATEGORIES
from apura.audit.matches.design import POOLS, Matching, balance, find_matches, load_traits
from apura.audit.matches.outcomes import compare, recurrence
from apura.audit.matches.settings import MatchSettings
from apura.audit.municipalities.elections import in_state
from apura.audit.protocol import record_showing
from apura.audit.verdicts import stored_verdicts
from apura.errors import ApuraError
from apura.progress import say, step
from apura.warehouse.database import has_relation, query
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace

IDS = ["state", "municipality_id_tse", "municipality_id_ibge"]
MATCH_IDS = ["match_state", "match_id_tse", "match_id_ibge"]


def analyse(workspace: Workspace, scope: Scope, settings: MatchSettings) -> Tables:
    """Flags and deviations come from the stored municipal audit, so nothing is fitted."""
    municipalities = _load_municipalities(workspace, scope)
    states = municipalities["state"].to_numpy(str)
    units = np.flatnonzero(in_state(municipalities, scope.state))
    if municipalities["is_flagged"].iloc[units].isna().all():
        say("No flags to compare: `apura audit municipalities` has tested nothing here.")
    deviations = _load_deviations(workspace, municipalities)
    with step(f"Matching {len(units):,} municipalities"):
        traits = load_traits(workspace, scope.year, municipalities, settings)
        if traits.empty:
            raise ApuraError(f"Too few municipalities of {scope.year} are loaded to match any.")
        # Another state's governor has other finalists, so its votes are no comparison.
        pools = POOLS if scope.office.is_national else POOLS[:1]
        parts = [
            _tables(design, municipalities, traits, units, deviations)
            for design in find_matches(traits, states, units, settings, pools)
        ]
    tables = {
        name: pd.concat([part[name] for part in parts], ignore_index=True) for name in parts[0]
    }
    area = municipalities.iloc[units]
    _log_other_states(workspace, scope, area, tables["municipality_matches"])
    if area["label"].eq("confirmatory").all():
        return tables
    # A comparison is no firmer than the flags that it starts from.
    return {name: rows.assign(label="exploratory") for name, rows in tables.items()}


def _load_municipalities(workspace: Workspace, scope: Scope) -> pd.DataFrame:
    """Every loaded municipality's changes, and its test if it has one."""
    changes = query(
        workspace,
        "from marts.fct_municipality_changes where election_year = ? and not is_special_area "
        "order by state, municipality_id_tse",
        [scope.year],
    )
    tests = stored_verdicts(workspace)[["municipality_id_tse", "is_flagged", "label"]]
    rows = changes.join(tests.set_index("municipality_id_tse"), on="municipality_id_tse")
    return rows.astype({"is_flagged": "boolean", "municipality_id_ibge": "Int64"})


def _load_deviations(workspace: Workspace, municipalities: pd.DataFrame) -> np.ndarray:
    """Every municipality's standardised errors, in the audit that gave the flags."""
    if not has_relation(workspace, "results.municipality_scores"):
        if municipalities["is_flagged"].any():
            say("To count recurring patterns, run `apura audit municipalities` again first.")
        return np.full((len(municipalities), len(CATEGORIES)), np.nan)
    scores = query(workspace, "from results.municipality_scores").set_index("municipality_id_tse")
    return scores[list(CATEGORIES)].reindex(municipalities["municipality_id_tse"]).to_numpy(float)


def _tables(
    design: Matching,
    municipalities: pd.DataFrame,
    traits: pd.DataFrame,
    units: np.ndarray,
    deviations: np.ndarray,
) -> dict[str, pd.DataFrame]:
    states, flags = municipalities["state"].to_numpy(str), municipalities["is_flagged"].array
    pairs = design.pairs.assign(
        match_rank=design.pairs.groupby("unit").cumcount() + 1,
        is_flagged=flags[design.pairs["unit"]],
        match_is_flagged=flags[design.pairs["match"]],
    )
    of_flagged = pairs[pairs["is_flagged"]]
    controls = of_flagged[~of_flagged["match_is_flagged"].fillna(False)]
    flagged = units[flags[units].to_numpy(bool, na_value=False)]
    balances = [
        balance(traits, states, focus, design.pool, matched).assign(focus=name)
        for name, focus, matched in (("all", units, pairs), ("flagged", flagged, controls))
    ]
    tables = {
        "municipality_matches": pairs,
        "unmatched_municipalities": design.unmatched.assign(
            is_flagged=flags[design.unmatched["unit"]]
        ),
        "match_balance": pd.concat(balances),
        "match_comparisons": compare(municipalities, controls),
        "match_recurrence": recurrence(deviations, states, design.pool, of_flagged),
    }
    return {
        name: _with_ids(rows, municipalities).assign(method=design.method, pool=design.pool)
        for name, rows in tables.items()
    }


def _with_ids(rows: pd.DataFrame, municipalities: pd.DataFrame) -> pd.DataFrame:
    for role, names in (("match", MATCH_IDS), ("unit", IDS)):
        if role in rows:
            ids = municipalities[IDS].iloc[rows[role]].set_axis(names, axis=1).set_axis(rows.index)
            rows = pd.concat([ids, rows.drop(columns=role)], axis=1)
    return rows


def _log_other_states(
    workspace: Workspace, scope: Scope, area: pd.DataFrame, pairs: pd.DataFrame
) -> None:
    """The comparisons show other states' runoffs too."""
    for state in sorted(set(pairs["match_state"][pairs["is_flagged"]]) - set(area["state"])):
        record_showing(workspace, replace(scope, state=state), "matches")
