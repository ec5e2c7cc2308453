"""R x C accuracy on districts whose true tables are known, and speed beside PyEI.

    python -m benchmarks.transitions FOLDER [--peer-districts N]

FOLDER holds `<election>_margins.csv.gz` (district, unit, option, votes) and
`<election>_truth.csv.gz` (district, from, to, votes). The settings were chosen on the
odd-numbered districts, so the even-numbered ones are the test.
"""

import argparse
import json
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.optimize import nnls

from apura.stats.transitions import TransitionSettings, estimate_transitions
from apura.stats.transitions.tables import rake
from benchmarks.harness import APURA, ROOT, measure, peer_python


@dataclass(frozen=True)
class District:
    election: str
    half: str
    before: pd.DataFrame
    after: pd.DataFrame
    truth: np.ndarray


def districts(folder: Path) -> Iterator[District]:
    for path in sorted(folder.glob("*_margins.csv.gz")):
        election = path.name.removesuffix("_margins.csv.gz")
        truths = pd.read_csv(folder / f"{election}_truth.csv.gz").groupby("district")
        for number, rows in pd.read_csv(path).groupby("district"):
            margins = rows.pivot(index="unit", columns="option", values="votes")
            truth = truths.get_group(number).pivot(index="from", columns="to", values="votes")
            half = "tuning" if number % 2 else "held out"
            sides = margins[truth.index], margins[truth.columns]
            yield District(election, half, *sides, truth.to_numpy())


def score(truth: np.ndarray, votes: np.ndarray, *interval: np.ndarray) -> dict[str, float]:
    """The error is half the absolute cell errors, as a percentage of all votes."""
    scores = {"error": 50 * np.abs(votes - truth).sum() / truth.sum()}
    if interval:
        low, high = interval
        scores["coverage %"] = 100 * ((low <= truth) & (truth <= high)).mean()
        scores["width, % of row"] = 100 * ((high - low) / truth.sum(axis=1)[:, None]).mean()
    return scores


def fit_apura(district: District) -> dict[str, float]:
    started = time.perf_counter()
    margins = district.before.to_numpy(float), district.after.to_numpy(float)
    fitted = estimate_transitions(*margins, TransitionSettings())
    seconds = time.perf_counter() - started
    tables = (table[:-1, :-1] for table in (fitted.votes, fitted.low90, fitted.high90))
    is_identified = fitted.is_identified[:-1, :-1]
    is_close = np.abs(fitted.votes[:-1, :-1] - district.truth) <= 0.1 * district.truth
    return score(district.truth, *tables) | {
        "identified %": 100 * is_identified.mean(),
        "of those, within a tenth %": 100 * pd.Series(is_close[is_identified]).mean(),
        "fit s": seconds,
    }


def fit_least_squares(district: District) -> dict[str, float]:
    before, after = district.before.to_numpy(float), district.after.to_numpy(float)
    scale = np.sqrt(before.sum(axis=1, keepdims=True))
    rates = np.column_stack([nnls(before / scale, column)[0] for column in (after / scale).T])
    rows, columns = before.sum(axis=0, keepdims=True), after.sum(axis=0, keepdims=True)
    return score(district.truth, rake(rates[None] + 0.003, rows, columns)[0])


def beside_pyei(district: District, python: Path) -> list[dict[str, object]]:
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder) / "margins.csv"
        district.before.join(district.after).to_csv(table, index=False)
        ours = measure([*APURA, "audit", "transitions", "--table", table], {"APURA_HOME": folder})
        theirs = measure([python, ROOT / "benchmarks" / "peers" / "fit_pyei.py", table])
    reply = json.loads(theirs.output.splitlines()[-1])
    peer = score(district.truth, *np.array(reply["tables"])) | {"fit s": reply["seconds"]}
    return [
        {"election": district.election, "method": method, "units": len(district.before), **scores}
        | {"process s": run.seconds, "process CPU s": run.cpu_seconds, "MB": run.peak_mb}
        for method, scores, run in (("apura", fit_apura(district), ours), ("PyEI", peer, theirs))
    ]


def print_means(rows: list[dict[str, object]], by: list[str]) -> None:
    groups = pd.DataFrame(rows).groupby(by)
    table = groups.size().to_frame("districts").join(groups.mean()).round(2).reset_index()
    cells = table.astype(object).where(table.notna(), "").to_numpy()
    for line in (table.columns, ["---"] * table.shape[1], *cells):
        print("|", " | ".join(map(str, line)), "|")
    print(flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--peer-districts", type=int, default=1, help="held out, per election")
    arguments = parser.parse_args()
    every = list(districts(arguments.folder))
    methods = {"apura": fit_apura, "least squares": fit_least_squares}
    rows = [
        {"election": each.election, "half": each.half, "method": method, **fit(each)}
        for each in every
        for method, fit in methods.items()
    ]
    print_means(rows, ["election", "half", "method"])
    if arguments.peer_districts:
        python, rows = peer_python("pyei"), []
        # The smallest come first, since PyEI takes minutes on a district of usual size.
        held_out = sorted((d for d in every if d.half == "held out"), key=lambda d: len(d.before))
        elections = sorted({each.election for each in every})
        by_election = [[d for d in held_out if d.election == e] for e in elections]
        for turn in islice(zip(*by_election, strict=False), arguments.peer_districts):
            for district in turn:
                rows += beside_pyei(district, python)
                print(pd.DataFrame(rows[-2:]).round(2).to_string(index=False), file=sys.stderr)
        print_means(rows, ["election", "method"])


if __name__ == "__main__":
    main()
