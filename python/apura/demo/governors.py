"""Invented races for governor in the first states, voted by those who turned out for President."""

import numpy as np
import pandas as pd

from apura.demo.geography import ABROAD
from apura.demo.registers import TRANSIT, Register
from apura.demo.votes import Votes, normalised

CANDIDATES = {61: "Candidatura Aroeira", 62: "Candidatura Baobá", 63: "Candidatura Carnaúba"}
# The first state and the third have a runoff in every election, and the second never has.
HAS_RUNOFF = (True, False, True)

_OPTIONS = [*(f"votes_{number}" for number in CANDIDATES), "blank", "null"]
_RUNOFF_OPTIONS = [*_OPTIONS[:2], "blank", "null"]
_CLOSE_SHARES = np.array([0.37, 0.35, 0.18, 0.04, 0.06])
_OUTRIGHT_SHARES = np.array([0.60, 0.22, 0.08, 0.04, 0.06])
_LEAN_EFFECTS = np.array([-0.3, 0.3, 0, 0, 0])
_TRANSFERS = np.array(
    [
        [0.96, 0.03, 0.004, 0.006],
        [0.03, 0.96, 0.004, 0.006],
        [0.42, 0.46, 0.040, 0.080],
        [0.22, 0.22, 0.480, 0.080],
        [0.21, 0.21, 0.030, 0.550],
    ]
)


def invent_governors(
    municipalities: pd.DataFrame, register: Register, president: Votes, rng: np.random.Generator
) -> dict[int, pd.DataFrame]:
    """Each round's counts, as in `Votes.rounds`, for the sections that vote in it."""
    places = register.places.iloc[register.sections["place"]].reset_index(drop=True)
    states = places["state"][places["state"] != ABROAD].unique()
    has_runoff = places["state"].map(dict(zip(states, HAS_RUNOFF, strict=False)))
    # Electors in transit come from other states, and vote only for President.
    places = places[has_runoff.notna() & (places["place_type"] != TRANSIT)]
    is_close = has_runoff[places.index].to_numpy(bool)
    home = places["municipality"].to_numpy()

    def noise(options: int, scale: float) -> np.ndarray:
        local = rng.standard_t(8, (len(municipalities), options))[home]
        return np.exp(scale * (local + rng.normal(size=(len(places), options))))

    lean = places["lean"] + municipalities["lean"].to_numpy()[home]
    lean -= lean.groupby(places["state"]).transform("mean")
    shares = np.where(is_close[:, None], _CLOSE_SHARES, _OUTRIGHT_SHARES)
    first = normalised(shares * np.exp(np.outer(lean, _LEAN_EFFECTS)) * noise(len(_OPTIONS), 0.08))
    transfers = normalised(_TRANSFERS * noise(len(_RUNOFF_OPTIONS), 0.04)[:, None, :])
    rolls = [president.rounds[number].loc[places.index] for number in (1, 2)]
    turnouts = [(roll["electorate"] - roll["abstentions"]).to_numpy() for roll in rolls]
    stayers = np.minimum(*turnouts)
    choices = rng.multinomial(stayers, first)
    newcomers = rng.multinomial(turnouts[1] - stayers, np.einsum("sf,sft->st", first, transfers))
    opening = choices + rng.multinomial(turnouts[0] - stayers, first)
    runoff = rng.multinomial(choices, transfers).sum(axis=1) + newcomers
    kept = ["abstentions", "electorate", "is_installed"]
    return {
        1: pd.DataFrame(opening, places.index, _OPTIONS).join(rolls[0][kept]),
        2: pd.DataFrame(runoff, places.index, _RUNOFF_OPTIONS).join(rolls[1][kept])[is_close],
    }
