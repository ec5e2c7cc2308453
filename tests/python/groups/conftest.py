import shutil

import pytest


@pytest.fixture(scope="session")
def real_sections(apura, brazil, built_once, real_data):
    """The real municipal warehouse with ten states' ballot boxes, shared: write only to a copy."""

    def build(home):
        shutil.copytree(brazil.home, home.home)
        apura(home, "fetch", "--source", real_data / "sections-2022", "--places")
        apura(home, "build")

    return built_once("real_sections", build)
