"""The national spatial fit beside the same model in PyMC with nutpie.

The comparison favours the peer. It samples one of the four coordinates, in one short chain, with
the variances and weights that apura found; apura fits all four, learns those, and holds out every
municipality.
"""

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np
from scipy import sparse

from apura.audit.municipalities.run import prepare
from apura.audit.settings import AuditSettings
from apura.stats.deviations import model
from apura.stats.deviations.regression import Solution, solve
from apura.stats.deviations.tuning import tune
from apura.warehouse.scope import resolve_scope
from apura.warehouse.workspace import Workspace
from benchmarks.harness import APURA, ROOT, measure, peer_python

SETTINGS = AuditSettings()


def export(units: model.Units, path: Path) -> Solution:
    """Write the finalists' coordinate as a problem for the peer, and return apura's answer."""
    problem = model.pose(units, SETTINGS)[1][0]
    tuning, field = tune(problem, units.trains), units.field
    upper = sparse.triu(field.precision[field.node][:, field.node], 1).tocoo()
    np.savez(
        path,
        features=problem.design.features,
        group=units.group,
        response=problem.response,
        weight=tuning.weight,
        edges=np.column_stack(upper.coords),
        edge_scale=-upper.data,
        component=field.component[field.node],
        **vars(tuning.prior),
    )
    return solve(problem.design, problem.response, tuning.weight, tuning.prior)


def agreement(exact: Solution, sampled: dict[str, np.ndarray], draws: int) -> str:
    spread = np.sqrt(exact.fitted_variance)
    gap = np.sqrt(np.mean(((sampled["mean"] - exact.fitted) / spread) ** 2))
    correlation = np.corrcoef(sampled["mean"], exact.fitted)[0, 1]
    return (
        f"The means correlate at {correlation:.4f} and differ by {gap:.3f} posterior standard "
        f"deviations, where as many independent draws would give {draws**-0.5:.3f}. The standard "
        f"deviations' median ratio is {np.median(sampled['spread'] / spread):.2f}."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="a folder for `apura fetch --source`")
    parser.add_argument("--draws", type=int, default=500, help="and as many to warm up")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        workspace, problem, answer = (
            Workspace(Path(folder)),
            Path(folder, "in.npz"),
            Path(folder, "out.npz"),
        )
        home = {"APURA_HOME": folder}
        measure([*APURA, "fetch", "--source", arguments.source], home)
        measure([*APURA, "build"], home)
        command = measure([*APURA, "audit", "municipalities", "--state", "all"], home)
        units = prepare(workspace, resolve_scope(workspace, None, "all"), SETTINGS).fitted.fit.units
        started, processor = time.perf_counter(), time.process_time()
        model.fit(units, SETTINGS)
        seconds, cpu_seconds = time.perf_counter() - started, time.process_time() - processor
        exact = export(units, problem)
        script = ROOT / "benchmarks" / "peers" / "fit_pymc.py"
        peer = measure([peer_python("pymc"), script, problem, answer, str(arguments.draws)])
        with np.load(answer) as stored:
            sampled = dict(stored)

    print(f"| {len(units.first):,} municipalities | Seconds | CPU seconds | Peak MB |")
    print("|---|--:|--:|--:|")
    print(f"| apura, one election's fit | {seconds:.1f} | {cpu_seconds:.1f} | |")
    for name, run in (("apura, the whole command, every election", command), ("PyMC", peer)):
        print(f"| {name} | {run.seconds:.1f} | {run.cpu_seconds:.1f} | {run.peak_mb:.0f} |")
    print(f"| PyMC, sampling alone | {sampled['seconds']:.1f} | {sampled['cpu_seconds']:.1f} | |")
    print(
        f"\nIn processor time the fit is {peer.cpu_seconds / cpu_seconds:.0f} times as fast as "
        f"PyMC's, and {sampled['cpu_seconds'] / cpu_seconds:.0f} times as fast as its sampling."
    )
    print(agreement(exact, sampled, arguments.draws))


if __name__ == "__main__":
    main()
