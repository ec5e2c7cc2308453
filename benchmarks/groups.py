"""How often `audit compare` finds an effect where there is none, and how well it measures one.

    python -m benchmarks.groups --level municipality --draws 90
    python -m benchmarks.groups --level section --draws 45

It reads the warehouse in APURA_HOME, and stores and logs nothing. The settings were chosen on other
draws of the same kinds: municipalities of 2010 to 2022, and sections of 2022. A level is not tested
by lean, since boxes that lean one way do vote that way.
"""

import argparse
from dataclasses import replace

import numpy as np
import pandas as pd
from scipy import stats

from apura.audit.compare.effects import Sides
from apura.audit.compare.units import Atlas, Population
from apura.audit.municipalities.elections import load_elections
from apura.stats.multilevel.design import lean
from apura.warehouse.scope import state_code
from apura.warehouse.workspace import Workspace

KINDS = ("contiguous", "random", "size", "lean", "municipalities", "states")
# A group's share of the units is drawn between these, evenly in logs.
SMALLEST, LARGEST, LEAST_UNITS = 0.004, 0.15, 5
PLANTED_UNITS = 3000


def draw_group(kind: str, population: Population, random: np.random.Generator) -> np.ndarray:
    """By size or lean, half the groups are a band of it, and half only tend towards one end."""
    around, units = population.arrangement.around, len(population.rows)
    if kind == "states":
        return np.isin(around.state, random.choice(around.state.max() + 1, random.integers(1, 3)))
    if kind == "random":
        distance = random.random(units)
    elif kind == "municipalities":
        distance = random.random(units)[population.arrangement.municipality]
    elif kind == "contiguous":
        points = around.points[around.site]
        distance = np.linalg.norm(points - random.choice(points), axis=1)
    else:
        trait = population.rows["base"] if kind == "size" else lean(population.first)
        rank = stats.rankdata(trait + 1e-9 * random.random(units)) / units
        tilted = random.choice([-4, 4]) * rank - random.gumbel(size=units)
        distance = np.abs(rank - random.random()) if random.random() < 0.5 else tilted
    share = np.exp(random.uniform(np.log(SMALLEST), np.log(LARGEST)))
    return distance <= np.sort(distance)[max(int(share * units), LEAST_UNITS) - 1]


def placebos(
    kind: str, population: Population, draws: int, random: np.random.Generator
) -> pd.DataFrame:
    groups = (draw_group(kind, population, random) for _ in range(draws))
    return pd.concat(Sides(population, group, ~group).table() for group in groups)


def planted_effect(population: Population, random: np.random.Generator) -> pd.Series:
    """The share's change once a point is moved to the first finalist in scattered units."""
    is_member = random.permutation(len(population.rows)) < PLANTED_UNITS
    second = population.second.copy()
    moved = np.floor(second[:, :2].sum(axis=1) / 100 + random.random(len(second))) * is_member
    second[:, :2] += np.minimum(moved, second[:, 1])[:, None] * [1, -1]
    table = Sides(replace(population, second=second), is_member, ~is_member).table()
    return table.set_index("indicator").loc["share_change"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--year", type=int, default=2022)
    parser.add_argument("--state", default="all")
    parser.add_argument("--level", choices=["municipality", "section"], default="municipality")
    parser.add_argument("--draws", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS[:4])
    arguments = parser.parse_args()
    workspace, random = Workspace.from_environment(), np.random.default_rng(arguments.seed)
    atlas = Atlas(workspace, state_code(arguments.state))
    population = (
        atlas.sections(arguments.year)
        if arguments.level == "section"
        else atlas.municipalities(load_elections(workspace, arguments.year, False)[-1])
    )
    assert population, "no such units are loaded"
    print(
        "| Groups | Changes tested | p < 0.05 | Interval in votes holds zero | Levels | p < 0.05 |"
    )
    print("|---|" + "--:|" * 5)
    for kind in arguments.kinds:
        rows = placebos(kind, population, arguments.draws, random).dropna(subset="p_value")
        changes = rows[rows["indicator"] != "runoff_share"]
        levels = rows.loc[rows["compared_on"] != "first_round", "p_value"]
        holds = (changes["low90_votes"] < 0) & (changes["high90_votes"] > 0)
        has_levels = len(levels) and kind != "lean"
        level = f"{len(levels)} | {(levels < 0.05).mean():.1%}" if has_levels else " | "
        small = (changes["p_value"] < 0.05).mean()
        print(
            f"| {kind} | {len(changes)} | {small:.1%} | {holds.mean():.0%} | {level} |", flush=True
        )
    if len(population.rows) > 5 * PLANTED_UNITS:
        found = pd.DataFrame([planted_effect(population, random) for _ in range(10)])
        print(
            f"\nOne point in {PLANTED_UNITS:,} units, ten times: {found['effect'].min():.2f} to "
            f"{found['effect'].max():.2f}, with p at most {found['p_value'].max():.0e}"
        )


if __name__ == "__main__":
    main()
