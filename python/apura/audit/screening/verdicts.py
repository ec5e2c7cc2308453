"""What is stored about each unit of a screening."""

import numpy as np
import pandas as pd

from apura.audit.indicators import INDICATORS, leader_first, long_rows
from apura.audit.screening.family import Screening
from apura.audit.screening.reference import Scored
from apura.stats.deviations.model import NORMAL_90
from apura.stats.deviations.null import as_joint
from apura.stats.deviations.power import Scenario

DETECTABLE = {
    Scenario.VOTE_SHIFT: "detectable_shift_votes",
    Scenario.TURNOUT_INFLATION: "detectable_inflation_votes",
    Scenario.TURNOUT_SUPPRESSION: "detectable_suppression_votes",
    Scenario.NULL_VOTES: "detectable_null_votes",
}
# The columns of a test, as they are for a unit that has no model.
TEST_TYPES = {
    "p_value": "float64",
    "q_value": "float64",
    "untested_reason": "str",
    "indicator": "str",
    "candidate_number": "Int64",
    "direction": "str",
    **dict.fromkeys(["deviation_votes", "deviation_low90", "deviation_high90"], "float64"),
    **dict.fromkeys(["deviation_pp", "deviation_per_1000_electors"], "float64"),
    **dict.fromkeys(["shift_votes", "shift_low90", "shift_high90"], "float64"),
    "favoured_candidate_number": "Int64",
    "detectable_shift_per_100_electors": "float64",
    **dict.fromkeys(DETECTABLE.values(), "Int64"),
    "strayed_as_far": "Int64",
}


def verdict_rows(screening: Screening) -> pd.DataFrame:
    """The family's `ids`, each with `is_flagged` and the columns of `TEST_TYPES`."""
    family = screening.family
    unit, indicator = np.arange(len(family.ids)), _indicator(screening)
    leading = leader_first(family.finalists, family.fit.units.first)[unit, indicator.clip(max=1)]
    detectable = {
        name: found.detectable() if (found := screening.reaches.get(scenario)) else np.nan
        for scenario, name in DETECTABLE.items()
    }
    counts = list(screening.strayed_as_far.values())
    rows = family.ids.assign(
        **screening.verdicts,
        untested_reason=None if screening.reference else "too_little_history",
        indicator=np.array(INDICATORS)[indicator],
        candidate_number=np.where(indicator < 2, leading, np.nan),
        **{name: values[unit, indicator] for name, values in deviations(family).items()},
        **_shift(family),
        detectable_shift_per_100_electors=100 * detectable["detectable_shift_votes"] / family.size,
        **detectable,
        strayed_as_far=np.sum(counts, axis=0) if counts else np.nan,
    )
    return rows.astype(TEST_TYPES)


def untested_rows(ids: pd.DataFrame, reason: str | None) -> pd.DataFrame:
    empty = dict.fromkeys(TEST_TYPES) | {"untested_reason": reason, "is_flagged": False}
    return ids.assign(**empty).astype(TEST_TYPES)


def precedent_rows(screening: Screening) -> pd.DataFrame:
    """A row for each unit of the family and each earlier election."""
    counts, ids = screening.strayed_as_far, screening.family.ids
    sizes = [len(past.ids) for past in screening.earlier if past.year in counts]
    rows = long_rows(
        ids,
        "earlier_year",
        list(counts),
        strayed_as_far=np.transpose(list(counts.values())),
        earlier_units=np.tile(sizes, len(ids)),
    )
    return rows.astype(dict.fromkeys(["earlier_year", "strayed_as_far", "earlier_units"], "int64"))


def deviations(scored: Scored) -> dict[str, np.ndarray]:
    """Observed minus expected, (units, indicators) in each of its measures."""
    first, observed, expected = scored.fit.units.first, scored.fit.units.second, scored.fit.expected
    votes = leader_first(observed - expected.mean, first)
    return {
        "direction": np.where(votes >= 0, "above", "below"),
        "deviation_votes": votes,
        "deviation_low90": leader_first(observed - expected.high90, first),
        "deviation_high90": leader_first(observed - expected.low90, first),
        "deviation_pp": leader_first(_rates(observed) - _rates(expected.mean), first),
        "deviation_per_1000_electors": 1000 * votes / scored.size[:, None],
    }


def indicator_scores(scored: Scored) -> np.ndarray:
    return leader_first(scored.fit.count_scores(), scored.fit.units.first)


def _indicator(screening: Screening) -> np.ndarray:
    """The count behind each p-value. Of the two finalists, it is the one further from expected."""
    family, reference = screening.family, screening.reference
    scores = family.scores
    rarity = as_joint(reference.split_p_values(scores)) if reference else -np.abs(scores)
    split = rarity.argmin(axis=1)
    return np.where(split > 0, split + 1, np.abs(indicator_scores(family)[:, :2]).argmax(axis=1))


def _shift(scored: Scored) -> dict[str, np.ndarray]:
    """The votes that, moved to the lower ballot number, would change the lead as it changed."""
    extra = scored.fit.units.second - scored.fit.expected.mean
    shift, half = (extra[:, 0] - extra[:, 1]) / 2, NORMAL_90 * scored.fit.margin_spread() / 2
    return {
        "shift_votes": shift,
        "shift_low90": shift - half,
        "shift_high90": shift + half,
        "favoured_candidate_number": np.where(shift >= 0, *scored.finalists.T),
    }


def _rates(counts: np.ndarray) -> np.ndarray:
    """Finalists over valid votes, abstentions over electors, blank and null over turnout."""
    valid, electors = counts[:, :2].sum(axis=1), counts.sum(axis=1)
    turnout = electors - counts[:, 2]
    return 100 * counts / np.column_stack([valid, valid, electors, turnout, turnout]).clip(min=1)
