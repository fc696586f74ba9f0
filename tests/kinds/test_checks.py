"""Each check of the rules, against a set that is broken on purpose."""

import json
import re

import pytest

from tests.support.making import line_of, remove_card, replace, write
from tests.support.running import PARTY, cardgen

REQUIREMENT, ATTACK = "requirement/cards.yaml", "attack-defense/cards.yaml"


def statuses(game, *options):
    report = json.loads(cardgen("check", game, "--json", *options, exits=None).stdout)["games"][0]
    return {check["check"]: check["status"] for check in report["checks"]}


@pytest.mark.parametrize("adult", ["--adult", "--no-adult"])
def test_the_bundled_games_pass_without_a_warning(adult):
    result = cardgen("check", adult)
    assert result.stderr == ""
    assert "memefection: complete for 2-4 players" in result.stdout
    assert f"{PARTY}: complete for 3-6 players" in result.stdout
    assert "every set of 3 upgrades opens at least 42 spots; 40 win" in result.stdout
    assert "highest income of 88" in result.stdout


@pytest.mark.parametrize("command", ["check", "build"])
class TestFaultsStopBothCommands:
    def test_a_cost_that_differs_names_both_lines(self, command, memefection, here):
        replace(memefection / REQUIREMENT, "name: Faster Wifi\n  cost: 10", "name: Faster Wifi\n  cost: 9")
        card, rule = line_of(memefection / REQUIREMENT, "cost: 9"), line_of(memefection / "rules.yaml", "faster-wifi")
        assert cardgen(command, exits=1).stderr == (
            f"decks/memefection/{REQUIREMENT}:{card}:9: error: "
            f"Faster Wifi costs 9, but the rules say 10 (rules.yaml:{rule})\n"
            "    cost: 9\n          ^\n"
        )
        assert not (here / "output").exists()

    def test_a_missing_card(self, command, memefection, here):
        remove_card(memefection / ATTACK, "fortress")
        line = line_of(memefection / "rules.yaml", "fortress:")
        assert f'rules.yaml:{line}:3: error: the rules list the card "fortress"' in cardgen(command, exits=1).stderr
        assert not (here / "output").exists()

    def test_a_map_that_cannot_be_won(self, command, memefection, here):
        replace(memefection / "map.yaml", "kind: neutral, spots: 6", "kind: neutral, spots: 4")
        errors = cardgen(command, exits=1).stderr
        assert re.search(
            r"map.yaml:\d+:1: error: with 2 players, .*young, rural, old open only 38 spots; 40 win", errors
        )
        assert not (here / "output").exists()


TERRITORY_BREAKS = [
    ("card-set", "error", ATTACK, "name: Removal", "name: Removal\n  class: permanent"),
    ("card-set", "error", "rules.yaml", "removal: {deck: attack-defense", "removal: {deck: requirement"),
    ("card-set", "error", ATTACK, "- id: negation", "- {name: Stray, text: Hi, type: Attack}\n- id: negation"),
    ("card-set", "warning", "rules.yaml", "token-on-roll, amount: 4", "token-on-roll, amount: 7"),
    ("hand-limit", "error", "rules.yaml", "hand_limit: 5", "hand_limit: 4"),
    ("card-set", "error", ATTACK, "copies: 7", "copies: 0"),
    ("deal", "error", REQUIREMENT, "copies: 4", "copies: 2"),
    ("upgrade-supply", "warning", REQUIREMENT, "copies: 4", "copies: 3"),
    ("draw-supply", "warning", ATTACK, "copies: 7", "copies: 1"),
    ("deck-backs", "error", ATTACK, "name: Removal", "name: Removal\n  back: token-box"),
    ("kinds", "error", "rules.yaml", "opens: old", "opens: young"),
    ("kinds", "error", "rules.yaml", "opens: old", "opens: olde"),
    ("setup-room", "error", "rules.yaml", "opening_tokens: 2", "opening_tokens: 12"),
    ("reachable", "error", "map.yaml", "Clickbait Crossing, kind: neutral", "Clickbait Crossing, kind: wifi"),
    ("win-reachable", "error", "rules.yaml", "upgrade_limit: 3", "upgrade_limit: 2"),
    ("upgrades-matter", "warning", "rules.yaml", "tokens_to_win: 40", "tokens_to_win: 36"),
    ("tokens", "error", "game.yaml", "copies: 45", "copies: 43"),
    ("tokens", "error", "game.yaml", "player: black\n", "player: blue\n"),
    ("dice", "error", "game.yaml", "copies: 5, layout: die", "copies: 4, layout: die"),
    ("bank", "error", "game.yaml", "copies: 14", "copies: 12"),
    ("bank", "error", "game.yaml", "[16, 16], copies: 20", "[16, 16], copies: 15"),
    ("round-track", "error", "map.yaml", "rounds: 30", "rounds: 10"),
    ("round-track", "error", "game.yaml", "role: round-marker", "role: other"),
    ("markers", "error", ATTACK, "cost: 4\n  copies: 4", "cost: 4\n  copies: 5"),
    ("markers", "error", "game.yaml", "closed-marker, copies: 6", "closed-marker, copies: 5"),
    ("markers", "error", "game.yaml", "role: first-marker", "role: other"),
    ("fit", "error", "game.yaml", "copies: 45", "copies: 45\n    size: [18, 18]"),
]


@pytest.mark.parametrize(("check", "status", "file", "old", "new"), TERRITORY_BREAKS)
def test_territory_check(memefection, check, status, file, old, new):
    replace(memefection / file, old, new)
    assert statuses("memefection")[check] == status


def test_an_area_whose_neighbours_are_all_closed_is_cut_off(memefection):
    replace(memefection / "map.yaml", "spots: 4, players: 4, props: [🐐", "spots: 4, props: [🐐")
    replace(memefection / "map.yaml", "props: [🍝]", "players: 4")
    found = statuses("memefection")
    assert found["borders"] == found["attackable"] == "error"


CAPTION_BREAKS = [
    ("players", "error", "rules.yaml", "hand: 7", "hand: 130"),
    ("deal", "error", "rules.yaml", "hand: 7", "hand: 61"),
    ("redeal", "warning", "rules.yaml", "hand: 7", "hand: 31"),
    ("win-reachable", "warning", "rules.yaml", "points_to_win: 20", "points_to_win: 21"),
    ("freestyle", "warning", "text/freestyle.yaml", "copies: 2", "copies: 4"),
    ("freestyle", "error", "text/freestyle.yaml", "id: freestyle", "id: other"),
    ("family", "warning", "text/freestyle.yaml", "copies: 2", "copies: 3"),
    ("secret-backs", "error", "text/freestyle.yaml", "copies: 2", "copies: 2\n  back: image-back"),
    ("secret-backs", "error", "layouts.yaml", "yellow, when: not cover.given", "yellow, when: adult"),
    (
        "distinct",
        "warning",
        "text/pets.yaml",
        "# yaml",
        "- WHEN the goose  remembers you.\n# yaml",
    ),
    ("props", "error", "game.yaml", "role: easel, size: square", "role: easel, size: poker"),
    ("props", "error", "game.yaml", "copies: 24", "copies: 4"),
]


@pytest.mark.parametrize(("check", "status", "file", "old", "new"), CAPTION_BREAKS)
def test_caption_check(party, check, status, file, old, new):
    replace(party / file, old, new)
    assert statuses(PARTY)[check] == status


def test_a_game_without_pictures_cannot_be_won(party):
    for path in (party / "image").iterdir():
        write(path, "")
    assert statuses(PARTY)["win-reachable"] == "error"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("  . A A A . . . .", "  . A A A . . Z .", r'map.yaml:\d+:15: error: "Z" is on the grid but not under "areas"'),
        ("  . A A A . . . . . . . .", "  . A A A . . . . . . A .", r"Lurker’s Landing \(A\) is split"),
        (
            "Upper Cringe, kind: neutral, spots: 4",
            "Upper Cringe, kind: neutral, spots: 12",
            r"Upper Cringe \(D\) is too small for 12 spots",
        ),
        ("name: Troll Farm", "name: yeet heights", "are both called"),
        ("Troll Farm, kind: rural", "Troll Farm, kind: rurl", 'did you mean "rural"'),
        ("[🧌, 🚜]", "[trolls]", 'unknown prop "trolls"'),
        ("spots: 7", "spots: 13", "spots must be at most 12"),
    ],
)
def test_a_faulty_map_names_the_area(memefection, old, new, message):
    replace(memefection / "map.yaml", old, new)
    assert re.search(message, cardgen("check", "memefection", exits=1).stderr)


def test_two_decks_may_not_have_one_back(memefection):
    replace(memefection / "game.yaml", "back: attack-defense-back", "back: requirement-back")
    replace(memefection / "game.yaml", "name: Attack/Defense cards", "name: Requirement cards")
    assert statuses("memefection")["deck-backs"] == "error"
