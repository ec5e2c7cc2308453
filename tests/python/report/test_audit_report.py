import html
import json
import re
from pathlib import Path

import pytest

from apura.audit.municipalities import run_municipalities
from apura.warehouse.database import query
from apura.warehouse.results import publish
from apura.warehouse.scope import resolve_scope


def prose(path):
    """What a reader gets without scripts."""
    body = path.read_text(encoding="utf-8").split("<body>")[1].split("<script")[0]
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", body)).split())


def statuses(data):
    return {analysis: source["status"] for analysis, source in data["sources"].items()}


def test_the_command_prints_the_path_of_a_page_that_opens_with_the_answer(
    apura, own_demo, tmp_path
):
    output = tmp_path / "relatório final" / "página.html"
    finished = apura(own_demo, "report", "--lang", "pt", "--output", output)
    tests = query(own_demo, "from results.municipality_tests")
    assert Path(finished.stdout.strip()) == output
    text = prose(output)
    assert f"{tests['is_flagged'].sum()} de {len(tests)} municípios fogem do esperado" in text
    for sentence in ("não é evidência de fraude", "tampouco certifica", "Dados inventados"):
        assert sentence in text
    last = (own_demo.protocols / "log.jsonl").read_text(encoding="utf-8").splitlines()
    assert "report" in {json.loads(line)["analysis"] for line in last}


def test_the_report_never_overwrites_a_file_of_another_kind(apura, own_demo):
    before = own_demo.database.read_bytes()
    finished = apura(own_demo, "report", "--output", own_demo.database, check=False)
    assert finished.returncode == 1
    assert "ends in .html" in finished.stderr
    assert own_demo.database.read_bytes() == before


def test_the_same_warehouse_gives_the_same_page(own_demo, report_of, embedded):
    first = embedded(report_of(own_demo))
    assert statuses(first)["municipalities"] == "current"
    assert embedded(report_of(own_demo)) == first


def test_an_election_that_was_not_audited_names_the_command_and_no_later_outcome(
    own_demo, report_of, embedded
):
    path = report_of(own_demo, year=2018)
    assert "cannot say whether any change is unusual" in prose(path)
    assert "apura audit municipalities --year 2018 --state RJ" in prose(path)
    assert set(statuses(embedded(path)).values()) == {"missing"}


def test_results_whose_inputs_changed_are_left_out(altered_demo, report_of, embedded):
    workspace = altered_demo(
        """update marts.fct_municipality_changes
        set finalist_a_votes_round2 = finalist_a_votes_round2 + 1 where election_year = 2022"""
    )
    publish(workspace, workspace.database)
    path = report_of(workspace)
    assert statuses(embedded(path))["municipalities"] == "changed_input"
    assert "tests" not in embedded(path)["tables"]
    assert "are left out because" in prose(path) and "stand out" not in prose(path)


def test_a_file_that_was_set_aside_is_named_at_the_top(altered_demo, report_of):
    workspace = altered_demo(
        """insert into marts.fct_data_quality by name select
            'source' as category, 'file_set_aside' as check_name, 'listed' as status,
            'unreadable' as detail_code, 'perfil_eleitorado_2022.zip' as detail_value"""
    )
    opening = prose(report_of(workspace, "pt")).split("fogem do esperado")[0]
    assert "sem um arquivo. Não foi possível ler perfil_eleitorado_2022.zip." in opening


def test_partial_coverage_is_in_the_headline_and_one_state_is_never_brazil(altered_demo, report_of):
    workspace = altered_demo(
        """delete from marts.fct_state_changes where state != 'RJ';
        delete from marts.fct_municipality_changes where state != 'RJ';
        update marts.fct_election_coverage set municipalities_loaded = 60 where state = 'RJ'"""
    )
    assert "stand out; only 60 of RJ’s 92 are loaded" in prose(report_of(workspace))
    everywhere = prose(report_of(workspace, state="all"))
    assert "Only Rio de Janeiro is loaded" in everywhere and "Brazil" not in everywhere


def test_a_run_of_the_first_release_keeps_the_meaning_of_its_p_values(
    altered_demo, pages, report_of
):
    earlier = prose(
        report_of(altered_demo("update history.audit_summaries set null_source = null"))
    )
    present = prose(pages["en"])
    assert "among all municipalities of earlier elections" in earlier
    assert "how often an ordinary municipality" in present
    assert "an ordinary municipality" not in earlier and "earlier version" not in present


def test_families_are_never_mixed(demo, copy_of, report_of, embedded):
    workspace = copy_of(demo)
    assert statuses(embedded(report_of(workspace, state="all")))["municipalities"] == "missing"
    own = embedded(report_of(workspace))["tables"]["tests"]
    national = run_municipalities(workspace, resolve_scope(workspace, None, "all"))
    assert embedded(report_of(workspace))["tables"]["tests"] == own

    path = report_of(workspace, state="SP")
    tests = national["municipality_tests"].query("state == 'SP'")
    assert "come from the analysis of all Brazil" in prose(path)
    assert sorted(embedded(path)["tables"]["tests"]["q_value"]) == pytest.approx(
        sorted(tests["q_value"]), rel=0.01
    )


def test_every_scenario_has_its_size_and_a_weak_test_says_so(altered_demo, report_of):
    workspace = altered_demo(
        """update history.municipality_tests
        set detectable_shift_per_100_electors = if(municipality_id_tse % 3 = 0, 1, null);
        update history.audit_power set power = case scenario
            when 'vote_shift' then size_per_100_electors / 5
            when 'turnout_inflation' then size_per_100_electors / 3
            when 'turnout_suppression' then size_per_100_electors / 10
            else 0.79
        end"""
    )
    text = prose(report_of(workspace))
    for size in (
        "4 moved from one finalist",
        "2.5 added to a finalist",
        "8 of a finalist’s voters",
    ):
        assert size in text
    assert "says very little about them: votes turned null." in text
    assert re.search(r"In 6\d municipalities, no possible shift", text)
    assert "lack of a flag says little" in text


def test_a_race_with_no_municipal_test_leads_with_its_places(altered_demo, report_of):
    workspace = altered_demo(
        """update history.municipality_tests
        set p_value = null, is_flagged = false, untested_reason = 'too_few_municipalities';
        update history.audit_summaries set tested = 0, null_source = null"""
    )
    text = prose(report_of(workspace))
    assert re.search(r"\d+ of \d+ polling places stands? out No municipality could be tested", text)
    assert "earlier version" not in text
