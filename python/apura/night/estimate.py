"""What a nowcast returns. `models/results/night.yml` describes every field."""

from dataclasses import dataclass
from datetime import datetime

# Warnings are codes, so that each page can word them in its own language.
WARNINGS = {
    "no_prior": "There is no poll or prior, so the estimate starts from the first round.",
    "order_not_identified": "The count so far cannot tell a swing from the order of counting.",
    "state_behind": "A state's total lags its municipalities, which are used instead.",
    "municipalities_behind": "Municipal counts lag their state's total.",
    "municipalities_dropped": "Municipal counts contradict their state's total and are ignored.",
    "section_list_dropped": "The section list does not match the counts and is ignored.",
    "states_missing": "Part of the country is missing from the night, so no winner is called.",
    "state_partial": "The counts or the baseline lack part of a state, so no winner is called.",
    "annulled": "TSE lists a candidate's votes as annulled, sub judice or for good.",
    "prior_unlikely": "The prior is over 25 points from the first round. Check it for a typo.",
    "count_impossible": "A count cannot be true, and is not used.",
    "count_contradicted": "A count contradicts the one before it, and waits to be confirmed.",
    "count_old": "A count is behind one already read, and is not used.",
    "count_revised": "A count has been corrected, and the new figures are used.",
    "call_withheld": "No winner is called while that would rest on one unconfirmed count.",
}


@dataclass(frozen=True)
class Notice:
    """A key of `WARNINGS`, with the states that it is about, if any.

    `rows` names the counts at fault by unit and time, such as `SP/71072 20:10:00`.
    `candidates` has the ballot numbers of those whom it is about.
    """

    code: str
    states: tuple[str, ...] = ()
    rows: tuple[str, ...] = ()
    candidates: tuple[int, ...] = ()

    def __str__(self) -> str:
        return f"{self.code}({' '.join(self.states)})" if self.states else self.code


@dataclass(frozen=True)
class StateEstimate:
    state: str
    counted_pct: float
    first_votes: int
    second_votes: int
    raw_share_pct: float | None
    first_round_share_pct: float | None
    share_pct: float | None
    low90_pct: float | None
    high90_pct: float | None
    votes_left: int
    level: str
    data_age_seconds: int | None
    # One for each of the estimate's `candidates`.
    votes: tuple[int, ...] = ()
    shares_pct: tuple[float | None, ...] = ()


@dataclass(frozen=True)
class CandidateEstimate:
    """`outright_probability` is that of more than half of the valid votes: in a runoff, of winning.

    `runoff_probability` is that there is a runoff and the candidate is in it; None in a runoff.
    """

    candidate_number: int
    votes: int
    raw_share_pct: float | None
    share_pct: float | None
    low90_pct: float | None
    high90_pct: float | None
    low95_pct: float | None
    high95_pct: float | None
    outright_probability: float | None
    runoff_probability: float | None


@dataclass(frozen=True)
class Estimate:
    """Shares, margins and the win probability are the first candidate's; `candidates` has all.

    A first round is projected or decided when it has a winner, or else its two `finalists`.

    `level` is the finest data behind most counted votes: none, states, municipalities, zones
    or sections. A baseline leaves empty what it does not estimate.
    """

    collected_at: datetime
    counted_pct: float
    share_pct: float | None
    low90_pct: float | None
    high90_pct: float | None
    low95_pct: float | None
    high95_pct: float | None
    win_probability: float | None
    is_projected: bool
    is_decided: bool
    is_decided_absolute: bool
    projected_winner: int | None
    decided_winner: int | None
    margin_votes: int | None
    margin_low90_votes: int | None
    margin_high90_votes: int | None
    raw_share_pct: float | None
    first_votes: int
    second_votes: int
    votes_left: int
    swing_pp: float | None
    order_term_pp: float | None
    swing_order_correlation: float | None
    level: str
    model: str
    first_number: int
    second_number: int
    warnings: tuple[Notice, ...]
    states: tuple[StateEstimate, ...]
    # Archives of format 1 lack the fields below.
    candidates: tuple[CandidateEstimate, ...] = ()
    race_id: str | None = None
    round: int = 2
    valid_votes: int | None = None
    is_complete: bool = False
    projected_finalists: tuple[int, int] | None = None
    decided_finalists: tuple[int, int] | None = None
