"""The editor's server: its guards, and what each edit does to the user's files."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from cardgen.editor import server
from cardgen.files.library import find_game
from cardgen.model.project import Project
from tests.support.making import photo, replace, tiny_game, write
from tests.support.paper import manifest_of
from tests.support.running import PARTY, cardgen, cards_of, files_in, my_cards

ADDRESS, TOKEN = "http://127.0.0.1:8123", "secret"


class Tab:
    def __init__(self, app, game):
        self.app, self.game = app, game

    def ask(self, method, path, headers=None, **options):
        options = {
            "base_url": ADDRESS,
            "headers": {"X-Cardgen-Token": TOKEN} if headers is None else headers,
            **options,
        }
        return self.app.test_client().open(
            path if path[0] == "/" else f"/api/{self.game}/{path}", method=method, buffered=True, **options
        )

    def get(self, path):
        return self.ask("GET", path).json

    def post(self, path, **body):
        return self.ask("POST", path, json=body).json

    def card(self, label):
        return next(card for card in self.get("cards")["cards"] if label in card["label"])

    def edit(self, card, **changes):
        card = self.card(card) if isinstance(card, str) else card
        return self.post("edit", key=card["key"], revision=card["revision"], changes=changes)

    def delete(self, label):
        card = self.card(label)
        return self.post("delete", key=card["key"], revision=card["revision"])


def open_tab(game="tiny"):
    return Tab(server.create_app([find_game(Project.here(), game)], 8123, TOKEN), game)


@pytest.fixture
def mine():
    tiny_game("- Bundled\n")
    return Path("decks/tiny/cards/mine.yaml")


def test_every_route_needs_the_token_our_host_and_our_origin(mine):
    tab, before = open_tab(), files_in(Path())
    routes = [rule for rule in tab.app.url_map.iter_rules() if rule.endpoint not in ("static", "font")]
    assert len(routes) > 20
    for rule in routes:
        path, method = (
            rule.rule.replace("<game>", "tiny").replace("<name>", "x"),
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
    assert tab.ask("POST", "uploads?name=big.jpg", data=bytes(50_001)).status_code == 413
    assert tab.ask("POST", "uploads", query_string={"name": "../../..\\up.jpg"}, data=photo()).json["added"] == 1
    assert [path.relative_to(here).as_posix() for path in here.parent.rglob("*.jpg")] == [
        "decks/tiny/cards/mine/up.jpg"
    ]
    assert "cannot be changed" in tab.edit("up.jpg", photo="../../x.jpg")["refused"][0]["message"]
    assert "cannot be chosen" in tab.post("choices", out="elsewhere")["refused"][0]["message"]
    tab.post("build")
    for path in (
        "output/..%2F..%2Fdecks%2Ftiny%2Fgame.yaml",
        "output/manifest.json",
        "/static/..%2Fserver.py",
        "/api/..%2Ftiny/cards",
    ):
        assert tab.ask("GET", path).status_code == 404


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
    tab.post("leave-out", key=tab.card("other Sydney")["key"], left_out=True)
    cards = {card["name"] or card["text"]: card["copies"] for card in cards_of()}
    assert len(cards) == 480 and cards["dinner-is-ready"] == 2
    assert "When the swan remembers you." in cards and "When the goose remembers you." not in cards
    assert files_in(Path("decks", PARTY)).keys() == {"game.yaml", "text/mine.yaml", "image/mine.yaml"}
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


def test_delete_and_undo(mine):
    write(mine.with_suffix("") / "a.jpg", photo())
    write(mine, "- One  \n- {photo: mine/a.jpg, zoom: 1.1}  # Tom\n- Two\n")
    tab = open_tab()
    assert "leave this one out" in tab.delete("Bundled")["refused"][0]["message"]
    before = files_in(Path("decks"))
    ticket = tab.delete("a.jpg")
    assert [card["text"] for card in my_cards("tiny")] == ["One", "Two"] and "# Tom" in mine.read_text()
    tab.post("undo", **ticket)
    assert files_in(Path("decks")) == before
    ticket = tab.delete("One")
    tab.post("captions", text="Three")
    tab.post("undo", **ticket)
    assert [card["text"] for card in my_cards("tiny")] == [None, "Two", "Three", "One"]


def test_the_title_changes_in_place_and_not_over_a_newer_file(mine):
    tab, game = open_tab(), Path("decks/tiny/game.yaml")
    revision = tab.get("cards")["revision"]
    replace(game, "title: Tiny", '# ours\ntitle: "Tiny"  # for now')
    assert tab.post("title", title="Lost", revision=revision)["stale"]
    tab.post("title", title="Sam’s #1", revision=tab.get("cards")["revision"])
    assert '# ours\ntitle: "Sam’s #1"  # for now\ndecks:' in game.read_text(encoding="utf-8")


def test_print_choices_are_kept_and_the_files_can_be_fetched(mine):
    tab = open_tab()
    tab.post("choices", paper="letter", sides="duplex", adult=False, only=[], new=False)
    assert Path("cardgen.yaml").read_text() == 'format: 1\nadult: false\npaper: "letter"\nsides: "duplex"\n'
    assert (tab.get("printing")["sheets"], tab.get("printing")["paper"]) == (2, "Letter")
    names = [file["name"] for file in tab.post("build")["files"]]
    assert tab.ask("GET", "output/cards-cards.pdf").data == Path("output/tiny/cards-cards.pdf").read_bytes()
    assert sorted(ZipFile(BytesIO(tab.ask("GET", "output.zip").data)).namelist()) == sorted(
        f"tiny/{name}" for name in names
    )
    tab.post("mark-printed")
    tab.post("choices", new=True)
    assert tab.get("printing")["sheets"] == 0


def test_deleting_and_undoing_never_unmarks_an_adult_card(mine):
    write(mine.parent / "dropped.jpg", photo())
    write(mine.with_suffix("") / "18+" / "x.yaml", "- First\n- Second\n")
    tab = open_tab()
    tab.edit("dropped.jpg", adult=True)
    assert tab.delete("dropped.jpg")["refused"]
    ticket = tab.delete("First")
    tab.delete("Second")
    tab.post("undo", **ticket)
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
    tab.post("leave-out", key=tab.card("Hello")["key"], left_out=True)
    key = tab.edit("Hello", copies=2)["key"]
    assert [card["text"] for card in cards_of("tiny")] == ["Bundled"]
    tab.post("leave-out", key=key, left_out=False)
    assert [(card["copies"], card["photo"]) for card in my_cards("tiny")] == [(2, "decks/tiny/cards/trip/a.jpg")]


def test_an_upload_cannot_name_a_photo_outside_the_game(mine):
    outside = write("outside.jpg", photo()).absolute()
    reply = open_tab().ask("POST", "uploads?name=list.yaml", data=f"- {{photo: {outside}}}").json
    assert reply["added"] == 0 and "cardgen add" in reply["problems"][0]["message"]


def test_the_editor_keeps_to_its_project_wherever_the_process_is(here, tmp_path, monkeypatch):
    tiny_game()
    tab = Tab(server.create_app([find_game(Project(here), "tiny")], 8123, TOKEN), "tiny")
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(tmp_path / "elsewhere")
    tab.post("choices", paper="letter")
    assert tab.post("build")["folder"] == "output/tiny"
    assert manifest_of(here / "output/tiny")["settings"]["paper"] == "letter"
    assert list(Path().iterdir()) == []
