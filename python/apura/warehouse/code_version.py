"""The version of the code that a result comes from."""

import hashlib
import re
from functools import cache
from importlib.metadata import version
from pathlib import Path

from apura.warehouse.workspace import project_dir

# Commands, pages and the demo only present what these compute.
PACKAGE_FILES = ("races.py", "night/calibration.json")
PACKAGE_FOLDERS = ("audit", "night", "sources", "stats", "warehouse")
PROJECT_FILES = ("dbt_project.yml", "macros/**/*.sql", "models/**/*.sql", "seeds/**/*.csv")
PROSE = {
    ".py": re.compile(r'(?:\A|(?<=:\n)) *"""(?s:.*?)"""$|^ *#.*$', re.MULTILINE),
    ".sql": re.compile(r"\{#(?s:.*?)#\}|^ *--.*$", re.MULTILINE),
    ".yml": re.compile(r"^ *#.*$", re.MULTILINE),
}


@cache
def code_version() -> str:
    """The release and a hash of the source, since many commits share a release number."""
    return f"{version('apura')}+{code_hash(Path(__file__).parents[1], project_dir())}"


def code_hash(package: Path, project: Path) -> str:
    """Of the Python, SQL and seeds that can affect a result, less their comments and docstrings."""
    patterns = [*PACKAGE_FILES, *(f"{folder}/**/*.py" for folder in PACKAGE_FOLDERS)]
    digest = hashlib.sha256()
    for root, wanted in (package, patterns), (project, PROJECT_FILES):
        for path in sorted(
            (p for pattern in wanted for p in root.glob(pattern)), key=Path.as_posix
        ):
            text = path.read_text(encoding="utf-8")
            if path.suffix in PROSE:
                text = PROSE[path.suffix].sub("", text)
            digest.update("\n".join(filter(None, text.splitlines())).encode())
    return digest.hexdigest()[:12]
