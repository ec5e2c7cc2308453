"""What the count model is told about each municipality, and which covariates that leaves out."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from apura.audit.municipalities.elections import MAYORAL_BALLOT, Election
from apura.audit.settings import AuditSettings, MissingRule
from apura.stats.deviations import features, past
from apura.stats.deviations.model import Fit, Units
from apura.warehouse.database import query
from apura.warehouse.workspace import Workspace

# An effect learned from fewer would be so uncertain that naming the event hid any deviation.
MIN_EVENT_MUNICIPALITIES = 5
USE_TYPES = {"name": "str", "kind": "str", "municipalities": "int64", "reason": "str"}


def predictors(
    election: Election, earlier: Sequence[tuple[Election, Fit]], settings: AuditSettings
) -> Units:
    first, others, chosen = election.first, election.others, settings.feature_groups
    covariates = _used(election.covariates, _covariate_objections(election, settings))
    context = features.covariate_features(covariates, election.electorate)
    extra, noise = [context], [context]
    if "history" in chosen and earlier:
        history = [(fit, _ordinary_rows(election, then)) for then, fit in earlier]
        *older, last = (past.history_features(first, others, *then) for then in history)
        extra += [last, past.eliminated_then(*history[-1])]
        extra += [past.mean_of_known(older)] if older else []
        noise.append(past.mean_of_known([past.volatility(*then) for then in history]))
    if "size" in chosen:
        extra.append(features.size_features(first, others))
    if "operations" in chosen:
        is_strict = settings.missing_rule == MissingRule.DROP_COVARIATE
        extra.append((election.controls.dropna(axis=1) if is_strict else election.controls).values)
    return Units(
        first,
        others if "candidates" in chosen else others.sum(axis=1, keepdims=True),
        election.second,
        election.state_number,
        extra,
        events=_used(election.events, _event_objections(election, settings)),
        noise=np.column_stack(noise),
    )


def use_rows(workspace: Workspace, election: Election, settings: AuditSettings) -> pd.DataFrame:
    """Every covariate and event that is loaded, and the reason if it was no predictor."""
    offered = query(
        workspace,
        """select name, 'covariate' as kind, municipalities, reason from marts.fct_covariate_use
        where election_year = ? and is_retrospective = ? order by name""",
        [election.year, settings.retrospective],
    ).astype(USE_TYPES)
    objections = _covariate_objections(election, settings).reindex(
        offered["name"], fill_value="no_loaded_municipality"
    )
    offered["reason"] = offered["reason"].fillna(objections.set_axis(offered.index))
    events = pd.DataFrame(
        {
            "kind": "event",
            "municipalities": (election.events != 0).sum(),
            "reason": _event_objections(election, settings),
        }
    )
    rows = pd.concat([offered, events.reset_index(names="name").astype(USE_TYPES)])
    return rows.assign(is_used=rows["reason"].isna())


def _ordinary_rows(election: Election, earlier: Election) -> np.ndarray:
    """Rows in `earlier`, or -1. A day with a mayoral ballot says nothing of a town's habits."""
    row = election.rows_in(earlier)
    return np.where(earlier.has_mayoral_ballot[row], -1, row)


def _covariate_objections(election: Election, settings: AuditSettings) -> pd.Series:
    values = election.covariates
    is_strict = settings.missing_rule == MissingRule.DROP_COVARIATE
    return _first_objection(values, settings, {"missing_values": values.isna().any() & is_strict})


def _event_objections(election: Election, settings: AuditSettings) -> pd.Series:
    values = election.events
    reasons = {
        "mayoral_ballot": values.columns == MAYORAL_BALLOT,
        "too_few_municipalities": (values != 0).sum() < MIN_EVENT_MUNICIPALITIES,
    }
    return _first_objection(values, settings, reasons)


def _first_objection(values: pd.DataFrame, settings: AuditSettings, reasons: dict) -> pd.Series:
    """For each column of `values`, the first reason that holds, or null."""
    reasons = reasons | {
        "not_in_settings": np.full(values.shape[1], "context" not in settings.feature_groups),
        "no_variation": values.nunique(dropna=False) == 1,
    }
    found = np.select([np.asarray(holds, bool) for holds in reasons.values()], list(reasons), "")
    return pd.Series(found, values.columns, dtype="str").replace("", None)


def _used(values: pd.DataFrame, objections: pd.Series) -> np.ndarray:
    return values.loc[:, objections.isna().to_numpy()].to_numpy(float)
