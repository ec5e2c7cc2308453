import io
import shutil

import numpy as np
import pandas as pd
import pytest

from apura.audit.compare import ANALYSIS
from apura.audit.compare.summary import answer
from apura.audit.compare.units import Atlas
from apura.audit.protocol.freeze import freeze
from apura.demo.generate import EVENT
from apura.errors import ApuraError
from apura.races import Office
from apura.warehouse.database import query
from apura.warehouse.scope import Scope
from benchmarks.groups import planted_effect

BRAZIL, RIO = Scope(2026, None), Scope(2026, "RJ")
BOX = ["municipality_id_tse", "zone", "section"]
ESTIMATES = ["effect", "low90", "high90", "p_value"]


@pytest.fixture(scope="module")
def home(demo, copy_of):
    return copy_of(demo)


@pytest.fixture(scope="module")
def municipalities(home):
    return query(
        home,
        """from marts.fct_municipality_changes
        where election_year = 2026 and not is_special_area order by municipality_id_tse""",
    )


@pytest.fixture(scope="module")
def boxes(home):
    return query(
        home,
        """from marts.fct_section_changes
        where election_year = 2026 and exclusion_reason is null order by all""",
    )


@pytest.fixture
def listed(tmp_path):
    def write(rows):
        path = tmp_path / "group.csv"
        path.write_text(rows if isinstance(rows, str) else rows.to_csv(index=False))
        return str(path)

    return write


def compare(home, scope, **group):
    rows = ANALYSIS.run(home, scope, **group)["group_comparisons"]
    assert "not a cause" in [*answer(home, scope, {"group_comparisons": rows})][-1]
    return rows[~rows["is_placebo"]].set_index("indicator"), rows[rows["is_placebo"]]


def test_a_file_of_municipalities_prints_a_row_for_each_indicator(
    home, apura, municipalities, listed
):
    is_listed = municipalities.index % 5 == 0
    ids = municipalities.loc[is_listed, ["municipality_id_ibge"]]
    path = listed(pd.concat([ids, ids[:1]]))
    finished = apura(home, "audit", "compare", "--group", path, "--state", "all", "--format", "csv")
    rows = pd.read_csv(io.StringIO(finished.stdout)).set_index("indicator")
    change = 100 * municipalities["abstentions_change"] / municipalities["electorate_round1"]
    raw = change[is_listed].mean() - change[~is_listed].mean()
    assert rows.loc["abstentions_change", "raw_difference"] == pytest.approx(raw)
    assert len(rows) == 5
    assert (rows["low90"] < rows["effect"]).all() and (rows["effect"] < rows["high90"]).all()
    assert set(rows["group_units"]) == {is_listed.sum()}
    assert "Each unit counts once" in finished.stderr
    assert "As a placebo" in finished.stderr


def test_each_different_comparison_is_counted_once(home):
    first, placebos = compare(home, BRAZIL, event=EVENT.upper())
    again, other = compare(home, BRAZIL, event=EVENT.upper())[0], compare(home, RIO, event=EVENT)[0]
    tried = [rows["comparisons_tried"].iloc[0] for rows in (first, again, other)]
    assert tried == [tried[0], tried[0], tried[0] + 1]
    assert set(placebos["compared_year"]) == {2010, 2014, 2018, 2022}
    assert first["p_value"].min() > 0.001


def test_only_a_group_frozen_beforehand_is_confirmatory(demo, copy_of, municipalities, listed):
    home, ids = copy_of(demo), municipalities.query("state == 'RJ'")[["municipality_id_ibge"]]
    shutil.rmtree(home.protocols)
    freeze(home, 2026, "RJ", comparisons=[listed(ids[:10])])
    labels = [compare(home, RIO, group=listed(ids[:size]))[0]["label"].iloc[0] for size in (10, 11)]
    assert labels == ["confirmatory", "exploratory"]


def test_machine_levels_rest_on_municipalities_with_both(home, boxes):
    rows, _ = compare(home, BRAZIL, machine_model="ue 2020")
    is_new = boxes["machine_model"] == "UE2020"
    votes = boxes.groupby(is_new)[["finalist_a_votes_round2", "finalist_b_votes_round2"]].sum()
    share = 100 * votes.iloc[:, 0] / votes.sum(axis=1)
    is_mixed = is_new.groupby(boxes["municipality_id_tse"]).transform("nunique") == 2
    level = rows.loc["runoff_share"]
    assert level["raw_difference"] == pytest.approx(share[True] - share[False])
    assert level["comparable_units"] == (is_new & is_mixed).sum()
    assert rows.loc["share_change", "comparable_units"] > level["comparable_units"]


def test_whole_municipalities_of_boxes_have_a_change_and_no_level(home, boxes, listed):
    group = boxes.loc[boxes["municipality_id_tse"].factorize()[0] % 4 == 0, BOX]
    rows, _ = compare(home, BRAZIL, group=listed(group))
    assert rows.loc["runoff_share", ESTIMATES].isna().all()
    assert rows.loc["runoff_share", "no_effect_reason"] == "whole_municipalities"
    assert rows.loc["share_change", ESTIMATES].notna().all()


def test_boxes_picked_for_their_vote_have_no_level(home, boxes, listed):
    lean = boxes["finalist_a_votes_round1"] / boxes["finalist_b_votes_round1"]
    rows, _ = compare(home, BRAZIL, group=listed(boxes.loc[lean > lean.quantile(0.8), BOX]))
    assert rows.loc["runoff_share", "no_effect_reason"] == "picked_by_vote"


def test_a_group_with_no_like_gets_only_its_raw_difference(home, municipalities, listed):
    largest = municipalities.query("state == 'RJ'").nlargest(1, "electorate_round1")
    rows, _ = compare(home, RIO, group=listed(largest[["municipality_id_ibge"]]))
    assert rows[ESTIMATES].isna().all(axis=None)
    assert rows["raw_difference"].notna().all()
    assert set(rows["no_effect_reason"]) == {"nothing_alike"}


def test_governors_of_several_states_have_no_common_share(home):
    rows, _ = compare(home, Scope(2026, None, Office.GOVERNOR), event=EVENT)
    assert rows.loc["share_change", ["raw_difference", *ESTIMATES]].isna().all()
    assert rows.loc["abstentions_change", ESTIMATES].notna().all()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("municipality_id_ibge\n{ibge}\n330455\n", "line 3: 330455 is not the seven-digit IBGE"),
        ("municipality_id_ibge\n33o4557\n", "line 2: .*whole number"),
        ("municipality_id_tse,zone\n{tse},1\n", "It needs municipality_id_ibge, or else"),
        ("municipality_id_tse,zona,secao\n{tse},1,1\n", "has only municipality_id_tse"),
        ("municipality_id_tse,zone,section\n{tse},1,9999\n", "line 2: .*no ballot box"),
        ("municipality_id_ibge\n{elsewhere}\n", "No row .* is in RJ"),
        ("election_year,municipality_id_ibge\n2018,{ibge}\n", "No row .* is of 2026"),
    ],
)
def test_a_faulty_file_is_refused(home, municipalities, listed, text, message):
    own, other = (municipalities.query(f"state {is_} 'RJ'").iloc[0] for is_ in ("==", "!="))
    codes = {"ibge": own["municipality_id_ibge"], "tse": own["municipality_id_tse"]}
    with pytest.raises(ApuraError, match=message):
        compare(
            home, RIO, group=listed(text.format(**codes, elsewhere=other["municipality_id_ibge"]))
        )


@pytest.mark.parametrize(
    ("group", "message"),
    [
        ({"states": ("rj",)}, "covers every municipality of RJ"),
        ({"states": ("MG",)}, "has no municipality of RJ"),
        ({"region": "Middle"}, "no region called 'Middle'"),
        ({"machine_model": "1996"}, "Use one of UE2015, UE2020"),
        ({"event": "rain", "region": "South"}, "one group"),
    ],
)
def test_a_group_that_names_nothing_or_everything_is_refused(home, group, message):
    with pytest.raises(ApuraError, match=message):
        compare(home, RIO, **group)


def test_free_transport_in_2022(brazil, copy_of, real_data):
    path = real_data / "events" / "free_transport_2022_runoff_only.csv"
    row = compare(copy_of(brazil), Scope(2022, None), group=str(path))[0].loc["abstentions_change"]
    assert row["raw_difference"] == pytest.approx(-0.59, abs=0.005)
    assert -0.25 < row["low90"] < 0 < row["high90"] < 0.25


def test_the_newest_machines_in_2022(real_sections, copy_of):
    rows, placebos = compare(copy_of(real_sections), Scope(2022, None))
    level = rows.loc["runoff_share"]
    assert level["raw_difference"] == pytest.approx(-4.81, abs=0.01)
    assert -3 < level["low90"] < 0 < level["high90"] < 4
    assert level["comparable_units"] < 6831
    assert set(placebos["unit_level"]) == {"municipality"}


def test_one_point_in_scattered_boxes_is_measured(real_sections):
    found = planted_effect(Atlas(real_sections, None).sections(2022), np.random.default_rng(0))
    assert found["effect"] == pytest.approx(1, abs=0.15)
    assert found["p_value"] < 1e-6
