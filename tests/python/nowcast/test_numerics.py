"""Each filter against the same model written as one joint Gaussian."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import integrate, linalg, special, stats

from apura.stats.nowcast import kalman, outcomes, paths
from apura.stats.nowcast.forecast import Shares
from apura.stats.nowcast.orders import shifted_votes
from apura.stats.nowcast.peers import growth_forecast
from apura.stats.nowcast.tree import TreePrior, solve_tree

seeded = settings(derandomize=True, max_examples=15, deadline=None)
seeds = st.integers(0, 10**6)


@seeded
@given(seeds, st.booleans(), st.sampled_from([0, 0.03]))
def test_kalman_filter_equals_the_joint_gaussian(seed, discounts, order_sd):
    rng, n = np.random.default_rng(seed), 8
    baseline, valid = rng.uniform(0.3, 0.7, n), rng.uniform(1, 9, n)
    counted, share = rng.uniform(0.001, 1, n) ** 2, baseline + rng.normal(0, 0.03, n)
    is_abroad, weights = np.arange(n) == n - 1, valid / valid.sum()
    partials, variant = (
        kalman.Partials(share, counted, 1 - counted),
        kalman.ReferenceSettings(small_count=0.05 * discounts, b=100 * order_sd),
    )

    forecast = kalman.kalman_forecast(baseline, valid, is_abroad, partials, 0.49, variant)

    final = 0.01**2 + np.diag(np.where(is_abroad, 0.05, 0.02) ** 2)
    noise = (0.04 * (1 - counted) + 0.001) ** 2 / (
        np.minimum(1, counted / 0.05) if discounts else 1
    )
    observed = final + order_sd**2 * np.outer(1 - counted, 1 - counted) + np.diag(noise)
    gain = np.linalg.solve(observed, final @ weights)
    assert forecast.share[0] == pytest.approx(
        0.49 + gain @ (share - baseline - 0.49 + weights @ baseline)
    )
    assert forecast.shares.scales[0, 0] ** 2 == pytest.approx(weights @ final @ (weights - gain))


@seeded
@given(seeds)
def test_tree_equals_the_joint_gaussian(seed):
    rng, k, region = np.random.default_rng(seed), 3, np.array([4, 0, 0, 4, 2])
    states = len(region)
    rows = rng.normal(size=(states, 4, k + 2)) * (np.arange(states) != 1)[:, None, None]
    nation, regional, own = (np.diag(rng.uniform(0.1, 2, k)) for _ in range(3))
    mean = rng.normal(size=(k, 2))
    prior = TreePrior(
        mean, np.diag(nation)[None], np.diag(regional)[None], np.tile(np.diag(own), (states, 1))
    )

    posterior = solve_tree((rows.mT @ rows)[None], region, prior)

    cov = np.kron(np.ones((states, states)), nation) + np.kron(region[:, None] == region, regional)
    cov += np.kron(np.eye(states), own)
    design, y = linalg.block_diag(*rows[..., :k]), rows[..., k:].reshape(-1, 2)
    start, spread = np.tile(mean, (states, 1)), design @ cov @ design.T + np.eye(len(y))
    gain = cov @ design.T @ np.linalg.inv(spread)
    cov -= gain @ design @ cov
    weights = rng.normal(size=(1, states, k, 2))
    flat, each = weights.reshape(-1, 2), linalg.block_diag(*weights[0, ..., 0])
    evidence = stats.multivariate_normal.logpdf(y[:, 0], design @ start[:, 0], spread)
    assert posterior.mean.reshape(-1, 2) == pytest.approx(start + gain @ (y - design @ start))
    assert posterior.covariance_of_sums(weights)[0] == pytest.approx(flat.T @ cov @ flat)
    assert posterior.variance_by_state(weights[..., 0])[0] == pytest.approx(
        np.diag(each @ cov @ each.T)
    )
    assert posterior.misfit[0, 0] + posterior.log_determinant[0] == pytest.approx(
        -2 * evidence - len(y) * np.log(2 * np.pi)
    )
    *_, (steps, variances) = solve_tree(rows.mT @ rows, region, prior).deviations()
    shared = np.kron(np.eye(states), own) @ design.T
    assert steps.reshape(-1, 2) == pytest.approx(
        shared @ np.linalg.solve(spread, y - design @ start)
    )
    explained = np.diag(shared @ np.linalg.solve(spread, shared.T))
    assert variances.ravel() == pytest.approx(np.tile(np.diag(own), states) - explained)


def test_path_filter_equals_the_joint_gaussian():
    edges, y = np.array([0, 0.03, 0.15, 0.4, 1]), np.array([0.08, 0.02, -0.03])
    path = paths.empty_paths(1, 2)
    for counted in edges[1:-1]:
        paths.extend_paths(path, np.array([[counted, counted, 100 * counted, 100 * counted]]))
    steps = paths.increments_of(path[:, -1], path, np.array([True]))
    noise = paths.UnitNoise(np.array([1e-4]), np.array([9e-4]), np.array([4e-4]))

    filtered = paths.filter_paths(steps, y[:, None], edges[-2:-1], np.zeros((1, 1)), noise)

    shape = paths.mean_shapes(edges[:-1], edges[1:])[:, 0]
    cov = 1e-4 + 9e-4 * np.outer(shape, shape) + 4e-4 * (np.diag(1 / np.diff(edges)) - 1)
    gain = np.linalg.solve(cov[:3, :3], cov[:3, 3])
    assert -filtered.pending[0, 0] == pytest.approx(gain @ y)
    assert filtered.pending_variance[0] == pytest.approx(cov[3, 3] - gain @ cov[:3, 3])
    assert (filtered.rows**2).sum() == pytest.approx(y @ np.linalg.solve(cov[:3, :3], y))
    assert filtered.log_variance.sum() == pytest.approx(np.linalg.slogdet(cov[:3, :3])[1])


@pytest.mark.parametrize("degree", range(1, paths.SHAPES + 1))
def test_shapes_are_integrals_of_hermite_polynomials(degree):
    def density(q):
        return special.eval_hermitenorm(degree, q) * stats.norm.pdf(q)

    integral = (
        integrate.quad(density, -12, special.ndtri(0.3))[0] / special.factorial(degree) ** 0.5
    )
    assert paths.cumulative_shapes(np.array([0, 0.3, 1]))[:, degree - 1] == pytest.approx(
        [0, -integral, 0]
    )


def test_a_count_that_goes_back_starts_its_path_again():
    path = paths.empty_paths(1, 2)
    for point in ([0.1, 0.1, 10, 10], [0.6, 0.6, 70, 50], [0.3, 0.3, 30, 30]):
        paths.extend_paths(path, np.array([point]))
    steps = paths.increments_of(path[:, -1], path, np.array([True]))
    assert (steps.end.tolist(), steps.votes.tolist()) == ([0.3], [[30, 30]])


def test_a_mixture_has_the_quantiles_and_tail_of_its_parts():
    means, scales = np.array([[0.51, 0.49], [0.45, 0.55]]), np.array([[0.02] * 2, [0.05] * 2])
    shares = Shares(np.array([0.7, 0.3]), means, scales, 6)

    def below(share):
        return 0.7 * stats.t.cdf(share, 6, 0.51, 0.02) + 0.3 * stats.t.cdf(share, 6, 0.45, 0.05)

    levels = np.array([0.05, 0.975])
    assert below(shares.quantiles(levels)[:, 0]) == pytest.approx(levels)
    assert shares.outright == pytest.approx([1 - below(0.5), below(0.5)])


def test_runoff_chances_equal_those_of_a_multinomial():
    share, voters = np.array([0.485, 0.25, 0.235, 0.03]), 2001
    scales = np.sqrt(share * (1 - share) / voters)
    pairs = outcomes.runoff_pairs(Shares(np.ones(1), share[None], scales[None]), 4)
    votes = np.random.default_rng(1).multinomial(voters, share, 100_000)
    has_runoff = votes[:, 0] < voters / 2
    is_second = votes[:, 1] + 0.1 * (-1) ** np.arange(len(votes)) > votes[:, 2]
    expected = [has_runoff, has_runoff & is_second, has_runoff & ~is_second, 0 * has_runoff]
    assert pairs.sum(axis=1) == pytest.approx(np.mean(expected, axis=1), abs=0.01)


def test_b_is_recovered_from_counts_that_follow_the_model():
    rng, settings = np.random.default_rng(0), kalman.ReferenceSettings()
    updates = []
    for counted in rng.uniform(0.01, 0.9, (800, 20)):
        error = (1 - counted) * rng.normal(0, 0.02) + rng.normal(0, settings.noise(counted))
        updates.append(kalman.Partials(0.5 + error, counted, 1 - counted))
    assert kalman.fit_b(updates, np.full(20, 0.5), settings) == pytest.approx(2, abs=0.15)


def test_swing_abroad_weighs_countries_by_what_they_have_counted():
    before = np.array([[60, 40], [100, 100], [50, 150]])
    swing, counted = kalman.swing_abroad(before, np.array([[140, 60], [20, 30], [0, 0]]))
    assert swing == pytest.approx((100 * 0.1 + 50 * -0.1) / 150)
    assert counted == pytest.approx(150 / 500)


@pytest.mark.parametrize(
    ("votes", "pending", "outcome"),
    [
        ([400, 700], 299, (1,)),
        ([400, 700], 300, ()),
        ([60, 20, 10, 0], 29, (0,)),
        ([60, 20, 10, 0], 30, ()),
        ([30, 40, 20, 10], 9, (0, 1)),
        ([30, 40, 20, 10], 10, ()),
        ([48, 40, 10, 2], 5, ()),
        ([40, 20, 5, 35], 0, ()),
        ([50, 40, 10, 0], 0, (0, 1)),
    ],
)
def test_the_decision_rule_at_its_edges(votes, pending, outcome):
    assert outcomes.decided(np.array(votes), pending) == outcome


def test_growth_scales_each_finalist_by_their_own_growth():
    forecast = growth_forecast(np.array([400.0, 500]), np.array([40.0, 100]), np.array([60.0, 110]))
    assert forecast.share[0] == pytest.approx(600 / (600 + 550))


@seeded
@given(seeds, st.floats(0.3, 0.7))
def test_a_shift_reaches_its_share_and_keeps_each_turnout(seed, share):
    rng = np.random.default_rng(seed)
    votes = rng.integers(0, 300, (2000, 2))
    shifted = shifted_votes(votes, share, rng)
    assert (shifted >= 0).all() and (shifted.sum(axis=1) == votes.sum(axis=1)).all()
    assert shifted[:, 0].sum() / votes.sum() == pytest.approx(share, abs=2e-4)
