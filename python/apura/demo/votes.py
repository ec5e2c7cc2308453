"""Invented votes: a first round, and a runoff that follows from it by known transfers.

An elector picks one of OPTIONS in the first round, then moves to one of RUNOFF_OPTIONS by a row
of the transfer matrix. Both steps vary by state, municipality, place and section.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from apura.demo.geography import ABROAD, smooth_field
from apura.demo.registers import ORDINARY, TRANSIT, Register

# No party has these numbers. The first two reach the runoff.
CANDIDATES = {
    61: "Candidatura Ipê",
    62: "Candidatura Jatobá",
    63: "Candidatura Buriti",
    64: "Candidatura Cedro",
    66: "Candidatura Pequi",
    67: "Candidatura Umbu",
}
FINALISTS = tuple(CANDIDATES)[:2]
# In the last election this candidacy is ruled out, so its votes are technical nulls.
RULED_OUT = 67

RUNOFF_OPTIONS = [*(f"votes_{number}" for number in FINALISTS), "blank", "null", "abstentions"]
OPTIONS = [*(f"votes_{number}" for number in CANDIDATES), "blank", "null", "abstentions"]

_FIRST_ROUND_SHARES = np.array([0.31, 0.29, 0.07, 0.05, 0.02, 0.001, 0.02, 0.04, 0.2])
_LEAN_EFFECTS = np.array([-0.6, 0.6, -0.1, 0.3, 0.1, 0, 0, -0.1, 0])
_RUNOFF_LEAN_EFFECTS = np.array([-0.3, 0.3, 0, 0, 0])
_TRANSFERS = np.array(
    [
        [0.950, 0.008, 0.001, 0.002, 0.039],
        [0.008, 0.950, 0.001, 0.002, 0.039],
        [0.550, 0.230, 0.040, 0.080, 0.100],
        [0.220, 0.560, 0.040, 0.080, 0.100],
        [0.370, 0.370, 0.060, 0.100, 0.100],
        [0.370, 0.370, 0.060, 0.100, 0.100],
        [0.200, 0.200, 0.420, 0.080, 0.100],
        [0.190, 0.190, 0.030, 0.490, 0.100],
        [0.080, 0.080, 0.004, 0.008, 0.828],
    ]
)
_TRAVELLING_SHARE = 0.001

# Runoff votes moved in the last election, per 100 electors: (from, to, size).
_MUNICIPAL_DEVIATIONS = [
    (RUNOFF_OPTIONS[0], RUNOFF_OPTIONS[1], 7),
    (RUNOFF_OPTIONS[1], RUNOFF_OPTIONS[0], 7),
    ("abstentions", RUNOFF_OPTIONS[0], 8),
]
_PLACE_DEVIATION = (RUNOFF_OPTIONS[0], RUNOFF_OPTIONS[1], 15)


@dataclass(frozen=True)
class Votes:
    """Counts in the order of the register's sections, and the flows that made the runoff.

    Each of `rounds` has `electorate`, `is_installed` and its options. `travellers` has `round`,
    `origin` and `destination` (section rows) and `electors`. `transitions` counts the electors
    who were on the same roll in both rounds, before any planted deviation.
    """

    rounds: dict[int, pd.DataFrame]
    travellers: pd.DataFrame
    transitions: pd.DataFrame


def invent_votes(
    municipalities: pd.DataFrame, register: Register, rng: np.random.Generator
) -> Votes:
    places = register.places.iloc[register.sections["place"]].reset_index(drop=True)
    first, transfers = _probabilities(municipalities, register, rng)
    travellers = _travellers(register.sections, places, rng)
    rolls = {
        number: _roll(register.sections["registered"], travellers[travellers["round"] == number])
        for number in (1, 2)
    }
    is_installed = places.index != places.index[places["state"] == ABROAD][-1]
    stayers = np.minimum(rolls[1], rolls[2])
    choices = rng.multinomial(stayers * is_installed, first)
    flows = rng.multinomial(choices, transfers)
    runoff = np.einsum("sf,sft->st", first, transfers)
    counts = {
        1: choices + rng.multinomial(rolls[1] - stayers, first),
        2: flows.sum(axis=1) + rng.multinomial(rolls[2] - stayers, runoff),
    }
    rounds = {
        number: pd.DataFrame(counts[number], columns=options).assign(
            electorate=rolls[number], is_installed=is_installed
        )
        for number, options in ((1, OPTIONS), (2, RUNOFF_OPTIONS))
    }
    return Votes(rounds, travellers, pd.DataFrame(flows.sum(axis=0), OPTIONS, RUNOFF_OPTIONS))


def plant_deviations(
    municipalities: pd.DataFrame, register: Register, runoff: pd.DataFrame
) -> pd.DataFrame:
    """Move runoff votes in larger municipalities of the first state and in a place of its capital.

    Returns what was planted; `zone` and `place_number` are null for a whole municipality.
    """
    places = register.places.iloc[register.sections["place"]].reset_index(drop=True)
    local = municipalities[
        (municipalities["state"] == municipalities["state"].iloc[0]) & ~municipalities["is_capital"]
    ]
    by_size = local.sort_values("sections", ascending=False, kind="stable").index
    targets = [
        (places["municipality"] == municipality, False, deviation)
        for municipality, deviation in zip(
            by_size[len(local) // 8 :], _MUNICIPAL_DEVIATIONS, strict=False
        )
    ]
    targets.append((register.sections["place"] == 0, True, _PLACE_DEVIATION))
    planted = []
    for rows, is_place, (source, target, per_100) in targets:
        moved = np.minimum(runoff.loc[rows, "electorate"] * per_100 // 100, runoff[source][rows])
        runoff.loc[rows, source] -= moved
        runoff.loc[rows, target] += moved
        place = places[rows].iloc[0]
        planted.append(
            municipalities.loc[
                place["municipality"], ["state", "municipality_id_tse", "municipality_name"]
            ].to_dict()
            | (place[["zone", "place_number"]].to_dict() if is_place else {})
            | {"from": source, "to": target, "votes": moved.sum()}
        )
    return pd.DataFrame(planted).astype({"zone": "Int64", "place_number": "Int64"})


def _probabilities(
    municipalities: pd.DataFrame, register: Register, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """First-round shares (section, option) and transfers (section, option, runoff option)."""
    place = register.sections["place"].to_numpy()
    municipality = register.places["municipality"].to_numpy()[place]
    state = pd.factorize(municipalities["state"])[0][municipality]
    shrink = register.sections["count"].to_numpy()[:, None] ** -0.5

    def noise(options: int, scale: float) -> np.ndarray:
        fields = np.column_stack([smooth_field(municipalities, rng) for _ in range(options)])
        # Real municipalities have heavier tails than a normal law.
        local = rng.standard_t(8, (len(municipalities), options))
        return scale * (
            0.7 * rng.normal(size=(state.max() + 1, options))[state]
            + (0.7 * fields + 0.6 * local)[municipality]
            + 0.6 * rng.normal(size=(len(register.places), options))[place] * shrink
            + 0.4 * rng.normal(size=(len(place), options)) * shrink
        )

    lean = (
        municipalities["lean"].to_numpy()[municipality] + register.places["lean"].to_numpy()[place]
    )
    lean -= np.average(lean, weights=register.sections["registered"])
    first = np.log(_FIRST_ROUND_SHARES) + np.outer(lean, _LEAN_EFFECTS) + noise(len(OPTIONS), 0.12)
    first[:, 2:] += rng.normal(0, 0.15, len(OPTIONS) - 2)
    first[:, -1] += municipalities["apathy"].to_numpy()[municipality]
    tilt = np.outer(lean, _RUNOFF_LEAN_EFFECTS) + noise(len(RUNOFF_OPTIONS), 0.05)
    transfers = _TRANSFERS * rng.lognormal(0, 0.1, _TRANSFERS.shape) * np.exp(tilt)[:, None, :]
    return normalised(np.exp(first)), normalised(transfers)


def normalised(weights: np.ndarray) -> np.ndarray:
    return weights / weights.sum(axis=-1, keepdims=True)


def _travellers(
    sections: pd.DataFrame, places: pd.DataFrame, rng: np.random.Generator
) -> pd.DataFrame:
    """Electors who vote in transit: they leave their own roll for that round."""
    hosts = places.index[places["place_type"] == TRANSIT]
    may_travel = (places["place_type"] == ORDINARY) & (places["state"] != ABROAD)
    share = min(
        _TRAVELLING_SHARE, 300 * len(hosts) / (sections["registered"] / sections["count"]).sum()
    )
    rounds = []
    for number in 1, 2:
        electors = rng.binomial(sections["registered"] * may_travel, share)
        origin = np.flatnonzero(electors)
        journeys = {"origin": origin, "destination": rng.choice(hosts, len(origin))}
        rounds.append(pd.DataFrame(journeys).assign(round=number, electors=electors[origin]))
    return pd.concat(rounds, ignore_index=True)


def _roll(registered: pd.Series, travellers: pd.DataFrame) -> np.ndarray:
    roll = registered.to_numpy(copy=True)
    np.subtract.at(roll, travellers["origin"], travellers["electors"])
    np.add.at(roll, travellers["destination"], travellers["electors"])
    return roll
