"""The ballot-box screening's accuracy, and its speed and a comparison's beside other audits.

    python -m benchmarks.sections --copies 7

It works on a copy of the workspace in APURA_HOME, built with `--places`. `--copies` repeats every
municipality's sections and places under new codes, to reach the size of Brazil from a few states.
"""

import argparse
import shutil
import tempfile
from pathlib import Path

import duckdb
import numpy as np

from apura.audit.screening import screen
from apura.audit.screening.checks import calibration_rows
from apura.audit.sections.run import score_boxes
from apura.audit.settings import ScreeningSettings
from apura.stats.deviations.power import Scenario
from apura.warehouse.workspace import Workspace
from benchmarks.harness import APURA, measure

REPEATED = (
    *("section_changes", "section_votes"),
    *("place_changes", "place_votes", "place_units", "place_eligibility"),
)


def print_row(workspace: Workspace, *command: str) -> None:
    run = measure(
        [*APURA, "audit", *command, "--state", "all"], {"APURA_HOME": str(workspace.home)}
    )
    figures = f"{run.seconds:.1f} | {run.cpu_seconds:.1f} | {run.peak_mb:.0f}"
    print(f"| {' '.join(command)} | {figures} |", flush=True)


def print_accuracy(workspace: Workspace, year: int) -> None:
    scored = score_boxes(workspace, year)
    boxes = len(scored.ids)
    screening = screen(scored, np.ones(boxes, bool), [], ScreeningSettings(), is_nested=True)
    shares = calibration_rows(screening).query("threshold in (0.05, 0.01)")
    print(shares.pivot(index="threshold", columns="size_class", values="share_below").round(3))
    for votes in 30, 40:
        caught = screening.reaches[Scenario.VOTE_SHIFT].caught(np.full(boxes, votes))
        print(f"{votes} votes moved in one box: {np.nanmean(caught[~screening.is_flagged]):.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--copies", type=int, default=1)
    parser.add_argument("--year", type=int, default=2022, help="for calibration and power")
    arguments = parser.parse_args()
    print_accuracy(Workspace.from_environment(), arguments.year)
    with tempfile.TemporaryDirectory() as folder:
        original, no_fits = Workspace.from_environment().home, shutil.ignore_patterns("fits")
        workspace = Workspace(shutil.copytree(original, Path(folder, "home"), ignore=no_fits))
        print("| Audit | Seconds | Processor, s | MB |\n|---|--:|--:|--:|")
        print_row(workspace, "municipalities")
        print_row(workspace, "compare", "--region", "South")
        with duckdb.connect(workspace.database) as connection:
            for table in REPEATED:
                connection.execute(
                    f"""insert into marts.fct_{table}
                    select units.* replace (municipality_id_tse + 100000 * n as municipality_id_tse)
                    from marts.fct_{table} as units, range(1, {arguments.copies}) as copies (n)"""
                )
        print_row(workspace, "places")
        print_row(workspace, "sections")


if __name__ == "__main__":
    main()
