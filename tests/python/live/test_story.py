from datetime import date, datetime

import pandas as pd
import pytest

from apura.night.contest import Contest, Night
from apura.night.replay import replay
from apura.night.score import Scores, scored_updates, summarise
from apura.night.settings import Settings
from apura.night.story import Hindsight, turns
from apura.races import Office, Race
from apura.report.live.page import write_replay_page
from apura.report.night_scores import write_scores_page

# Each place's state, code, share for 61, and part counted at each hour.
PLACES = [("RS", 1, 0.3, (0.8, 1, 1)), ("GO", 2, 0.5, (0.4, 0.6, 1)), ("BA", 3, 0.8, (0.1, 0.4, 1))]


def invent(as_one_state=False):
    """No place's share moves, so the order of places explains all of the count."""

    def row(state, code, share, part):
        votes = round(80_000 * part * share), round(80_000 * part * (1 - share))
        return ("DF" if as_one_state else state, code, *votes)

    columns = ["state", "municipality_id_tse", "votes_61", "votes_62"]
    baseline = pd.DataFrame([row(*place[:3], 1) for place in PLACES], columns=columns)
    counts = pd.DataFrame(
        [
            (*row(*place, part), datetime(2030, 10, 27, 18 + hour), round(100_000 * part))
            for *place, parts in PLACES
            for hour, part in enumerate(parts)
        ],
        columns=[*columns, "collected_at", "electorate_counted"],
    ).assign(electorate_total=100_000)
    if as_one_state:
        total = counts.drop(columns=columns[1]).groupby(["collected_at", "state"], as_index=False)
        counts = pd.concat([counts, total.sum()], ignore_index=True)
    race = Race(2030, Office.GOVERNOR, "DF") if as_one_state else Race(2030)
    baseline = baseline.assign(electorate=100_000, valid_votes=80_000)
    contest = Contest(race, date(2030, 10, 27), (61, 62), baseline)
    return Night("invented", contest, counts, names={61: "Ipê", 62: "Jatobá"})


@pytest.mark.parametrize("as_one_state", [False, True])
def test_the_order_alone_gives_the_count_when_no_place_changes(as_one_state):
    night = invent(as_one_state)
    estimates = replay(night, Settings())
    curve = Hindsight(night, estimates, 0).order_alone_pct()
    assert curve.tolist() == pytest.approx([100 * 0.52 / 1.3, 100 * 0.92 / 2, 100 * 1.6 / 3])


def test_the_replay_page_says_when_and_why_the_lead_changed(tmp_path):
    night = invent()
    estimates = replay(night, Settings())
    assert [(turn.kind, turn.candidates) for turn in turns(estimates)] == [
        ("led", (62,)),
        ("took_lead", (61,)),
    ]
    regions = Hindsight(night, estimates, 0).by_region()
    assert [(area.name, f"{area.half_at:%H:%M}") for area in regions] == [
        ("South", "18:00"),
        ("Centre-West", "18:30"),
        ("Northeast", "19:10"),
    ]
    page = write_replay_page(tmp_path / "page.html", night, estimates).read_text(encoding="utf-8")
    assert "Ipê took the lead at 20:00" in page
    assert "with 43.3% counted, Ipê had 40.0%, against 53.3%" in page


def test_the_scores_page_concludes_and_lists_a_withdrawn_call(workspace):
    night = invent(as_one_state=True)
    updates = scored_updates(night, Settings(), ["calibrated", "raw"])
    call = ["is_projected", "is_wrong_projection", "projected_winner"]
    updates.loc[0, call] = True, True, 62
    path = write_scores_page(workspace, [night], Scores(updates, summarise(updates)))
    page = path.read_text(encoding="utf-8")
    assert "calibrated came closest" in page
    assert "The running count missed by 10.33." in page
    assert (
        "calibrated projected Jatobá at 18:00, with 43.3% counted, and withdrew that at 19:00"
        in page
    )
