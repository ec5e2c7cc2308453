"""How long the national report takes to write and to open, beside Altair's own offline map.

python -m benchmarks.report SOURCE_FOLDER [--year 2018 --places]
python -m benchmarks.report WORKSPACE --year 2018
"""

import argparse
import json
import shutil
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

import altair as alt
from playwright.sync_api import Browser, sync_playwright

from apura.warehouse.database import query
from apura.warehouse.workspace import Workspace
from benchmarks.harness import APURA, measure

REPEATS = 3
PAINTED = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def write_peer(workspace: Workspace, path: Path) -> Path:
    """Only a choropleth of the same boundaries: no tables, search or details."""
    shapes = query(workspace, "from marts.dim_municipality_boundaries")
    features = [
        {"type": "Feature", "geometry": json.loads(geometry), "properties": {"code": code}}
        for code, geometry in zip(
            shapes["municipality_id_ibge"].tolist(), shapes["geometry_geojson"], strict=True
        )
    ]
    chart = alt.Chart({"values": features}, width=540, height=540).mark_geoshape()
    chart = chart.encode(color="properties.code:Q").project("identity", reflectY=True)
    chart.save(path, inline=True)
    return path


def seconds_to_show(browser: Browser, address: str, selector: str) -> float:
    times = []
    for _ in range(REPEATS):
        with browser.new_page(offline=True) as tab:
            started = perf_counter()
            tab.goto(address)
            tab.wait_for_selector(selector)
            tab.evaluate(PAINTED)
            times.append(perf_counter() - started)
    return median(times)


def compare(workspace: Workspace, scope: list[str], scratch: Path) -> None:
    command = [*APURA, "report", *scope, "--output", scratch]
    written = measure(command, {"APURA_HOME": str(workspace.home)})
    report, peer = Path(written.output.strip()), write_peer(workspace, scratch / "peer.html")
    largest = query(
        workspace,
        "select arg_max(municipality_id_ibge, electorate) from marts.fct_municipality_rounds",
    ).iloc[0, 0]
    print(
        f"Written in {written.seconds:.1f} s ({written.cpu_seconds:.1f} s of processor time) "
        f"and {written.peak_mb:.0f} MB.\n\n| Page | MB | Seconds to open |\n|---|--:|--:|"
    )
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, path, fragment, selector in (
            ("Report: answer, search and map", report, "", ".map"),
            ("Report: link to the largest municipality", report, f"#{largest}", "#municipality h1"),
            ("Altair: a map alone", peer, "", "canvas, svg.marks"),
        ):
            seconds = seconds_to_show(browser, path.as_uri() + fragment, selector)
            print(f"| {name} | {path.stat().st_size / 1e6:.1f} | {seconds:.2f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="official files, or an audited workspace")
    parser.add_argument("--year")
    parser.add_argument("--places", action="store_true")
    arguments = parser.parse_args()
    scope = ["--state", "all", *(["--year", arguments.year] if arguments.year else [])]
    with tempfile.TemporaryDirectory() as scratch:
        workspace = Workspace(arguments.folder)
        if not workspace.database.exists():
            workspace = Workspace(Path(scratch) / "home")
            run = [*APURA, "run", "--source", arguments.folder, *scope]
            measure(run + ["--places"] * arguments.places, {"APURA_HOME": str(workspace.home)})
        compare(workspace, scope, Path(scratch))


if __name__ == "__main__":
    main()
