"""Every analysis, each after those that it depends on."""

from importlib import import_module

from apura.audit.analysis import Analysis
from apura.errors import ApuraError

# A folder of this package whose `ANALYSIS` is its record.
FOLDERS = (
    "benchmark",
    "municipalities",
    "matches",
    "validation",
    "places",
    "sections",
    "compare",
    "transitions",
)
ANALYSES: dict[str, Analysis] = {
    record.name: record
    for record in (import_module(f"apura.audit.{folder}").ANALYSIS for folder in FOLDERS)
}


def find_analysis(name: str) -> Analysis:
    if name not in ANALYSES:
        raise ApuraError(f"There is no analysis called {name!r}. Use one of {', '.join(ANALYSES)}.")
    return ANALYSES[name]
