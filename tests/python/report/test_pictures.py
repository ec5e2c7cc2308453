from xml.etree import ElementTree

import pytest

from apura.errors import ApuraError
from apura.report.audit_report.sections import FIGURES
from apura.report.destination import refuse_foreign

PNG = b"\x89PNG"


def texts(path):
    return [text for text in ElementTree.parse(path).getroot().itertext() if "· apura" not in text]


@pytest.fixture(scope="module")
def drawn(own_demo, report_of, tested, tmp_path_factory):
    folder = tmp_path_factory.mktemp("figures")
    names = list(tested["municipality_name"].str.upper()[:1])
    report_of(own_demo, "pt", output=folder, figures=folder, municipalities=names)
    return folder


def test_the_command_line_saves_every_figure_with_its_title_and_source(drawn):
    pictures = list(drawn.glob("*.svg"))
    assert len(pictures) == len(FIGURES)
    for path in pictures:
        text = " ".join(texts(path))
        assert "2026: o 2º turno presidencial" in text and "DADOS INVENTADOS" in text
        assert path.with_suffix(".png").read_bytes().startswith(PNG)


def test_the_page_saves_the_same_figures(visit, drawn, tested):
    def save(button):
        with tab.expect_download() as started:
            button.click()
        return started.value.suggested_filename, started.value.path()

    with visit(next(drawn.glob("*.html"))) as tab:
        tab.wait_for_selector('[data-part="named"] [data-name="side_by_side"]')
        for view, count in (("#overview", 5), ("#municipality", 4)):
            tab.wait_for_selector(view)
            buttons = tab.locator(f"{view} .save-svg").all()
            assert len(buttons) == count
            for button in buttons:
                name, path = save(button)
                assert sorted(texts(path)) == sorted(texts(drawn / name))
            _, path = save(tab.locator(f"{view} .save-png").first)
            assert path.read_bytes().startswith(PNG)
            tab.evaluate(f"location.hash = '{tested['municipality_id_ibge'].iloc[0]}'")


def test_only_files_that_apura_wrote_are_replaced_without_asking(
    own_demo, report_of, drawn, tmp_path
):
    for path in drawn.iterdir():
        assert refuse_foreign(path, overwrite=False) == path
    page = tmp_path / "index.html"
    picture = tmp_path / next(drawn.glob("*RJ-poder-do-teste.png")).name
    for path, options in ((page, {"output": page}), (picture, {"figures": tmp_path})):
        path.write_text("mine")
        with pytest.raises(ApuraError, match=f"{path.name} exists, and apura did not write it"):
            report_of(own_demo, "pt", **options)
        assert path.read_text() == "mine"
    report_of(own_demo, output=page, overwrite=True)
    assert "<html" in page.read_text(encoding="utf-8")


def test_an_unknown_municipality_is_named_in_the_error(own_demo, report_of):
    with pytest.raises(ApuraError, match=r"in RJ .* 'Atlântida'"):
        report_of(own_demo, municipalities=["Atlântida"])
