import re
import sys

import pytest

from apura.audit.analysis import Analysis, Input, Output
from apura.audit.registry import ANALYSES
from apura.races import Office
from apura.report.audit_report.contents import report_wording
from apura.warehouse.database import query
from apura.warehouse.scope import Scope

PHONE, DESKTOP = 360, 1280
CAMPOS_DOS_GOYTACAZES_TSE = 58190
MARKUP = '=1+1 <img src="https://example.invalid/x"></script><b id="intruder">"São"; {a}'
CHARTS_DRAWN = """() => [...document.querySelectorAll('.chart')]
    .every((chart) => !chart.clientWidth || chart.querySelector('svg'))"""
FOLDS_FILLED = """() => [...document.querySelectorAll('details')]
    .every((fold) => (fold.open = true) && fold.children.length > 1)"""
# Only commands and the names of source files are not worded for the reader.
READER_TEXT = """() => {
    const main = document.querySelector('main').cloneNode(true);
    main.querySelectorAll('code, .file_name, noscript, [hidden]').forEach((one) => one.remove());
    main.querySelectorAll('*').forEach((part) => { part.prepend(' '); part.append(' '); });
    return main.textContent.replace(/“apura [^”]*”|\\S+\\.(zip|csv|json)\\b|--[a-z-]+/g, '');
}"""


def words_of(text):
    return set(re.findall(r"[^\W\d_]{3,}", re.sub(r"\{\w+\}", "", text.lower())))


def only_english():
    english, portuguese = (
        words_of(" ".join(report_wording(language).catalogue.values())) for language in ("en", "pt")
    )
    return english - portuguese | {"true", "false"}


def check_view(tab, width, language="en"):
    tab.wait_for_function(FOLDS_FILLED)
    tab.wait_for_function(CHARTS_DRAWN)
    assert tab.evaluate("document.documentElement.scrollWidth") <= width
    assert tab.locator(".demo-banner").is_visible()
    assert tab.locator("#sources td.sha256").first.is_visible()
    text = tab.evaluate(READER_TEXT)
    leaks = r"undefined|NaN|\[object|[{}]|\b[a-z]+_[a-z0-9_]+"
    assert re.findall(leaks, text) == []
    if language == "pt":
        assert words_of(text) & only_english() == set()
    names = tab.evaluate("[...document.querySelectorAll('.table')].map((one) => one.dataset.name)")
    assert {f"file.{name}" for name in names} <= report_wording(language).catalogue.keys()


@pytest.mark.parametrize(("language", "width"), [("en", DESKTOP), ("pt", PHONE)])
def test_the_overview_and_a_municipality_read_cleanly_offline(
    visit, pages, tested, language, width
):
    with visit(pages[language], width=width) as tab:
        check_view(tab, width, language)
        assert tab.locator(".chart svg:visible").count() == 3
        assert tab.locator(".map .ring").count() == tested["is_flagged"].sum()
        tab.locator(".flags a").first.click()
        tab.wait_for_selector("#municipality .lead .flagged")
        check_view(tab, width, language)


def test_flags_are_grouped_by_event_and_followed_by_the_next_most_unusual(visit, pages, tested):
    flagged = tested[tested["is_flagged"]]
    expected = {
        "without_event": flagged[flagged["known_event"].isna()],
        "with_event": flagged[flagged["known_event"].notna()],
        "next": tested[~tested["is_flagged"]],
    }
    with visit(pages["en"]) as tab:
        for group, rows in expected.items():
            items = tab.locator(f'[data-group="{group}"] li').all_inner_texts()
            assert len(items) == min(len(rows), 5) > 0
            for text, row in zip(items, rows.itertuples(), strict=False):
                assert text.lower().startswith(row.municipality_name.lower())
                assert ("Not flagged" in text) == (group == "next")
                assert f" {abs(round(row.deviation_votes)):,} {row.direction} " in text
                assert "90% range" in text and "in 2022" in text
                assert ("Known event" in text) == isinstance(row.known_event, str)


def test_the_flags_are_set_against_the_margin(visit, pages, own_demo):
    impact = query(own_demo, "from results.audit_impact").iloc[0]
    with visit(pages["en"]) as tab:
        text = tab.inner_text("#stakes")
    for column in ("flagged_towards_a_votes", "flagged_towards_b_votes", "flagged_net_votes"):
        assert f" {abs(round(impact[column])):,} " in text
    assert "cannot see such a shift" in text


def test_search_ignores_accents_and_case_and_gives_a_link_that_reopens(visit, pages, tested):
    row = tested[tested["municipality_name"].str.contains("Ficção")].iloc[-1]
    with visit(pages["en"]) as tab:
        tab.fill("#search", "no such place")
        assert "No municipality in this state" in tab.inner_text(".suggestions")
        tab.fill("#search", "a")
        tab.click(".suggestions button")
        assert tab.locator(".suggestions a").count() > 8
        tab.fill("#search", row["municipality_name"].replace("ção", "cao").upper())
        tab.press("#search", "Enter")
        assert tab.inner_text("#municipality h1") == f"{row['municipality_name']} (RJ)"
        link = tab.url.split("#")[1]
    assert link.startswith(f"{row['municipality_id_ibge']}-")
    with visit(pages["en"], link) as tab:
        answer = tab.inner_text("#municipality .opening")
    assert "Not flagged" in answer
    assert f"(about {row['detectable_shift_votes']:,} votes)" in answer


def test_back_returns_to_where_the_reader_was(visit, pages):
    def position():
        return tab.evaluate("scrollY")

    with visit(pages["en"], "municipalities") as tab:
        tab.wait_for_function(CHARTS_DRAWN)
        link = tab.locator('[data-name="municipalities"] tbody a').last
        link.scroll_into_view_if_needed()
        tab.evaluate("scrollBy(0, 150)")
        before = position()
        link.click()
        tab.wait_for_selector("#municipality h1")
        tab.click("#municipality .tools a")
        tab.wait_for_function("scrollY > 0")
        assert tab.is_visible("#municipality h1") and "arithmetic" in tab.inner_text("#key")
        tab.go_back()
        tab.wait_for_function("scrollY === 0")
        tab.go_back()
        tab.wait_for_selector("#overview")
        assert position() == before

        tab.click('nav a[href="#sources"]')
        link.click()
        tab.wait_for_selector("#municipality h1")
        tab.go_back()
        tab.wait_for_selector("#overview")
        assert tab.is_hidden("#municipality")


def test_a_link_to_an_unknown_municipality_says_so(visit, pages):
    with visit(pages["en"], "1234567-nowhere") as tab:
        assert "not in this report" in tab.wait_for_selector("#unknown-link").inner_text()


def test_the_first_click_sorts_the_most_unusual_first(visit, pages, tested, download):
    with visit(pages["pt"]) as tab:
        table = tab.locator('[data-name="municipalities"]')

        def after_clicking(heading, column):
            table.get_by_role("button", name=heading).click()
            name, rows = download(tab, "municipalities", ";")
            assert name == "inventado-apura-2026-presidente-RJ-municipios.csv"
            return [float(row[column].replace(",", ".")) for row in rows]

        electorates = after_clicking("Eleitorado", "Eleitorado [observado]")
        p_values = after_clicking("Valor-p", "Valor-p [estimado]")
        heading = "Observado menos esperado, por 100 eleitores"
        deviations = after_clicking(heading, f"{heading} [estimado]")
        assert "já sinalizado" in table.locator("tbody tr").first.inner_text()
    assert electorates == sorted(tested["electorate"], reverse=True)
    assert p_values == pytest.approx(list(tested["p_value"]), rel=0.01)
    assert deviations == sorted(deviations, key=abs, reverse=True)
    assert min(deviations) < 0 < max(deviations)


def test_every_listed_residual_shows_a_difference_even_on_a_phone(visit, pages, download):
    with visit(pages["en"], "quality", PHONE) as tab:
        count = tab.locator('[data-name="checks"] tbody td').nth(1).bounding_box()
        tab.get_by_text("Rows that do not add up").click()
        _, rows = download(tab, "residuals")
        assert f"{len(rows):,} rows do not add up" in tab.inner_text('[data-part="quality"]')
    assert count["x"] + count["width"] <= PHONE
    assert rows and all(int(row["Difference [derived]"]) for row in rows)


def test_a_flow_that_is_not_identified_is_only_a_range(visit, pages, own_demo, download):
    cells = query(own_demo, "from results.vote_transitions where from_votes > 0")
    with visit(pages["en"]) as tab:
        texts = tab.locator(".matrix .unidentified").all_inner_texts()
        tab.get_by_text("Votes, bounds and sensitivity").click()
        _, rows = download(tab, "transitions")
    assert len(texts) == (~cells["is_identified"]).sum() > 0
    assert all(re.fullmatch(r"(\d+–\d+|< 1)%†", text) for text in texts)
    for row in rows:
        assert bool(row["Electors [estimated]"]) == (
            row["The data identify it [estimated]"] == "yes"
        )


def test_names_from_data_stay_text(visit, altered_demo, report_of, download):
    workspace = altered_demo(
        f"""update marts.fct_municipality_changes set municipality_name = '{MARKUP}';
        update marts.dim_elections set finalist_a_name = '{MARKUP}';
        update marts.dim_places set place_name = '{MARKUP}';
        update marts.dim_states set state_name = '{MARKUP}'"""
    )
    with visit(report_of(workspace)) as tab:
        _, rows = download(tab, "municipalities")
        tab.locator(".flags a").first.click()
        assert tab.inner_text("#municipality h1") == f"{MARKUP} (RJ)"
        tab.wait_for_function(CHARTS_DRAWN)
        tab.locator("#municipality .chart .mark-symbol path").last.hover(force=True)
        assert tab.locator("#intruder, img").count() == 0
    assert {row["Municipality"] for row in rows} == {f"'{MARKUP}"}


def test_a_first_election_with_no_boundaries_says_what_it_lacks(visit, altered_demo, report_of):
    workspace = altered_demo("delete from marts.dim_municipality_boundaries")
    ANALYSES["municipalities"].run(workspace, Scope(2010, "RJ"))
    with visit(report_of(workspace, year=2010)) as tab:
        check_view(tab, DESKTOP)
        assert tab.inner_text("h1") == "No municipality could be tested"
        assert "no municipal boundaries are loaded" in tab.inner_text(".opening")
        tab.locator("td.municipality_name a").first.click()
        assert "too few earlier elections" in tab.inner_text("#municipality .lead")
        check_view(tab, DESKTOP)


def test_a_municipality_is_not_called_ordinary_by_a_weak_test_or_in_a_flagged_or_wide_state(
    visit, altered_demo, report_of, tested
):
    workspace = altered_demo(
        """update history.state_tests set is_flagged = true;
        update history.audit_spreads set is_wide = true, width_ratio = 1.8
        where area = 'RJ' and split = 'abstentions';
        update history.municipality_tests
        set detectable_shift_per_100_electors = 20, detectable_shift_votes = electorate / 5"""
    )
    with visit(report_of(workspace)) as tab:
        assert "whole states flagged RJ" in tab.inner_text("#overview .lead")
        assert "abstention, 1.8 times as widely as in 2022" in tab.inner_text("h1 + .warning")
        tab.evaluate(f"location.hash = '{tested['municipality_id_ibge'].iloc[-1]}'")
        lead = tab.inner_text("#municipality .lead")
    assert "says little" in lead and "flagged as a whole" in lead and "unusually widely" in lead


def test_each_governors_race_has_its_own_finalists(visit, demo, copy_of, report_of):
    workspace = copy_of(demo)
    ANALYSES["municipalities"].run(workspace, Scope(2026, None, Office.GOVERNOR))
    path = report_of(workspace, "pt", "all", office=Office.GOVERNOR)
    finalists = query(
        workspace,
        """from governor_marts.fct_municipality_changes join governor_marts.dim_elections
        using (race_id, election_year)
        select state, min(municipality_id_ibge) as code, min(finalist_a_name) as name
        where election_year = 2026 group by state""",
    )
    assert path.name == "audit-2026-governor-all-pt.html" and len(finalists) == 2
    with visit(path) as tab:
        check_view(tab, DESKTOP, "pt")
        assert "para governador" in tab.title()
        for race in finalists.itertuples():
            tab.evaluate(f"location.hash = '{race.code}'")
            tab.wait_for_selector(f"#municipality h1:has-text('({race.state})')")
            first = tab.inner_text('[data-name="counts"] tbody td')
            assert first.lower() == race.name.lower()
        check_view(tab, DESKTOP, "pt")


def test_real_counts_read_without_any_audit(visit, brazil, copy_of, report_of, download):
    with visit(report_of(copy_of(brazil), state="all", year=2022), width=PHONE) as tab:
        assert tab.locator(".demo-banner").count() == 0
        tab.get_by_text("Rows that do not add up").click()
        assert len(download(tab, "residuals")[1]) == 14

        misplaced = tab.evaluate(
            """() => municipalities.filter((row, index) => index % 20 === 0
                || /^(bom jesus|ita$|santa )/.test(row.search_key)
            ).filter((row) => [row.state, states.get(row.state).state_name].some(
                (state) => findMunicipalities(`${row.municipality_name} ${state}`)[0] !== row
            )).map(titleOf)"""
        )
        assert misplaced == []

        shape = tab.locator(".areas path").nth(
            tab.evaluate(f"page.data.map.ids.indexOf({CAMPOS_DOS_GOYTACAZES_TSE})")
        )
        shape.dispatch_event("click")
        assert tab.input_value('[data-part="municipalities"] select') == "RJ"
        assert "of 92" in tab.inner_text('[data-name="municipalities"] .tools')
        assert shape.bounding_box()["width"] > 40

        tab.fill("#search", "bom jesus piaui")
        tab.press("#search", "Enter")
        assert tab.inner_text("#municipality h1") == "Bom Jesus (PI)"
        assert "apura audit municipalities --year 2022" in tab.inner_text("#municipality .opening")


def count_by_state(workspace, scope, settings):
    sql = "from marts.fct_municipality_changes select state, count(*) as rows_seen group by all"
    return {"state_counts": query(workspace, sql)}


def test_a_new_analysis_needs_no_code_in_the_report(visit, demo, copy_of, report_of, monkeypatch):
    monkeypatch.setitem(sys.modules, "counting", sys.modules[__name__])
    analysis = Analysis(
        "counting",
        "Count the rows.",
        compute="counting:count_by_state",
        inputs=(Input("fct_municipality_changes", has_earlier_years=False),),
        outputs=(Output("state_counts"),),
        section="municipalities",
    )
    monkeypatch.setitem(ANALYSES, analysis.name, analysis)
    workspace = copy_of(demo)
    analysis.run(workspace, Scope(2026, "RJ"))
    with visit(report_of(workspace)) as tab:
        assert re.search(r"AC\s+\d+", tab.inner_text('[data-table="state_counts"]'))
