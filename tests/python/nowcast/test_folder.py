"""Night folders as users write them."""

import json

import pytest

from apura.errors import ApuraError
from apura.night.folder import read_night, write_night
from apura.night.prior import read_prior
from apura.night.replay import replay
from apura.night.settings import Settings
from apura.night.simulate import make_night

POLLS = "pollster,sample_size,share_pct,is_rounded\nA,1000,48.5,False\nB,3000,52,True\n"
COUNTRIES = "country,votes_31,votes_52\nJapão,100,300\nChile,200,200\n"
TIMED = "collected_at,country,votes_31,votes_52\n2002-10-27 18:30:00,JAPAO,70,130\n"


def swap(old, new):
    return lambda text: text.replace(old, new, 1)


def add(line):
    return lambda text: f"{text}{line}\n"


def test_a_brazilian_spreadsheet_gives_the_same_estimates(small_night):
    def resaved(text):
        text = text.replace(",", ";").replace(".", ",").replace("2002-10-27", "27/10/2002")
        return "\ufeffApuração\n\n" + text.replace("9000", "9.000").lower().replace("\n", "\r\n")

    plain = replay(read_night(small_night(polls=POLLS)), Settings())
    folder = small_night(counts=resaved, first_round=resaved, polls=resaved(POLLS))
    assert replay(read_night(folder), Settings()) == plain


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"counts": swap("4000,1000", "4000,5000")}, "counts.csv, line 2: electorate_counted"),
        ({"counts": swap("1700,1800", "3700,1800")}, "line 4: the finalists' votes"),
        ({"counts": swap("1700", "-1")}, "line 4: votes_31"),
        ({"counts": swap("SP", "XX")}, "line 4: 'XX' is not a state"),
        ({"counts": swap("SP", "RJ")}, "line 4: the first round has no state RJ"),
        ({"counts": swap("AC,1,", "AC,3,")}, "line 3: .* no municipality_id_tse 3"),
        ({"counts": add("2002-10-27 18:30:00,SP,,9000,4500,1,1")}, "line 7: an earlier row"),
        ({"counts": swap("votes_52", "other")}, "exactly two columns"),
        ({"first_round": swap("300,400", "500,400")}, "first_round.csv, line 2: the candidates'"),
        ({"first_round": swap("votes_52", "votes_53")}, "no column votes_52"),
        ({"first_round": None}, "the warehouse has no first round of 2002"),
        ({"polls": POLLS.replace("48.5", "0.485")}, "polls.csv, line 2: share_pct is below 1"),
        ({"abroad_first_round": COUNTRIES + "japão,1,2\n", "abroad": TIMED}, "line 4: .* line 2"),
        ({"abroad_first_round": COUNTRIES, "abroad": TIMED.replace("JAPAO", "Peru")}, "'peru'"),
    ],
)
def test_bad_input_names_the_row(small_night, workspace, files, message):
    with pytest.raises(ApuraError, match=message):
        read_night(small_night(**files), workspace)


def test_of_two_readings_in_one_minute_the_further_stands(small_night):
    folder = small_night(counts=add("2002-10-27 18:30:00,SP,,9000,4000,1500,1600"))
    assert replay(read_night(folder), Settings())[1].first_votes == 350 + 1700


def test_levels_that_merely_disagree_are_no_error(small_night):
    folder = small_night(counts=swap("AC,,4000,1000,350,440", "AC,,4000,500,100,200"))
    assert replay(read_night(folder), Settings())[0].first_votes == 350


def test_totals_beside_their_parts_and_exact_repeats_count_once(small_night):
    plain = replay(read_night(small_night()), Settings())
    more = add("AC,,4000,3200,1500,1300\nSP,3,9000,7000,3000,3300")
    assert replay(read_night(small_night(first_round=more)), Settings()) == plain


def test_municipal_counts_add_up_over_a_first_round_by_state(small_night):
    by_state = "state,electorate,valid_votes,votes_31,votes_52\n"
    by_state += "AC,4000,3200,1500,1300\nSP,9000,7000,3000,3300\n"
    folder = small_night(
        first_round=by_state, counts=swap("2002-10-27 18:00:00,AC,,4000,1000,350,440\n", "")
    )
    first = replay(read_night(folder), Settings())[0]
    assert (first.first_votes, first.counted_pct) == (350, pytest.approx(100 * 1000 / 13000))


def test_polls_set_the_prior_by_sample_size(small_night):
    prior = read_prior(small_night(polls=POLLS)).shares[None]
    assert (prior.prior_pct, prior.turnout_shift_pp) == (pytest.approx(51.125), 0)


def test_an_export_brings_its_prior_and_names(small_night):
    folder = small_night()
    (folder / "settings.json").write_text(json.dumps({"prior_pct": 47.25, "names": {"31": "Ana"}}))
    night = read_night(folder)
    assert (night.prior_pct, night.names) == (47.25, {31: "Ana"})


def test_a_race_in_one_state_has_the_single_unit_settings(small_night):
    def only_sp(text):
        return "".join(line for line in text.splitlines(True) if "AC," not in line)

    night = read_night(small_night(first_round=only_sp, counts=only_sp))
    estimate = replay(night, Settings("original", prior_pct=40))[0]
    gain = 4**2 / (4**2 + (4 * 0.5 + 0.1) ** 2)
    assert estimate.share_pct == pytest.approx(40 + gain * (100 * 1700 / 3500 - 40))


def abroad(small_night, counted, **files):
    folder = small_night(
        first_round=add("ZZ,8,600,400,100,300\nZZ,9,600,400,200,200"),
        counts=add(f"2002-10-27 18:30:00,{counted}"),
        **files,
    )
    return read_night(folder)


def share_abroad(night, model="original", update=1):
    return replay(night, Settings(model, 50))[update].states[-1].share_pct


def test_the_count_abroad_is_left_out_until_nine_tenths(small_night):
    early, other, trusted = (
        share_abroad(abroad(small_night, f"ZZ,,1200,{row}"))
        for row in ("1070,700,10", "1070,10,700", "1080,700,10")
    )
    assert early == other < 50 < 95 < trusted


def test_swing_rule_is_the_same_by_city_and_by_country(small_night, tmp_path):
    by_city = abroad(small_night, "ZZ,8,600,300,70,130")
    by_country = abroad(
        small_night,
        "ZZ,,1200,0,0,0",
        abroad_first_round=COUNTRIES + "Chile,200,200\n",
        abroad=TIMED,
    )
    assert share_abroad(by_country) == pytest.approx(share_abroad(by_city))
    assert share_abroad(by_country, update=0) == pytest.approx(share_abroad(by_city, update=0))
    assert share_abroad(by_country, "calibrated") == pytest.approx(37.5 + 10)
    write_night(by_country, tmp_path / "copy")
    assert replay(read_night(tmp_path / "copy"), Settings()) == replay(by_country, Settings())


@pytest.mark.parametrize("level", ["states", "zones", "sections"])
def test_a_written_night_replays_the_same(election, tmp_path, level):
    night = make_night(election, "mixed", level, updates=3)
    write_night(night, tmp_path / "night")
    again = read_night(tmp_path / "night")
    assert again.is_simulated and replay(again, Settings()) == replay(night, Settings())
    with pytest.raises(ApuraError, match="not empty"):
        write_night(night, tmp_path / "night")
