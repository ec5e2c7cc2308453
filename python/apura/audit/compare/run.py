"""A comparison in its own election, and the same one in each earlier election as a placebo."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import pandas as pd

from apura.audit.analysis import Tables
from apura.audit.compare import CompareSettings
from apura.audit.compare.effects import Sides
from apura.audit.compare.groups import Group, find_group
from apura.audit.compare.units import Atlas, Population
from apura.audit.finalists import FINALIST_TYPES, load_finalists
from apura.audit.municipalities.elections import load_elections
from apura.audit.sections.boxes import KEY
from apura.errors import ApuraError
from apura.progress import step
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace

Split = tuple[Population, np.ndarray, np.ndarray]


def analyse(workspace: Workspace, scope: Scope, settings: CompareSettings) -> Tables:
    group, rows = find_group(workspace, scope, settings), []
    with step(f"Comparing {group.name}"):
        for population, is_member, is_other in _splits(workspace, scope, group):
            year = int(population.rows["election_year"][0])
            table = Sides(population, is_member, is_other).table(scope.race is not None)
            is_of_boxes = population.arrangement.is_of_boxes
            has_electorate = not is_of_boxes or population.rows["has_electorate"].all()
            rows.append(
                table.assign(
                    compared_year=year,
                    is_placebo=year < scope.year,
                    unit_level="section" if is_of_boxes else "municipality",
                    base_kind="electorate" if has_electorate else "turnout",
                    group_municipalities=population.rows[KEY[0]][is_member].nunique(),
                    **load_finalists(workspace, replace(scope, year=year)),
                )
            )
    found = pd.concat(rows, ignore_index=True).astype(FINALIST_TYPES)
    found.insert(0, "group_name", group.name)
    return {
        "group_comparisons": found.assign(group_kind=group.kind, listed_units=len(group.members))
    }


def _splits(workspace: Workspace, scope: Scope, group: Group) -> Iterator[Split]:
    """The scope's election, then each earlier one that has units on both sides, latest first."""
    atlas = Atlas(workspace, scope.state)
    *earlier, election = load_elections(workspace, scope.year, retrospective=False)
    is_of_boxes = group.unit_level == "section"
    population = atlas.sections(scope.year) if is_of_boxes else atlas.municipalities(election)
    assert population
    is_member, is_other = _divide(population, group)
    area = f"{scope.state or 'Brazil'} in {scope.year}"
    if not is_member.any():
        raise ApuraError(
            f"{group.name} has no {group.unit_level} of {area} that can be compared. "
            "Check --state and --year."
        )
    if not is_other.any():
        raise ApuraError(
            f"{group.name} covers every {group.unit_level} of {area}, so nothing is left to "
            f"compare it with. {'Try --state all.' if scope.state else 'List only the group.'}"
        )
    yield population, is_member, is_other
    held = (
        pd.Series(is_member).groupby(population.rows[KEY[0]]).mean().rename("share").reset_index()
    )
    for past in reversed(earlier):
        boxes = atlas.sections(past.year) if is_of_boxes else None
        if boxes and boxes.among(group.members).sum() > is_member.sum() / 2:
            split = boxes, *_divide(boxes, group)
        elif municipalities := atlas.municipalities(past):
            # Without the same boxes, a municipality goes with most of its boxes.
            sides = held.loc[held["share"] > 0.5, KEY[:1]], held.loc[held["share"] <= 0.5, KEY[:1]]
            split = municipalities, municipalities.among(sides[0]), municipalities.among(sides[1])
        else:
            continue
        if split[1].any() and split[2].any():
            yield split


def _divide(population: Population, group: Group) -> tuple[np.ndarray, np.ndarray]:
    is_member = population.among(group.members)
    if group.unknown is None:
        return is_member, ~is_member
    return is_member, ~is_member & ~population.among(group.unknown)
