"""Checking the municipal audit: holdouts, planted deviations and other assumptions."""

from dataclasses import dataclass

from apura.audit import municipalities
from apura.audit.analysis import Analysis, Input, Output
from apura.audit.settings import AuditSettings
from apura.errors import ApuraError


@dataclass(frozen=True)
class ValidationSettings(AuditSettings):
    # Refits for each planted scenario. By default, fewer where each one plants many.
    trials: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.trials is not None and self.trials < 1:
            raise ApuraError(f"trials must be at least 1, not {self.trials}.")


ANALYSIS = Analysis(
    "validate",
    "Check the audit on held-out data, on planted deviations and under other assumptions.",
    compute="apura.audit.validation.run:analyse",
    inputs=(
        *municipalities.ANALYSIS.inputs,
        Input("fct_municipality_indicators", has_other_states=False),
    ),
    outputs=tuple(Output(f"validation_{name}") for name in ("holdouts", "power", "variants")),
    settings=ValidationSettings,
    plan="municipalities",
    section="validation",
)
run_validation = ANALYSIS.run
