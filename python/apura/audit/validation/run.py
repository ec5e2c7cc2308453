"""`apura audit validate`, from the marts to the stored results."""

from dataclasses import replace

import numpy as np

from apura.audit.analysis import Tables
from apura.audit.benchmark.run import benchmark_predictions
from apura.audit.municipalities.run import prepare
from apura.audit.protocol import record_showing
from apura.audit.validation import ValidationSettings
from apura.audit.validation.holdouts import holdout_rows
from apura.audit.validation.planting import planting_rows
from apura.audit.validation.variants import variant_rows
from apura.errors import ApuraError
from apura.progress import step
from apura.stats.deviations.model import MIN_UNITS
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace


def analyse(workspace: Workspace, scope: Scope, settings: ValidationSettings) -> Tables:
    """Every figure is of the scope's area alone."""
    audit = prepare(workspace, scope, settings)
    if audit.screening is None:
        raise ApuraError(
            f"There is no model of {scope.year} to validate: it takes at least {MIN_UNITS} "
            "municipalities with votes in both rounds. Load more states with `apura fetch`."
        )
    screening = audit.screening
    years = [election.year for election in audit.elections if election.within(scope.state).any()]
    benchmarks = {
        year: benchmark_predictions(workspace, replace(scope, year=year)) for year in years
    }
    blocks, planting, bootstrap = np.random.default_rng(settings.seed).spawn(3)
    tables = {}
    with step("Holding out elections, municipalities, blocks and states"):
        tables["validation_holdouts"] = holdout_rows(audit, benchmarks, blocks)
    tables["validation_power"] = planting_rows(audit, screening, settings.trials, planting)
    tables["validation_variants"] = variant_rows(
        audit, screening, benchmarks[scope.year], bootstrap
    )

    for year in years[:-1]:
        record_showing(workspace, replace(scope, year=year), "validate")
    return tables
