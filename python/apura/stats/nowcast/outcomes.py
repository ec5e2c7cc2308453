"""When a race may be called. An outcome is the position of a winner, or those of two finalists.

In a first round the last position pools the candidates who are not followed one by one. It can
stop a call, since it may hide a rival, and is never called itself.
"""

import numpy as np

from apura.stats.nowcast.forecast import Shares

PROJECTION_PROBABILITY = 0.995
SEED = 0

Outcome = tuple[int, ...]
NONE: Outcome = ()


def runoff_pairs(shares: Shares, candidates: int) -> np.ndarray:
    return shares.pairs(candidates, np.random.default_rng(SEED))


def _named(outcome: Outcome, positions: int) -> Outcome:
    return () if positions > 2 and positions - 1 in outcome else tuple(sorted(outcome))


def projected(shares: Shares) -> Outcome:
    outright, positions = shares.outright, shares.means.shape[1]
    if outright.max() >= PROJECTION_PROBABILITY:
        return _named((int(outright.argmax()),), positions)
    if positions == 2 or not outright.sum() <= 1 - PROJECTION_PROBABILITY:
        return ()
    likely = np.argwhere(runoff_pairs(shares, positions) >= PROJECTION_PROBABILITY)
    return _named(tuple(likely[0].tolist()), positions) if len(likely) else ()


def decided(votes: np.ndarray, pending: float) -> Outcome:
    """The outcome that stands however the `pending` votes fall, if there is one."""
    ranked = np.argsort(-votes, kind="stable").tolist()
    lead = 2 * votes[ranked[0]] - votes.sum()
    if lead > pending:
        return _named(tuple(ranked[:1]), len(votes))
    if len(votes) > 2 and lead + pending <= 0 and votes[ranked[1]] - votes[ranked[2]] > pending:
        return _named(tuple(ranked[:2]), len(votes))
    return ()
