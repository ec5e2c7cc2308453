"""The record of one analysis. Commands, the pipeline, protocols, bundles and reports work from it.

It is read whenever `apura` starts, so it and the modules that hold records import nothing heavy.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd

    from apura.warehouse.scope import Scope
    from apura.warehouse.workspace import Workspace

Tables = dict[str, "pd.DataFrame"]


class Included(StrEnum):
    """When `apura run` includes an analysis."""

    ALWAYS = "always"
    WITH_PLACES = "with_places"
    NEVER = "never"


@dataclass(frozen=True)
class Input:
    """A mart that an analysis reads, or a table of the analysis that it depends `on`.

    It sees no later election, and only these `columns` if any are named. `matching` keeps the rows
    where a column equals a setting. The less it sees, the less can outdate its results.
    """

    table: str
    columns: tuple[str, ...] = ()
    has_earlier_years: bool = True
    has_other_states: bool = True
    matching: Mapping[str, str] = field(default_factory=dict)
    on: str | None = None


@dataclass(frozen=True)
class Output:
    """A table in `results`. Its rows replace the election's earlier ones with the same `key`.

    A table keyed by state alone, or by family or area alone, is replaced for the whole scope.
    """

    table: str
    key: tuple[str, ...] = ("family",)


@dataclass(frozen=True)
class NoSettings:
    """For an analysis that has nothing to choose."""


@dataclass(frozen=True)
class Analysis:
    """`apura audit <name>`.

    `compute` names a function `(workspace, scope, settings) -> Tables` that stores and logs
    nothing. `settings` is a frozen dataclass with defaults. `plan` is the part of a protocol that
    fixes them; without one the analysis tests nothing, and is always exploratory. `section` is
    the part of the report that shows it. If it `is_required`, its failure stops `apura run`.

    `answer` names a function `(workspace, scope, tables)` that yields its findings in sentences.
    `units` is the mart of what it screens, if only some elections have that loaded.
    `files` are the settings that name a user's file, which is hashed and kept. `subject` are
    those that say what is examined, as a group does: each subject is planned and counted apart.
    """

    name: str
    summary: str
    compute: str
    inputs: tuple[Input, ...]
    outputs: tuple[Output, ...]
    settings: Any = NoSettings
    plan: str | None = None
    section: str | None = None
    answer: str | None = None
    included: Included = Included.NEVER
    is_required: bool = False
    units: str | None = None
    files: tuple[str, ...] = ()
    subject: tuple[str, ...] = ()

    @property
    def command(self) -> str:
        return f"audit {self.name}"

    @property
    def depends_on(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(read.on for read in self.inputs if read.on))

    def run(
        self, workspace: "Workspace", scope: "Scope", settings: Any = None, **changes: Any
    ) -> Tables:
        """Compute, log and store it. The default settings are the frozen protocol's."""
        from apura.audit.runner import choose_settings, run_analysis

        settings = replace(settings or choose_settings(self, workspace, scope), **changes)
        return run_analysis(self, workspace, scope, settings)
