import re

import pytest

from apura.audit.protocol.declarations import declare_unblinded, record_pick
from apura.warehouse.database import query
from apura.warehouse.scope import Scope

FLAGGED_PLACES = """
    from results.place_tests
    join marts.fct_place_links using (election_year, municipality_id_ibge, zone, place_number)
    where analysis = 'across_places' and is_flagged order by p_value"""


def link_to(place):
    return f"{place['municipality_id_ibge']}/{place['zone']}/{place['place_number']}"


@pytest.fixture(scope="module")
def place(own_demo):
    return query(own_demo, FLAGGED_PLACES).iloc[0]


def test_a_place_has_one_named_figure_in_its_row_its_card_and_the_file(
    visit, pages, place, download
):
    with visit(pages["en"], link_to(place)) as tab:
        card = tab.inner_text(".card")
        row = tab.locator('[data-name="places"] tbody tr', has_text=place["place_name"]).first
        count = row.locator(".unusual_quantity").inner_text()
        figure = row.locator(".number").first.inner_text().split("\n")[0]
        name, rows = download(tab, "places")
    votes = round(place["largest_deviation_votes"])
    [saved] = [
        row
        for row in rows
        if int(row["Number"]) == place["place_number"] and int(row["Zone"]) == place["zone"]
    ]
    assert figure == f"{votes:+,}".replace("-", "−")
    assert int(saved["Observed minus expected, in votes [estimated]"]) == votes
    assert f"The vote for {count} was {abs(votes):,} " in card
    assert saved["Most unusual count [estimated]"] == count
    assert str(place["municipality_id_ibge"]) in name and name.endswith("-places.csv")
    assert {row["IBGE code"] for row in rows} == {str(place["municipality_id_ibge"])}
    assert f"{saved['Municipality']} (RJ) 2026" in saved["Report"]


def test_a_place_is_found_by_address_or_section_and_marked_on_the_map(visit, pages, own_demo):
    box = query(
        own_demo,
        """from marts.fct_section_rounds join marts.dim_places
            using (election_year, round, state, municipality_id_ibge, zone, place_number)
        where election_year = 2026 and round = 1 and state = 'RJ' and latitude is not null
        qualify count(*) over (partition by municipality_id_ibge) > 30
        order by municipality_id_ibge, section desc""",
    ).iloc[0]
    with visit(pages["en"], box["municipality_id_ibge"]) as tab:
        found = tab.locator('[data-name="places"] tbody a')
        tab.fill("#place-search", box["address"].lower())
        assert box["place_name"] in found.all_inner_texts()
        for typed in ("zona {zone} seção {section}", "{zone}/{section}"):
            tab.fill("#place-search", typed.format(**box))
            assert found.all_inner_texts() == [box["place_name"]]
        tab.press("#place-search", "Enter")
        tab.wait_for_selector(f".card :text('Zone {box['zone']}, place {box['place_number']}.')")
        assert tab.url.endswith(f"/{box['zone']}/{box['place_number']}")
        assert str(box["section"]) in tab.locator(".card td.section").all_inner_texts()
        x = float(tab.get_attribute(".ring.selected", "cx"))
        assert x / tab.evaluate("page.data.map.scale[0]") == pytest.approx(
            box["longitude"], abs=1e-3
        )


def test_a_place_flagged_only_against_its_past_is_flagged_everywhere(
    visit, altered_demo, report_of, place
):
    here = " and ".join(
        f"{key} = {place[key]}" for key in ("municipality_id_ibge", "zone", "place_number")
    )
    workspace = altered_demo(
        f"""update history.place_tests set is_flagged = analysis = 'history' and {here};
        update marts.fct_place_links set link_class = 'C', link_rule = 'size_differs',
            previous_place_name = 'ESCOLA ERRADA' where {here}"""
    )
    with visit(report_of(workspace)) as tab:
        assert re.search(r"\b1 of [\d,]+ places is flagged", tab.inner_text("#places + p"))
        tab.click('[data-name="flagged_places"] .place_name a')
        card = tab.inner_text(".card")
        assert tab.inner_text(".card h4 .verdict") == "Flagged"
        assert tab.inner_text('[data-name="places"] td.verdict') == "Flagged"
        assert tab.inner_text(".card s") == "ESCOLA ERRADA"
    assert "against its own past" in card
    assert "No link (C) to the 2022 election" in card and "Considered and rejected" in card


def test_a_flag_is_set_beside_its_matches_deviations_in_the_same_count(
    visit, pages, own_demo, tested
):
    matched = query(own_demo, "from results.match_recurrence where pool = 'within_state'")
    row = tested[tested["municipality_id_ibge"].isin(matched["municipality_id_ibge"])].iloc[0]
    with visit(pages["en"], row["municipality_id_ibge"]) as tab:
        table = tab.locator('[data-name="same_count"]')
        table.wait_for()
        counts = table.locator("td.quantity").all_inner_texts()
        own = table.locator("tbody tr").first.locator("td").last.inner_text()
        assert "A match has the same pattern if" in tab.inner_text("#municipality")
    assert len(counts) > 1 and len(set(counts)) == 1
    assert int(own.replace(",", "").replace("−", "-")) == round(row["deviation_votes"])


def test_a_gain_ratio_comes_with_how_common_it_is_and_the_last_vote(visit, pages, own_demo):
    changes = query(
        own_demo, "from marts.fct_municipality_changes where state = 'RJ' and election_year >= 2022"
    )
    now = changes[changes["election_year"] == 2026]
    row = now.iloc[7]
    ratios = now[["finalist_a_gain_ratio_pct", "finalist_b_gain_ratio_pct"]].round(1)
    larger = ratios[ratios.iloc[7].idxmax()]
    own = changes[changes["municipality_id_ibge"] == row["municipality_id_ibge"]]
    with visit(pages["en"], row["municipality_id_ibge"]) as tab:
        votes = tab.locator('[data-name="votes"] tbody td:last-child')
        votes.first.wait_for()
        shown = {int(text.replace(",", "")) for text in votes.all_inner_texts()}
        text = tab.inner_text("#municipality")
    assert shown == {*own["finalist_a_votes_round2"], *own["finalist_b_votes_round2"]}
    assert f"as high in {(larger >= larger.iloc[7]).sum() - 1} of the other 91" in text


def test_a_municipality_prints_alone_with_its_key_and_sources(visit, pages, place):
    with visit(pages["en"], place["municipality_id_ibge"], width=690) as tab:
        tab.wait_for_selector("#municipality .chart svg")
        tab.emulate_media(media="print")
        printed = tab.inner_text("body")
        assert tab.evaluate("document.documentElement.scrollWidth") <= 690
    assert "Expected against observed" in printed and "follows from those counts" in printed
    for absent in ("Municipality by municipality", "Download CSV", "Licence", "All municipalities"):
        assert absent not in printed


def test_the_auditors_reason_for_a_pick_is_quoted_as_text(visit, demo, copy_of, report_of, place):
    workspace, scope, code = copy_of(demo), Scope(2026, "RJ"), str(place["municipality_id_ibge"])
    reason = "<b>Um leitor</b> escreveu"
    record_pick(workspace, scope, code, reason, int(place["zone"]), int(place["place_number"]))
    declare_unblinded(workspace, scope, [code], "no jornal")
    with visit(report_of(workspace, "pt"), code) as tab:
        opening = tab.inner_text("#municipality .opening")
        assert tab.inner_text("#statements q") == reason
    assert f"zona {place['zone']}, local {place['place_number']} foi escolhido" in opening
    assert reason in opening and "exploratório" in opening and "não é cego" in opening
