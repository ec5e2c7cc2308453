import io

import pandas as pd
import pytest

from apura.audit.transitions import run_transitions
from apura.audit.transitions.cells import estimate_cells
from apura.audit.transitions.table import run_table
from apura.audit.transitions.units import load_margins
from apura.demo.generate import generate
from apura.errors import ApuraError
from apura.races import Office
from apura.warehouse.database import query
from apura.warehouse.scope import Scope, resolve_scope

TABLE = "unit,from_Red,from_Azul Céu,to_Red,to_x\n1,90,10,80,20\n2,20,80,25,75\n3,50,50,50,50\n"


@pytest.fixture
def table(tmp_path):
    def write(text):
        path = tmp_path / "margins.csv"
        path.write_text(text, encoding="utf-8")
        return path

    return write


def test_a_table_is_fitted_in_an_empty_workspace(workspace, apura, table):
    finished = apura(workspace, "audit", "transitions", "--table", table(TABLE), "--format", "csv")
    cells = pd.read_csv(io.StringIO(finished.stdout)).set_index(["from", "to"])
    assert cells["votes"].groupby("from").sum().to_dict() == pytest.approx(
        {"from_Red": 160, "from_Azul Céu": 140}
    )
    assert cells.loc["from_Red", "to_Red"][["bound_low", "bound_high"]].tolist() == [70, 150]
    assert set(cells["kind"]) == {"estimate"}
    assert "not observed flows" in finished.stderr
    assert len(query(workspace, "from results.vote_transitions")) == 4


def test_names_never_change_an_estimate(workspace, table):
    renamed = TABLE.replace("to_Red,to_x", "to_y,to_Red")
    first, second = (run_table(workspace, table(text)) for text in (TABLE, renamed))
    assert first["votes"].tolist() == second["votes"].tolist()
    assert len(query(workspace, "from results.vote_transitions")) == 4


def test_a_named_finalist_keeps_more(workspace, table):
    vague = table("from_a,from_b,from_c,to_a,to_b\n40,40,20,50,50\n42,38,20,52,48\n")
    plain, runoff = (run_table(workspace, vague, names) for names in ([], ["a", "b"]))
    assert runoff["share_pct"][0] > max(plain["share_pct"][0], 90)
    with pytest.raises(ApuraError, match="needs from_x and to_x"):
        run_table(workspace, table(TABLE), ["x"])


def test_unequal_totals_become_entries_and_exits(workspace, table):
    cells = run_table(workspace, table(TABLE + "4,50,50,60,55\n5,30,30,28,25\n"))
    assert cells.query("from_option == 'from_entry'")["votes"].sum() == pytest.approx(15, abs=0.2)
    assert cells.query("to_option == 'to_exit'")["votes"].sum() == pytest.approx(7, abs=0.2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("from_a,from_b\n1,2\n", "no column to_"),
        (TABLE + "4,-1,1,0,0\n", "line 5: from_Red"),
        ("from_a,to_a\n5,0\n0,3\n", "no row with votes"),
        ("from_a,from_b,from_all,to_a\n1,2,3,3\n4,1,5,5\n", "from_all is the sum"),
        (",".join(f"from_{n}" for n in range(31)) + ",to_a\n" + "1," * 31 + "31\n", "limit is 30"),
    ],
)
def test_a_faulty_table_is_refused(workspace, table, text, message):
    with pytest.raises(ApuraError, match=f"margins.csv.*{message}"):
        run_table(workspace, table(text))


@pytest.mark.parametrize(("election", "limit"), [("nz_2017", 6), ("sco_2007", 7)])
def test_accuracy_where_the_true_tables_are_known(real_data, election, limit):
    margins = pd.read_csv(real_data / "transitions" / f"{election}_margins.csv.gz")
    truths = pd.read_csv(real_data / "transitions" / f"{election}_truth.csv.gz")
    truths = truths.set_index(["district", "from", "to"])["votes"].sort_index()
    errors, covered, is_close = [], [], []
    for district, rows in margins.groupby("district"):
        cells = estimate_cells(rows.pivot(index="unit", columns="option", values="votes"), [], 0)
        truth = truths[district].reindex(pd.MultiIndex.from_frame(cells.iloc[:, :2])).to_numpy()
        errors.append(50 * abs(cells["votes"] - truth).sum() / truth.sum())
        covered.extend((cells["low90"] <= truth) & (truth <= cells["high90"]))
        is_close.extend((abs(cells["votes"] - truth) <= 0.1 * truth)[cells["is_identified"]])
    assert sum(is_close) / len(is_close) >= 0.9
    assert sum(errors) / len(errors) <= limit
    assert sum(covered) / len(covered) >= 0.8


def test_municipalities_serve_without_places(brazil, copy_of):
    home = copy_of(brazil)
    cells = run_transitions(home, Scope(2022, "RJ"))["vote_transitions"]
    totals = query(home, "from marts.fct_state_changes where election_year = 2022 and state = 'RJ'")
    arrived = cells.groupby("to_option")["votes"].sum()
    assert set(zip(cells["unit_level"], cells["units"], strict=True)) == {("municipality", 92)}
    assert arrived["to_13"] == pytest.approx(totals["finalist_a_votes_round2"][0], abs=1)
    assert arrived["to_abstention"] == pytest.approx(totals["abstentions_round2"][0], abs=1)
    with pytest.raises(ApuraError, match="--level municipality"):
        run_transitions(home, Scope(2022, "RJ"), level="place")


def test_a_state_of_one_municipality_is_refused(brazil):
    with pytest.raises(ApuraError, match=r"DF gets no matrix.* it has 1\."):
        run_transitions(brazil, Scope(2022, "DF"))


def test_abstainers_in_2022_are_only_a_range(brazil):
    margins = load_margins(brazil, Scope(2022, None), "municipality")
    cells = estimate_cells(margins, ["13", "22"], 0).set_index(["from_option", "to_option"])
    low, high = cells.loc["from_abstention", "to_13"]["quote"].replace(",", "").split(" to ")
    assert int(high) - int(low) > 2_000_000


def test_sections_serve_where_they_are_loaded_and_narrow_the_intervals(demo):
    scope = resolve_scope(demo, None, "RJ")
    cells = query(demo, "from results.vote_transitions where election_year = ?", [scope.year])
    boxes = query(
        demo,
        "select count(*) as units, sum(finalist_a_votes_round1) as votes "
        "from marts.fct_section_changes "
        "where election_year = ? and state = 'RJ' and exclusion_reason is null",
        [scope.year],
    )
    first = cells.loc[0, ["unit_level", "units", "from_votes"]]
    assert first.tolist() == ["section", *boxes.loc[0]]
    widths = (
        cells.filter(like="high90").sum().to_numpy() - cells.filter(like="low90").sum().to_numpy()
    )
    assert widths[0] < widths[-1]


def test_one_command_prints_every_state_by_name_with_ranges(demo, copy_of, apura):
    home = copy_of(demo)
    printed = apura(
        home, "audit", "transitions", "--state", "all", "--level", "municipality"
    ).stdout
    cells = query(home, "from results.vote_transitions")
    assert {"all", "RJ", "MG", "SP"} <= set(cells["area"])
    assert all(text in printed for text in [*cells["from_name"].dropna(), *cells["quote"]])
    ranges = cells[~cells["is_identified"] & (cells["low90"] < cells["high90"])]
    ends = ranges["quote"].str.replace(",", "").str.split(" to ", expand=True).astype(int)
    assert ((ends[0] <= ranges["low90"]) & (ranges["high90"] <= ends[1])).all()


def test_each_governors_runoff_has_its_own_matrix(demo, copy_of):
    scope = Scope(2026, None, Office.GOVERNOR)
    cells = run_transitions(copy_of(demo), scope, level="municipality")["vote_transitions"]
    assert set(cells["race_id"]) == {"2026-governor-RJ", "2026-governor-MG"}


def test_a_cell_less_certain_than_the_lead_is_not_identified(demo):
    margins = load_margins(demo, Scope(2026, "RJ"), "place")
    finalists = [name.removeprefix("from_") for name in margins.columns[:2]]
    loose, close = (estimate_cells(margins, finalists, 0, lead).iloc[0] for lead in (10**9, 100))
    assert (loose["is_identified"], close["is_identified"]) == (True, False)


def test_a_total_row_is_not_a_unit(workspace, table):
    cells = run_table(workspace, table(TABLE + "Whole state,160,140,155,145\n"))
    assert (cells["units"][0], cells["from_votes"][0]) == (3, 160)


def test_intervals_cover_the_flows_that_made_the_invented_runoff(demo, tmp_path):
    flows = generate(tmp_path).transitions
    year = sorted(flows)[-2]
    margins = load_margins(demo, Scope(year, None), "place")
    truth = flows[year].rename(index=short_name, columns=short_name)
    cells = estimate_cells(margins, list(truth.columns[:2]), 0)
    cells.index = pd.MultiIndex.from_arrays(
        [cells["from_option"].str[5:], cells["to_option"].str[3:]]
    )
    cells = cells.join(truth.stack().rename_axis(cells.index.names).rename("truth"), how="inner")
    assert len(cells) >= 35
    assert cells["truth"].between(cells["low90"], cells["high90"]).mean() >= 0.8


def short_name(option):
    return option.removeprefix("votes_").removesuffix("s")
