"""The municipal audit's errors, coverage, false alarms and power in every election."""

import argparse
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from apura.audit.benchmark import run_benchmark
from apura.audit.indicators import summarise_accuracy
from apura.audit.municipalities import run_municipalities
from apura.audit.municipalities.run import prepare
from apura.audit.screening.widths import width_rows
from apura.audit.settings import AuditSettings
from apura.races import Office
from apura.stats.deviations import model
from apura.stats.deviations.power import Scenario, plant
from apura.warehouse.database import query
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace
from benchmarks.harness import APURA, measure, print_table

ACCURACY_COLUMNS = 6
AREAS = {Office.PRESIDENT: "Brazil", Office.GOVERNOR: "Governors"}
POWERS = {
    "Shift of 2.5": ("vote_shift", 2.5),
    "Shift of 4": ("vote_shift", 4),
    "Shift of 8": ("vote_shift", 8),
    "Inflation of 10": ("turnout_inflation", 10),
}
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
    row = {"Election": f"{scope.state or AREAS[scope.office]} {scope.year}"}
    for name in ("benchmark", "forecast", "core", "spatial"):
        row[name] = f"{errors.loc[(name, 'all'), 'mean_absolute_error']:.3f}".replace("nan", "")
    row["90% coverage, by indicator"] = span(errors.loc["spatial", "coverage90"])
    tests = tables["municipality_tests"].dropna(subset="p_value")
    if len(tests):
        for limit in (0.05, 0.01):
            row[f"p < {limit}"] = f"{(tests['p_value'] < limit).mean():.4f}"
        ordinary = tests.loc[~tests["has_mayoral_ballot"], "p_value"]
        row["p < 0.001, no mayoral ballot"] = f"{(ordinary < 0.001).mean():.4f}"
        fifth = pd.qcut(tests["electorate"], 5)
        row["p < 0.05, by fifth"] = span((tests["p_value"] < 0.05).groupby(fifth).mean())
        flags, known = tests[tests["is_flagged"]], tests["has_mayoral_ballot"].sum()
        row["Mayoral ballots flagged"] = f"{flags['has_mayoral_ballot'].sum()} of {known}"
        row["Other flags"] = str((~flags["has_mayoral_ballot"]).sum())
        power = tables["audit_power"].set_index(["scenario", "size_per_100_electors"])["power"]
        row |= {name: f"{power[case]:.0%}" for name, case in POWERS.items()}
    return row


def masking(workspace: Workspace, scope: Scope, trials: int = 20) -> pd.DataFrame:
    """The share flagged when many municipalities move the same way, and how often that is said."""
    audit, rng, rows = prepare(workspace, scope, AuditSettings()), np.random.default_rng(0), []
    screening, fit = audit.screening, audit.fitted.fit
    for per_100 in (4, 8):
        row = {"Votes moved per 100": str(per_100)}
        for count in (12, 20, 23, 30, 37, 46):
            outcomes = []
            for trial in range(trials):
                chosen = rng.choice(np.flatnonzero(screening.members), count, replace=False)
                is_chosen = np.isin(np.arange(len(fit.mean)), chosen)
                votes = np.round(screening.loaded.size * per_100 / 100) * is_chosen
                second = plant(fit.units.second, Scenario.VOTE_SHIFT, trial % 2, votes)
                refit = model.refit(fit, second, audit.settings, [0])
                after = replace(screening, loaded=replace(screening.loaded, fit=refit))
                caught = after.is_flagged[is_chosen[screening.members]].mean()
                outcomes.append((caught, width_rows(after)["is_wide"].any()))
            row[f"In {count}"] = "{:.0%} ({:.0%})".format(*np.mean(outcomes, axis=0))
        rows.append(row)
    return pd.DataFrame(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="a folder for `apura fetch --source`")
    parser.add_argument("--state", default="RJ")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for command in (["fetch", "--source", arguments.source, "--office", "governor"], ["build"]):
            measure([*APURA, *command], {"APURA_HOME": folder})
        workspace = Workspace(Path(folder))
        elections = list(query(workspace, ELECTIONS).itertuples(index=False))
        scopes = [Scope(year, None) for year, is_national in elections if is_national]
        scopes += [Scope(year, arguments.state) for year, _ in elections]
        governors = [Scope(year, None, Office.GOVERNOR) for year, is_whole in elections if is_whole]
        rows = pd.DataFrame([figures(workspace, scope) for scope in scopes + governors])
        print_table(rows.iloc[:, :ACCURACY_COLUMNS])
        print_table(rows.drop(columns=rows.columns[1:ACCURACY_COLUMNS]).dropna())
        print_table(masking(workspace, scopes[-1]))


if __name__ == "__main__":
    main()
