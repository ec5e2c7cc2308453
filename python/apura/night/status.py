"""What the page, the terminal and the JSON file show of a night."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from apura.night.estimate import Estimate, StateEstimate


@dataclass(frozen=True)
class Status:
    """A replay has no `checked_at`.

    `faults` says, by state, why its last answer was not used. `notices` holds the values for
    each notice about the feed, by its code. `sources` names inputs and their hashes.
    """

    night: str
    estimates: Sequence[Estimate]
    names: Mapping[int, str]
    governor_of: str | None = None
    is_rehearsal: bool = False
    checked_at: datetime | None = None
    faults: Mapping[str, str] = field(default_factory=dict)
    notices: Mapping[str, Mapping[str, int | str]] = field(default_factory=dict)
    sources: Mapping[str, str] = field(default_factory=dict)

    @property
    def latest(self) -> Estimate | None:
        return self.estimates[-1] if self.estimates else None

    def age_seconds(self, state: StateEstimate) -> int | None:
        """How long ago the state's count last moved. It grows while no update comes."""
        if state.data_age_seconds is None or not state.counted_pct:
            return None
        updated_at = self.estimates[-1].collected_at
        since = ((self.checked_at or updated_at) - updated_at).total_seconds()
        return max(0, state.data_age_seconds + int(since))
