"""The output folder's promises, with failures injected."""

import errno
import itertools
import json
import os
import shutil
import signal
import subprocess
from hashlib import sha256
from pathlib import Path

import pytest

from tests.support.faults import killed_at_step, signalled_at_step
from tests.support.making import replace, tiny_game, write
from tests.support.paper import text_of
from tests.support.running import COMMAND, cardgen, files_in, run_process

OUTPUT = Path("output/tiny")


@pytest.fixture
def old_build():
    """The files of a build, after which the game has changed."""
    folder = tiny_game("- Old\n")
    cardgen("build", "tiny")
    write(folder / "cards" / "cards.yaml", "- New\n")
    return files_in(OUTPUT)


def assert_whole():
    digests = json.loads((OUTPUT / "manifest.json").read_text())["sha256"]
    assert {
        name: sha256(content).hexdigest() for name, content in files_in(OUTPUT).items() if name != "manifest.json"
    } == digests


def test_stale_files_of_ours_go_and_the_users_stay(old_build):
    write(OUTPUT / "notes.txt", "mine")
    shutil.copy(OUTPUT / "cards-backs.pdf", OUTPUT / "kept copy.pdf")
    cardgen("build", "tiny", "--sides", "duplex")
    assert files_in(OUTPUT).keys() == old_build.keys() - {"cards-backs.pdf"} | {"notes.txt", "kept copy.pdf"}


@pytest.mark.parametrize("name", ["box.pdf", "manifest.json"])
def test_a_file_that_is_not_ours_is_never_replaced(old_build, name):
    write(OUTPUT / name, "{}")
    assert f"{name}: error: cardgen did not write this file" in cardgen("build", "tiny", exits=3).stderr
    assert files_in(OUTPUT) == old_build | {name: b"{}"}


def test_a_manifest_cannot_steer_a_delete_outside_its_folder(old_build):
    victim, manifest = write("precious.txt", "x"), json.loads(old_build["manifest.json"])
    manifest["sha256"] |= dict.fromkeys(["../../precious.txt", str(victim.absolute())], sha256(b"x").hexdigest())
    write(OUTPUT / "manifest.json", json.dumps(manifest))
    cardgen("build", "tiny")
    assert victim.exists()


@pytest.mark.parametrize("failing", [1, 3, 6])
def test_a_full_disk_changes_nothing(old_build, monkeypatch, failing):
    calls = itertools.count(1)

    def fsync(_):
        if next(calls) == failing:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", fsync)
    assert "the disk is full" in cardgen("build", "tiny", exits=3).stderr
    assert files_in(OUTPUT) == old_build


def test_a_read_only_file_is_named_and_kept(old_build):
    (OUTPUT / "box.pdf").chmod(0o444)
    assert "box.pdf: error: this file is read-only" in cardgen("build", "tiny", exits=3).stderr
    assert files_in(OUTPUT) == old_build


def test_a_file_that_a_viewer_has_locked_is_named_and_all_are_put_back(old_build, monkeypatch):
    def locked(source, target, real=os.replace):
        if Path(target).name == "box.pdf":
            raise PermissionError(errno.EACCES, "Access is denied")
        real(source, target)

    monkeypatch.setattr(os, "replace", locked)
    said = cardgen("build", "tiny", exits=3).stderr
    assert "box.pdf: error: cannot write here" in said and "close it" in said
    assert {name: content for name, content in files_in(OUTPUT).items() if name[0] != "."} == old_build


def test_an_output_folder_that_cannot_be_made():
    tiny_game()
    assert "cannot write here" in cardgen("build", "tiny", "--out", write("a-file", "") / "below", exits=3).stderr


@pytest.mark.slow
def test_a_kill_at_any_step_leaves_whole_files_and_the_next_build_clears_up(old_build):
    shutil.copytree(OUTPUT, "old")
    replace(Path("decks/tiny/game.yaml"), "cards:", "renamed:")
    Path("decks/tiny/cards").rename("decks/tiny/renamed")
    for step in itertools.count(3):
        shutil.rmtree(OUTPUT)
        shutil.copytree("old", OUTPUT)
        was_killed = killed_at_step(step, "build", "tiny")
        assert all(text_of(path) for path in OUTPUT.glob("*.pdf"))
        assert not was_killed or (OUTPUT / "manifest.json").read_bytes() == old_build["manifest.json"]
        cardgen("build", "tiny", "--sides", "duplex")
        assert_whole()
        if not was_killed:
            break
    assert step > 10


@pytest.mark.parametrize("step", [2, 9])
def test_ctrl_c_changes_nothing(old_build, step):
    done = signalled_at_step(step, signal.SIGINT, "build", "tiny")
    assert (done.returncode, done.stderr.split(".")[0].strip()) == (130, "Interrupted")
    assert {name: content for name, content in files_in(OUTPUT).items() if name[0] != "."} == old_build


def test_builds_at_once_leave_one_whole_build(old_build):
    options = (["--sides", "duplex"], ["--paper", "letter"], ["--sides", "fold"])
    builds = [subprocess.Popen([*COMMAND, "build", "tiny", *own], stdout=subprocess.DEVNULL) for own in options]
    assert [build.wait() for build in builds] == [0, 0, 0]
    assert_whole()


@pytest.mark.parametrize(
    "environment",
    [{"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}, {"PYTHONIOENCODING": "cp1252"}, {"NO_COLOR": "1"}],
    ids=["C locale", "cp1252 console", "NO_COLOR"],
)
def test_any_console_and_any_path(here, monkeypatch, environment):
    (here / "my gämes").mkdir()
    monkeypatch.chdir(here / "my gämes")
    folder = tiny_game("- Żółw 月曜日 😀\n", name="jeu d’été")
    write(folder / "cards" / "été.txt", "Crème\n")
    write(folder / "rulebook.md.j2", "# Règles {{ title }}")
    for arguments in (
        ["list", "jeu d’été"],
        ["build", "jeu d’été", "--out", "sortie à moi"],
        ["add", "--game", "jeu d’été", "--text", "Déjà vu"],
    ):
        done = run_process(*arguments, environment=environment, encoding=None)
        assert done.returncode == 0 and b"\x1b" not in done.stdout + done.stderr, done.stderr
    assert "Żółw" in text_of("sortie à moi/jeu d’été/cards-cards.pdf")
    assert "Déjà vu" in cardgen("list", "jeu d’été").stdout
