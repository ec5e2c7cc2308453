"""False alarms by size, and the power to find a shift planted in one polling place.

python -m benchmarks.place_screening --year 2018 --state RJ

It reads the warehouse in APURA_HOME, built with `--places`, and stores its screenings there.
"""

import argparse
from dataclasses import replace

import pandas as pd

from apura.audit.places import run_places
from apura.audit.places.screening import ACROSS
from apura.warehouse.scope import resolve_scope
from apura.warehouse.workspace import Workspace
from benchmarks.harness import print_table

SHIFTS_PER_100 = [5, 10, 15, 20, 30]
POWERS = {
    "All": "power",
    "Smallest fifth": "power_smallest_fifth",
    "Largest fifth": "power_largest_fifth",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--year", type=int, default=2018)
    parser.add_argument("--state", default="RJ")
    arguments = parser.parse_args()
    workspace = Workspace.from_environment()
    scope = resolve_scope(workspace, arguments.year, arguments.state)
    national = run_places(workspace, replace(scope, state=None))
    local = run_places(workspace, scope)

    print("Share of p below 0.05 in every loaded state, by fifth of size\n")
    shares = national["place_calibration"].query(
        "checked_year == @scope.year and threshold == 0.05"
    )
    shares = shares.pivot(index="analysis", columns="size_class", values="share_below")
    print_table(shares.map("{:.3f}".format).reset_index())
    print("Power across places, by votes moved between the finalists per 100\n")
    rows, across = [], f"analysis == '{ACROSS}'"
    for family, tables in (scope.area, local), ("all", national):
        power = tables["place_power"].query(f"{across} and scenario == 'vote_shift'")
        power = power.set_index("size_per_100_electors").loc[SHIFTS_PER_100]
        head = {
            "Family": family,
            "Flags": tables["place_summaries"].query(across)["flagged"].item(),
        }
        rows += [
            head | {"Places": name} | power[column].map("{:.0%}".format).rename(int).to_dict()
            for name, column in POWERS.items()
        ]
    print_table(pd.DataFrame(rows))


if __name__ == "__main__":
    main()
