"""Whether a unit's partial count can be true, given its baseline and its earlier counts.

A row is the electorate, the electors counted, the valid votes, and then votes that add up to
them. A baseline is such a row with everything counted, and NaN for what it does not have.
The limits lie well outside the real nights of 2022 and 2026, on which a unit's valid votes per
elector were between 0.72 and 1.11 times its baseline's, and no count ever fell.
"""

import numpy as np

TOTAL, COUNTED, VALID, VOTES = 0, 1, 2, slice(3, None)
# One ballot box, which may be annulled or never installed.
SLACK_VOTES = 300
LEAST_VOTES_KEPT, LEAST_CANDIDATE_KEPT = 0.4, 0.25
# A correction that is larger than this part of the votes waits to be confirmed.
LARGEST_REVISION = 0.1
LARGEST_ELECTORATE_CHANGE = 0.05
ORDINARY_TURNOUT_CHANGE = 0.15


def _ratio(part: np.ndarray, whole: np.ndarray) -> np.ndarray:
    return part / np.where(whole > 0, whole, np.nan)


def shares(rows: np.ndarray) -> np.ndarray:
    return _ratio(rows[:, VOTES], rows[:, [VALID]])


def votes_per_elector(rows: np.ndarray) -> np.ndarray:
    return _ratio(rows[:, VALID], rows[:, COUNTED])


def distance(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """The largest difference between two sets of shares; zero if either is unknown."""
    return np.nan_to_num(np.abs(one - other).max(axis=1))


def overflows(rows: np.ndarray) -> np.ndarray:
    is_over = (rows[:, COUNTED] > rows[:, TOTAL]) | (rows[:, VALID] > rows[:, COUNTED])
    return is_over | (rows < 0).any(axis=1)


def has_lost_votes(rows: np.ndarray, reference: np.ndarray) -> np.ndarray:
    """Whether most votes, or most of one candidate's, are missing for the electors counted.

    In a landslide the loser's votes go to the winner. After a dropped digit they go to nobody.
    """
    expected = reference * _ratio(rows[:, COUNTED], reference[:, COUNTED])[:, None]
    lost = expected - rows
    is_gone = rows[:, VOTES] < LEAST_CANDIDATE_KEPT * expected[:, VOTES]
    is_gone &= (lost[:, VOTES] > SLACK_VOTES) & (lost[:, [VALID]] > lost[:, VOTES] / 2)
    is_empty = rows[:, VALID] + SLACK_VOTES < LEAST_VOTES_KEPT * expected[:, VALID]
    return is_empty | is_gone.any(axis=1)


def _in_order(rows: np.ndarray, earlier: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The one with fewer electors counted, and what the other adds to it."""
    is_back = rows[:, [COUNTED]] < earlier[:, [COUNTED]]
    return np.where(is_back, rows, earlier), np.where(is_back, earlier - rows, rows - earlier)


def contradicts(rows: np.ndarray, earlier: np.ndarray, baseline: np.ndarray) -> np.ndarray:
    """Whether two counts cannot both be stages of one count, even after a small correction."""
    start, added = _in_order(rows, earlier)
    allowed = LARGEST_REVISION * start + SLACK_VOTES
    rate = np.fmin(votes_per_elector(start), votes_per_elector(baseline))
    return (
        (-added[:, VOTES] > allowed[:, VOTES]).any(axis=1)
        | (added[:, VALID] - added[:, COUNTED] > allowed[:, VALID])
        | (LEAST_VOTES_KEPT * rate * added[:, COUNTED] - added[:, VALID] > allowed[:, VALID])
        | (np.abs(added[:, TOTAL]) > LARGEST_ELECTORATE_CHANGE * start[:, TOTAL] + SLACK_VOTES)
    )


def revises(rows: np.ndarray, earlier: np.ndarray) -> np.ndarray:
    """Whether anything has fallen, or votes have changed among the same electors."""
    added = (rows - earlier)[:, COUNTED:]
    return (added < 0).any(axis=1) | ((added[:, 0] == 0) & (added > 0).any(axis=1))


def unexplained_shift(
    rows: np.ndarray,
    earlier: np.ndarray,
    rate: np.ndarray,
    expected: np.ndarray,
    ordinary: np.ndarray,
) -> np.ndarray:
    """How far a unit's shares would be off if what is odd in its latest row were a mistake.

    `rate` is the usual valid votes per elector, and `expected` the usual shares. The signs are
    a revision, new votes out of step with the new electors, and candidates who have changed
    places. A finished count may do the last if its new votes differ by no more than `ordinary`.
    """
    added, found = rows - earlier, shares(rows)
    moved, usual = distance(found, expected), rate * added[:, COUNTED]
    unexplained = np.abs(added[:, VALID] - usual) - ORDINARY_TURNOUT_CHANGE * np.abs(usual)
    is_open = rows[:, COUNTED] < rows[:, TOTAL]
    # A runoff's turnout may truly differ from its baseline's, and no later row will confirm it.
    unexplained *= is_open | (earlier[:, VALID] > 0)
    is_swapped = distance(np.sort(found), np.sort(expected)) < moved / 2
    is_swapped &= is_open | (moved > 0.01 + ordinary * _ratio(added[:, VALID], rows[:, VALID]))
    # Votes that are wrongly given to one of two candidates move the shares by about half.
    return np.fmax(
        moved * (is_swapped | revises(rows, earlier)), _ratio(unexplained, 2 * rows[:, VALID])
    )
