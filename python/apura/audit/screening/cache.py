"""Keeping fits in the workspace, so that history is not fitted again for every audit."""

import hashlib
import zipfile
from contextlib import suppress
from dataclasses import fields

import numpy as np

from apura.sources.files import drafting
from apura.stats.deviations import model
from apura.stats.deviations.model import Fit, Units
from apura.stats.deviations.options import Options
from apura.warehouse.code_version import code_version
from apura.warehouse.workspace import Workspace


def cached_fit(workspace: Workspace, name: str, units: Units, options: Options) -> Fit:
    """The fit kept under `name` if its data, options and code are these; else a new one."""
    path, key = workspace.cache / "fits" / f"{name}.npz", fit_key(units, options)
    with suppress(OSError, EOFError, ValueError, zipfile.BadZipFile), path.open("rb") as kept:
        stored = np.load(kept)
        if stored.get("key") == key:
            return Fit(units, options.transform, *stored["estimates"])
    fit = model.fit(units, options)
    with suppress(OSError), drafting(path) as draft, draft.open("wb") as file:
        np.savez(file, key=key, estimates=fit.estimates)
    return fit


def fit_key(units: Units, options: Options) -> str:
    """The same for any two fits that must come out the same."""
    chosen = [str(getattr(options, option.name)) for option in fields(Options)]
    digest = hashlib.sha256(repr([code_version(), chosen]).encode())
    arrays = [units.first, units.others, units.second, units.group, *units.extra]
    optional = [units.trains, units.events, units.noise, units.parent]
    if units.field is not None:
        optional += [units.field.node, units.field.precision.indices]
    for array in arrays + [np.empty(0) if given is None else given for given in optional]:
        digest.update(repr(array.shape).encode() + array.tobytes())
    return digest.hexdigest()
