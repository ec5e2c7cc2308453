"""Reading an estimate candidate by candidate, whichever its round and however old its archive."""

from typing import Any

from apura.night.estimate import CandidateEstimate, Estimate, StateEstimate


def standings(estimate: Estimate) -> tuple[CandidateEstimate, ...]:
    """Archives of format 1 have no `candidates`, but a runoff's other fields imply them."""
    if estimate.candidates:
        return estimate.candidates
    ends = estimate.low90_pct, estimate.high90_pct, estimate.low95_pct, estimate.high95_pct
    first, chance = (estimate.raw_share_pct, estimate.share_pct, *ends), estimate.win_probability
    mirrored = (first[at] for at in (0, 1, 3, 2, 5, 4))
    second = [None if share is None else 100 - share for share in mirrored]
    other_chance = None if chance is None else 1 - chance
    sides: list[list[Any]] = [
        [estimate.first_number, estimate.first_votes, *first, chance, None],
        [estimate.second_number, estimate.second_votes, *second, other_chance, None],
    ]
    return tuple(CandidateEstimate(*side) for side in sides)


def projected(estimate: Estimate) -> tuple[int, ...]:
    """The projected winner, or the two who are projected to go to a runoff, or nobody."""
    winner = estimate.projected_winner
    return (winner,) if winner else estimate.projected_finalists or ()


def decided(estimate: Estimate) -> tuple[int, ...]:
    winner = estimate.decided_winner
    return (winner,) if winner else estimate.decided_finalists or ()


def state_votes(state: StateEstimate, position: int) -> tuple[int, float]:
    """The votes of the candidate at that position, and all the valid votes."""
    votes = state.votes or (state.first_votes, state.second_votes)
    valid = 100 * state.first_votes / state.raw_share_pct if state.raw_share_pct else sum(votes)
    return votes[position], valid
