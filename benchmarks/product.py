"""Every command, `dbt build` and typical queries at several sizes, then the peers.

    python -m benchmarks.product                                    one state
    python -m benchmarks.product --sizes state brazil tenfold brazil-sections --peers DATA

The elections are invented, and each command runs once, in the order a user would run them. DATA
is the folder of real data that the peer benchmarks read.
"""

import argparse
import os
import platform
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path

from apura.demo.generate import Size, generate, mark_as_invented
from apura.progress import say
from benchmarks.harness import APURA, ROOT, measure

SIZES = {
    "state": Size(92, 34_000, states=1),
    "brazil": Size(5_570, 500_000, has_section_files=False),
    "tenfold": Size(55_700, 5_000_000, has_section_files=False),
    "brazil-sections": Size(5_570, 500_000),
}

QUERIES = {
    "one municipality": "from marts.fct_municipality_changes where municipality_id_tse = 1001",
    "totals by state": """select election_year, state, sum(votes)
        from marts.fct_municipality_votes where round = 2 group by all order by all""",
    "tests with names": """select municipality_name, p_value from results.municipality_tests
        join marts.dim_municipalities using (municipality_id_tse) order by p_value limit 20""",
}

GROUP = """select municipality_id_ibge from marts.dim_municipalities
    where hash(municipality_id_ibge) % 7 = 0"""

MUNICIPAL_COMMANDS = [
    "protocol freeze",
    "audit benchmark --state {area}",
    "audit municipalities --state {area}",
    "audit matches --state {area}",
    "audit transitions --state {area}",
    "audit compare --group group.csv --state {area}",
    "audit validate --state {area}",
    "audit renew",
    "report --state {area}",
    "protocol status",
    "export fct_municipality_changes changes.csv",
    "export fct_municipality_changes changes.parquet",
    "export fct_municipality_changes changes.xlsx",
    "dictionary",
    "lineage",
    "bundle bundle.zip",
    "reproduce bundle.zip",
]
SECTION_COMMANDS = [
    "audit links --state {area}",
    "audit places --state {area}",
    "audit sections --state {area}",
    "night simulate night",
    "night prior polls.csv",
    "night replay night",
    "night score night",
    "night calibrate night",
    # A rehearsal is `night watch` on a local feed.
    "night rehearse night --speed 10000 --no-faults --exit-when-done --port 0",
    "night export watched",
    "night verify",
]
POLLS = "pollster,sample_size,share_pct,is_rounded\nA,2000,51,true\nB,4000,49.5,false\n"

PEER_BENCHMARKS = {
    "staging": [],
    "spatial": ["{data}/brazil"],
    "transitions": ["{data}/transitions"],
    "nowcast": ["{data}"],
    "report": ["{data}/brazil"],
}

Command = list[str | Path]


def commands(size: Size) -> Iterator[tuple[str, Command]]:
    """Each row's name and its command, to be run in a folder that has `source`."""
    area = "RJ" if size.states == 1 else "all"
    source = "--source source" + " --places" * size.has_section_files

    def apura(line: str) -> Command:
        return [*APURA, *shlex.split(line.format(area=area))]

    yield "`--help`", apura("--help")
    yield "`fetch`", apura(f"fetch {source}")
    yield "`build`", apura("build")
    dbt = [Path(sys.executable).with_name("dbt"), "build", "--project-dir", ROOT]
    yield "`dbt build`", [*dbt, "--profiles-dir", ROOT]
    yield "`export`, a query", [*APURA, "export", GROUP, "group.csv"]
    for line in MUNICIPAL_COMMANDS + SECTION_COMMANDS * size.has_section_files:
        yield f"`{line.partition(' --')[0]}`", apura(line)
    for name, query in QUERIES.items():
        yield f"`sql`, {name}", [*APURA, "sql", query]
    for row in "`run`, results stored", "`run`, nothing changed":
        yield row, apura(f"run {source} --state {{area}}")
    if size.states == 1:
        yield "`demo`", apura("demo")


def time_commands(name: str, skipped: list[str]) -> dict[str, str]:
    cells = {}
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        folder = Path.cwd()
        generate(folder / "source", SIZES[name])
        mark_as_invented(folder / "home")
        (folder / "polls.csv").write_text(POLLS, encoding="utf-8")
        paths = {"APURA_HOME": "home", "DBT_TARGET_PATH": "target", "DBT_LOG_PATH": "logs"}
        environment = {variable: str(folder / path) for variable, path in paths.items()}
        for row, command in commands(SIZES[name]):
            if any(word in row for word in skipped):
                continue
            try:
                took = measure(command, environment)
                cells[row] = f"{took.seconds:.1f} ({took.cpu_seconds:.1f}), {took.peak_mb:.0f}"
            except RuntimeError as error:
                say(str(error))
                cells[row] = "failed"
            say(f"{name}: {row} {cells[row]}")
    return cells


def run_peers(data: Path) -> bool:
    codes = []
    for name, arguments in PEER_BENCHMARKS.items():
        print(f"\n### benchmarks.{name}\n", flush=True)
        filled = [argument.format(data=data.resolve()) for argument in arguments]
        command = [sys.executable, "-m", f"benchmarks.{name}", *filled]
        codes.append(subprocess.run(command, cwd=ROOT).returncode)
    return not any(codes)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--sizes", nargs="*", choices=SIZES, default=["state"])
    parser.add_argument("--skip", nargs="*", default=[], metavar="COMMAND")
    parser.add_argument("--peers", type=Path, metavar="DATA")
    arguments = parser.parse_args()
    columns = {name: time_commands(name, arguments.skip) for name in arguments.sizes}
    machine = f"{os.cpu_count()} {platform.machine()} cores, Python {platform.python_version()}"
    print(f"Seconds (processor seconds), and peak memory in MB, on {machine}.\n")
    print(f"| Command | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
    for row in dict.fromkeys(row for cells in columns.values() for row in cells):
        print(f"| {row} | {' | '.join(cells.get(row, '') for cells in columns.values())} |")
    did_peers_run = run_peers(arguments.peers) if arguments.peers else True
    sys.exit(not did_peers_run or any("failed" in cells.values() for cells in columns.values()))


if __name__ == "__main__":
    main()
