"""The prior, from `--prior` or from a night's `polls.csv` and `turnout_groups.csv`."""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from apura.errors import ApuraError
from apura.night.contest import Contest, PriorPct
from apura.night.estimate import Notice
from apura.sources.files import sha256_of
from apura.sources.user_tables import Column, Kind, locate, read_table, reject_rows, row_error
from apura.stats.nowcast.polls import PollPrior, TurnoutGroups, poll_prior
from apura.warehouse.results import ResultTable, Run, save
from apura.warehouse.workspace import Workspace

POLLS, TURNOUT_GROUPS = "polls.csv", "turnout_groups.csv"
SEED = 0
# The last polls of 2014 to 2026 were within 10 points of their median.
LARGEST_DISAGREEMENT_PP = 15
SMALLEST_FINALIST_PCT = 10
# The largest swing between the rounds of a governor's race since 2014 was 23 points.
LARGEST_SWING_PP = 25

POLL_COLUMNS = [
    Column("pollster"),
    Column("sample_size", Kind.INTEGER, minimum=1),
    Column("share_*", Kind.NUMBER, nullable=True, minimum=0, maximum=100),
    Column("is_rounded", Kind.BOOLEAN, required=False, nullable=True),
]
GROUP_COLUMNS = [
    Column("electorate_share", Kind.SHARE, minimum=0, maximum=1),
    Column("opponent_pct", Kind.NUMBER, minimum=0, maximum=100),
    Column("turnout", Kind.SHARE, minimum=0.01, maximum=1),
    Column("turnout_low", Kind.SHARE, minimum=0.01, maximum=1),
    Column("turnout_high", Kind.SHARE, minimum=0.01, maximum=1),
]


def _read_groups(path: Path) -> TurnoutGroups:
    rows = read_table(path, GROUP_COLUMNS)
    is_outside = ~rows["turnout"].between(rows["turnout_low"], rows["turnout_high"])
    reject_rows(path, is_outside, "turnout is not between turnout_low and turnout_high")
    reject_rows(path, rows["opponent_pct"].between(0, 1, "neither"), "write 52% as 52, not 0.52")
    if abs((total := rows["electorate_share"].sum()) - 1) > 0.02:
        raise ApuraError(f"{path}: electorate_share sums to {total:g}, but it must sum to 1.")
    return TurnoutGroups(**{name: rows[name].to_numpy() for name in rows})


def _files(source: Path) -> tuple[Path, Path]:
    polls = source if source.is_file() else locate(source, POLLS)
    return polls, locate(polls.parent, TURNOUT_GROUPS)


@dataclass(frozen=True)
class PooledPolls:
    """`shares` is by ballot number, or by None if the polls name nobody. Of two finalists it has
    the first one's part of both, and `prior_pct` has each as polled."""

    shares: Mapping[int | None, PollPrior]
    prior_pct: PriorPct


def _reject_typos(path: Path, shares: pd.Series, is_first_round: bool) -> None:
    """The poll to blame is the one furthest from the median of them all and an even race."""
    name, even = shares.name, [] if is_first_round else [50]
    if not is_first_round:
        reject_rows(path, shares < 1, f"{name} is below 1; write 49.5% as 49.5")
    middle = np.median([*shares, *even[: len(shares) < 3]])
    line = (shares - middle).abs().idxmax()
    others = shares.drop(line)
    if len(others) and abs(shares[line] - others.median()) > LARGEST_DISAGREEMENT_PP:
        lines = ", ".join(map(str, others.index))
        problem = f"{name} is {shares[line]:g}, against about {others.median():g} on line {lines}"
        raise row_error(path, line, f"{problem}; correct the typo or remove the poll")
    reject_rows(
        path,
        ((shares - 50).abs() > 50 - SMALLEST_FINALIST_PCT) & (not is_first_round),
        lambda line: f"{name} is {shares[line]:g}, which no finalist polls; is it a typo?",
    )


def _read_polls(path: Path) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The polls, and their columns of shares."""
    polls = read_table(path, POLL_COLUMNS).rename(columns=str.lower)
    reject_rows(path, polls.duplicated(), "this poll repeats an earlier row; keep one")
    shares = polls.filter(regex=r"^share_(pct|\d+)$").dropna(axis=1, how="all")
    if shares.empty or ("share_pct" in shares and shares.shape[1] > 1):
        raise ApuraError(
            f"{path} needs a column share_<ballot number> for each candidate polled, such as "
            "share_13, or else share_pct alone."
        )
    is_first_round, total = shares.shape[1] > 2, shares.sum(axis=1)
    for name in shares:
        reject_rows(path, shares[name].isna() & (not is_first_round), f"{name} is empty")
        _reject_typos(path, shares[name].dropna(), is_first_round)
    reject_rows(path, total <= 1.1, "the shares add up to about 1; write 49.5% as 49.5")
    reject_rows(
        path,
        total > 100 + shares.shape[1] / 2,
        lambda line: f"the shares add up to {total[line]:g}%",
    )
    return polls, shares


def read_prior(source: Path, seed: int = SEED) -> PooledPolls | None:
    """The prior of a night folder or a poll file; None if the folder has no polls."""
    path, groups = _files(source)
    if not path.exists():
        return None
    polls, shares = _read_polls(path)
    is_rounded = polls.get("is_rounded", pd.Series(False, polls.index))

    def pool(share_pct: pd.Series, turnout: TurnoutGroups | None = None) -> PollPrior:
        known = share_pct.dropna()
        sizes = polls["sample_size"][known.index].to_numpy()
        rounded = is_rounded[known.index].to_numpy(dtype=bool, na_value=False)
        return poll_prior(known.to_numpy(), sizes, rounded, turnout, np.random.default_rng(seed))

    turnout = _read_groups(groups) if groups.exists() else None
    if "share_pct" in shares:
        pooled = pool(shares["share_pct"], turnout)
        return PooledPolls({None: pooled}, pooled.prior_pct)
    numbers = [int(name.removeprefix("share_")) for name in shares]
    if len(numbers) > 2:
        if turnout:
            raise ApuraError(f"{groups} adjusts a runoff's polls, but {path} is a first round's.")
        each = {number: pool(shares[f"share_{number}"]) for number in numbers}
        return PooledPolls(
            {number: each[number] for number in numbers},
            {number: one.prior_pct for number, one in each.items()},
        )
    # Polls may leave out the undecided, or not.
    total = shares.sum(axis=1) / 100 if len(numbers) == 2 else pd.Series(1.0, shares.index)
    pooled = pool(shares.iloc[:, 0] / total, turnout)
    scale = float(np.average(total, weights=polls["sample_size"]))
    sides = scale * pooled.prior_pct, scale * (100 - pooled.prior_pct)
    return PooledPolls({numbers[0]: pooled}, dict(zip(numbers, sides, strict=False)))


def _first_column(source: Path) -> int | None:
    """The candidate of the first `votes_` column of the counts beside the polls, if any."""
    counts = locate(_files(source)[0].parent, "counts.csv")
    if not counts.exists():
        return None
    votes = read_table(counts, [Column("votes_*", nullable=True)], allow_empty=True)
    return next((int(name[len("votes_") :]) for name in votes.filter(regex=r"^votes_\d+$")), None)


def _required_polls(source: Path, seed: int) -> PooledPolls:
    """Polls that name nobody are given to the same candidate as in a replay of their folder."""
    polls = read_prior(source, seed)
    if polls is None:
        raise ApuraError(f"{source} is neither a poll file nor a night folder with {POLLS}.")
    if None in polls.shares and (number := _first_column(source)):
        return PooledPolls({number: polls.shares[None]}, {number: polls.shares[None].prior_pct})
    return polls


def polled_prior(source: Path) -> PriorPct:
    return _required_polls(source, SEED).prior_pct


def run_prior(workspace: Workspace, source: Path, seed: int = SEED) -> pd.DataFrame:
    shares = _required_polls(source, seed).shares
    polls, groups = _files(source)
    # The counts beside the polls say whose share an unnamed one is.
    files = [path for path in (polls, groups, polls.with_name("counts.csv")) if path.exists()]
    night = files[0].resolve().parent.name
    rows = pd.DataFrame([{"night": night, **asdict(share)} for share in shares.values()])
    rows["candidate_number"] = pd.array(list(shares), "Int64")
    hashes = {path.name: sha256_of(path) for path in files}
    run = Run("night prior", {"night": night, "source": files[0].name}, seed, hashes, files=files)
    save(workspace, run, [ResultTable("night_priors", ("night",), rows)])
    return rows


def parse_prior(text: str | None) -> PriorPct:
    """`48.9`, `13=48.9`, or for a first round `13=45,22=43`."""
    if text is None:
        return None
    percentage = r"(\d+(?:[.,]\d+)?)%?"
    typed = re.sub(r"\s*=\s*", "=", text.strip())
    pair = rf"(\d+)={percentage}(?:[,; ]+|$)"
    if bare := re.fullmatch(percentage, typed):
        pairs = [("", bare[1])]
    else:
        pairs = re.findall(pair + r"(?=\d+=|$)", typed) if re.fullmatch(f"({pair})+", typed) else []
    shares = {number: float(share.replace(",", ".")) for number, share in pairs}
    is_valid = all(1 <= share <= 99 for share in shares.values()) and sum(shares.values()) < 102
    if not shares or len(shares) < len(pairs) or not is_valid:
        raise ApuraError(
            f"{text!r} is not a prior. Give a percentage from 1 to 99 after its candidate's "
            "ballot number, such as 13=48.9, or 13=45,22=43 for a first round."
        )
    return shares[""] if bare else {int(number): share for number, share in shares.items()}


def format_prior(prior_pct: float | Mapping[int, float]) -> str:
    """As `parse_prior` reads it."""
    if isinstance(prior_pct, Mapping):
        return ",".join(f"{number}={float(share)!r}" for number, share in prior_pct.items())
    return repr(float(prior_pct))


def check_prior(contest: Contest, prior_pct: PriorPct) -> tuple[Notice, ...]:
    """Refuse a prior about other candidates, and warn of one far from a runoff's first round."""
    if prior_pct is None:
        return ()
    standing = ", ".join(map(str, contest.candidates))
    if not isinstance(prior_pct, Mapping) and not contest.is_runoff:
        raise ApuraError(
            f"A first round's prior must name its candidates ({standing}): use share_<number> "
            f"columns in {POLLS}, or --prior {contest.candidates[0]}={prior_pct:g}."
        )
    named = set(prior_pct) if isinstance(prior_pct, Mapping) else set()
    # A first round's polls may name candidates whom the counts leave out.
    strangers = named - set(contest.candidates)
    if strangers and (contest.is_runoff or strangers == named):
        raise ApuraError(
            f"The prior names candidate {min(strangers)}, but {standing} are standing."
        )
    if not contest.is_runoff:
        return ()
    first, second = contest.baseline[contest.vote_columns].sum()
    swing = contest.prior_by_number(prior_pct)[contest.candidates[0]] - 100 * first / (
        first + second
    )
    return (Notice("prior_unlikely"),) if abs(swing) > LARGEST_SWING_PP else ()
