"""The nowcast beside elex-model, for `benchmarks.nowcast`."""

import json
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from apura.night.contest import Night
from apura.night.folder import write_night
from apura.night.nowcast import Nowcast
from apura.night.score import HEADLINE_RANGE, scored_updates
from apura.night.settings import Settings
from apura.night.simulate import Returns, make_night
from apura.night.stored import MUNICIPALITY
from benchmarks.harness import APURA, ROOT, measure, peer_python

UPDATES = 24


def _elex_inputs(night: Night, moments: list[pd.Timestamp]) -> tuple[pd.DataFrame, pd.DataFrame]:
    first, second = night.contest.vote_columns
    municipalities = night.contest.baseline.set_index(MUNICIPALITY)
    eliminated = municipalities.filter(like="votes_").drop(columns=[first, second])
    strongest = eliminated[eliminated.sum().nlargest(3).index]
    baseline = strongest.div(municipalities["valid_votes"], axis=0).add_prefix("share_")
    # It bounds growth in two-party votes, so the baseline holds the others' votes too.
    half_of_others = eliminated.sum(axis=1) / 2
    baseline = baseline.assign(
        baseline_dem=municipalities[first] + half_of_others,
        baseline_gop=municipalities[second] + half_of_others,
        baseline_turnout=municipalities["valid_votes"],
        county_classification=pd.cut(
            municipalities["electorate"], [0, 2e4, 2e5, np.inf], labels=["rural", "small", "city"]
        ),
    )
    updates = {}
    for moment in moments:
        seen = night.counts[night.counts["collected_at"] <= moment].groupby(MUNICIPALITY).last()
        seen = seen.drop(columns="collected_at").reindex(municipalities.index, fill_value=0)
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
    names = dict(zip(MUNICIPALITY, ("postal_code", "geographic_unit_fips"), strict=True))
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


def errors_beside_elex(night: Night, counted_pcts: list[float]) -> dict[str, float]:
    """elex-model is slow, so both are scored on the updates nearest `counted_pcts`."""
    rows = scored_updates(night, Settings(), ["calibrated"]).set_index("collected_at")
    progress = rows["counted_pct"][rows["counted_pct"].between(*HEADLINE_RANGE)]
    moments = sorted({(progress - pct).abs().idxmin() for pct in counted_pcts})
    theirs = run_elex(night, moments)[0]["share_pct"].astype(float).set_axis(moments)
    shares = pd.DataFrame({"calibrated": rows["share_pct"], "elex-model": theirs}).dropna()
    return (shares - rows["result_pct"].iloc[0]).abs().mean().to_dict()


def _ten_times(night: Night) -> Night:
    def repeated(rows: pd.DataFrame) -> pd.DataFrame:
        ids, parts = MUNICIPALITY[1], rows.dropna(subset=MUNICIPALITY[1])
        return pd.concat(parts.assign(**{ids: parts[ids] + 100_000 * i}) for i in range(10))

    contest = replace(night.contest, baseline=repeated(night.contest.baseline))
    return replace(night, contest=contest, counts=repeated(night.counts))


def _time_ours(night: Night) -> dict[str, float]:
    """The median update's processor time, and the whole command with its peak memory."""
    nowcast, seconds = Nowcast(night.contest, Settings()), []
    for snapshot in night.snapshots():
        started = time.process_time()
        nowcast.update(snapshot)
        seconds.append(time.process_time() - started)
    with tempfile.TemporaryDirectory() as folder:
        write_night(night, Path(folder, "night"))
        run = measure([*APURA, "night", "replay", Path(folder, "night")], {"APURA_HOME": folder})
    return {
        "candidates": len(night.contest.candidates),
        "update_seconds": np.median(seconds),
        "peak_mb": run.peak_mb,
        "replay_seconds": run.seconds,
    }


def speed(runoff: Returns, first_round: Returns) -> pd.DataFrame:
    def night(returns: Returns, level: str) -> Night:
        return make_night(returns, "mixed", level, 0, None, UPDATES, is_lagged=True)

    by_municipality = night(runoff, "municipalities")
    halfway = sorted(by_municipality.counts["collected_at"].unique())[UPDATES // 2]
    updates, peak_mb = run_elex(by_municipality, [halfway])
    rows = {
        "elex-model": {
            "candidates": 2,
            "update_seconds": updates["seconds"][0],
            "peak_mb": peak_mb,
        },
        "runoff": _time_ours(by_municipality),
        "first round": _time_ours(night(first_round, "municipalities")),
        "first round, with the section list": _time_ours(night(first_round, "sections")),
        "runoff, ten times the municipalities": _time_ours(_ten_times(by_municipality)),
    }
    return pd.DataFrame(rows).T
