"""What a first build, a small change and no change cost.

python -m benchmarks.rebuilds FOLDER                  on the files in FOLDER
python -m benchmarks.rebuilds FOLDER --peer COMMAND   beside another install of apura
"""

import argparse
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from apura.warehouse.database import query
from apura.warehouse.workspace import Workspace
from benchmarks.harness import APURA, Measurement, measure

EIGHT_EVENTS = """
    select election_year, municipality_id_ibge, 'road_block' as name
    from marts.fct_municipality_changes where not is_special_area order by 1 desc, 2 limit 8"""


def steps(
    apura: Sequence[str], source: Path, options: Sequence[str], folder: Path
) -> Iterator[tuple[str, Measurement]]:
    def run(home: str, *arguments: str | Path) -> Measurement:
        return measure([*apura, *arguments], {"APURA_HOME": str(folder / home)})

    run("built", "fetch", "--source", source, *options)
    yield "First `build`", run("built", "build")
    yield "`build` with nothing changed", run("built", "build")
    if apura == APURA:
        events = folder / "events.csv"
        query(Workspace(folder / "built"), EIGHT_EVENTS).to_csv(events, index=False)
        run("built", "fetch", "--source", events)
        yield "`build` after eight events", run("built", "build")
    for name in "First `run`", "`run` with nothing changed":
        yield name, run("whole", "run", "--source", source, *options)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path)
    parser.add_argument("--peer", help="the apura command of another install")
    parser.add_argument("--places", action="store_true")
    arguments = parser.parse_args()
    installs = {"this": APURA} | ({"peer": (arguments.peer,)} if arguments.peer else {})
    print("| Install | Step | Seconds | Processor, s | Peak, MB |\n|---|---|--:|--:|--:|")
    for install, apura in installs.items():
        with tempfile.TemporaryDirectory() as folder:
            options = ["--places"] if arguments.places else []
            for name, took in steps(apura, arguments.source, options, Path(folder)):
                figures = f"{took.seconds:.1f} | {took.cpu_seconds:.1f} | {took.peak_mb:,.0f}"
                print(f"| {install} | {name} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
