"""`cardgen playtest`, and the whole round of changing a game: edit, check, playtest, reprint."""

import json
import re
from pathlib import Path

import pytest

from cardgen.kinds.territory import playtest
from tests.support.making import replace, write
from tests.support.paper import pages, text_of
from tests.support.running import PARTY, cardgen


def report(*options, exits=0):
    return json.loads(cardgen("playtest", "--json", *options, exits=exits).stdout)


def test_the_bundled_game_ends_and_its_parts_suffice():
    results = report("--games", 300)["results"]
    for result, first_seat in zip(results, (0.78, 0.75, 0.60), strict=True):
        assert result["ended"] >= 0.98 and result["rounds"]["median"] == 8
        assert result["wins"][0]["share"] == pytest.approx(first_seat, abs=0.08)
        assert 0.03 < result["wins"][0]["margin"] < 0.06
        assert result["tokens"] == {"peak": 44, "printed": 45} and result["money"]["p99"] < 380
        assert len(result["bought"]) == 10 and min(result["bought"].values()) > 0.1
    assert len(pages("output/memefection/playtest.pdf")) == 3
    assert all(words in text_of("output/memefection/playtest.pdf") for words in ("Bots are not people", "Yeet Heights"))


def test_fair_start_narrows_the_first_seats_lead():
    assert report("--games", 300, "--players", 4, "--fair-start")["results"][0]["wins"][0]["share"] < 0.35


def test_a_seed_gives_the_same_result_on_any_number_of_cores(monkeypatch):
    results = []
    for cores in (1, 2, 3):
        monkeypatch.setattr(playtest, "cores", lambda cores=cores: cores)
        results.append(report("--games", 80, "--players", 3, "--seed", 5))
    assert results[0] == results[1] == results[2] != report("--games", 80, "--players", 3, "--seed", 6)


def test_a_replay_tells_the_game_of_its_seed():
    (result,) = report("--games", 1, "--players", 2, "--seed", 11)["results"]
    story = cardgen("playtest", "--players", 2, "--replay", 11).stdout
    winner = 1 + [seat["share"] for seat in result["wins"]].index(1)
    assert story.splitlines()[-1].startswith(f"Player {winner} wins in round {result['rounds']['median']}")
    assert "Round 1 " in story and " buys " in story


def test_a_map_that_cannot_be_won_is_reported(memefection):
    write(
        memefection / "map.yaml",
        re.sub(r"spots: \d", "spots: 3", (memefection / "map.yaml").read_text(encoding="utf-8")),
    )
    said = cardgen("playtest", "--games", 20, "--players", 2, exits=1)
    assert "only 0.0% of games end within 30 rounds" in said.stderr and "Bots are not people" in said.stdout


def test_too_few_tokens_are_reported(memefection):
    replace(memefection / "game.yaml", "copies: 45", "copies: 41")
    assert (
        "needed 44 tokens, but a colour has only 41"
        in cardgen("playtest", "--games", 50, "--players", 4, exits=1).stderr
    )


def test_the_engine_plays_by_the_games_own_numbers(memefection):
    replace(memefection / "rules.yaml", "tokens_to_win: 40", "tokens_to_win: 12")
    assert report("--games", 20, "--players", 2)["results"][0]["rounds"]["p95"] <= 6


def test_a_game_with_no_engine_is_pointed_to_check():
    assert f"cardgen check {PARTY}" in cardgen("playtest", PARTY).stdout


@pytest.mark.slow
def test_a_new_cost_card_and_city_are_checked_played_and_reprinted(memefection):
    cardgen("build", "memefection")
    cardgen("mark-printed", "memefection")
    replace(memefection / "rules.yaml", "class: one-use, cost: 6", "class: one-use, cost: 5")
    replace(memefection / "attack-defense/cards.yaml", "name: Removal\n  cost: 6", "name: Removal\n  cost: 5")
    replace(
        memefection / "rules.yaml",
        "  negation:",
        "  hot-take: {deck: attack-defense, class: one-use, cost: 3}\n  negation:",
    )
    write(
        memefection / "attack-defense/more.yaml",
        "- {id: hot-take, name: Hot Take, cost: 3, class: one-use, copies: 2, type: Attack, text: Swap seats.}\n",
    )
    city = "".join(f"  {' ' * (row % 2)}{'. ' * 13}{'S ' * 6}\n" for row in range(6))
    replace(memefection / "map.yaml", "\n\n# `players", f"\n{city}\n# `players")
    replace(memefection / "map.yaml", "\nsea:", "  S: {name: Spoiler Spit, kind: rural, spots: 4}\n\nsea:")

    assert cardgen("check", "memefection").stderr == ""
    played = report("--games", 50)
    assert played["not_simulated"] == ["Hot Take"] and all("S" in result["attacks"] for result in played["results"])
    cardgen("build", "memefection", "--new")
    partial = Path("output/memefection/partial")
    pieces = {
        piece["label"]: piece["copies"] for piece in json.loads((partial / "manifest.json").read_text())["pieces"]
    }
    assert pieces == {"Removal": 5, "Hot Take": 2, **{f"Map tile {name}": 1 for name in ("B1", "B2", "C1", "C2")}}
    assert len(pages(partial / "attack-defense-cards.pdf")) == 1
    assert "Spoiler Spit" in text_of(partial / "map.pdf")
