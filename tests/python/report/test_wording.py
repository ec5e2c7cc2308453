import re
from pathlib import Path
from string import Formatter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from apura.errors import ApuraError
from apura.report.audit_report.contents import report_wording
from apura.report.page import FOLDER
from apura.report.wording import CATALOGUES, load_wording

MODELS = Path(__file__).parents[3] / "models"
PAGES = sorted({path.name.split(".")[0] for path in CATALOGUES.glob("*.yml")})
ENGLISH, PORTUGUESE = (report_wording(language) for language in ("en", "pt"))


def placeholders(wording):
    return {
        key: {name for _, name, _, _ in Formatter().parse(text) if name}
        for key, text in wording.catalogue.items()
    }


@pytest.mark.parametrize("page", PAGES)
def test_both_languages_have_the_same_sentences_and_values(page):
    assert placeholders(load_wording(page, "pt")) == placeholders(load_wording(page, "en"))


def test_every_key_that_the_report_names_is_in_its_catalogue():
    sources = [
        *(FOLDER / "assets" / "report").rglob("*.js"),
        *(FOLDER / "audit_report").rglob("*.py"),
        *(FOLDER / "templates" / "report").glob("*.html"),
    ]
    text = "".join(path.read_text(encoding="utf-8") for path in sources)
    keys = set(re.findall(r'\bt\(\s*"([\w.]+\w)"', text))
    assert len(keys) > 50
    assert not {key for key in keys if not {key, f"{key}.other"} & ENGLISH.catalogue.keys()}


@pytest.mark.parametrize(
    ("arguments", "english", "portuguese"),
    [
        ((1234567,), "1,234,567", "1.234.567"),
        ((-1234.56, 1), "−1,234.6", "−1.234,6"),
        ((2.5, 2, True), "+2.50", "+2,50"),
        ((-0.004, 2, True), "0.00", "0,00"),
        ((None,), "–", "–"),
        ((float("nan"),), "–", "–"),
    ],
)
def test_numbers_follow_the_language(arguments, english, portuguese):
    assert (ENGLISH.number(*arguments), PORTUGUESE.number(*arguments)) == (english, portuguese)


@given(st.integers(-(10**12), 10**12))
@settings(derandomize=True)
def test_a_formatted_count_keeps_its_value(count):
    assert int(PORTUGUESE.number(count).replace(".", "").replace("−", "-")) == count


def test_a_count_chooses_the_singular_or_the_plural():
    assert PORTUGUESE("quality.faults", count=1) == "Há 1 linha cujas contas não fecham."
    assert PORTUGUESE("quality.faults", count=1200) == "Há 1.200 linhas cujas contas não fecham."


def test_an_unknown_language_is_refused():
    with pytest.raises(ApuraError, match="en or pt"):
        load_wording("report", "es")


def test_every_check_of_the_warehouse_has_its_wording():
    sql = "".join(path.read_text(encoding="utf-8") for path in MODELS.rglob("*.sql"))
    checks = set(re.findall(r"'(\w+)' as check_name", sql))
    assert len(checks) > 10
    assert {f"check.{name}" for name in checks} <= PORTUGUESE.catalogue.keys()
