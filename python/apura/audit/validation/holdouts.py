"""Errors, coverage and false alarms on what the model did not see."""

from collections.abc import Iterator, Mapping

import numpy as np
import pandas as pd

from apura.audit.indicators import summarise_accuracy
from apura.audit.municipalities.elections import Election
from apura.audit.municipalities.forecast import forecast_predictions
from apura.audit.municipalities.predictions import model_predictions
from apura.audit.municipalities.run import Audit
from apura.stats.deviations import model
from apura.stats.deviations.nested import size_classes

HOLDOUT_FOLDS = 5
ALARMS = {"false_alarms_05": 0.05, "false_alarms_01": 0.01, "false_alarms_001": 0.001}
KEY = ["holdout", "checked_year", "model", "size_class"]


def holdout_rows(
    audit: Audit, benchmarks: Mapping[int, pd.DataFrame], rng: np.random.Generator
) -> pd.DataFrame:
    """Every election is predicted from those before it; blocks and states only in the last."""
    elections = {election.year: election for election in audit.elections}
    summaries = []
    for holdout, rows in _predictions(audit, benchmarks, rng):
        election = elections[int(rows["election_year"].iloc[0])]
        if election.within(audit.scope.state).any() and rows["predicted"].notna().any():
            summaries.append(_summarise(rows.assign(holdout=holdout), election, audit.scope.state))
    return pd.concat(summaries).sort_values(KEY[:2], kind="stable", ignore_index=True)


def _predictions(
    audit: Audit, benchmarks: Mapping[int, pd.DataFrame], rng: np.random.Generator
) -> Iterator[tuple[str, pd.DataFrame]]:
    for number, election in enumerate(audit.elections):
        if election.year in benchmarks:
            yield "election", benchmarks[election.year]
            yield "election", forecast_predictions(audit.elections[: number + 1])

    election = audit.fitted.election
    folds = {
        "block": _deal(audit.geography.blocks(election), rng),
        "state": _deal(election.state_number, rng),
    }
    for name, fits in audit.fits.items():
        for checked in fits.values():
            rows = model_predictions(checked.election, name, checked.fit)
            p_values = checked.screen(checked.election.within(None), audit.settings).p_values
            by_unit = pd.Series(p_values, checked.election.rows.index)
            yield "municipality", rows.assign(p_value=rows["municipality_id_tse"].map(by_unit))
        units = fits[election.year].fit.units
        for holdout, fold in folds.items():
            sizes = np.bincount(fold, units.trains)
            if sizes.sum() - sizes.max() >= model.MIN_UNITS:
                yield (
                    holdout,
                    model_predictions(election, name, model.fit(units, audit.settings, fold)),
                )


def _deal(groups: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Deal whole groups into folds."""
    return rng.permutation(groups.max() + 1)[groups] % HOLDOUT_FOLDS


def _summarise(rows: pd.DataFrame, election: Election, state: str | None) -> pd.DataFrame:
    members = election.within(state)
    fifth = pd.Series(size_classes(election.electorate[members]), election.rows.index[members])
    rows = rows[rows["municipality_id_tse"].isin(fifth.index)].assign(checked_year=election.year)
    by_size = rows.assign(size_class=rows["municipality_id_tse"].map(fifth).astype(str))
    rows = pd.concat([rows.assign(size_class="all"), by_size])
    p_values = rows.get("p_value", pd.Series(np.nan, rows.index))
    alarms = rows[KEY].assign(
        **{name: (p_values < limit).where(p_values.notna()) for name, limit in ALARMS.items()}
    )
    alarms = alarms.astype(dict.fromkeys(ALARMS, float)).groupby(KEY, as_index=False).mean()
    return summarise_accuracy(rows, KEY).merge(alarms.assign(indicator="all"), how="left")
