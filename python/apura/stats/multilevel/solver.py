"""A Gaussian regression with nested effects, solved exactly in time linear in the units.

    y_i = x_i (beta + u_state) + sum over levels of s_node(i) + e_i

Every effect has an independent normal prior, and e_i has precision w_i. The levels are integrated
out from the finest up, which leaves each state's normal equations for `regression.pool`.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from apura.stats.deviations.regression import Prior, pool
from apura.stats.multilevel.layout import Layout


@dataclass(frozen=True)
class PosteriorMean:
    """Each unit's mean without its noise, and the regression's part of it.

    `squares` is the sum of squared effects behind each variance.
    """

    fitted: np.ndarray
    regression: np.ndarray
    squares: np.ndarray


class Solver:
    """`variances` holds each block's for beta, each block's for u, and each level's from the
    finest. A unit of zero `weight` is predicted without being learned from."""

    def __init__(self, layout: Layout, weight: np.ndarray, variances: np.ndarray) -> None:
        self.layout, self.weight = layout, weight
        blocks = layout.block.max() + 1
        shared, by_state, self._variances = np.split(variances, [blocks, 2 * blocks])
        prior = Prior(shared[layout.block], by_state[layout.block], 0.0)
        self._kept, precision = [], weight[:, None]
        for tier, variance in zip(layout.tiers, self._variances, strict=True):
            precision = tier.gather @ precision
            self._kept.append(1 / (1 + variance * precision))
            precision = precision * self._kept[-1]
        weighted = layout.features * weight[:, None]
        self._feature_pulls = self._pulls(weighted)
        information = self._products(weighted, self._feature_pulls)
        self._pooled = pool(information, np.zeros(information.shape[:2]), prior)

    def mean(self, score: np.ndarray) -> PosteriorMean:
        """`score` is weight times response, and the answer is linear in it."""
        layout, score = self.layout, score[:, None]
        products = self._products(score, self._pulls(score))[:, :, 0]
        shared, means = self._pooled.means(products)
        by_state = zip(layout.states, means, strict=True)
        regression = np.concatenate([layout.features[rows] @ mean for rows, mean in by_state])
        total, effects = self._descend(self._pulls(score - (self.weight * regression)[:, None]))
        squares = np.r_[
            np.bincount(layout.block, shared**2),
            np.bincount(layout.block, ((means - shared) ** 2).sum(axis=0)),
            [(effect**2).sum() for effect in effects],
        ]
        return PosteriorMean(regression + total[:, 0], regression, squares)

    @cached_property
    def uncertainty(self) -> tuple[np.ndarray, np.ndarray]:
        """The variance of each fitted value, and the effective number of effects behind each
        prior variance. Squares over that number re-estimate it (MacKay, 1992)."""
        layout, pooled = self.layout, self._pooled

        def forms(values: np.ndarray, states: list[slice]) -> np.ndarray:
            pairs = zip(states, pooled.covariance, strict=True)
            return np.concatenate([np.vecdot(values[at] @ each, values[at]) for at, each in pairs])

        absorbed, effects = self._descend(self._feature_pulls)
        above, freedom = self.level_variances(), []
        for level, effect in enumerate(effects):
            learned = 1 - self._kept[level][:, 0]
            unsure = learned**2 * above[-2 - level] + forms(effect, layout.tiers[level].states)
            freedom.append((learned - unsure / self._variances[level]).sum())
        return above[-1] + forms(layout.features - absorbed, layout.states), np.r_[
            np.bincount(layout.block, pooled.shared_freedom),
            np.bincount(layout.block, pooled.group_freedom),
            freedom,
        ]

    def level_variances(self) -> list[np.ndarray]:
        """Given the regression, the variance of the effects above each level's nodes, from the
        coarsest, and last of all the effects above each unit."""
        above = [np.zeros(1)]
        for level in reversed(range(len(self._kept))):
            kept, node = self._kept[level][:, 0], self.layout.tiers[level].node
            above.append((kept**2 * above[-1] + self._variances[level] * kept)[node])
        return above

    def _pulls(self, scores: np.ndarray) -> list[np.ndarray]:
        """Each level's scores, (nodes, columns), once the effects below it are integrated out."""
        pulls = []
        for tier, kept in zip(self.layout.tiers, self._kept, strict=True):
            pulls.append(tier.gather @ scores)
            scores = kept * pulls[-1]
        return pulls

    def _products(self, scores: np.ndarray, pulls: list[np.ndarray]) -> np.ndarray:
        """Each state's features times scores, (states, p, columns), net of the levels."""
        layout = self.layout
        products = np.stack([layout.features[rows].T @ scores[rows] for rows in layout.states])
        for level, tier in enumerate(layout.tiers):
            features = self._feature_pulls[level]
            taken = self._variances[level] * self._kept[level] * pulls[level]
            products -= np.stack([features[nodes].T @ taken[nodes] for nodes in tier.states])
        return products

    def _descend(self, pulls: list[np.ndarray]) -> tuple[np.ndarray, list[np.ndarray]]:
        """The sum of each unit's effects, and each level's own effects from the finest."""
        above, effects = np.zeros(1), []
        for level in reversed(range(len(pulls))):
            total = self._kept[level] * (above + self._variances[level] * pulls[level])
            effects.append(total - above)
            above = total[self.layout.tiers[level].node]
        return above, effects[::-1]
