import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from apura.warehouse.workspace import Workspace

CHECKOUT = Path(__file__).resolve().parents[2]
REAL_DATA = Path(os.environ.get("APURA_TEST_DATA", CHECKOUT.parent / "shared" / "data"))


def run_apura(workspace, *arguments, check=True):
    finished = subprocess.run(
        [sys.executable, "-m", "apura", *map(str, arguments)],
        env=os.environ | {"APURA_HOME": str(workspace.home)},
        capture_output=True,
        encoding="utf-8",
    )
    assert not check or finished.returncode == 0, finished.stderr
    return finished


@pytest.fixture(scope="session")
def apura():
    """Runs the command as users do: `apura(workspace, "sql", "select 1", check=True)`."""
    return run_apura


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path / "home")


@pytest.fixture(scope="session")
def real_data():
    if not REAL_DATA.is_dir():
        pytest.skip("needs the real election data: set APURA_TEST_DATA to its folder")
    return REAL_DATA


@pytest.fixture(scope="session")
def built_once(tmp_path_factory):
    """`built_once(name, build)` calls `build(workspace)` once for all test processes."""
    root = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        root = root.parent

    def get(name, build):
        built, done = Workspace(root / name), root / f"{name}.done"
        with FileLock(root / f"{name}.lock"):
            if not done.exists():
                build(built)
                done.touch()
        return built

    return get


@pytest.fixture(scope="session")
def copy_of(tmp_path_factory):
    """`copy_of(workspace)` is a private copy for a test that writes."""

    def copy(original):
        home = tmp_path_factory.mktemp("copy") / "home"
        return Workspace(shutil.copytree(original.home, home))

    return copy


@pytest.fixture(scope="session")
def brazil(real_data, built_once):
    """The real municipal warehouse, shared: write only to `copy_of(brazil)`."""

    def build(home):
        run_apura(home, "fetch", "--source", real_data / "brazil")
        run_apura(home, "build")

    return built_once("brazil", build)


@pytest.fixture(scope="session")
def governors(real_data, built_once):
    """The same with the governors' races, shared: write only to `copy_of(governors)`."""

    def build(home):
        run_apura(home, "fetch", "--source", real_data / "brazil", "--office", "governor")
        run_apura(home, "build")

    return built_once("governors", build)


@pytest.fixture(scope="session")
def demo(built_once):
    """The finished demo, shared: write only to `copy_of(demo)`."""
    return built_once("demo", lambda home: run_apura(home, "demo", "--home", home.home))


@pytest.fixture(scope="session")
def browser():
    executable = shutil.which("chromium") or shutil.which("google-chrome")
    if not executable:
        pytest.skip("needs chromium or google-chrome on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable)
