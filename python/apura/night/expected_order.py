"""Carrying the order of another count over to this one, whose candidates may differ."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from apura.night.calibration import CalibrationNight
from apura.night.contest import Contest
from apura.night.layout import BaselineLayout
from apura.stats.nowcast.design import ORDER_EFFECTS
from apura.stats.nowcast.evidence import ExpectedOrder
from apura.stats.nowcast.forecast import ratio

# Two maps show who is on which side if they share this many units and agree this well.
FEWEST_UNITS = 10
SAME_SIDES_CORRELATION = 0.7


def sides_by_party(contest: Contest, sides: tuple[int, int] | None) -> np.ndarray:
    """1 or -1 for a candidate with either side's ballot number, which is the party's."""
    signs = dict(zip(sides or (), (1.0, -1.0), strict=False))
    found = np.array([signs.get(number, 0.0) for number in contest.candidates])
    return np.sign(found - found[::-1]) if contest.is_runoff else np.r_[found, 0]


def sides_by_municipality(contest: Contest, president: Contest) -> np.ndarray | None:
    """How a governor's first round followed the President's across municipalities, if known."""
    key, shares = ["state", "municipality_id_tse"], []
    for each in (contest, president):
        if not each.is_runoff or key[1] not in each.baseline:
            return None
        votes = each.baseline.groupby(key)[each.vote_columns].sum().astype(float)
        shares += [votes.iloc[:, 0] / votes.sum(axis=1), votes.sum(axis=1)]
    own, weights, other, _ = pd.concat(shares, axis=1).dropna().to_numpy().T
    if len(own) < FEWEST_UNITS:
        return None
    cov = np.cov(own, other, aweights=np.sqrt(weights))
    return np.array([1, -1]) * ratio(cov[0, 1], cov[1, 1])


def _side_by_map(night: CalibrationNight, layout: BaselineLayout) -> float:
    """1 if the night's first side split the states as the baseline's first leader does, or -1."""
    at = [i for i, name in enumerate(layout.state_names) if name in night.states]
    past = [night.states[layout.state_names[i]].first_round_pct for i in at]
    shares = np.array([past, layout.states.sums.two_way_share[at]])
    if len(at) < FEWEST_UNITS or not shares.std(axis=1).all():
        return 0
    agreement = np.corrcoef(shares)[0, 1]
    return np.sign(agreement) if abs(agreement) >= SAME_SIDES_CORRELATION else 0


def from_earlier_nights(
    nights: Sequence[CalibrationNight], contest: Contest, layout: BaselineLayout
) -> ExpectedOrder:
    """Each state's mean over the nights whose sides can be matched, by map or else by party."""
    signs, sides = [_side_by_map(night, layout) for night in nights], None
    if not any(signs):
        parties = [sides_by_party(contest, night.sides) for night in nights]
        sides = next((each for each in reversed(parties) if each.any()), None)
        signs = [0 if sides is None else np.sign(each @ sides) for each in parties]
    total, seen = np.zeros((len(layout.states), ORDER_EFFECTS)), np.zeros((len(layout.states), 1))
    for night, sign in zip(nights, signs, strict=True):
        for at, name in enumerate(layout.state_names):
            if name in night.states:
                effects = night.states[name].effects_pp(night.round == contest.round)
                total[at] += sign * np.array(effects) / 100
                seen[at] += abs(sign)
    return ExpectedOrder(ratio(total, seen), sides)
