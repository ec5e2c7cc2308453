"""The municipal audit's errors, coverage, false alarms and power in every election."""

import argparse
import tempfile
from pathlib import Path

import pandas as pd

from apura.audit.benchmark import run_benchmark
from apura.audit.indicators import summarise_accuracy
from apura.audit.municipalities import run_municipalities
from apura.warehouse.database import query
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace
from benchmarks.harness import APURA, measure

ELECTIONS = """
    select election_year, count(*) > 1 from marts.fct_state_changes
    where not is_special_area group by all order by all"""


def span(values: pd.Series) -> str:
    return f"{values.min():.3f} to {values.max():.3f}" if len(values) else ""


def figures(workspace: Workspace, scope: Scope) -> dict[str, str]:
    tables = run_municipalities(workspace, scope)
    predictions = pd.concat(
        [
            run_benchmark(workspace, scope)["municipality_predictions"],
            tables["municipality_predictions"],
        ]
    )
    errors = summarise_accuracy(predictions, ["model"]).set_index(["model", "indicator"])
    row = {"Election": f"{scope.state or 'Brazil'} {scope.year}"}
    for name in ("benchmark", "forecast", "core", "spatial"):
        row[name] = f"{errors.loc[(name, 'all'), 'mean_absolute_error']:.3f}".replace("nan", "")
    row["90% coverage, by indicator"] = span(errors.loc["spatial", "coverage90"])
    tests = tables["municipality_tests"].dropna(subset="p_value")
    if len(tests):
        for limit in (0.05, 0.01, 0.001):
            row[f"p < {limit}"] = f"{(tests['p_value'] < limit).mean():.4f}"
        fifth = pd.qcut(tests["electorate"], 5)
        row["p < 0.05, by fifth"] = span((tests["p_value"] < 0.05).groupby(fifth).mean())
        row["Flags"] = str(tests["is_flagged"].sum())
        power = tables["audit_power"].set_index(["scenario", "size_per_100_electors"])["power"]
        row |= {f"Power at {size}": f"{power['vote_shift', size]:.0%}" for size in (4, 8, 12)}
    return row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="a folder for `apura fetch --source`")
    parser.add_argument("--state", default="RJ")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for command in (["fetch", "--source", arguments.source], ["build"]):
            measure([*APURA, *command], {"APURA_HOME": folder})
        workspace = Workspace(Path(folder))
        elections = list(query(workspace, ELECTIONS).itertuples(index=False))
        scopes = [Scope(year, None) for year, is_national in elections if is_national]
        scopes += [Scope(year, arguments.state) for year, _ in elections]
        table = pd.DataFrame([figures(workspace, scope) for scope in scopes]).fillna("")
    print(f"| {' | '.join(table.columns)} |\n|---|{'--:|' * (table.shape[1] - 1)}")
    for row in table.itertuples(index=False):
        print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main()
