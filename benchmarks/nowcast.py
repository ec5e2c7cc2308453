"""Accuracy and speed of the nowcast, on real and simulated nights, beside elex-model.

    python -m benchmarks.nowcast DATA [--part PART...] [--seeds 1] [--home FOLDER]

DATA holds `nights/` and `brazil/`. Simulated nights need a warehouse with polling places: it is
built in --home, or in a temporary folder, unless it is there already.
"""

import argparse
import json
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd

from apura.night.contest import Night
from apura.night.folder import read_night, write_night
from apura.night.nowcast import Nowcast
from apura.night.score import HEADLINE_RANGE, available_models, measures, scored_updates, summarise
from apura.night.settings import Settings
from apura.night.simulate import DEPTHS, TOWN, Returns, load_election, make_night
from apura.stats.nowcast.orders import ORDERS
from apura.warehouse.workspace import Workspace
from benchmarks.harness import APURA, ROOT, measure, peer_python

YEARS = (2014, 2018)
REAL_NIGHTS = (
    ("2026-runoff", 48.94),
    *product(["2022-runoff-municipalities"], (48.4, 53.4)),
    *product(["2022-runoff"], (48.4, 50.9, 53.4)),
)
# The model's settings were chosen on other seeds.
FIRST_SEED = 50_000_000
UPDATES = 24
LARGEST_POLL_MISS = 3.5
ERROR = "mean_absolute_error_pp"
RIVALS = {
    "states": ["small-counts"],
    "municipalities": ["small-counts"],
    "zones": ["small-counts"],
    "sections": ["growth", "swing"],
}


def _cell(value: object) -> str:
    if not isinstance(value, float):
        return str(value)
    return "" if np.isnan(value) else f"{value:.3f}".removesuffix(".000")


def show(title: str, table: pd.DataFrame) -> None:
    rows = table.reset_index().rename(columns={"index": ""}).map(_cell)
    lines = [list(rows.columns), ["---"] * rows.shape[1], *rows.to_numpy().tolist()]
    print(f"\n{title}\n", *(f"| {' | '.join(line)} |" for line in lines), sep="\n")


def real(data: Path) -> None:
    tables = []
    for name, prior in REAL_NIGHTS:
        night, models = read_night(data / "nights" / name), ["calibrated", "small-counts"]
        scores = summarise(scored_updates(night, Settings(prior_pct=prior), models))
        tables.append(scores.assign(prior=str(prior)))
    scores = pd.concat(tables).set_index(["night", "prior", "model"])
    whole, later = (scores[scores["counted_range"] == span] for span in ("1-95", "10-95"))
    columns = [ERROR, "coverage90", "width90_pp", "called_at_counted_pct"]
    show("Real nights", whole[columns].assign(error_from_10_pct=later[ERROR]))


def simulated_nights(
    elections: list[Returns], level: str, seeds: int, orders: list[str]
) -> Iterator[tuple[Night, dict]]:
    """Three in five are shifted to a close race, and the prior misses by up to 3.5 points."""
    for election, order, repeat in product(elections, orders, range(seeds)):
        year = election.contest.held_on.year
        seed = FIRST_SEED + 10_000 * year + 1000 * list(ORDERS).index(order) + repeat
        rng = np.random.default_rng([seed, 1])
        votes = election.runoff[["first", "second"]].sum()
        shifted = 50 + rng.normal() if rng.random() < 0.6 else None
        result = shifted or 100 * votes["first"] / votes.sum()
        night = make_night(election, order, level, seed, shifted, UPDATES)
        prior = result + rng.uniform(-LARGEST_POLL_MISS, LARGEST_POLL_MISS)
        yield replace(night, prior_pct=prior), {"level": level, "year": year, "order": order}


def scored(night: Night, labels: dict) -> pd.DataFrame:
    rivals = [model for model in RIVALS[labels["level"]] if model in available_models(night)]
    # 2014's previous runoff is loaded for one state only, which is no fair baseline.
    rivals = [model for model in rivals if model != "swing" or labels["year"] != YEARS[0]]
    updates = scored_updates(night, Settings(), ["calibrated", *rivals])
    return pd.concat([updates, measures(updates)], axis=1).assign(**labels)


def simulated(elections: list[Returns], seeds: int) -> None:
    updates = pd.concat(
        scored(*night)
        for level in DEPTHS
        for night in simulated_nights(elections, level, seeds, list(ORDERS))
    )
    rows = updates[updates["counted_pct"].between(*HEADLINE_RANGE)]
    show("Simulated nights: error", rows.pivot_table(ERROR, ["level", "year"], "model", sort=False))
    ours = rows[rows["model"] == "calibrated"]
    show("calibrated: error by order", ours.pivot_table(ERROR, "order", "level", sort=False))
    show(
        "calibrated: coverage by order",
        ours.pivot_table("coverage90", "order", "level", sort=False),
    )
    ours = updates[updates["model"] == "calibrated"]
    tables = {level: _honesty(rows) for level, rows in ours.groupby("level", sort=False)}
    tables["all"] = _honesty(ours)
    show("calibrated: intervals and projections", pd.DataFrame(tables, dtype=object).T)


def unsized(elections: list[Returns], seeds: int) -> None:
    tables = {}
    for level in DEPTHS:
        nights = []
        for night, _ in simulated_nights(elections, level, seeds, list(ORDERS)):
            counts = night.counts.drop(columns=["sections_total", "sections_counted"])
            updates = scored_updates(replace(night, counts=counts), Settings(), ["calibrated"])
            nights.append(pd.concat([updates, measures(updates)], axis=1))
        rows = pd.concat(nights)
        error = rows.loc[rows["counted_pct"].between(*HEADLINE_RANGE), ERROR].mean()
        tables[level] = {ERROR: error, **_honesty(rows)}
    show("calibrated without section counts", pd.DataFrame(tables, dtype=object).T)


def _honesty(updates: pd.DataFrame) -> dict[str, float]:
    scored_range = updates[updates["counted_pct"].between(*HEADLINE_RANGE)]
    projected = updates[updates["is_projected"] & ~updates["is_decided"]]
    stated = np.minimum(projected["win_probability"], 1 - projected["win_probability"])
    return {
        "nights": updates["night"].nunique(),
        "coverage90": scored_range["coverage90"].mean(),
        "coverage90_below_5_pct": updates[updates["counted_pct"] < 5]["coverage90"].mean(),
        "width90_pp": scored_range["width90_pp"].mean(),
        "projections": len(projected),
        "wrong": int(projected["wrong_projections"].sum()),
        "wrong_as_stated": stated.sum(),
    }


def _elex_inputs(night: Night, moments: list[pd.Timestamp]) -> tuple[pd.DataFrame, pd.DataFrame]:
    first, second = night.contest.vote_columns
    towns = night.contest.baseline.set_index(TOWN)
    eliminated = towns.filter(like="votes_").drop(columns=[first, second])
    strongest = eliminated[eliminated.sum().nlargest(3).index]
    baseline = strongest.div(towns["valid_votes"], axis=0).add_prefix("share_")
    # It bounds growth in two-party votes, so the baseline holds the others' votes too.
    half_of_others = eliminated.sum(axis=1) / 2
    baseline = baseline.assign(
        baseline_dem=towns[first] + half_of_others,
        baseline_gop=towns[second] + half_of_others,
        baseline_turnout=towns["valid_votes"],
        county_classification=pd.cut(
            towns["electorate"], [0, 2e4, 2e5, np.inf], labels=["rural", "town", "city"]
        ),
    )
    updates = {}
    for moment in moments:
        seen = night.counts[night.counts["collected_at"] <= moment].groupby(TOWN).last()
        seen = seen.drop(columns="collected_at").reindex(towns.index, fill_value=0)
        updates[f"{night.name} {moment}"] = pd.DataFrame(
            {
                "results_dem": seen[first],
                "results_gop": seen[second],
                "results_turnout": seen[first] + seen[second],
                "percent_expected_vote": 100
                * seen["electorate_counted"]
                / seen["electorate_total"].clip(lower=1),
            }
        )
    names = dict(zip(TOWN, ("postal_code", "geographic_unit_fips"), strict=True))
    counts = pd.concat(updates, names=["update"])
    return baseline.reset_index().rename(columns=names), counts.reset_index().rename(columns=names)


def run_elex(night: Night, moments: list[pd.Timestamp]) -> tuple[pd.DataFrame, float]:
    """Its updates, and its peak memory."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, name) for name in ("first_round.csv", "counts.csv")]
        for path, rows in zip(paths, _elex_inputs(night, moments), strict=True):
            rows.to_csv(path, index=False, encoding="utf-8")
        script = ROOT / "benchmarks" / "peers" / "run_elex.py"
        run = measure([peer_python("elex"), script, *paths])
    lines = [json.loads(line) for line in run.output.splitlines() if line.startswith("{")]
    return pd.DataFrame(lines), run.peak_mb


def peer(elections: list[Returns], orders: list[str], counted_pcts: list[float]) -> None:
    """elex-model is slow, so all models are scored on the updates nearest `counted_pcts`."""
    tables = []
    levels = ("municipalities", "sections")
    pairs = zip(*(simulated_nights(elections, level, 1, orders) for level in levels), strict=True)
    for (night, labels), listed in pairs:
        rows = pd.concat([scored(night, labels), scored(*listed)])
        rows = rows[rows["counted_pct"].between(*HEADLINE_RANGE)]
        progress = rows.groupby("collected_at")["counted_pct"].first()
        moments = sorted({(progress - pct).abs().idxmin() for pct in counted_pcts})
        shares = run_elex(night, moments)[0]["share_pct"].astype(float)
        errors = pd.Series((shares - rows["result_pct"].iloc[0]).abs().to_numpy(), moments).dropna()
        rows = rows[rows["collected_at"].isin(errors.index)]
        ours = rows[rows["model"] == "calibrated"]
        tables += [
            rows,
            ours.assign(model="elex-model", **{ERROR: ours["collected_at"].map(errors)}),
        ]
    table = pd.concat(tables).pivot_table(ERROR, ["level", "year"], "model", sort=False)
    show("Simulated nights, on the updates given to elex-model: error", table)


def _ten_times(night: Night) -> Night:
    def repeated(rows: pd.DataFrame) -> pd.DataFrame:
        towns = rows.dropna(subset=TOWN[1])
        return pd.concat(towns.assign(**{TOWN[1]: towns[TOWN[1]] + 100_000 * i}) for i in range(10))

    race = replace(night.contest, baseline=repeated(night.contest.baseline))
    return replace(night, contest=race, counts=repeated(night.counts))


def _time_ours(night: Night) -> dict[str, float]:
    """The median update, and the whole command with its peak memory."""
    nowcast, seconds = Nowcast(night.contest, Settings(prior_pct=50)), []
    for snapshot in night.snapshots():
        started = time.perf_counter()
        nowcast.update(snapshot)
        seconds.append(time.perf_counter() - started)
    with tempfile.TemporaryDirectory() as folder:
        write_night(night, Path(folder, "night"))
        run = measure([*APURA, "night", "replay", Path(folder, "night")], {"APURA_HOME": folder})
    return {
        "update_seconds": np.median(seconds),
        "peak_mb": run.peak_mb,
        "replay_seconds": run.seconds,
    }


def speed(election: Returns) -> None:
    towns, listed = (
        make_night(election, "mixed", level, 0, None, UPDATES)
        for level in ("municipalities", "sections")
    )
    halfway = sorted(towns.counts["collected_at"].unique())[UPDATES // 2]
    updates, peak_mb = run_elex(towns, [halfway])
    rows = {
        "calibrated, by municipality": _time_ours(towns),
        "elex-model bootstrap": {"update_seconds": updates["seconds"].median(), "peak_mb": peak_mb},
        "calibrated, with the section list": _time_ours(listed),
        "calibrated, ten times the municipalities": _time_ours(_ten_times(towns)),
    }
    show(f"One national update, and a replay of {UPDATES}", pd.DataFrame(rows).T)


def _elections(data: Path, home: Path) -> list[Returns]:
    if not Workspace(home).database.exists():
        for command in (["fetch", "--source", data / "brazil", "--places"], ["build"]):
            measure([*APURA, *command], {"APURA_HOME": str(home)})
    return [load_election(Workspace(home), year) for year in YEARS]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("data", type=Path)
    parts = ["real", "simulated", "unsized", "peer", "speed"]
    parser.add_argument("--part", nargs="+", choices=parts, default=["peer", "speed"])
    parser.add_argument("--seeds", type=int, default=1, help="nights per year, order and level")
    parser.add_argument("--peer-orders", nargs="+", choices=list(ORDERS), default=["mixed"])
    parser.add_argument("--peer-at", nargs="+", type=float, default=[10, 40], help="shares counted")
    parser.add_argument("--home", type=Path)
    options = parser.parse_args()
    if "real" in options.part:
        real(options.data)
    if options.part == ["real"]:
        return
    with tempfile.TemporaryDirectory() as folder:
        elections = _elections(options.data, options.home or Path(folder))
    if "simulated" in options.part:
        simulated(elections, options.seeds)
    if "unsized" in options.part:
        unsized(elections, options.seeds)
    if "peer" in options.part:
        peer(elections, options.peer_orders, options.peer_at)
    if "speed" in options.part:
        speed(elections[-1])


if __name__ == "__main__":
    main()
