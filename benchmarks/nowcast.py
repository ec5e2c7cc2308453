"""Accuracy and speed of the nowcast, on real and simulated nights, beside elex-model.

    python -m benchmarks.nowcast DATA [--part PART...] [--home FOLDER]

DATA holds `nights/`, `brazil/`, `governors/` and `places-2022/`. Every part but `real` needs a
warehouse with polling places: it is built in --home, or in a temporary folder, unless it is there.
"""

import argparse
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, product
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from apura.night import stored
from apura.night.calibration import Calibration
from apura.night.contest import Contest, Night
from apura.night.fit import LEVELS, Learner, all_returns, cases_of, fit
from apura.night.folder import read_night, with_president
from apura.night.score import HEADLINE_RANGE, available_models, measures, scored_updates, summarise
from apura.night.settings import Settings
from apura.night.simulate import Returns, make_night
from apura.races import Race
from apura.stats.nowcast.learning import Case, learn, own_forecast
from apura.stats.nowcast.orders import ORDERS
from apura.stats.nowcast.priors import POLL_SD, START, TERMS, Priors
from apura.warehouse.workspace import Workspace
from benchmarks import nowcast_peer
from benchmarks.harness import APURA, measure

GOVERNORS = [f"2026-governor-{state}" for state in ("AM", "DF", "TO")]
FITTED_NIGHTS = [
    *(f"2022-{name}" for name in ("first-round-MG-SP", "runoff")),
    *(f"2026-{name}" for name in ("first-round", "runoff")),
    *GOVERNORS,
]
REAL_NIGHTS = (
    ("2026-runoff", 48.94),
    *product(["2022-runoff-municipalities", "2022-runoff"], (48.4, 53.4)),
    *product(["2026-first-round", "2022-first-round-MG-SP", *GOVERNORS], [None]),
)
# A fit counts its seeds from zero.
FIRST_SEED = 60_000_000
UPDATES = 16
FOLDS = 3
# Elections whose runoff is known by municipality alone.
SPLIT_YEARS = (2010, 2022)
ERROR = "mean_absolute_error_pp"
RIVALS = {"states": ["small-counts"], "municipalities": [], "sections": ["growth", "swing"]}


def _cell(value: object) -> str:
    if not isinstance(value, float):
        return str(value)
    return "" if np.isnan(value) else f"{value:.3f}".removesuffix(".000")


def show(title: str, table: pd.DataFrame) -> None:
    rows = table.reset_index().rename(columns={"index": ""}).map(_cell)
    lines = [list(rows.columns), ["---"] * rows.shape[1], *rows.to_numpy().tolist()]
    print(f"\n{title}\n", *(f"| {' | '.join(line)} |" for line in lines), sep="\n")


def real(data: Path) -> None:
    president = read_night(data / "nights" / "2026-runoff")
    nights = [(read_night(data / "nights" / name), prior) for name, prior in REAL_NIGHTS]
    nights += [
        (replace(with_president(night, president), name=f"{night.name}, with the President"), None)
        for night, _ in nights
        if night.name in GOVERNORS
    ]
    rows = {}
    for night, prior in nights:
        models = [m for m in ("calibrated", "raw", "small-counts") if m in available_models(night)]
        scores = summarise(scored_updates(night, Settings(prior_pct=prior), models))
        scores = scores[scores["counted_range"] == "1-95"].set_index("model")
        own = scores.loc["calibrated", ["coverage90", "width90_pp", "called_at_counted_pct"]]
        rows[f"{night.name} {prior or ''}"] = {**scores[ERROR], **own}
    show("Real nights", pd.DataFrame(rows).T)


def split_into_places(workspace: Workspace, year: int) -> Returns:
    """A runoff's real municipal votes, spread over invented places of about 1,500 electors."""
    race, rng = Race(year), np.random.default_rng(year)
    first, second = (
        stored.load_zones(workspace, race, round_).groupby(stored.MUNICIPALITY).sum()
        for round_ in (1, 2)
    )
    votes = second.filter(regex="^votes_").reindex(first.index).dropna().sort_index(axis=1)
    first = first.loc[votes.index].drop(columns="zone")
    places = np.ceil(first["electorate"] / 1500).astype(int).clip(lower=1).to_numpy()
    own = np.repeat(np.arange(len(votes)), places)
    size = rng.lognormal(0, 0.6, len(own))
    size /= np.bincount(own, size)[own]
    valid, share = size * votes.sum(axis=1).to_numpy()[own], votes.iloc[:, 0] / votes.sum(axis=1)
    lean = rng.normal(size=len(own)) * rng.uniform(0.15, 0.45, len(votes))[own]
    local = expit(logit(share.fillna(0.5).to_numpy())[own] + lean)
    local += (share.to_numpy() - np.bincount(own, size * local))[own]
    own_votes = np.rint(valid * np.nan_to_num([local, 1 - local]).clip(0, 1)).astype(int)
    sections = (
        votes.index[own]
        .to_frame(index=False)
        .assign(
            zone=1,
            section=np.arange(len(own)) - (np.cumsum(places) - places)[own],
            electorate=np.maximum(
                size * first["electorate"].to_numpy()[own], own_votes.sum(0)
            ).astype(int),
            **dict(zip(votes, own_votes, strict=True)),
        )
    )
    numbers = tuple(int(name.removeprefix("votes_")) for name in votes)
    day = stored.date_of(workspace, race, 2)
    return Returns(Contest(race, day, numbers, first.reset_index()), sections)


def without_families(learner: Learner, orders: Sequence[str], last_year: int) -> Calibration:
    """The fits before `last_year`, made again as if those families of order did not exist."""
    fits = []
    for dated in (each for each in learner.calibration.fits if each.until.year < last_year):
        kept = [
            each
            for each in learner.moments
            if each.order not in orders and each.contest.held_on <= dated.until
        ]
        priors = learn(cases_of(kept), replace(START, noise=dated.priors.noise))
        fits.append(dated.model_copy(update={"priors": priors}))
    return Calibration(nights=[], fits=fits)


def held_out_nights(returns: Sequence[Returns]) -> Iterator[tuple[Night, dict]]:
    """A President's contest gets every order at each level, and a governor's takes turns.

    All are lagged. Half of the runoffs are shifted to a close race, and Presidents have polls.
    """
    seeds, turns = count(FIRST_SEED), count()
    for each in returns:
        contest = each.contest
        is_national, is_split = contest.race.office.is_national, "section" not in contest.baseline
        for level in LEVELS[: 1 if is_split else None]:
            for order in (
                ORDERS if is_national else [list(ORDERS)[next(turns) * 5 // 3 % len(ORDERS)]]
            ):
                rng = np.random.default_rng([seed := next(seeds), 1])
                shifted = 50 + rng.normal() if contest.is_runoff and rng.random() < 0.5 else None
                night = make_night(each, order, level, seed, shifted, UPDATES, is_lagged=True)
                if is_national and contest.is_runoff:
                    votes = each.sections[contest.vote_columns].sum()
                    result = shifted or 100 * votes.iloc[0] / votes.sum()
                    night = replace(
                        night, prior_pct=result + rng.normal(0, 100 * POLL_SD[contest.kind])
                    )
                kind = contest.kind + ", invented places" * is_split
                yield night, {"kind": kind, "level": level, "order": order, "seed": seed}


def _honesty(rows: pd.DataFrame) -> pd.Series:
    return rows[[ERROR, "raw_error_pp", "coverage90", "width90_pp"]].mean()


def simulated(learner: Learner, returns: Sequence[Returns]) -> None:
    last_year, by_order = max(each.contest.race.year for each in returns), {}
    for fold in range(FOLDS):
        orders = list(ORDERS)[fold::FOLDS]
        by_order |= dict.fromkeys(orders, without_families(learner, orders, last_year))
    tables = []
    for night, labels in held_out_nights(returns):
        rivals = [model for model in RIVALS[labels["level"]] if model in available_models(night)]
        rivals *= night.contest.race.office.is_national
        settings = Settings(calibration=by_order[labels["order"]])
        updates = scored_updates(night, settings, ["calibrated", *rivals])
        raw_error = (updates["raw_share_pct"] - updates["result_pct"]).abs()
        tables.append(updates.assign(**measures(updates), raw_error_pp=raw_error, **labels))
    updates = pd.concat(tables, ignore_index=True)
    rows = updates[updates["counted_pct"].between(*HEADLINE_RANGE)]
    show("Held-out nights: error", rows.pivot_table(ERROR, ["kind", "level"], "model"))
    ours = rows[rows["model"] == "calibrated"]
    stage = pd.cut(ours["counted_pct"], [1, 5, 25, 50, 75, 95])
    for title, by in {
        "contest": ["kind", "level"],
        "kind": "kind",
        "order": "order",
        "stage": stage,
    }.items():
        show(f"calibrated, by {title}", ours.groupby(by).apply(_honesty))
    ours = updates[updates["model"] == "calibrated"]
    called = ours[(ours["projected_winner"] > 0) & ~ours["is_decided"]]
    called = called.sort_values("win_probability").drop_duplicates(
        ["seed", "collected_at"], keep="last"
    )
    pairs = ours[ours["projected_finalists"].notna() & ~ours["is_decided"]]
    pairs = pairs.sort_values("runoff_probability").drop_duplicates(["seed", "collected_at"])
    doubt = np.minimum(called["win_probability"], 1 - called["win_probability"])
    totals = {
        "nights": ours["seed"].nunique(),
        "coverage90": rows.loc[rows["model"] == "calibrated", "coverage90"].mean(),
        "projections": len(called) + len(pairs),
        "wrong": int(called["wrong_projections"].sum() + pairs["wrong_projections"].sum()),
        "wrong_as_stated": doubt.sum() + (1 - pairs["runoff_probability"]).sum(),
    }
    show("calibrated, in all", pd.DataFrame([totals], dtype=object))


def _error(case: Case, priors: Priors) -> float:
    shares = own_forecast(case, priors).shares
    return np.abs(shares.weights @ shares.means - case.result)[np.argsort(-case.result)[:2]].mean()


def terms(learner: Learner) -> None:
    """Each election is scored with the fit before it. Real nights are a group of their own."""
    dated = [(each, learner.calibration.before(each.contest.held_on)) for each in learner.moments]
    cases = [(each, calibration.priors) for each, calibration in dated if calibration.fits]
    groups = ["real" if m.case.is_real else f"{m.contest.kind} {m.level}" for m, _ in cases]
    whole = pd.Series([_error(each.case, priors) for each, priors in cases], groups)
    rises = {}
    for at, term in list(enumerate(TERMS))[1:]:
        errors = [
            _error(each.case, priors.without(term)) if each.case.evidence.used[at] else error
            for (each, priors), error in zip(cases, whole, strict=True)
        ]
        rise = pd.Series(errors, groups).groupby(level=0).sum() / whole.groupby(level=0).sum() - 1
        rises[term] = {"mean": rise.mean(), "largest": rise.max(), "real": rise.get("real")}
    show("Rise in error without each term, in percent", 100 * pd.DataFrame(rises).T)


def _workspace(data: Path, home: Path) -> Workspace:
    if not Workspace(home).database.exists():
        for source in ("brazil", "governors", "places-2022"):
            fetch = ["fetch", "--source", data / source, "--places", "--office", "governor"]
            measure([*APURA, *fetch], {"APURA_HOME": str(home)})
        measure([*APURA, "build"], {"APURA_HOME": str(home)})
    return Workspace(home)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("data", type=Path)
    parts = ["real", "simulated", "terms", "peer", "speed"]
    parser.add_argument("--part", nargs="+", choices=parts, default=["peer", "speed"])
    parser.add_argument("--peer-orders", nargs="+", choices=list(ORDERS), default=["mixed"])
    parser.add_argument("--peer-at", nargs="+", type=float, default=[10, 40], help="shares counted")
    parser.add_argument("--home", type=Path)
    options = parser.parse_args()
    if "real" in options.part:
        real(options.data)
    if options.part == ["real"]:
        return
    with tempfile.TemporaryDirectory() as folder:
        workspace = _workspace(options.data, options.home or Path(folder))
        returns = all_returns(workspace)
        split = [split_into_places(workspace, year) for year in SPLIT_YEARS]
    if {"simulated", "terms"} & set(options.part):
        learner = fit(returns, [read_night(options.data / "nights" / n) for n in FITTED_NIGHTS])
        if "simulated" in options.part:
            first_year = learner.calibration.fits[0].until.year
            simulated(learner, [*(r for r in returns if r.contest.race.year > first_year), *split])
        if "terms" in options.part:
            terms(learner)
    latest = {each.contest.kind: each for each in sorted(returns, key=lambda r: r.contest.held_on)}
    runoff = latest["president-runoff"]
    if "peer" in options.part:
        errors = {
            order: nowcast_peer.errors_beside_elex(
                make_night(runoff, order, "municipalities", FIRST_SEED, None, 24, is_lagged=True),
                options.peer_at,
            )
            for order in options.peer_orders
        }
        table = pd.DataFrame(errors).T
        show("Error beside elex-model", pd.concat([table, table.mean().to_frame("mean").T]))
    if "speed" in options.part:
        widest = max(
            (each for each in returns if each.contest.race.office.is_national),
            key=lambda each: len(each.contest.candidates),
        )
        show("One national update, and a whole replay", nowcast_peer.speed(runoff, widest))


if __name__ == "__main__":
    main()
