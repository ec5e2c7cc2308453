"""Following one contest's count, and turning it into the calibrated model's evidence."""

from dataclasses import replace

import numpy as np

from apura.night.calibration import Calibration
from apura.night.contest import Contest, Snapshot
from apura.night.expected_order import from_earlier_nights, sides_by_municipality, sides_by_party
from apura.night.layout import by_state, lay_out
from apura.night.tally import Tally
from apura.stats.nowcast.calibrated import fitted_order
from apura.stats.nowcast.evidence import Evidence, ExpectedOrder, gather
from apura.stats.nowcast.priors import Priors


class Tracker:
    """Candidates go by ballot number here, so nothing depends on the order of a file's columns.

    `calibration` must hold only what is dated before the night.
    """

    def __init__(self, contest: Contest, calibration: Calibration) -> None:
        self.contest = contest = replace(contest, candidates=tuple(sorted(contest.candidates)))
        self.priors = calibration.priors
        self.layout = lay_out(contest, self.priors.noise[contest.kind])
        self._tally = Tally(self.layout, contest)
        self.totals = self._tally.totals()
        self._order = from_earlier_nights(calibration.nights, contest, self.layout)
        self._president, self._sides = None, None
        if president := contest.president:
            self._president = Tracker.of_states(president, calibration)
            in_order = replace(president, candidates=self._president.contest.candidates)
            self._sides = sides_by_municipality(contest, in_order)

    @classmethod
    def of_states(cls, contest: Contest, calibration: Calibration) -> "Tracker":
        """One that adds finer rows up, so that each state's count is a single path."""
        return cls(
            replace(contest, baseline=by_state(contest.baseline), president=None), calibration
        )

    def add(self, snapshot: Snapshot) -> None:
        self._tally.add(snapshot)
        self.totals = self._tally.totals()
        if self._president and snapshot.president is not None:
            self._president.add(Snapshot(snapshot.collected_at, snapshot.president))
            self._order = self._order_beside(self._president)

    def evidence(self) -> Evidence:
        territory, count = self.layout.territory, self.totals.count
        return gather(self.contest.kind, territory, count, self._order, self.priors)

    def order(self, priors: Priors | None = None) -> tuple[tuple[int, int], np.ndarray]:
        """The two leading candidates, and each state's order effects for the first of them."""
        votes = self.totals.count.state_votes.sum(axis=0)[: len(self.contest.candidates)]
        first, second = sorted(np.argsort(-votes, kind="stable")[:2])
        effects = fitted_order(self.evidence(), priors or self.priors, self._order)
        sides = self.contest.candidates[first], self.contest.candidates[second]
        return sides, (effects[..., first] - effects[..., second]) / 2

    def _order_beside(self, president: "Tracker") -> ExpectedOrder:
        """The President's votes come from the same machines, and the nation shows their bias."""
        if self.contest.race.area not in president.layout.state_names:
            return self._order
        numbers, effects = president.order()
        sides = sides_by_party(self.contest, numbers) if self._sides is None else self._sides
        at = president.layout.state_names.index(self.contest.race.area)
        return ExpectedOrder(effects[[at]], sides)
