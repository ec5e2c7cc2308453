import csv
import json
import re
from contextlib import contextmanager

import duckdb
import pytest

from apura.races import Office
from apura.report.audit_report import write_report
from apura.warehouse.database import query
from apura.warehouse.scope import resolve_scope


@pytest.fixture(scope="session")
def report_of():
    def write(workspace, language="en", state="RJ", year=None, office=Office.PRESIDENT, **options):
        scope = resolve_scope(workspace, year, state, office)
        return write_report(workspace, scope, language, **options)

    return write


@pytest.fixture(scope="session")
def embedded():
    """The data that a written page carries for its scripts."""

    def read(path):
        found = re.search(r'id="page">(.*?)</script>', path.read_text(encoding="utf-8"))
        return json.loads(found[1])["data"]

    return read


@pytest.fixture(scope="session")
def own_demo(demo, copy_of):
    """For tests that write reports and change nothing else."""
    return copy_of(demo)


@pytest.fixture
def altered_demo(demo, copy_of):
    """A copy of the demo after some SQL, which stands in for a slow fetch and build."""

    def alter(sql, parameters=None):
        workspace = copy_of(demo)
        with duckdb.connect(workspace.database) as connection:
            connection.execute(sql, parameters)
        return workspace

    return alter


@pytest.fixture(scope="session")
def pages(own_demo, report_of, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    return {language: report_of(own_demo, language, output=folder) for language in ("en", "pt")}


@pytest.fixture(scope="session")
def tested(own_demo):
    """The demo's municipalities with their tests, the most unusual first."""
    return query(
        own_demo,
        """from results.municipality_tests
        join marts.dim_municipalities using (state, municipality_id_tse, municipality_id_ibge)
        order by p_value, municipality_id_tse""",
    )


@pytest.fixture
def visit(browser):
    """Opens a page, and fails the test if it logs anything or asks for anything but itself."""

    @contextmanager
    def opened(path, fragment="", width=1280):
        with browser.new_context(viewport={"width": width, "height": 800}, offline=True) as context:
            tab, faults = context.new_page(), []
            tab.on("console", lambda message: faults.append(message.text))
            tab.on("pageerror", lambda error: faults.append(error.stack))
            tab.on("request", lambda request: request.url[:5] != "file:" and faults.append(request))
            tab.goto(f"{path.as_uri()}#{fragment}")
            yield tab
            assert faults == []

    return opened


@pytest.fixture(scope="session")
def download():
    """The name and the rows of the file that a table's button saves."""

    def save(tab, name, delimiter=","):
        with tab.expect_download() as started:
            tab.locator(f'[data-name="{name}"] .download:visible').first.click()
        with started.value.path().open(encoding="utf-8-sig", newline="") as file:
            return started.value.suggested_filename, list(csv.DictReader(file, delimiter=delimiter))

    return save
