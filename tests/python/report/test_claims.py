import pandas as pd
import pytest

from apura.warehouse.database import query

BOX = ["municipality_id_tse", "zone", "section"]


@pytest.fixture(scope="module")
def changes(own_demo):
    return query(own_demo, "from marts.fct_municipality_changes where not is_special_area")


def test_excess_gains_are_counted_in_each_election_and_listed(visit, pages, changes, download):
    gains = changes[["finalist_a_votes_change", "finalist_b_votes_change"]]
    is_excess = gains.gt(changes["other_candidates_votes"], axis=0)
    here = changes.assign(is_case=is_excess.any(axis=1), rows=is_excess.sum(axis=1))
    by_year = here[here["state"] == "RJ"].groupby("election_year")[["is_case", "rows"]].sum()
    with visit(pages["en"]) as tab:
        text = tab.inner_text('[data-part="excess_gain"]')
        tab.get_by_text("The list of municipalities").click()
        _, listed = download(tab, "excess_gains")
    for year, cases in by_year["is_case"].items():
        assert f"{cases} of 92 (" in text.split(f"in {year}")[0].rsplit("%) in ", 1)[-1]
    assert len(listed) == by_year["rows"].iloc[-1] > 0
    for row in listed:
        rise, rival = (
            row["Change in valid votes [derived]"],
            row["The other finalist’s gain [derived]"],
        )
        assert int(row["Excess [derived]"]) == int(rise) - int(rival) > 0


def test_regional_turnout_is_that_of_the_regions_municipalities(own_demo, changes):
    regions = query(own_demo, "from marts.dim_states select state, region")
    sums = changes.merge(regions).groupby(["election_year", "region"]).sum(numeric_only=True)
    rates = [100 * sums[f"turnout_round{n}"] / sums[f"electorate_round{n}"] for n in (1, 2)]
    found = query(
        own_demo, "from marts.fct_regional_turnout where is_region order by election_year, area"
    )
    assert list(found["turnout_change_pp"]) == pytest.approx(list(rates[1] - rates[0]))


def test_machine_models_show_the_raw_shares_of_their_sections(visit, pages, own_demo, download):
    boxes = query(
        own_demo, "from marts.fct_section_rounds where election_year = 2026 and state = 'RJ'"
    )
    first, runoff = (boxes[boxes["round"] == number] for number in (1, 2))
    sums = runoff.merge(first[BOX]).groupby("machine_model").sum(numeric_only=True)
    shares = 100 * sums["finalist_a_votes"] / (sums["finalist_a_votes"] + sums["finalist_b_votes"])
    with visit(pages["en"]) as tab:
        assert "no effect of the machines" in tab.inner_text('[data-part="machines"]')
        shown = pd.DataFrame(download(tab, "machines")[1]).query("Election == '2026'")
    found = shown.set_index("Machine")["That finalist’s share, runoff [derived]"].astype(float)
    assert found.to_dict() == pytest.approx(shares.to_dict(), abs=1e-3)


def test_unanimous_boxes_are_described_and_listed(visit, altered_demo, report_of, download):
    workspace = altered_demo(
        """delete from marts.fct_unanimous_sections;
        insert into marts.fct_unanimous_sections by name
        from marts.fct_section_rounds join marts.dim_elections using (race_id, election_year)
        select
            race_id, election_year, state, municipality_id_tse, zone, section, place_number,
            finalist_b_number as candidate_number, 60 as votes, 45 as own_votes_round1,
            0 as rival_votes_round1, 5 as other_votes_round1
        where election_year = 2026 and round = 2 and state = 'RJ' limit 3;
        update marts.fct_claim_rates set units = 1000, cases = 3, case_votes = 180
        where claim = 'unanimous_section'"""
    )
    with visit(report_of(workspace)) as tab:
        text = tab.inner_text('[data-part="unanimous"]')
        tab.get_by_text("The list of ballot boxes").click()
        _, listed = download(tab, "unanimous_boxes")
    assert "3 of 1,000 (0.30%) in 2026" in text and "(0.30%) in 2022" in text
    assert "60 a box" in text and "90.0%" in text and "no vote in 3 of them" in text
    assert len(listed) == 3 and all(row["Polling place"] for row in listed)
