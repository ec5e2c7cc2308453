"""Running the nowcast on archived inputs, and archiving what it says."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import replace

from apura.live.archive import Archive, NewRows
from apura.live.frames import Frames
from apura.live.setup import Setup
from apura.live.tables import LiveTables
from apura.night.estimate import Estimate
from apura.night.folder import SETTINGS
from apura.night.nowcast import Nowcast
from apura.warehouse.results import Run, code_version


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
        self._models: list[str] = []
        self._compared = archive.compared_estimates()
        setups = archive.setups()
        self.last_setup = Setup.from_files(setups[max(setups)]) if setups else None
        for self._last_used_setup_id, estimate in archive.estimates():
            self.history.append(estimate)

    @property
    def compared(self) -> Sequence[Estimate]:
        """What the other models say at the latest update."""
        return self._compared.get(self.history[-1].collected_at, ()) if self.history else ()

    @property
    def input_hashes(self) -> Mapping[str, str]:
        return self._run.inputs

    @property
    def has_new_setup(self) -> bool:
        """Whether the estimate on show comes from other settings or another baseline."""
        is_other = [each.model for each in self.compared] != self._models[1:]
        return (
            (self._last_used_setup_id < self._setup_id or is_other)
            and not self.error
            and bool(self._model)
        )

    def set_up(self, setup: Setup, compared: Sequence[str]) -> None:
        """Start a nowcast, and take it through the night so far exactly as a replay would."""
        self._model = nowcast, frames = (
            Nowcast(setup.contest, setup.settings),
            Frames(setup.contest),
        )
        self._models, files = [setup.settings.model, *compared], setup.files()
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
                    others = self._compared.get(inputs.collected_at, ())
                    self._tables.add(self._run, snapshot, shown[inputs.collected_at], others)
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
            estimate, *others = nowcast.update_models(snapshot, self._models)
        except (ArithmeticError, LookupError, ValueError) as error:
            # The feed keeps no history, so collecting must outlive a fault in the model.
            self.error = f"{type(error).__name__}: {error}"
            return
        self._archive.add_estimate(self._setup_id, estimate, others)
        self._tables.add(self._run, snapshot, estimate, others)
        self._compared[estimate.collected_at] = others
        self.history.append(estimate)
        self._last_used_setup_id, self.error = self._setup_id, None
