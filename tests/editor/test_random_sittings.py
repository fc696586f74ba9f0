"""Random runs of all that the editor does, with failing writes and restarts. Nothing may be lost on the way."""

import errno
import os
import shutil
from contextlib import contextmanager, nullcontext
from hashlib import sha256
from itertools import count
from pathlib import Path
from random import Random

import pytest

from cardgen.intake.tray import Tray
from tests.support.making import photo, tiny_game, write
from tests.support.running import cardgen, cards_of, files_in
from tests.support.tabs import open_tab

GAME = Path("decks/tiny")
SEEDS = [*range(4), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(4, 16))]


def contents():
    """Each photo and caption in the game or its tray, and whether it is 18+ there."""
    found = {}
    for card in cards_of("tiny"):
        found[card["text"] or sha256(Path(card["photo"]).read_bytes()).hexdigest()] = card["adult"]
    for item in Tray(GAME.absolute()).items():
        name = item.caption or sha256(item.path.read_bytes()).hexdigest()
        found[name] = found.get(name, False) or item.adult
    return found


@contextmanager
def before_each_write(monkeypatch, act):
    """Call `act` whenever a file of the game is about to be replaced or removed."""

    def watched(call):
        def step(path, *arguments, **options):
            if "decks" in str(path):
                act()
            return call(path, *arguments, **options)

        return step

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", watched(os.replace))
        patch.setattr(os, "unlink", watched(os.unlink))
        yield


class Sitting:
    """Each step returns its reply, and the things that it is meant to remove or to unmark."""

    def __init__(self, seed):
        self.random = Random(seed)
        self.numbers = count()
        self.tab = open_tab()

    def some_card(self, suits=lambda card: True):
        cards = [card for card in self.tab.get("cards")["cards"] if suits(card)]
        return self.random.choice(cards) if cards else None

    def name_of(self, card):
        (listed,) = [other for other in cards_of("tiny") if other["id"] == card["id"]]
        return listed["text"] or sha256(Path(listed["photo"]).read_bytes()).hexdigest()

    def add(self):
        adult = self.random.random() < 0.4
        if self.random.random() < 0.5:
            return self.tab.post("captions", text=f"Typed {next(self.numbers)}", adult=adult), ()
        number = next(self.numbers)
        state = self.tab.drop(write(f"dropped/{number}.jpg", photo(number, (64, 64))), adult=adult)
        return self.tab.review(state, "accept"), ()

    def accept(self):
        state = self.tab.open_tray()
        self.tab.review(state, "ticks", wanted=True)
        return self.tab.review(state, "accept"), ()

    def reject(self):
        state = self.tab.open_tray()
        self.tab.review(state, "ticks", wanted=False)
        waiting = Tray(GAME.absolute()).items()
        names = [item.caption or sha256(item.path.read_bytes()).hexdigest() for item in waiting]
        return self.tab.review(state, "accept"), names

    def edit(self):
        card = self.some_card()
        if card["crop"]:
            return self.tab.edit(card, zoom=self.random.choice([1.1, 1.2])), ()
        return self.tab.edit(card, text=f"Reworded {next(self.numbers)}"), [card["text"]]

    def mark(self):
        return self.tab.post("act", action="mark", keys=[self.some_card()["key"]]), ()

    def unmark(self):
        card = self.some_card()
        name = self.name_of(card)
        return self.tab.post("act", action="unmark", keys=[card["key"]]), [name]

    def delete(self):
        card = self.some_card(lambda card: card["deletable"])
        if card is None:
            return {}, ()
        name = self.name_of(card)
        return self.tab.post("act", action="delete", keys=[card["key"]]), [name]

    def take_back(self, way):
        return self.tab.post(way, change=(self.tab.get("status")[way] or {}).get("id"))


def fill_the_tray(seed):
    tray = Tray(GAME.absolute())
    tray.put_photo(photo(5000 + seed, (64, 64)), adult=seed % 2 == 0)
    tray.put_caption(f"Sent {seed}", adult=seed % 3 == 0)


def undo_everything(sitting):
    while sitting.tab.get("status")["undo"]:
        assert "refused" not in sitting.take_back("undo")


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_is_lost_and_all_can_be_undone(seed, monkeypatch):
    write(tiny_game("- Listed\n") / "cards/rows.csv", "text\nA row\n")
    fill_the_tray(seed)
    sitting = Sitting(seed)
    random = sitting.random
    # What the game held before each change that can be undone, and after each that can be redone.
    first, earlier, later = contents(), [], []

    def fail_once():
        if next(writes) == failing:
            raise OSError(errno.ENOSPC, "full")

    for number in range(30):
        step = random.choice(
            ["add", "add", "accept", "reject", "edit", "mark", "unmark", "delete"] + ["undo"] * 3 + ["redo"]
        )
        before, last_change = contents(), sitting.tab.get("status")["undo"]
        writes, failing = count(), random.randrange(4)
        with before_each_write(monkeypatch, fail_once) if random.random() < 0.3 else nullcontext():
            reply, may_go = (sitting.take_back(step), ()) if step in ("undo", "redo") else getattr(sitting, step)()
        after = contents()

        if "refused" in reply:
            assert after == before
            assert sitting.tab.get("status")["undo"] == last_change
        elif step in ("undo", "redo"):
            source, target = (earlier, later) if step == "undo" else (later, earlier)
            assert after == source.pop()
            target.append(before)
        else:
            assert all(name in after and after[name] >= adult for name, adult in before.items() if name not in may_go)
            if sitting.tab.get("status")["undo"] != last_change:
                earlier, later = [*earlier, before], []
        shown = {card["id"]: card["adult"] for card in sitting.tab.get("cards")["cards"]}
        assert shown == {card["id"]: card["adult"] for card in cards_of("tiny")}

        if number == 14:
            sitting.tab.close()
            sitting.tab = open_tab()
            assert contents() == after
            fill_the_tray(seed + 100)
            first, earlier, later = contents(), [], []
    undo_everything(sitting)
    sitting.tab.close()
    assert contents() == first


@pytest.mark.parametrize("action", ["delete", "unmark"])
@pytest.mark.parametrize("is_marked_by_its_folder", [True, False])
def test_a_kill_between_any_two_writes_leaves_a_game_that_builds_and_no_photo_unmarked(
    action, is_marked_by_its_folder, monkeypatch
):
    tiny_game()
    cardgen("add", "--game", "tiny", write("a.jpg", photo()), *["--adult"] * is_marked_by_its_folder)
    tab = open_tab()
    tab.edit("a.jpg", adult=True, zoom=1.2)
    moments = []
    with before_each_write(monkeypatch, lambda: moments.append(files_in(GAME))):
        tab.post("act", action=action, keys=[tab.card("a.jpg")["key"]])
        assert "refused" not in tab.post("undo")
    tab.close()
    assert len(moments) > 3
    for files in moments:
        shutil.rmtree(GAME)
        for name, content in files.items():
            write(GAME / name, content)
        marks = [card["adult"] for card in cards_of("tiny") if card["photo"]]
        assert all(marks) if action == "delete" else marks
