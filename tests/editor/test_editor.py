"""The editor's server: its guards, and what each edit does to the user's files."""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest
from PIL import Image

from cardgen.editor import server
from cardgen.files.library import find_game
from cardgen.model.project import Project
from tests.support.making import photo, replace, tiny_game, write
from tests.support.paper import manifest_of
from tests.support.running import PARTY, cardgen, cards_of, files_in, my_cards
from tests.support.tabs import ADDRESS, TOKEN, Tab, open_tab


@pytest.fixture
def mine():
    tiny_game("- Bundled\n")
    return Path("decks/tiny/cards/mine.yaml")


def test_every_route_needs_the_token_our_host_and_our_origin(mine):
    tab, before = open_tab(), files_in(Path())
    routes = [rule for rule in tab.app.url_map.iter_rules() if rule.endpoint not in ("static", "font", "icon")]
    assert len(routes) > 20
    for rule in routes:
        path, method = (
            re.sub("<.*?>", "1", rule.rule.replace("<game>", "tiny")),
            min(rule.methods - {"HEAD", "OPTIONS"}),
        )
        good = {"X-Cardgen-Token": TOKEN}
        strangers = [
            {},
            {"X-Cardgen-Token": "sécret"},
            good | {"Host": "elsewhere.example:8123"},
            good | {"Origin": "null"},
            good | {"Origin": "http://127.0.0.1:9999"},
        ]
        assert [tab.ask(method, path, headers).status_code for headers in strangers] == [403] * 5, path
        assert method == "GET" or tab.ask(method, f"{path}?token={TOKEN}", {}).status_code == 403
    assert files_in(Path()) == before
    headers = tab.ask("GET", f"/?token={TOKEN}", {"Origin": ADDRESS}).headers
    assert (
        "frame-ancestors 'none'" in headers["Content-Security-Policy"] and "Access-Control-Allow-Origin" not in headers
    )


def test_uploads_are_bounded_and_paths_stay_inside(mine, monkeypatch, here):
    monkeypatch.setattr(server, "LARGEST_UPLOAD", 50_000)
    tab = open_tab()
    state = tab.post("reviews")
    assert tab.upload(state["name"], "big.jpg", bytes(50_001)).status_code == 413
    tab.upload(state["name"], "../../..\\up.jpg", photo())
    assert tab.review(state, "accept")["added"] == 1
    assert [path.relative_to(here).as_posix() for path in here.parent.rglob("*.jpg")] == [
        "decks/tiny/cards/mine/up.jpg"
    ]
    assert "cannot be changed" in tab.edit("up.jpg", photo="../../x.jpg")["refused"][0]["message"]
    assert "cannot be chosen" in tab.post("choices", out="elsewhere")["refused"][0]["message"]
    build = tab.post("build")["build"]["id"]
    for path in (
        f"builds/{build}/..%2F..%2Fdecks%2Ftiny%2Fgame.yaml",
        f"builds/{build}/manifest.json",
        "/static/..%2Fserver.py",
        "/api/..%2Ftiny/cards",
    ):
        assert tab.ask("GET", path).status_code in (404, 410)


def test_an_edit_touches_only_its_cards_lines(mine):
    before = '# top\n- Bare line\n- "Quoted"  # why\n- {text: Flow, copies: 2}  # twice\n\n'
    before += "- text: |\n    Block\n  # inside\n  adult: true  # rude\n# end\n"
    write(mine, before)
    tab = open_tab()
    tab.edit("Bare", copies=3)
    tab.edit("Quoted", text="Now: #1")
    tab.edit("Flow", copies=1, adult=True)
    tab.edit("Block", text="One line", copies=2)
    assert mine.read_text() == (
        '# top\n- {text: "Bare line", copies: 3}\n- "Now: #1"  # why\n- {text: Flow, adult: true}  # twice\n\n'
        '- text: "One line"\n  # inside\n  adult: true  # rude\n  copies: 2\n# end\n'
    )


def test_an_edit_that_would_break_the_build_is_refused(mine):
    write(mine, "- Fine\n")
    tab = open_tab()
    for changes in ({"text": "Bad \U00010300"}, {"copies": -1}, {"text": ""}, {"zoom": 2}):
        assert tab.edit("Fine", **changes)["refused"]
    assert mine.read_text() == "- Fine\n"


def test_two_tabs_lose_no_edit(mine):
    write(mine, "- One\n- Two\n")
    first, second = open_tab(), open_tab()
    stale = second.card("Two")
    first.edit("One", copies=2)
    assert second.edit(stale, text="Changed")["stale"]
    second.edit("Two", text="Changed")
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda number: (first, second)[number % 2].post("captions", text=f"New {number}"), range(6)))
    cards = {card["text"]: card["copies"] for card in my_cards("tiny")}
    assert cards == {"One": 2, "Changed": 1, **{f"New {number}": 1 for number in range(6)}}


def test_a_bundled_card_is_changed_without_copying_its_file():
    tab = open_tab(PARTY)
    tab.edit("goose remembers", text="When the swan remembers you.")
    tab.edit("dinner-is-ready", copies=2)
    tab.post("act", action="leave out", keys=[tab.card("other Sydney")["key"]])
    cards = {card["name"] or card["text"]: card["copies"] for card in cards_of()}
    assert len(cards) == 480 and cards["dinner-is-ready"] == 2
    assert "When the swan remembers you." in cards and "When the goose remembers you." not in cards
    assert files_in(Path("decks", PARTY)).keys() == {".gitignore", "game.yaml", "text/mine.yaml", "image/mine.yaml"}
    assert cardgen("check", PARTY).stderr == ""


def test_a_card_that_the_rules_name_keeps_its_id():
    open_tab("memefection").edit("Negation", copies=8)
    assert [card["copies"] for card in cards_of("memefection") if card["id"] == "negation"] == [8]
    cardgen("check", "memefection")


def test_an_adult_photo_can_be_unmarked(mine):
    cardgen("add", "--game", "tiny", "--adult", write("a.jpg", photo()))
    (before,), tab = my_cards("tiny"), open_tab()
    tab.edit("a.jpg", adult=False, zoom=1.2)
    assert [(card["id"], card["adult"]) for card in my_cards("tiny")] == [(before["id"], False)]


def test_undo_keeps_what_was_written_in_the_file_since(mine):
    write(mine.with_suffix("") / "a.jpg", photo())
    write(mine, "- One  \n- {photo: mine/a.jpg, zoom: 1.1}  # Tom\n- Two\n")
    tab, before = open_tab(), mine.read_text()
    assert "leave the others out" in tab.delete("Bundled")["refused"][0]["message"]
    tab.delete("a.jpg")
    assert [card["text"] for card in my_cards("tiny")] == ["One", "Two"] and "# Tom" in mine.read_text()
    write(mine, mine.read_text() + "- Three\n")
    tab.post("undo")
    assert mine.read_text() == before + "- Three\n" and len(my_cards("tiny")) == 4

    tab.edit("Two", copies=2)
    replace(mine, "copies: 2", "copies: 5")
    assert "changed since" in tab.post("undo")["refused"][0]["message"]
    assert "copies: 5" in mine.read_text()


def test_any_run_of_changes_can_be_undone_and_redone(mine):
    cardgen("add", "--game", "tiny", "--adult", write("a.jpg", photo(1)), "--text", "Rude")
    cardgen("add", "--game", "tiny", write("b.jpg", photo(2)), "--text", "Mild")
    tab, random = open_tab(), Random(4)

    def stored():
        return {name: content for name, content in files_in(Path("decks/tiny")).items() if ".trash" not in name}

    states = [stored()]
    for number in range(30):
        keys = [card["key"] for card in tab.get("cards")["cards"] if random.random() < 0.5]
        action = random.choice(["mark", "unmark", "leave out", "restore", "set copies of", "delete", "add"])
        if action == "add":
            tab.post("captions", text=f"Number {number}")
        else:
            tab.post("act", action=action, keys=keys, copies=number + 1)
        assert "error" not in cardgen("check", "tiny").stderr
        if stored() != states[-1]:
            states.append(stored())
    assert len(states) > 12
    for way, expected in (("undo", states[-2::-1]), ("redo", states[1:])):
        for state in expected:
            tab.post(way)
            assert stored() == state


def test_the_button_fetches_the_face_model(mine, monkeypatch):
    fetched = []
    monkeypatch.setattr("cardgen.photos.face_model.fetch_model", lambda: fetched.append(True))
    tab = open_tab()
    assert tab.get("status")["modelQuestion"] and not fetched
    tab.post("face-model")
    assert fetched


def test_scripts_have_their_type_whatever_the_system_says():
    script = "import mimetypes; mimetypes.add_type('text/plain', '.js'); import cardgen.editor.server; "
    script += "assert mimetypes.guess_type('main.js')[0] == 'text/javascript'"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_it_listens_on_loopback_only(editor):
    port = int(re.fullmatch(r"http://127\.0\.0\.1:(\d+)/\?token=[\w-]{32}", editor.address)[1])
    if not Path("/proc/net/tcp").exists():
        pytest.skip("needs Linux's table of sockets")
    sockets = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:]]
    listening = [local for _, local, _, state, *_ in sockets if state == "0A" and local.endswith(f":{port:04X}")]
    assert listening == [f"0100007F:{port:04X}"]
    assert f"cannot listen on port {port}" in cardgen("edit", "--port", port, "--no-browser", exits=1).stderr


def test_the_title_changes_in_place_and_not_over_a_newer_file(mine):
    tab, game = open_tab(), Path("decks/tiny/game.yaml")
    revision = tab.get("cards")["revision"]
    replace(game, "title: Tiny", '# ours\ntitle: "Tiny"  # for now')
    assert tab.post("title", title="Lost", revision=revision)["stale"]
    tab.post("title", title="Sam’s #1", revision=tab.get("cards")["revision"])
    assert '# ours\ntitle: "Sam’s #1"  # for now\ndecks:' in game.read_text(encoding="utf-8")


def test_print_choices_are_kept_and_the_files_can_be_fetched(mine):
    tab = open_tab()
    tab.post("choices", paper="letter", sides="duplex", adult=False)
    assert Path("cardgen.yaml").read_text() == 'format: 1\nadult: false\npaper: "letter"\nsides: "duplex"\n'
    assert (tab.get("printing")["sheets"], tab.get("printing")["paper"]) == (2, "Letter")
    build = tab.post("build")["build"]
    fetched = tab.ask("GET", f"builds/{build['id']}/cards-cards.pdf").data
    assert fetched == Path("output/tiny/cards-cards.pdf").read_bytes()
    archive = ZipFile(BytesIO(tab.ask("GET", f"builds/{build['id']}.zip").data))
    assert archive.namelist() == [f"tiny/{file['name']}" for file in build["files"]]
    tab.post("mark-printed", build=build["id"])
    tab.post("set", new=True)
    assert tab.get("printing")["sheets"] == 0


def test_deleting_and_undoing_never_unmarks_an_adult_card(mine):
    write(mine.parent / "dropped.jpg", photo())
    write(mine.with_suffix("") / "18+" / "x.yaml", "- First\n- Second\n")
    tab = open_tab()
    tab.edit("dropped.jpg", adult=True)
    assert tab.delete("dropped.jpg")["refused"]
    tab.delete("First")
    tab.delete("Second")
    tab.post("undo")
    assert [card["text"] for card in cards_of("tiny", "--no-adult")] == ["Bundled"]
    assert len(cards_of("tiny")) == 3


def test_changing_a_bundled_caption_back_does_not_swap_it_with_the_original():
    tab = open_tab(PARTY)
    caption = tab.card("Gerald")["text"]
    tab.edit("Gerald", text="Changed for now", adult=True)
    tab.edit("Changed for now", text=caption)
    assert [card["adult"] for card in cards_of() if card["text"] == caption] == [True]


def test_an_edited_row_keeps_its_photo_and_stays_left_out(mine):
    write(mine.parent / "trip" / "a.jpg", photo())
    write(mine.parent / "trip" / "list.csv", "photo,text\na.jpg,Hello\n")
    tab = open_tab()
    tab.post("act", action="leave out", keys=[tab.card("Hello")["key"]])
    key = tab.edit("Hello", copies=2)["key"]
    assert [card["text"] for card in cards_of("tiny")] == ["Bundled"]
    tab.post("act", action="restore", keys=[key])
    assert [(card["copies"], card["photo"]) for card in my_cards("tiny")] == [(2, "decks/tiny/cards/trip/a.jpg")]


def test_a_row_that_was_marked_and_then_reworded_stops_a_family_build(mine):
    rows = write(mine.parent / "list.csv", "text\nA rude on\n")
    open_tab().edit("A rude on", adult=True)
    cardgen("check", "tiny", "--no-adult")
    replace(rows, "rude on", "rude one")
    assert "mark it 18+ again" in cardgen("build", "tiny", "--no-adult", exits=1).stderr


@pytest.mark.parametrize("path", ["roll/NSFW/2026/summer/trip/day 1/late/a.jpg", "a very long name " * 4 + "NSFW.jpg"])
def test_an_upload_keeps_the_mark_of_a_long_path(mine, path):
    tab = open_tab()
    state = tab.post("reviews")
    tab.upload(state["name"], path, photo())
    assert [row["adult"] for row in tab.review(state, "read")["rows"]] == [True]


def test_an_upload_cannot_name_a_photo_outside_the_game(mine):
    outside = write("outside.jpg", photo()).absolute()
    state = open_tab().drop(write("list.yaml", f"- {{photo: {outside}}}"))
    assert state["rows"] == []
    assert "cardgen add" in state["problems"][0]["message"]


def test_the_editor_keeps_to_its_project_wherever_the_process_is(here, tmp_path, monkeypatch):
    tiny_game()
    tab = Tab(server.create_app(find_game(Project(here), "tiny"), 8123, TOKEN), "tiny")
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(tmp_path / "elsewhere")
    tab.post("choices", paper="letter")
    assert tab.post("build")["build"]["folder"] == "output/tiny"
    assert manifest_of(here / "output/tiny")["settings"]["paper"] == "letter"
    assert list(Path().iterdir()) == []


def test_a_thumbnail_shows_the_side_that_is_asked_for():
    layouts = "".join(
        f'{name}: {{elements: [{{box: [0, 0, 63, 88], shape: rect, fill: "{colour}"}}]}}\n'
        for name, colour in (("red", "#FF0000"), ("green", "#00FF00"), ("blue", "#0000FF"))
    )
    tiny_game("- {name: Plain}\n- {name: Own, layout: green, back: blue}\n", layouts, "layout: red")
    tab = open_tab()

    def colour_of(label, **side):
        asked = {"key": tab.card(label)["key"], "width": 100, **side}
        return Image.open(BytesIO(tab.ask("GET", "card.png", query_string=asked).data)).getpixel((50, 70))

    assert colour_of("Own") == (0, 255, 0)
    assert colour_of("Own", back=1) == (0, 0, 255)
    assert colour_of("Plain") == colour_of("Plain", back=1) == (255, 0, 0)


def test_what_is_new_is_built_in_the_printed_language_and_no_choice_has_changed(mine):
    write("decks/tiny/translations/de.po", 'msgid "Bundled"\nmsgstr "Beigelegt"\n')
    cardgen("build", "tiny", "--language", "de")
    cardgen("mark-printed", "tiny")
    write(mine, "- Later\n")
    tab = open_tab()
    tab.post("set", new=True)
    built = tab.post("build")["build"]
    assert "language de" in built["what"] and built["warnings"] == []
    write("decks/tiny/printed.json", "{")
    assert "damaged" in tab.get("printing")["problems"][0]["message"]


def test_neither_a_check_nor_the_first_mark_counts_as_a_change_of_the_cards():
    tab = open_tab("memefection")
    tab.post("set", only=["attack-defense"])
    built = tab.post("build")["build"]
    assert built["warnings"] == []
    tab.get("verdict")
    assert tab.get("printing")["build"]["warnings"] == []
    tab.post("mark-printed", build=built["id"])
    assert tab.get("printing")["build"]["warnings"] == []
    tab.edit("Faster Wifi", cost=8)
    assert tab.get("printing")["build"]["warnings"] == ["the cards have changed since this build"]


def test_previews_are_those_of_the_translated_card_even_once_it_is_left_out(mine):
    def pictures(label):
        key = tab.card(label)["key"]
        return tab.ask("GET", f"card.png?key={key}").data, tab.post("preview", key=key, changes={"copies": 2})["image"]

    tiny_game("- {id: one, text: Beigelegt}\n")
    tab = open_tab()
    german = pictures("Beigelegt")
    tiny_game("- {id: one, text: Bundled}\n")
    write("decks/tiny/translations/de.po", 'msgid "Bundled"\nmsgstr "Beigelegt"\n')
    assert set(pictures("Bundled")).isdisjoint(german)
    tab.post("choices", language="de")
    assert pictures("Bundled") == german
    tab.post("act", action="leave out", keys=["cards/one"])
    assert tab.card("Bundled")["leftOut"] and pictures("Bundled") == german


def test_a_translated_preview_follows_the_number_that_is_being_typed():
    tab = open_tab("memefection")
    tab.post("choices", language="de")
    card = tab.card("Faster Wifi")
    tried = tab.post("preview", key=card["key"], changes={"amount": 3})
    assert tried["isTranslated"] and "**3×** the retweets" in tried["text"]
    tab.edit(card, amount=3)
    assert "3×" in tab.card("Faster Wifi")["translation"]
    assert tab.post("preview", key=card["key"])["image"] == tried["image"]
