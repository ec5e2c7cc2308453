"""Where a page or a figure is written: never over a file that apura did not draw."""

from pathlib import Path

from apura.errors import ApuraError

# The title of every page, and of every saved figure, ends with this.
SIGNATURE = " · apura"
HEAD_BYTES = 16_384


def refuse_foreign(path: Path, overwrite: bool) -> Path:
    """Call it before the work starts. An earlier page or figure is replaced without asking."""
    if path.is_dir():
        raise ApuraError(f"{path} is a folder. Give the name of a file.")
    if path.exists() and not overwrite and not _is_signed(path):
        raise ApuraError(
            f"{path} exists, and apura did not write it. Choose another name, or replace it with "
            "--overwrite."
        )
    return path


def _is_signed(path: Path) -> bool:
    with path.open("rb") as file:
        return f"{SIGNATURE}</title>".encode() in file.read(HEAD_BYTES)
