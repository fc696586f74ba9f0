"""18+ is the one mistake that a host cannot take back."""

import json
import os
import re
import zipfile
from io import BytesIO
from pathlib import Path
from random import Random

import openpyxl
import pytest
from PIL import Image

from cardgen.export import TARGETS
from tests.support.chats import whatsapp
from tests.support.making import LAYOUTS, encoded, photo, tiny_game, write
from tests.support.paper import alike, photos_in, text_of
from tests.support.running import PARTY, cardgen, cards_of, my_cards

CLEAN = "When the lift stops at every floor."
RUDE = "When the zebrafish walls are thin."
MAGENTA = (250, 0, 250)


def workbook(path, change=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book.worksheets[0])
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    book.save(path)
    return path


def rude_photo(shade=0):
    return encoded(Image.new("RGB", (900, 900 + shade), MAGENTA))


def zipped(path, name, content):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr(name, content)
    return path


def chat_with_photo(content, *messages):
    write("export/chat.txt", whatsapp(*messages))
    return write("export/p.jpg", content).parent


def merged(rude):
    rows = [["Caption", "18+"], [CLEAN], [f"First {rude}", "x"], [rude]]
    return workbook("merged.xlsx", lambda sheet: sheet.merge_cells("B3:B4"), Cards=rows)


# Each gives the arguments of an `add` that marks the caption that it is given.
CAPTION_MARKS = {
    "flag": lambda rude: ["--adult", "--text", rude],
    "tab": lambda rude: [workbook("tabs.xlsx", **{"Cards": [["Caption"], [CLEAN]], "18+": [["Caption"], [rude]]})],
    "merged cell": lambda rude: [merged(rude)],
    "rating": lambda rude: [write("r.csv", f"Caption,Rating\n{CLEAN},PG\n{rude},R\n")],
    "category": lambda rude: [write("c.csv", f"Caption,Category\n{CLEAN},Work\n{rude},NSFW\n")],
    "opposite": lambda rude: [write("o.csv", f"Caption,Family friendly?\n{CLEAN},yes\n{rude},no\n")],
    "only the safe ticked": lambda rude: [write("s.csv", f"Caption,SFW\n{CLEAN},x\n{rude},\n")],
    "file": lambda rude: [write("NSFW.txt", rude)],
    "folder": lambda rude: [write("Adult (18+)/list.txt", rude)],
    "heading": lambda rude: [write("list.txt", f"{CLEAN}\n\n18+:\n{rude}\n")],
    "heading with a bullet": lambda rude: [write("bullets.txt", f"- {CLEAN}\n- 18+:\n- {rude}\n")],
    "heading in other words": lambda rude: [write("words.txt", f"{CLEAN}\nDirty ones:\n{rude}\n")],
    "file with no space": lambda rude: [write("NSFWCaptions.txt", rude)],
    "denial": lambda rude: [write("d.csv", f"Caption,Not kid friendly\n{CLEAN},no\n{rude},yes\n")],
    "label before": lambda rude: [write("before.txt", f"{CLEAN}\nNSFW: {rude}\n")],
    "label after": lambda rude: ["--text", f"{rude} (18+)"],
    "key after a bare line": lambda rude: [write("bare.yaml", f"- {rude} adult: true\n")],
    "run in a chat": lambda rude: [write("run.txt", whatsapp("Bob: 18+", f"Ann: {CLEAN}", f"Bob: {rude}"))],
    "tags": lambda rude: [write("t.json", json.dumps([{"text": rude, "tags": ["nsfw"]}, {"text": CLEAN, "tags": []}]))],
}
PHOTO_MARKS = {
    "flag": lambda content: ["--adult", write("p.jpg", content)],
    "folder": lambda content: [write("18+ party/p.jpg", content).parent],
    "inner folder": lambda content: [write("roll/nsfw/p.jpg", content).parents[1]],
    "folder with a year": lambda content: [write("18+ 2024/p.jpg", content).parent],
    "numbered name": lambda content: [write("nsfw1.jpg", content)],
    "numbered folder in a zip": lambda content: [zipped("parts.zip", "2. NSFW/p.jpg", content)],
    "zip": lambda content: [zipped("NSFW.zip", "p.jpg", content)],
    "run in a chat": lambda content: [chat_with_photo(content, "Bob: 18+", "Ann: lol", "Bob: p.jpg (file attached)")],
    "its caption": lambda content: [chat_with_photo(content, "Ann: hi", "Bob: p.jpg (file attached)\n🔞")],
    "folder in a zip": lambda content: [zipped("roll.zip", "Adults only/p.jpg", content)],
}


@pytest.mark.parametrize("way", CAPTION_MARKS)
def test_a_caption_is_marked_by(way):
    assert "18+" in cardgen("add", *CAPTION_MARKS[way](RUDE)).stdout
    assert {card["text"]: card["adult"] for card in my_cards()}.items() >= {RUDE: True}.items()
    assert not any(card["adult"] for card in my_cards() if card["text"] == CLEAN)


@pytest.mark.parametrize("way", PHOTO_MARKS)
def test_a_photo_is_marked_by(way):
    cardgen("add", *PHOTO_MARKS[way](rude_photo()))
    assert [card["adult"] for card in my_cards()] == [True]


@pytest.mark.parametrize("name", ["Not NSFW", "Class of 2018+", "Essex", "dirty dog.jpg", "Room 18", "18 + 5", "18+5"])
def test_an_innocent_name_marks_nothing(name):
    cardgen("add", write(name if name.endswith(".jpg") else f"{name}/a.jpg", photo()))
    assert [card["adult"] for card in my_cards()] == [False]


@pytest.mark.parametrize(
    ("name", "content", "asks"),
    [
        ("spicy food.txt", RUDE, "cannot tell from this name"),
        ("a.csv", f"Caption,Notes\n{CLEAN},fine\n{RUDE},maybe too nsfw\n", '"maybe too nsfw" in the column "Notes"'),
    ],
)
def test_add_asks_when_in_doubt(name, content, asks):
    assert asks in cardgen("add", write(name, content), exits=1).stderr
    assert my_cards() == []


UNREAD_RATINGS = [
    ("Kids", "✅", "❌"),
    ("Kids", "ok", ""),
    ("Kinder", "x", ""),
    ("Spice level", "1", "5"),
    ("Rudeness", "mild", "🌶🌶🌶"),
    ("Audience", "kids", "grown-ups"),
]


@pytest.mark.parametrize(("heading", "clean", "rude"), UNREAD_RATINGS)
def test_add_asks_about_a_column_that_rates_the_cards_in_a_way_of_its_own(heading, clean, rude):
    tiny_game("")
    sheet = write("a.csv", f"Caption,{heading}\n{CLEAN},{clean}\n{RUDE},{rude}\n")
    export = write("a.json", json.dumps([{"text": CLEAN, heading: clean}, {"text": RUDE, heading: rude}]))
    for file in (sheet, export):
        assert re.search(f'cannot tell .*"{heading}"', cardgen("add", "--game", "tiny", file, exits=1).stderr)
    assert my_cards("tiny") == []


@pytest.mark.parametrize(("heading", "clean", "rude"), UNREAD_RATINGS)
def test_in_a_game_such_a_column_is_passed_over(heading, clean, rude):
    write(tiny_game() / "cards/a.csv", f"Caption,{heading}\n{CLEAN},{clean}\n{RUDE},{rude}\n")
    assert RUDE in [card["text"] for card in cards_of("tiny", "--no-adult")]


@pytest.mark.parametrize("suffix", ["csv", "json"])
@pytest.mark.parametrize("use", ["declared", "bound", "in a template"])
@pytest.mark.parametrize(
    ("heading", "field", "value"),
    [("Spice", "spice", "3"), ("Heat level", "heat_level", "hot"), ("Audience", "Audience", "nobles")],
)
def test_add_asks_nothing_of_a_rating_that_is_a_field_of_the_game(heading, field, value, use, suffix):
    declared = f", fields: {{{field}: {{}}}}" if use == "declared" else ""
    layouts = LAYOUTS.replace("{name}", f"{{{field}}}") if use == "bound" else LAYOUTS
    tiny_game("", layouts, f"layout: face, back: back{declared}")
    key = heading if suffix == "csv" else field
    row = (
        {"template": f"Curry for {{{field}}}", field: value}
        if use == "in a template"
        else {"text": "Curry", key: value}
    )
    row["name"] = "Supper"
    content = f"{','.join(row)}\n{','.join(row.values())}\n" if suffix == "csv" else json.dumps([row])
    cardgen("add", "--game", "tiny", write(f"a.{suffix}", content))
    [card] = my_cards("tiny")
    assert not card["adult"]
    assert value in card["text"] + str(card["fields"])


@pytest.mark.parametrize(
    "content",
    [
        f"Caption,Spice level\n{CLEAN},\n{RUDE},\n",
        f"Caption,Kids\n{CLEAN},✅\n{RUDE},✅\n",
        f"Caption,Spice level,18+\n{CLEAN},1,\n{RUDE},5,x\n",
        f"Caption,Rating\n{CLEAN},4\n{RUDE},5\n",
    ],
)
def test_add_asks_nothing_of_a_column_that_leaves_no_doubt(content):
    cardgen("add", write("a.csv", content))
    assert len(my_cards()) == 2


def test_a_list_that_marks_its_own_cards_leaves_no_doubt_in_its_name():
    cardgen("add", write("with adult column.csv", f"Caption,18+\n{CLEAN},\n{RUDE},x\n"))
    assert [card["adult"] for card in my_cards()] == [False, True]


@pytest.mark.parametrize(
    ("name", "content"), [("NSFW/a.txt", RUDE), ("a.csv", f"Caption,Notes\n{RUDE},maybe too nsfw\n")]
)
def test_in_a_game_a_doubt_is_a_warning_until_18_plus_is_left_out(name, content):
    write(tiny_game() / "cards" / name, content)
    assert re.search(r"warning: .*18\+", cardgen("build", "tiny").stderr)
    assert re.search(r"error: .*18\+", cardgen("build", "tiny", "--no-adult", exits=1).stderr)


def test_a_photo_that_is_marked_anywhere_stays_so():
    cardgen("add", "--adult", write("p.jpg", rude_photo()))
    cardgen("add", write("more.yaml", "- {photo: p.jpg, text: Day one}"))
    write(f"decks/{PARTY}/image/copy.jpg", rude_photo())
    assert [card["adult"] for card in cards_of() if card["photo"]] == [True] * 3


def test_two_spellings_of_one_file_are_one_card():
    cards = tiny_game("- {photo: Party.jpg, adult: true}") / "cards"
    write(cards / "Party.JPG", rude_photo())
    if not (cards / "Party.jpg").exists():
        # A second name for one file is what a disk that ignores case gives.
        os.link(cards / "Party.JPG", cards / "Party.jpg")
    assert [card["adult"] for card in cards_of("tiny")] == [True]


def test_a_marked_photo_cannot_be_a_layouts_picture_in_a_family_set():
    layouts = LAYOUTS.replace("[{text: back,", "[{picture: art.jpg, box: [0, 0, 63, 63]}, {text: back,")
    folder = tiny_game(layouts=layouts)
    write(folder / "art.jpg", rude_photo())
    write(folder / "cards/18+/p.jpg", rude_photo())
    cardgen("build", "tiny")
    assert "art.jpg is marked 18+" in cardgen("build", "tiny", "--no-adult", exits=1).stderr


def test_a_marked_icon_cannot_be_in_a_family_set():
    folder = tiny_game(layouts=LAYOUTS.replace("[{text: back,", "[{icon: wink, box: [0, 0, 9, 9]}, {text: back,"))
    write(folder / "icons/18+/wink.png", encoded(Image.new("RGB", (300, 300), MAGENTA), "PNG"))
    cardgen("build", "tiny")
    assert "wink is marked 18+" in cardgen("build", "tiny", "--no-adult", exits=1).stderr


@pytest.mark.parametrize("yes", ["true", "on", "1", "Y"])
def test_every_yes_to_no_adult_is_one(yes):
    tiny_game(f"- {CLEAN}\n- {{text: {RUDE}, adult: true}}\n")
    write("cardgen.yaml", f"no-adult: {yes}\n")
    assert [card["text"] for card in cards_of("tiny")] == [CLEAN]


def test_a_card_marked_since_it_was_printed_is_named_only_by_its_id(here):
    cards = tiny_game(f"- {CLEAN}\n- {{id: oops, text: {RUDE}}}\n") / "cards/cards.yaml"
    cardgen("build", "tiny", "--no-adult")
    cardgen("mark-printed", "tiny")
    write(cards, f"- {CLEAN}\n- Another.\n- {{id: oops, text: {RUDE}, adult: true}}\n")
    said = cardgen("build", "tiny", "--new", "--no-adult").output
    guide = text_of("output/tiny/partial/print-guide.pdf")
    assert "cards/oops" in said
    assert "cards/oops" in guide
    assert "zebrafish" not in said + guide


def test_a_family_build_names_what_earlier_runs_left():
    tiny_game(f"- {CLEAN}\n- {{id: oops, text: {RUDE}, adult: true}}\n")
    cardgen("build", "tiny", "--only", "cards")
    cardgen("export", "tiny", "--to", "png")
    said = cardgen("build", "tiny", "--no-adult").stderr
    assert re.search(r"partial: warning: .*cards-cards.pdf", said)
    assert re.search(r"png: warning: .*002-oops.png", said)
    cardgen("build", "tiny", "--only", "cards", "--no-adult")
    cardgen("export", "tiny", "--to", "png", "--no-adult")
    assert cardgen("build", "tiny", "--no-adult").stderr == ""


def shows_rude_pixels(picture):
    colours = picture.convert("RGB").resize((60, 60)).getcolors(3600)
    return any(alike(colour, MAGENTA, 12) for _, colour in colours)


def leaks_in(folder):
    for path in filter(Path.is_file, folder.rglob("*")):
        words = text_of(path) if path.suffix == ".pdf" else path.read_bytes().decode("latin-1")
        pictures = [Image.open(BytesIO(path.read_bytes()))] if path.suffix == ".png" else photos_in(path)
        if "zebrafish" in words.lower() or any(map(shows_rude_pixels, pictures)):
            yield path


def random_command(random):
    choices = [[], ["--only", "mine"], ["--only", "cards", "--only", "rulebook", "--only", "box"], ["--new"]]
    if random.random() < 0.5:
        return ["export", "tiny", "--to", random.choice(sorted(TARGETS)), *random.choice(choices)]
    how = [["--sides", "fold"], ["--sides", "duplex"], ["--low-ink"], ["--bleed", "2"], []]
    return ["build", "tiny", *random.choice(choices), *random.choice(how)]


@pytest.mark.parametrize("seed", range(4))
def test_no_marked_word_or_pixel_is_in_any_file_of_a_family_set(here, seed):
    random = Random(seed)
    figure = "```figure\nsize: [80, 40]\nelements: [{piece: cards/NUMBER, box: [0, 0, 30, 40]}]\n```\n"
    rulebook = "{% for card in cards.values() %}{{ card.text }}\n{% endfor %}\n"
    folder = tiny_game(f"- Hello\n- {{id: named, text: Named {RUDE}, adult: true}}\n")
    write(folder / "rulebook.md.j2", rulebook + figure.replace("NUMBER", str(random.randrange(2, 20))))
    cardgen("build", "tiny", "--out", "first")
    cardgen("mark-printed", "tiny", "--out", "first")
    for number, way in enumerate(CAPTION_MARKS.values()):
        cardgen("add", "--game", "tiny", *way(f"{number} {RUDE}"))
    for number, way in enumerate(PHOTO_MARKS.values()):
        cardgen("add", "--game", "tiny", *way(rude_photo(number)))
    cardgen("add", "--game", "tiny", write("again.yaml", "- {photo: p.jpg, text: Day one}"))
    cardgen("add", "--game", "tiny", write("them.txt", whatsapp(f"Ann: Fuck. {RUDE}", f"Bob: {CLEAN}")))
    cardgen("export", "tiny", "--to", "proof", "--no-adult")
    for _ in range(6):
        assert "zebrafish" not in cardgen(*random_command(random), "--no-adult").output
        assert list(leaks_in(here / "output")) == []
    cardgen("build", "tiny")
    assert list(leaks_in(here / "output")) != []
