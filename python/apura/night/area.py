"""Whether a night covers the whole of its race's area. A part of it cannot decide the race."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from apura.night.estimate import Notice

# Each state's municipalities in 2010. None has been abolished since.
MUNICIPALITIES = {
    "AC": 22, "AL": 102, "AM": 62, "AP": 16, "BA": 417, "CE": 184, "DF": 1,
    "ES": 78, "GO": 246, "MA": 217, "MG": 853, "MS": 78, "MT": 141, "PA": 143,
    "PB": 223, "PE": 185, "PI": 224, "PR": 399, "RJ": 92, "RN": 167, "RO": 52,
    "RR": 15, "RS": 496, "SC": 293, "SE": 75, "SP": 645, "TO": 139,
}  # fmt: skip
MISSING_AREA = {"states_missing", "state_partial"}
# An electorate hardly changes between rounds, and by a few percent between elections.
ELECTORATE_TOLERANCE = 0.1
# Voters abroad cast about 0.3% of the votes, so they move a result by no more than half of that.
ABROAD_SHIFT_PP = 0.15


@dataclass(frozen=True)
class StateExtent:
    """How much of a state the baseline and the counts hold.

    `counted_electorate` is that of the state's own count, or zero if it has none. The state is
    then the sum of the `municipalities` in the baseline, which are None until one has a count.
    `needs_baseline` says that the votes still to come are estimated from the baseline's.
    """

    electorate: float
    counted_electorate: float
    municipalities: int | None
    needs_baseline: bool

    def is_partial(self, state: str) -> bool:
        if not self.counted_electorate:
            return 0 < (self.municipalities or 0) < MUNICIPALITIES[state]
        change = self.counted_electorate / max(self.electorate, 1) - 1
        is_larger = self.needs_baseline and change > ELECTORATE_TOLERANCE
        return is_larger or change < -ELECTORATE_TOLERANCE


def missing_parts(extents: Mapping[str, StateExtent], is_national: bool) -> list[Notice]:
    states: Collection[str] = MUNICIPALITIES if is_national else MUNICIPALITIES.keys() & extents
    found = {
        "states_missing": [state for state in states if state not in extents],
        "state_partial": [s for s in states if s in extents and extents[s].is_partial(s)],
    }
    return [Notice(code, tuple(sorted(named))) for code, named in found.items() if named]
