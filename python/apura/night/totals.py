"""Sums of a baseline, which may list a total beside its parts."""

from collections.abc import Sequence

import pandas as pd

from apura.night.contest import Contest


def unit_totals(baseline: pd.DataFrame, columns: Sequence[str]) -> pd.DataFrame:
    """Every state, municipality and zone: its own row or the sum of its parts, if that is more.

    An id of -1 stands for the whole of the unit above.
    """
    ids = ["state", "municipality_id_tse", "zone", "section"]
    keys = baseline.reindex(columns=ids).fillna(dict.fromkeys(ids[1:], -1))
    rows = keys.join(baseline.reindex(columns=columns).astype(float))
    levels = []
    for depth in (3, 2, 1):
        is_part = rows[ids[depth]] >= 0
        totals = rows.groupby([*ids[:depth], is_part])[list(columns)].sum(min_count=1)
        rows = totals.groupby(ids[:depth]).max().reset_index()
        levels.append(rows)
    units = pd.concat(levels).fillna(dict.fromkeys(ids[1:3], -1))
    return units.drop_duplicates(ids[:3], keep="last")


def first_round_pct(contest: Contest) -> tuple[float, ...]:
    """Each finalist's share of the first round's valid votes. A first round has none."""
    if not contest.is_runoff:
        return ()
    units = unit_totals(contest.baseline, ["valid_votes", *contest.vote_columns])
    states = units[units["municipality_id_tse"] < 0]
    return tuple((100 * states[contest.vote_columns].sum() / states["valid_votes"].sum()).tolist())
