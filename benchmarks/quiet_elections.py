"""How often a whole simulated election with no event gets any flag.

Voters move between rounds one by one, at rates that vary by state, along the map and from one
municipality to the next. Nothing here is the audit's model. Each election is read against the
three simulated before it.
"""

import argparse

import numpy as np
import pandas as pd
from scipy import ndimage, special

from apura.audit.screening import Scored, screen
from apura.audit.settings import AuditSettings
from apura.stats.deviations import model
from apura.stats.deviations.field import make_field
from benchmarks.harness import print_table

HISTORY = 3
# From a, b, abstentions, blank, null and two eliminated candidates, to the first five.
TRANSFERS = np.array(
    [
        [0.95, 0.01, 0.03, 0.005, 0.005],
        [0.01, 0.95, 0.03, 0.005, 0.005],
        [0.05, 0.05, 0.89, 0.005, 0.005],
        [0.20, 0.20, 0.10, 0.400, 0.100],
        [0.20, 0.20, 0.10, 0.100, 0.400],
        [0.75, 0.10, 0.10, 0.025, 0.025],
        [0.15, 0.70, 0.10, 0.025, 0.025],
    ]
)


def simulate(
    rng: np.random.Generator, size: int, states: int, degrees: float = np.inf
) -> model.Units:
    """Local swings are Student's t with `degrees`."""
    electorate = np.exp(rng.normal(9, 1, size)).astype(int) + 800
    origin = rng.multinomial(electorate, rng.dirichlet([30, 30, 20, 3, 3, 6, 6], size))
    state, shape = np.arange(size) * states // size, (size, 1, len(TRANSFERS.T))
    local = rng.normal(size=shape) if np.isinf(degrees) else rng.standard_t(degrees, shape)
    regional = ndimage.gaussian_filter1d(rng.normal(size=shape), 4, axis=0)
    swing = 0.05 * local + 0.4 * regional + 0.1 * rng.normal(size=shape)[state]
    return move_voters(rng, origin, special.softmax(np.log(TRANSFERS) + swing, axis=2), state)


def move_voters(
    rng: np.random.Generator, origin: np.ndarray, transfers: np.ndarray, state: np.ndarray
) -> model.Units:
    """Municipalities along a line, from first-round counts in the order of `TRANSFERS`."""
    second = rng.multinomial(origin, transfers).sum(axis=1).astype(float)
    low = np.flatnonzero(np.diff(state) == 0)
    field = make_field(np.arange(len(state)), np.column_stack([low, low + 1]))
    return model.Units(origin[:, :5] * 1.0, origin[:, 5:] * 1.0, second, state, field=field)


def scored(units: model.Units, year: int = 0) -> Scored:
    size = len(units.first)
    ids = pd.DataFrame({"election_year": year, "state": units.group.astype(str)})
    fit, finalists = model.fit(units, AuditSettings()), np.tile([1, 2], (size, 1))
    return Scored(ids, fit, units.second.sum(axis=1), finalists, np.zeros(size, bool))


def false_alarms(
    rng: np.random.Generator, elections: int, size: int, states: int, degrees: float
) -> dict[str, float]:
    fits = [scored(simulate(rng, size, states, degrees)) for _ in range(HISTORY + elections)]
    screenings = [
        screen(fits[n], np.ones(size, bool), fits[n - HISTORY : n], AuditSettings())
        for n in range(HISTORY, len(fits))
    ]
    p_values = np.concatenate([screening.p_values for screening in screenings])
    return {
        "Any flag": np.mean([screening.is_flagged.any() for screening in screenings]),
        **{f"p < {limit:g}": (p_values < limit).mean() for limit in (0.05, 0.01, 0.001)},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--elections", type=int, default=100, help="and four times as many states")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    rng, count = np.random.default_rng(arguments.seed), arguments.elections
    rows = [
        {"Municipalities": size, "Local swings": swings, "Elections": elections}
        | {
            name: f"{share:.2%}"
            for name, share in false_alarms(rng, elections, size, states, degrees).items()
        }
        for size, states, elections in ((5570, 26, count), (75, 1, 4 * count))
        for swings, degrees in (("Normal", np.inf), ("Student's t, 6 degrees", 6))
    ]
    print_table(pd.DataFrame(rows))


if __name__ == "__main__":
    main()
