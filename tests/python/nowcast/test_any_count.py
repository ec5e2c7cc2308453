"""Whatever valid rows arrive, in whatever order, an estimate stays possible."""

from datetime import date, datetime, timedelta

import pandas as pd
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from apura.night.contest import Contest, Snapshot
from apura.night.folder import race_of
from apura.night.models import MODELS
from apura.night.nowcast import Nowcast
from apura.night.settings import Settings

UNIT = ["state", "municipality_id_tse", "zone"]
IDS = dict.fromkeys(UNIT[1:], "Int64")
FIRST_ROUND = pd.DataFrame(
    [
        ("AC", 1, 1, 1000, 800, 800, 0),
        ("AC", 1, 2, 1000, 700, 100, 500),
        ("AC", 2, None, 0, 0, 0, 0),
        ("SP", None, None, 9000, 7000, 3000, 3300),
        ("ZZ", 3, None, 10, 1, 0, 0),
    ],
    columns=[*UNIT, "electorate", "valid_votes", "votes_31", "votes_52"],
).astype(IDS)
UNITS = [
    *FIRST_ROUND[UNIT].itertuples(index=False),
    *[("AC", None, None), ("AC", 1, None), ("AC", 9, 9), ("SP", 4, None), ("ZZ", None, None)],
]


@st.composite
def rows(draw):
    total = draw(st.sampled_from([0, 10, 1000, 9000]))
    counted = draw(st.just(total) | st.integers(0, total))
    first = draw(st.integers(0, counted))
    return (
        *draw(st.sampled_from(UNITS)),
        total,
        counted,
        first,
        draw(st.integers(0, counted - first)),
    )


@pytest.mark.filterwarnings("error")
@settings(derandomize=True, max_examples=60, deadline=None, phases=[Phase.generate])
@given(st.lists(st.lists(rows(), min_size=1, max_size=5), min_size=1, max_size=3), st.booleans())
def test_estimates_are_ordered_and_within_reach(updates, is_governor):
    first_round = FIRST_ROUND[FIRST_ROUND["state"] == "AC"] if is_governor else FIRST_ROUND
    race = race_of(2002, set(first_round["state"]))
    nowcast = Nowcast(
        Contest(race, date(2002, 10, 27), (31, 52), first_round), Settings(prior_pct=50)
    )
    columns = [*UNIT, "electorate_total", "electorate_counted", "votes_31", "votes_52"]
    for minute, update in enumerate(updates):
        moment = datetime(2002, 10, 27, 18) + timedelta(minutes=minute)
        snapshot = Snapshot(moment, pd.DataFrame(update, columns=columns).astype(IDS))
        ours, *_ = nowcast.update_models(snapshot, [name for name in MODELS if name != "swing"])
        assert 0 <= ours.counted_pct <= 100
        if ours.first_votes + ours.second_votes + ours.votes_left:
            assert 0 <= ours.low95_pct <= ours.low90_pct <= ours.share_pct + 1e-9
            assert ours.share_pct - 1e-9 <= ours.high90_pct <= ours.high95_pct <= 100
            lead = ours.first_votes - ours.second_votes
            assert abs(ours.margin_votes - lead) <= ours.votes_left + 1
