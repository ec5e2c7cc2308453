"""What the page, the terminal and the JSON file show of a night."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from datetime import datetime, timedelta
from typing import Any

from apura.night.area import MISSING_AREA
from apura.night.estimate import Estimate, StateEstimate
from apura.races import Race
from apura.sources.feed.files import OfficialCall

STALE_SECONDS = 300
# States usually report their first ballot boxes within minutes of the close.
START_WITHIN = timedelta(minutes=20)
# These explain every state's silence, so that none of it is blamed on the count.
FEED_IS_DOWN = {"refused", "outage"}

# The values in each notice's sentence, by its code.
Notices = dict[str, dict[str, Any]]


@dataclass(frozen=True)
class Status:
    """A replay has no `now`. `checked_at` is when the feed was last really asked.

    `first_round_pct` has the finalists' shares of that round's valid votes, and `compared` the
    latest estimates of other models. `faults` says, by state, why its last answer was not used.
    `notices` are the watcher's own. `signatures` counts the files in use by what vouches for
    them, and `sources` names inputs and their hashes.
    """

    night: str
    race: Race
    estimates: Sequence[Estimate]
    names: Mapping[int, str]
    round: int = 2
    first_round_pct: tuple[float, ...] = ()
    compared: Sequence[Estimate] = ()
    is_rehearsal: bool = False
    now: datetime | None = None
    checked_at: datetime | None = None
    polls_close_at: datetime | None = None
    official: OfficialCall | None = None
    signatures: Mapping[str, int] = field(default_factory=dict)
    faults: Mapping[str, str] = field(default_factory=dict)
    notices: Notices = field(default_factory=dict)
    sources: Mapping[str, str] = field(default_factory=dict)

    @property
    def latest(self) -> Estimate | None:
        return self.estimates[-1] if self.estimates else None

    @property
    def covers_area(self) -> bool:
        codes = {each.code for each in self.latest.warnings} if self.latest else set()
        return not MISSING_AREA & codes

    @property
    def is_complete(self) -> bool:
        return bool(self.latest and self.latest.counted_pct >= 100 and self.covers_area)

    def age_seconds(self, state: StateEstimate) -> int | None:
        """How long ago the state's count last moved. It grows while no update comes."""
        if state.data_age_seconds is None or not state.counted_pct:
            return None
        updated_at = self.estimates[-1].collected_at
        since = ((self.now or updated_at) - updated_at).total_seconds()
        return max(0, state.data_age_seconds + int(since))

    def is_late(self, state: StateEstimate) -> bool:
        """Whether the state has counted nothing, well after the polls closed."""
        if state.counted_pct or not self.now or not self.polls_close_at:
            return False
        return self.now - self.polls_close_at >= START_WITHIN

    def is_stale(self, state: StateEstimate) -> bool:
        is_waiting = self.now is not None and state.counted_pct < 100
        return is_waiting and (self.age_seconds(state) or 0) >= STALE_SECONDS

    def all_notices(self) -> Notices:
        """The watcher's notices, the model's warnings, and the states that have gone quiet."""
        notices = dict(self.notices)
        if not (latest := self.latest):
            return notices
        for warning in latest.warnings:
            about = {name: list(value) for name, value in asdict(warning).items() if name != "code"}
            notices[warning.code] = {name: value for name, value in about.items() if value}
        if not FEED_IS_DOWN & notices.keys():
            answering = [each for each in latest.states if each.state not in self.faults]
            if late := sorted(each.state for each in answering if self.is_late(each)):
                notices["not_started"] = {"states": late, "time": f"{self.polls_close_at:%H:%M}"}
            if stale := sorted(each.state for each in answering if self.is_stale(each)):
                notices["stale"] = {"states": stale, "minutes": STALE_SECONDS // 60}
        return notices
