"""The small commands, cardgen.yaml, ids, and the Python API."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import cardgen as api
from tests.support.making import photo, tiny_game, write
from tests.support.paper import pages, text_of
from tests.support.running import PARTY, cardgen, cards_of, files_in, needs_posix


def test_version_and_help():
    assert cardgen("--version").stdout == f"cardgen {api.__version__}\n"
    assert "Examples:" in cardgen("--help").stdout and "Examples:" in cardgen("build", "--help").stdout


def test_help_imports_nothing_heavy():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "cardgen", "--help"], capture_output=True, text=True
    )
    assert [
        name for name in ("pydantic", "yaml", "reportlab", "PIL", "flask", "rich") if f" {name}" in done.stderr
    ] == []


def test_a_build_of_captions_loads_no_other_feature():
    write(tiny_game() / "cards" / "more.csv", "text\nOne more\n")
    script = "import sys, atexit; atexit.register(lambda: print(*sys.modules)); from cardgen.cli import main; main()"
    command = [sys.executable, "-c", script, "build", "tiny", "--only", "cards"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    libraries = ("numpy", "onnxruntime", "pyphen", "mammoth", "flask", "jinja2", "pillow_heif", "resvg_py", "pypdfium2")
    features = ("editing", "editor", "art.composer", "intake.offering", "screening.rude")
    features += ("photos.svg", "draw.artwork", "pieces.boxes.gift", "pieces.track", "sheets.booklet", "sheets.machine")
    assert "cardgen.draw.document" in loaded
    assert [name for name in (*libraries, *(f"cardgen.{each}" for each in features)) if name in loaded] == []


@pytest.mark.parametrize(
    "arguments", [["--paper", "a9"], ["--offset", "1"], ["--bleed", "99"], ["--players", "0"], ["--bleed", "nan"]]
)
def test_wrong_usage_exits_2(arguments):
    assert arguments[0][2:] in cardgen("build", *arguments, exits=2).stderr


def test_a_game_is_a_name_or_a_path():
    folder = tiny_game().rename("elsewhere")
    assert cards_of(folder)[0]["text"] == cards_of("elsewhere/game.yaml")[0]["text"] == "Hello"
    assert 'did you mean "memefection"' in cardgen("check", "memfection", exits=1).stderr


def test_list_gives_the_games_or_a_games_cards():
    tiny_game()
    assert [(game["game"], game["cards"]) for game in json.loads(cardgen("list", "--json").stdout)] == [
        ("memefection", 45),
        ("tiny", 1),
        (PARTY, 482),
    ]
    wifi = next(card for card in cards_of("memefection") if card["id"] == "faster-wifi")
    assert list(wifi) == ["id", "deck", "text", "name", "cost", "adult", "copies", "photo", "file", "fields"]
    assert (wifi["name"], wifi["cost"], wifi["adult"], wifi["copies"], wifi["photo"]) == (
        "Faster Wifi",
        10,
        False,
        4,
        None,
    )


def test_ids_are_pinned_and_survive_flags_costs_crops_and_new_cards():
    folder = tiny_game("- Caf\u00e9\n- Cafe\u0301\n- {name: Orc, text: Grr}\n- {id: own, text: Mine}\n") / "cards"
    write(folder / "trip" / "a.jpg", photo())
    ids = [card["id"] for card in cards_of("tiny")]
    assert ids == ["co7eyn5k", "co7eyn5k-2", "bpipk7te", "own", "tmt5bak2"]
    changed = "- New\n- {text: Café, adult: yes}\n- Café\n- {name: Orc, text: Grr, cost: 2, copies: 3}\n"
    write(folder / "cards.yaml", changed + "- {id: own, text: Other}\n- {photo: trip/a.jpg, zoom: 1.1, text: Hi}\n")
    assert [card["id"] for card in cards_of("tiny")][1:] == ids


def test_init_copies_and_overwrites_nothing(here):
    cardgen("add", "--text", "Mine")
    thin, own = (here / "decks" / PARTY / "game.yaml").read_bytes(), write(f"decks/{PARTY}/text/pets.yaml", "- Cat\n")
    cardgen("init")
    assert (here / "decks" / PARTY / "game.yaml").read_bytes() == thin and own.read_text() == "- Cat\n"
    assert (here / "decks" / PARTY / "layouts.yaml").exists()
    (here / "decks/memefection/words.yaml").unlink()
    before = files_in(here)
    assert "memefection is a full copy already" in cardgen("init").stdout
    assert files_in(here) == before


@pytest.mark.parametrize("source", [[], ["--from", "memefection"]])
def test_a_new_game_builds_at_once(source):
    cardgen("new", "space-race", *source)
    assert cardgen("build", "space-race").stderr == ""
    assert ("Memefection" if source else "Space Race") in text_of("output/space-race/print-guide.pdf")
    assert "there already" in cardgen("new", "space-race", exits=1).stderr
    cardgen("new", "../outside", exits=2)


def test_cardgen_yaml_keeps_options_and_a_flag_beats_it():
    tiny_game("- Tame\n- {text: Rude, adult: true}\n")
    write("cardgen.yaml", "format: 1\npaper: letter\nno-adult: true\nout: printouts\nonly: cards\n")
    assert "cardgen.yaml chooses the set (only)" in cardgen("build", "tiny").stderr
    (page,) = pages("printouts/tiny/partial/cards-cards.pdf")
    assert round(page.size[0]) == 216 and "Rude" not in page.text
    cardgen("build", "tiny", "--paper", "a4", "--adult", "--whole")
    (page,) = pages("printouts/tiny/cards-cards.pdf")
    assert round(page.size[0]) == 210 and "Rude" in page.text
    write("cardgen.yaml", "format: 1\npapre: a4\n")
    assert 'cardgen.yaml:2:1: error: unknown key "papre"; did you mean "paper"?' in cardgen("build", exits=1).stderr


@pytest.mark.slow
def test_a_terminal_shows_progress_and_a_pipe_does_not():
    needs_posix("a pseudo-terminal")
    # The bar waits for work to prove long, which on a quick machine it never does.
    impatient = "from cardgen.cli import main, terminal; terminal.QUIET_SECONDS = -1; main()"
    command = [sys.executable, "-c", impatient, "build", "memefection", "--only", "tokens"]
    leader, follower = os.openpty()
    with subprocess.Popen(command, stderr=follower, stdout=subprocess.DEVNULL, env={**os.environ, "TERM": "xterm"}):
        os.close(follower)
        shown = b""
        try:
            while chunk := os.read(leader, 4096):
                shown += chunk
        except OSError:
            os.close(leader)
    assert b"Drawing" in shown
    assert subprocess.run(command, capture_output=True, check=True).stderr == b""


def test_the_python_api(here):
    game = api.load("memefection")
    assert (game.name, game.title, len(game.cards), game.cards[0].cost) == ("memefection", "Memefection", 10, 10)
    assert api.check(game, players=3).ok
    paths = api.build(game, out=here / "pdfs", only=["tokens"], low_ink=True)
    assert paths == [here / "pdfs/memefection/partial" / name for name in ("print-guide.pdf", "tokens.pdf")]
    folder = tiny_game("- {text: Hi, cots: 1}\n")
    assert [problem.as_json()["line"] for problem in api.check("tiny").problems] == [1]
    for call in (api.load, api.build):
        with pytest.raises(api.CardgenError, match='did you mean "cost"'):
            call(Path(folder))
