"""The audit under simpler models and other assumptions, each against its own settings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from time import process_time
from typing import Any

import numpy as np
import pandas as pd

from apura.audit.indicators import accuracy
from apura.audit.municipalities.elections import Election
from apura.audit.municipalities.fitting import Fitted, refit
from apura.audit.municipalities.forecast import forecast_predictions
from apura.audit.municipalities.predictions import model_predictions
from apura.audit.municipalities.run import Audit
from apura.audit.screening import Screening
from apura.audit.screening.cache import fit_key
from apura.audit.settings import (
    FEATURE_GROUPS,
    AuditSettings,
    MissingRule,
    Model,
    Neighbours,
    SpecialRule,
)
from apura.progress import track
from apura.stats.deviations.model import Fit, Units, fit
from apura.stats.deviations.options import Transform

RESAMPLES = 1000
# An earlier election with this many units gives a variant its null alone.
ENOUGH_SCORES = 2000
SENSITIVITY: dict[str, list[Any]] = {
    "prior_scale": [0.5, 2.0],
    "shrinkage": [True, False],
    "overdispersion": [True, False],
    "transform": list(Transform),
    "neighbours": list(Neighbours),
    "missing_rule": list(MissingRule),
    "transit_rule": list(SpecialRule),
    "special_sections_rule": list(SpecialRule),
}
SOURCES = {"history": "earlier_elections", "context": "covariates", "operations": "controls"}


@dataclass(frozen=True)
class Outcome:
    kind: str
    variant: str
    data_needed: str
    seconds: float
    predictions: pd.DataFrame
    screening: Screening | None = None


class Refitter:
    """Fits each model once, however many variants come to it, and keeps the time that it took."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self._fits: dict[str, tuple[Fit, float]] = {}

    def __call__(self, _: Election, units: Units, settings: AuditSettings) -> Fit:
        if (key := fit_key(units, settings)) not in self._fits:
            started = process_time()
            self._fits[key] = fit(units, settings), process_time() - started
        found, self.seconds = self._fits[key]
        return found


def variant_rows(
    audit: Audit, screening: Screening, benchmark: pd.DataFrame, rng: np.random.Generator
) -> pd.DataFrame:
    started = process_time()
    forecast = forecast_predictions(audit.elections)
    outcomes = [
        Outcome("model", "benchmark", "earlier_elections", np.nan, benchmark),
        Outcome(
            "model", "forecast", ",".join(SOURCES.values()), process_time() - started, forecast
        ),
    ]
    fitter = Refitter()
    for kind, name, settings in track(list(_variants(audit.settings)), "Fitting variants"):
        outcomes += _fit(audit, screening, fitter, kind, name, settings)
    election = audit.fitted.election
    block = pd.Series(audit.geography.blocks(election), election.rows.index)[screening.members]
    own = _errors(model_predictions(election, "", audit.fitted.fit), block)
    rows = pd.DataFrame(
        {"kind": outcome.kind, "variant": outcome.variant}
        | _accuracy(_errors(outcome.predictions, block), own, block, rng)
        | _stability(outcome.screening, screening)
        | {"data_needed": outcome.data_needed, "seconds": outcome.seconds}
        for outcome in outcomes
    )
    return rows.astype({"flagged": "Int64", "flags_kept": "Int64", "rank_correlation": float})


def _variants(settings: AuditSettings) -> Iterator[tuple[str, str, AuditSettings]]:
    yield "model", "lean", replace(settings, model=Model.CORE, feature_groups=("candidates",))
    for model in Model:
        yield "model", str(model), replace(settings, model=model, feature_groups=FEATURE_GROUPS)
    for dropped in settings.feature_groups:
        kept = tuple(group for group in settings.feature_groups if group != dropped)
        yield "ablation", f"without_{dropped}", replace(settings, feature_groups=kept)
    for name, values in SENSITIVITY.items():
        for value in values:
            if value != getattr(settings, name):
                changed = replace(settings, **{name: value})
                yield "sensitivity", f"{name}={value}".lower(), changed


def _fit(
    audit: Audit,
    screening: Screening,
    fitter: Refitter,
    kind: str,
    name: str,
    settings: AuditSettings,
) -> list[Outcome]:
    fitted, own = audit.fits[settings.model][audit.scope.year], audit.settings
    earlier: Sequence[Fitted | None] = fitted.earlier
    # These two change what a score means, so they need a null of their own.
    if (settings.transform, settings.overdispersion) != (own.transform, own.overdispersion):
        is_enough = any(len(past.election.rows) >= ENOUGH_SCORES for past in fitted.earlier[-1:])
        needed = fitted.earlier[-1:] if is_enough else fitted.earlier
        earlier = [refit(past, audit.geography, settings, fitter) for past in needed]
    refitted = refit(fitted, audit.geography, settings, fitter)
    if refitted is None:
        return []
    refitted = replace(refitted, earlier=tuple(filter(None, earlier)))
    sources = [source for group, source in SOURCES.items() if group in settings.feature_groups]
    sources += ["boundaries"] * (settings.model == Model.SPATIAL)
    predictions = model_predictions(refitted.election, name, refitted.fit)
    tested = replace(screening, loaded=refitted.scored)
    if earlier is not audit.fitted.earlier:
        tested = refitted.screen(screening.members, settings)
    return [Outcome(kind, name, ",".join(sources) or "none", fitter.seconds, predictions, tested)]


def _errors(predictions: pd.DataFrame, block: pd.Series) -> pd.DataFrame:
    by_unit = accuracy(predictions).groupby("municipality_id_tse")
    return by_unit[["mean_absolute_error", "coverage90"]].mean().reindex(block.index)


def _accuracy(
    errors: pd.DataFrame, own: pd.DataFrame, block: pd.Series, rng: np.random.Generator
) -> dict[str, float]:
    change = (errors - own)["mean_absolute_error"].dropna()
    low = high = np.nan
    # Neighbours' errors are alike, so whole blocks are resampled.
    totals = change.groupby(block).agg(["sum", "size"]).to_numpy()
    if len(totals) > 1:
        total, count = rng.choice(totals, (RESAMPLES, len(totals))).sum(axis=1).T
        low, high = np.quantile(total / count, [0.05, 0.95])
    return {
        "mean_absolute_error": errors["mean_absolute_error"].mean(),
        "error_change": change.mean(),
        "error_change_low90": low,
        "error_change_high90": high,
        "coverage90": errors["coverage90"].mean(),
    }


def _stability(variant: Screening | None, own: Screening) -> dict[str, float | None]:
    if variant is None or variant.reference is None:
        return dict.fromkeys(["flagged", "flags_kept", "rank_correlation"])
    p_values = pd.DataFrame({"variant": variant.p_values, "own": own.p_values})
    return {
        "flagged": variant.is_flagged.sum(),
        "flags_kept": (variant.is_flagged & own.is_flagged).sum(),
        "rank_correlation": p_values.corr("spearman").iloc[0, 1],
    }
