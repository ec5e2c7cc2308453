"""Running the nowcast on archived inputs, and archiving what it says."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import replace

from apura.live.archive import Archive, NewRows
from apura.live.frames import Frames
from apura.live.tables import LiveTables
from apura.night.calibration import Calibration, earlier_nights
from apura.night.contest import Contest
from apura.night.estimate import Estimate
from apura.night.folder import FIRST_ROUND, SETTINGS
from apura.night.nowcast import Nowcast
from apura.night.settings import Settings
from apura.warehouse.results import Run, code_version

CALIBRATION = "calibration.json"
SETTINGS_FORMAT_VERSION = 1


def setup_files(
    contest: Contest, settings: Settings, about: Mapping[str, object]
) -> dict[str, str]:
    """All that an estimate depends on besides the counts."""
    record = {
        "format_version": SETTINGS_FORMAT_VERSION,
        "race_id": contest.race.race_id,
        "model": settings.model,
        "prior_pct": settings.prior_pct,
        "finalists": contest.candidates,
        "runoff_date": contest.held_on.isoformat(),
        **about,
    }
    # The shipped calibration is written out too, as a later release may ship another.
    learned_from = earlier_nights(settings.calibration, contest.held_on)
    return {
        CALIBRATION: Calibration(nights=learned_from).to_json(),
        FIRST_ROUND: contest.baseline.to_csv(index=False, lineterminator="\n"),
        SETTINGS: json.dumps(record, ensure_ascii=False, indent=1) + "\n",
    }


class Estimator:
    """An estimate once shown is never revised: a new setup changes only those after it."""

    def __init__(self, archive: Archive, tables: LiveTables) -> None:
        self._archive, self._tables = archive, tables
        self._model: tuple[Nowcast, Frames] | None = None
        self._setup_id = self._last_used_setup_id = 0
        self._run = Run("night watch")
        self._is_saved = False
        self.history: list[Estimate] = []
        self.error: str | None = None
        for self._last_used_setup_id, estimate in archive.estimates():
            self.history.append(estimate)

    @property
    def input_hashes(self) -> Mapping[str, str]:
        return self._run.inputs

    @property
    def has_new_setup(self) -> bool:
        """Whether the estimate on show comes from other settings or another first round."""
        return self._last_used_setup_id < self._setup_id and not self.error

    def set_up(self, contest: Contest, settings: Settings, about: Mapping[str, object]) -> None:
        """Start a nowcast, and take it through the night so far exactly as a replay would."""
        self._model = nowcast, frames = Nowcast(contest, settings), Frames(contest)
        files = setup_files(contest, settings, about)
        self._setup_id = self._archive.add_setup(files, code_version())
        hashes = {name: hashlib.sha256(text.encode()).hexdigest() for name, text in files.items()}
        self._run = replace(self._run, settings=json.loads(files[SETTINGS]), inputs=hashes)
        shown = {estimate.collected_at: estimate for estimate in self.history}
        for inputs in self._archive.inputs():
            if inputs.collected_at in shown:
                snapshot = frames.snapshot(inputs)
                nowcast.update_models(snapshot, [])
                # A kill may have come before the last save; rows saved twice show once.
                if not self._is_saved:
                    self._tables.add(self._run, snapshot, shown[inputs.collected_at])
            else:
                self.update(inputs)
        self.history.sort(key=lambda estimate: estimate.collected_at)
        self._is_saved = True

    def update(self, inputs: NewRows) -> None:
        if self._model is None:
            return
        nowcast, frames = self._model
        snapshot = frames.snapshot(inputs)
        try:
            estimate = nowcast.update(snapshot)
        except (ArithmeticError, LookupError, ValueError) as error:
            # The feed keeps no history, so collecting must outlive a fault in the model.
            self.error = f"{type(error).__name__}: {error}"
            return
        self._archive.add_estimate(self._setup_id, estimate)
        self._tables.add(self._run, snapshot, estimate)
        self.history.append(estimate)
        self._last_used_setup_id, self.error = self._setup_id, None
