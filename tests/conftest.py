"""Every test runs in an empty folder with a cache of its own, so a checkout's own cards never reach one."""

import compileall
import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.face_model import face_model_for_tests
from tests.support.running import ROOT, cardgen, run_process

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_configure():
    # With PYTHONDONTWRITEBYTECODE set, each process that a test starts would compile cardgen anew.
    compileall.compile_dir(ROOT / "cardgen", quiet=2)


def pytest_collection_modifyitems(config, items):
    if not os.environ.get("CARDGEN_TEST_ALL"):
        slow = [item for item in items if item.get_closest_marker("slow")]
        config.hook.pytest_deselected(items=slow)
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    folder = tmp_path / "here"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("LC_PAPER", "C")
    monkeypatch.delenv("CARDGEN_FACE_MODEL", raising=False)
    monkeypatch.delenv("HF_ENDPOINT", raising=False)
    return folder


@pytest.fixture(scope="session")
def model_file():
    return face_model_for_tests()


@pytest.fixture
def face_model(model_file, monkeypatch):
    monkeypatch.setenv("CARDGEN_FACE_MODEL", str(model_file))


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The output folder of a plain `cardgen build`. Read it, never change it."""
    folder = tmp_path_factory.mktemp("built")
    run_process("build", "--paper", "a4", cwd=folder).check_returncode()
    return folder / "output"


@pytest.fixture
def memefection(here):
    cardgen("init", "memefection")
    return here / "decks" / "memefection"


@pytest.fixture
def party(here):
    cardgen("init", "what-do-you-meme")
    return here / "decks" / "what-do-you-meme"
