"""Choosing what to print, where it goes, and going on after a failure."""

import errno
import itertools
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from cardgen.system.child import ChildFailedError, ask_child
from tests.support.faults import killed_at_step
from tests.support.making import photo, tiny_game, write
from tests.support.paper import manifest_of, text_of
from tests.support.running import PARTY, cardgen, cards_of, link_to, my_cards, program, run_process

GIGABYTE = 10**9


def two_decks(leave_out):
    folder = tiny_game("- {id: flood, text: One}\n- Two", more=f"  events: {{layout: face}}\nleave_out: [{leave_out}]")
    write(folder / "events/a.yaml", "- {id: flood, text: Three}\n- Four")


@pytest.mark.parametrize(("entry", "left"), [("events/flood", ["One", "Two", "Four"]), ("flood", ["Two", "Four"])])
def test_a_card_is_left_out_of_one_deck_or_by_a_bare_id_of_all(entry, left):
    two_decks(entry)
    assert [card["text"] for card in cards_of("tiny")] == left


def test_a_box_and_rulebook_beside_some_cards_are_for_those_cards():
    cardgen("add", "--text", "When one card gets a box.")
    cardgen("build", "--only", "mine", "--only", "box", "--only", "rulebook")
    assert [path.name for path in Path("output").iterdir()] == [PARTY]
    pieces = manifest_of(f"output/{PARTY}/partial")["pieces"]
    assert [piece["group"] for piece in pieces] == ["text", "box"]
    assert "360" not in text_of(f"output/{PARTY}/partial/rulebook.pdf")


def test_too_few_aids_are_noticed(memefection):
    text = (memefection / "game.yaml").read_text(encoding="utf-8")
    write(memefection / "game.yaml", re.sub(r"(role: aid[^}]*copies: )4", r"\g<1>3", text))
    assert re.search(r"warning: .*aid", cardgen("check", "memefection").stderr)


@pytest.mark.slow
def test_an_interrupted_add_of_captioned_photos_can_be_run_again(here):
    write("a.jpg", photo(1))
    write("b.jpg", photo(2))
    write("list.yaml", "- {photo: a.jpg, text: Day one}\n- {photo: b.jpg, text: Day two}")
    for step in range(1, 20):
        shutil.rmtree("decks", ignore_errors=True)
        tiny_game()
        if not killed_at_step(step, "add", "--game", "tiny", "list.yaml"):
            break
        cardgen("add", "--game", "tiny", "list.yaml")
        assert [card["text"] for card in my_cards("tiny")] == ["Day one", "Day two"]
    assert step > 5


def test_a_new_game_that_failed_can_be_tried_again(monkeypatch):
    cardgen("new", "first")
    real_fsync = os.fsync
    calls = itertools.count()

    def fill_the_disk(descriptor):
        if next(calls) == 1:
            raise OSError(errno.ENOSPC, "No space left on device")
        real_fsync(descriptor)

    monkeypatch.setattr(os, "fsync", fill_the_disk)
    assert "the disk is full" in cardgen("new", "second", exits=3).stderr
    cardgen("new", "second")
    cardgen("check", "second")


def test_ctrl_c_during_start_up_prints_no_traceback():
    write("click.py", "raise KeyboardInterrupt")
    assert run_process("build").returncode == 130


def test_an_empty_out_is_the_default():
    tiny_game()
    write("cardgen.yaml", "format: 1\nout:\n")
    cardgen("build", "tiny")
    assert Path("output/tiny/cards-cards.pdf").exists()


def test_output_that_leaves_the_folder_is_announced(here):
    tiny_game()
    write("cardgen.yaml", "format: 1\nout: ../elsewhere\n")
    assert f"outside this folder, to {here.parent / 'elsewhere'}" in cardgen("build", "tiny").stderr
    assert cardgen("build", "tiny", "--out", "../elsewhere").stderr == ""
    Path("cardgen.yaml").unlink()
    link_to(here.parent / "elsewhere", Path("output"))
    assert "a link sends the output outside this folder" in cardgen("build", "tiny").stderr


def child_module(monkeypatch, here, body):
    write("modules/child.py", f"import os, time\nfrom cardgen.system.child import answer\ndef main():\n    {body}")
    monkeypatch.setenv("PYTHONPATH", str(here / "modules"))
    return "child"


def test_waiting_for_a_busy_computer_does_not_count_against_a_child(monkeypatch, here):
    assert ask_child(child_module(monkeypatch, here, "answer(lambda _: time.sleep(2.5) or 'done')"), b"", 1) == "done"


def test_a_childs_crash_is_not_blamed_on_memory(monkeypatch, here):
    with pytest.raises(ChildFailedError, match=r"stopped unexpectedly \(exit code 7\)"):
        ask_child(child_module(monkeypatch, here, "os._exit(7)"), b"", 1)


def test_git_ignores_a_users_own_cards_in_any_repository():
    git = program("git")
    subprocess.run([git, "init", "-q"], check=True)
    cardgen("add", write("party.jpg", photo()), "--text", "When git minds its own business.")
    listed = subprocess.run([git, "ls-files", "-o", "--exclude-standard", "decks"], capture_output=True, text=True)
    assert "game.yaml" in listed.stdout
    assert "mine" not in listed.stdout


def test_a_photos_file_name_is_not_in_the_tabletop_export():
    write(tiny_game() / "cards/ada-at-home.jpg", photo())
    cardgen("export", "tiny", "--to", "tts")
    assert "ada-at-home" not in Path("output/tiny/tts/tiny.json").read_text(encoding="utf-8")
