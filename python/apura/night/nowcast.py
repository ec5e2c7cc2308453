"""The one path from counts to an estimate, for a live night and a replay alike."""

from collections.abc import Sequence
from dataclasses import replace

from apura.night.calls import guard
from apura.night.checks import CountChecks
from apura.night.contest import Contest, Snapshot
from apura.night.estimate import Estimate
from apura.night.forecaster import Forecaster
from apura.night.prior import check_prior
from apura.night.settings import Settings


class Nowcast:
    """Takes a night's snapshots in order. It holds nothing that a snapshot has not shown."""

    def __init__(self, contest: Contest, settings: Settings) -> None:
        self.contest, self.settings = contest, settings
        is_national = contest.race.office.is_national
        self._checks = CountChecks(contest.baseline, contest.vote_columns, is_national)
        self._president_checks = (other := contest.president) and CountChecks(
            other.baseline, other.vote_columns, is_national=True
        )
        self._notices = check_prior(contest, settings.prior_pct)
        self._forecaster = Forecaster(contest, settings)

    def update(self, snapshot: Snapshot) -> Estimate:
        return self.update_models(snapshot, [self.settings.model])[0]

    def update_models(self, snapshot: Snapshot, models: Sequence[str]) -> list[Estimate]:
        if self._president_checks and snapshot.president is not None:
            beside = Snapshot(snapshot.collected_at, snapshot.president)
            snapshot = replace(
                snapshot, president=self._president_checks.screen(beside).snapshot.counts
            )
        screened = self._checks.screen(snapshot)
        estimates = self._forecaster.update(screened.snapshot, models)
        return [guard(estimate, screened, self._notices) for estimate in estimates]
