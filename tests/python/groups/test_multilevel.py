import numpy as np
import pytest
from scipy import linalg

from apura.stats.deviations.model import Units
from apura.stats.multilevel.boxes import fit_boxes
from apura.stats.multilevel.contrast import Comparison, Contrast
from apura.stats.multilevel.design import make_layout
from apura.stats.multilevel.layout import halve
from apura.stats.multilevel.likeness import Located, arrange
from apura.stats.multilevel.solver import Solver
from apura.stats.multilevel.variances import learn

# Where first-round voters go: rows and columns are a, b, absent, blank and null, then eliminated.
FLOWS = np.array(
    [
        [0.93, 0.01, 0.05, 0.005, 0.005],
        [0.01, 0.93, 0.05, 0.005, 0.005],
        [0.08, 0.08, 0.83, 0.005, 0.005],
        [0.2, 0.2, 0.1, 0.4, 0.1],
        [0.2, 0.2, 0.1, 0.1, 0.4],
        [0.4, 0.4, 0.1, 0.05, 0.05],
    ]
)


def nested_layout(random, units):
    row = np.arange(units)
    levels = np.array([row // 20, row // 4])
    blocks = [random.normal(size=(units, 2)), random.normal(size=(units, 1))]
    return make_layout(row // (units // 3), levels, blocks, random.normal(size=(units, 1)))


@pytest.mark.parametrize("seed", range(3))
def test_the_solver_agrees_with_the_dense_posterior(seed):
    random = np.random.default_rng(seed)
    layout, variances = nested_layout(random, 120), random.uniform(0.1, 2, 8)
    weight, response = random.uniform(0.5, 2, 120) * (random.random(120) < 0.7), random.random(120)
    blocks = [layout.features[:, layout.block == block] for block in range(3)]
    by_state = [np.hstack([x * (layout.state == s)[:, None] for s in range(3)]) for x in blocks]
    parts = [*blocks, *by_state, *(np.eye(n.max() + 1)[n] for n in layout.levels[::-1])]
    design, owner = np.hstack(parts), np.repeat(np.arange(8), [part.shape[1] for part in parts])
    covariance = linalg.inv(design.T * weight @ design + np.diag(1 / variances[owner]))
    effects = covariance @ design.T @ (weight * response)

    solver = Solver(layout, weight, variances)
    mean, (variance, freedom) = solver.mean(weight * response), solver.uncertainty
    assert mean.fitted == pytest.approx(design @ effects)
    assert mean.squares == pytest.approx(np.bincount(owner, effects**2))
    assert variance == pytest.approx(np.diag(design @ covariance @ design.T))
    assert freedom == pytest.approx(
        np.bincount(owner, 1 - covariance.diagonal() / variances[owner])
    )


def test_known_variances_are_learned():
    random = np.random.default_rng(0)
    layout = nested_layout(random, 12_000)
    noise = np.exp(0.5 * layout.noise_features[:, 1])
    large, small = (random.normal(size=level.max() + 1)[level] for level in layout.levels)
    response = 1.5 * large + 0.7 * small + random.normal(0, np.sqrt(noise))
    learned = learn(layout, response, np.ones(len(response), bool))
    assert np.sqrt(learned.effects[-2:]) == pytest.approx([0.7, 1.5], rel=0.1)
    assert learned.noise(layout) == pytest.approx(noise, rel=0.25)


def test_cells_are_small_compact_and_nested():
    points = np.random.default_rng(0).random((400, 2))
    parent = (points[:, 0] > 0.3).astype(int)
    cell = halve(parent, points, 10)
    assert 5 <= np.bincount(cell).min() <= np.bincount(cell).max() <= 10
    assert len(set(zip(cell, parent, strict=True))) == cell.max() + 1
    assert max(np.ptp(points[cell == each], axis=0).max() for each in set(cell)) < 0.45


def test_a_contrast_with_many_degrees_is_normal():
    contrast = Contrast(3.92, 2, 1e9)
    assert (contrast.p_value, contrast.detectable) == pytest.approx((0.05, 5.603), abs=1e-3)
    assert contrast.interval90 == pytest.approx((0.63, 7.21), abs=1e-2)


@pytest.fixture(scope="module")
def country():
    """Two states of 60 municipalities, each with 5 buildings of 4 ballot boxes."""
    random, box = np.random.default_rng(0), np.arange(2400)
    municipality, building = box // 20, box // 4
    point = (random.random((120, 2)) * 4 + 4 * (np.arange(120) // 60)[:, None])[municipality]
    located = Located(0 * box, box // 1200, municipality, point, 0 * box, building, point)
    lean = random.uniform(0.15, 0.55, 600)[building]
    shares = np.column_stack([lean, 0.7 - lean, np.tile([0.2, 0.01, 0.02, 0.07], (2400, 1))])
    counts = random.multinomial(random.integers(200, 400, 2400), shares)
    second = sum(random.multinomial(counts[:, row], FLOWS[row]) for row in range(6))
    units = Units(counts[:, :5] * 1.0, counts[:, 5:] * 1.0, second * 1.0, located.state)
    return located, units


@pytest.mark.parametrize("kind", ["scattered", "whole municipalities", "one area"])
def test_intervals_hold_however_the_group_was_formed(country, kind):
    located, units = country
    arrangement, random, held = arrange(located), np.random.default_rng(1), []
    order, municipality = arrangement.order, arrangement.municipality
    layout = arrangement.layout_for_changes(
        units.first[order], units.others[order], np.empty((2400, 0))
    )
    centres = located.point[order][::20]
    distance = np.linalg.norm(centres[:, None] - centres, axis=2)
    smooth = np.linalg.cholesky(np.exp(-distance / 1.5))
    for _ in range(80):
        is_member = {
            "scattered": random.random(2400) < 0.1,
            "whole municipalities": (random.random(120) < 0.15)[municipality],
            "one area": (random.choice(distance).argsort().argsort() < 12)[municipality],
        }[kind]
        shared = smooth @ random.normal(size=120) + 0.5 * random.normal(size=120)
        response = shared[municipality] + random.normal(size=2400) + 2 * is_member
        found = Comparison(layout, arrangement.around, response, ~is_member).contrast(
            1.0 * is_member
        )
        held.append(found.interval90[0] < 2 < found.interval90[1])
    assert 0.8 <= np.mean(held) <= 0.98


def test_a_group_does_not_inform_its_own_comparison(country):
    located, units = country
    arrangement, random = arrange(located), np.random.default_rng(2)
    layout = arrangement.layout_for_levels(units.first, units.others)
    response, is_member = random.normal(size=2400), random.random(2400) < 0.4
    plain, moved = (
        Comparison(layout, arrangement.around, each, ~is_member).contrast(1.0 * is_member)
        for each in (response, response + 50 * is_member)
    )
    assert (moved.effect - 50, moved.scale) == pytest.approx((plain.effect, plain.scale))


def refit(country, rows, votes, building=None):
    located, units = country
    second = units.second.copy()
    second[rows, :2] += [votes, -votes]
    moved = Units(units.first, units.others, second, units.group)
    return fit_boxes(
        moved, located.municipality, located.building if building is None else building
    )


def test_ordinary_boxes_have_standard_scores(country):
    scores = refit(country, [], 0).scores()
    assert scores.mean(axis=0) == pytest.approx(0, abs=0.08)
    assert scores.std(axis=0) == pytest.approx(1, abs=0.08)


def test_a_box_reaches_neither_its_prediction_nor_its_interval(country):
    before, after = refit(country, [], 0), refit(country, [41], 45)
    assert after.estimates[:, 41] == pytest.approx(before.estimates[:, 41])


@pytest.mark.parametrize("boxes", [2, 4])
def test_one_bad_box_stands_out_alone_and_a_whole_building_does_not(country, boxes):
    building = np.arange(2400) // boxes
    one = refit(country, [40], 45, building).scores()[40 : 40 + boxes, 0]
    assert one[0] > 7
    assert np.abs(one[1:]).max() < 3
    whole = refit(country, building == building[40], 45, building).scores()[40 : 40 + boxes, 0]
    assert np.abs(whole).max() < 2
