"""What the benchmarks share: measuring a command, and installing a peer."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count, takewhile
from pathlib import Path

import pandas as pd
import psutil

ROOT = Path(__file__).resolve().parents[1]
APURA = (sys.executable, "-m", "apura")


@dataclass(frozen=True)
class Measurement:
    seconds: float
    cpu_seconds: float
    peak_mb: float
    output: str


def measure(command: Sequence[str | Path], env: Mapping[str, str] | None = None) -> Measurement:
    """Run a command to its end, sampling the memory and processor time of its process tree."""
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        started = time.perf_counter()
        process = psutil.Popen(
            command, stdout=output, stderr=errors, env=os.environ | dict(env or {})
        )
        peak_bytes, cpu_seconds, tree = 0, {}, [process]
        for tick in takewhile(lambda _: process.poll() is None, count()):
            with suppress(psutil.NoSuchProcess):
                # Listing processes is slow enough to take time from the command.
                if tick % 25 == 0:
                    tree = [process, *process.children(recursive=True)]
                peak_bytes = max(peak_bytes, sum(member.memory_info().rss for member in tree))
                cpu_seconds.update({member.pid: sum(member.cpu_times()[:2]) for member in tree})
            time.sleep(0.02)
        seconds = time.perf_counter() - started
        output.seek(0)
        errors.seek(0)
        if process.returncode:
            raise RuntimeError(f"{command} failed:\n{errors.read().decode()}")
        return Measurement(
            seconds, sum(cpu_seconds.values()), peak_bytes / 1e6, output.read().decode()
        )


def peer_python(group: str) -> Path:
    """The interpreter of an environment that holds one group of `peers/pyproject.toml`."""
    folder = ROOT / ".peers" / group
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    uv = (sys.executable, "-m", "uv", "--quiet")
    if not python.exists():
        subprocess.run([*uv, "venv", "--python", sys.executable, folder], check=True)
    requirement = f"{ROOT / 'benchmarks' / 'peers' / 'pyproject.toml'}:{group}"
    subprocess.run([*uv, "pip", "install", "--python", python, "--group", requirement], check=True)
    return python


def print_table(rows: pd.DataFrame) -> None:
    """As Markdown, with every column but the first to the right."""
    print(f"| {' | '.join(map(str, rows.columns))} |\n|---|{'--:|' * (rows.shape[1] - 1)}")
    for row in rows.fillna("").itertuples(index=False):
        print(f"| {' | '.join(map(str, row))} |")
    print()
