"""A stranger's game is refused, not obeyed. Each case runs under a cap of 1 GB, and a timeout stands in for a hang."""

import shutil
import struct
import zipfile
import zlib
from io import BytesIO
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from tests.support.making import LAYOUTS, encoded, photo, replace, tiny_game, write
from tests.support.paper import photos_in
from tests.support.running import PARTY, ROOT, cardgen, link_to, run_process

pytestmark = pytest.mark.slow

GIGABYTE = 10**9


def refused(*arguments):
    done = run_process(*(arguments or ("build", "tiny")), memory=GIGABYTE, timeout=90)
    assert done.returncode == 1, done.stderr
    return done.stderr


def far_cell():
    book, file = openpyxl.Workbook(), BytesIO()
    book.active["A1"], book.active["AZ1048576"] = "text", "stray"
    book.save(file)
    return file.getvalue()


def huge_png():
    header = b"IHDR" + struct.pack(">2I5B", 17000, 16000, 8, 2, 0, 0, 0)
    small = encoded(Image.new("RGB", (1, 1)), "PNG")
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]


def alias_bomb():
    rows = [f"  a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    return "\n".join(["- text: Hi", "  a0: &a0 [x]", *rows])


FILES = {
    "long text": ("cards/a.txt", lambda: "x " * 1001, "the limit is 2,000"),
    "many copies": (
        "cards/a.yaml",
        lambda: "- {text: A, copies: 60000}\n- {text: B, copies: 60000}",
        "at most 100,000 cards",
    ),
    "absurd copies": ("cards/a.yaml", lambda: "- {text: A, copies: 99999999999}", "copies must be at most 100,000"),
    "many cards": ("cards/a.txt", lambda: "a\n" * 4_000_000, "at most 100,000 cards"),
    "many rows": ("cards/a.csv", lambda: "text,qty\n" + "a,1\n" * 2_400_000, "at most 100,000 cards"),
    "large file": ("cards/a.csv", lambda: "x" * 10_000_001, "limit of 10 MB"),
    "large workbook": ("cards/a.xlsx", lambda: bytes(50_000_001), "limit of 50 MB"),
    "far cell": ("cards/a.xlsx", far_cell, "stray cells"),
    "deep YAML": ("layouts.yaml", lambda: "a: " + "[" * 100_000, "more than 32 deep"),
    "deep JSON": ("cards/a.json", lambda: "[" * 100_000, "more than 32 deep"),
    "wide YAML": ("words.yaml", lambda: "a: [" + "1," * 4_000_000 + "]", "values, aliases counted"),
    "alias bomb": ("cards/a.yaml", alias_bomb, "values, aliases counted"),
    "huge photo": ("cards/a.png", huge_png, "272 megapixels; the limit is 260"),
    "huge scene": (
        "cards/a.yaml",
        lambda: "- {name: A, scene: {layers: [" + "{prop: 🍕}," * 61 + "]}}",
        "at most 60 items",
    ),
    "huge crowd": ("cards/a.yaml", lambda: "- {name: A, scene: {layers: [{crowd: calm, count: 9999}]}}", "at most 12"),
    "huge layout": ("layouts.yaml", lambda: "face: {size: [1e9, 5], elements: []}", "at most 400"),
    "template escape": ("rulebook.md.j2", lambda: "{{ title.__class__.__mro__ }}", "unsafe"),
    "template import": ("rulebook.md.j2", lambda: "{% include '/etc/hostname' %}", "no loader"),
    "endless loop": (
        "rulebook.md.j2",
        lambda: "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        "runaway",
    ),
    "huge sum": ("rulebook.md.j2", lambda: "{{ 9 ** (9 ** 9) }}", "cannot fill in the rulebook"),
    "huge text": ("rulebook.md.j2", lambda: "{{ 'x' * 10**10 }}", "cannot fill in the rulebook"),
    "deck outside": ("game.yaml", lambda: "format: 1\ndecks: {../../x: {layout: face}}", "use only letters, digits"),
    "id outside": ("cards/a.yaml", lambda: "- {id: ../../x, text: A}", "use only letters, digits"),
    "photo outside": ("cards/a.yaml", lambda: "- {photo: ../../../secret.jpg}", "leads outside the game"),
    "picture outside": (
        "layouts.yaml",
        lambda: LAYOUTS + "x: {elements: [{picture: ../../secret.jpg, box: [0, 0, 9, 9]}]}",
        "leads outside",
    ),
    "font outside": ("fonts/fonts.yaml", lambda: "roles: {body: {file: '../../../secret.jpg'}}", "leads outside"),
    "not a font": ("fonts/body.ttf", lambda: b"junk" * 99, "not a TrueType or OpenType font"),
    "extends a path": ("game.yaml", lambda: "format: 1\nextends: tiny", "unknown bundled game"),
}


@pytest.mark.parametrize("case", FILES)
def test_a_hostile_file_is_refused(here, case):
    name, content, message = FILES[case]
    write("secret.jpg", photo())
    write(tiny_game() / name, content())
    assert message in refused()
    assert not (here / "output").exists()


@pytest.mark.parametrize("link", ["cards/a.jpg", "cards/folder", "cards/loop", "words.yaml", "rulebook.md.j2", "fonts"])
def test_no_link_reaches_outside_the_game(here, link):
    folder = tiny_game()
    write("outside/fonts.yaml", "")
    targets = {"folder": here / "outside", "fonts": here / "outside", "loop": folder / "cards"}
    link_to(targets.get(link.split("/")[-1], write("secret.jpg", photo()).absolute()), folder / link)
    said = cardgen("build", "tiny", exits=1).stderr
    assert "outside the game" in said or "only to a file inside the game" in said


def test_add_writes_through_no_link(here):
    (here / "outside").mkdir()
    link_to(here / "outside", tiny_game() / "cards" / "mine")
    assert "outside the game" in cardgen("add", "--game", "tiny", write("a.jpg", photo()), exits=1).stderr
    assert list((here / "outside").iterdir()) == []


def test_a_map_past_its_limit_is_refused(memefection):
    replace(memefection / "map.yaml", "grid: |\n", "grid: |\n  " + ". " * 61 + "\n")
    assert "the limit is 60 x 60" in refused("build", "memefection")


def test_a_zip_of_too_many_files_is_refused():
    with zipfile.ZipFile("many.zip", "w") as archive:
        for number in range(20_001):
            archive.writestr(str(number), b"")
    assert "at most 20,000 files" in refused("add", "many.zip")


def test_a_200_megapixel_photo_is_accepted():
    write("big.jpg", encoded(Image.new("RGB", (16320, 12240), "teal")))
    for arguments in (["add", "big.jpg"], ["build", "--only", "mine"]):
        run_process(*arguments, memory=GIGABYTE).check_returncode()
    assert len(photos_in(f"output/{PARTY}/partial/image-cards.pdf")) == 1


def accepted(*arguments):
    done = run_process(*arguments, memory=GIGABYTE, timeout=600)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_most_captions_are_added_and_built():
    write("many.txt", "".join(f"When caption {number} turns out to be the funny one.\n" for number in range(99_500)))
    assert "99,500 captions" in accepted("add", "many.txt")
    assert "99,500 cards" in accepted("build", "--only", "mine")


def test_the_largest_map_is_exported():
    row = " ".join("A" * 30 + "B" * 30)
    areas = "areas: {A: {name: West, kind: plain, spots: 12}, B: {name: East, kind: plain, spots: 12}}"
    kinds = "kinds: {plain: {name: Plain, icon: star, fill: sky, accent: blue}}"
    folder = tiny_game()
    write(folder / "map.yaml", f"{kinds}\n{areas}\ngrid: |\n" + f"  {row}\n" * 60)
    shutil.copy(ROOT / "decks/memefection/words.yaml", folder)
    accepted("export", "tiny", "--to", "png", "--only", "map")
    (picture,) = Path("output/tiny/partial/png").rglob("*.png")
    assert struct.unpack(">I", picture.read_bytes()[16:20])[0] > 10_000


JUST_UNDER = {
    "long text": ("cards/a.txt", lambda: "i " * 1000),
    "large file": ("cards/a.txt", lambda: "A\n" + "\n" * 9_999_000),
    "many copies": ("cards/a.yaml", lambda: "- {text: A, copies: 99999}"),
    "large scene": ("cards/a.yaml", lambda: "- {name: A, scene: {layers: [" + "{prop: 🍕}," * 60 + "]}}"),
    "large layout": (
        "layouts.yaml",
        lambda: LAYOUTS + "x: {elements: [" + "{shape: rect, box: [0, 0, 9, 9]}," * 200 + "]}",
    ),
    "many parts": (
        "game.yaml",
        lambda: "format: 1\ndecks: {cards: {layout: face}}\ntokens: [{id: a, name: A, layout: back, copies: 5000}]",
    ),
    "long rulebook": ("rulebook.md.j2", lambda: "{% for _ in range(2900) %}" + "word " * 20 + "\n\n{% endfor %}"),
    "many pages": ("rulebook.md.j2", lambda: "{% for _ in range(500) %}Page\n\n---\n\n{% endfor %}"),
}


@pytest.mark.parametrize("case", JUST_UNDER)
def test_a_game_just_under_a_limit_is_built(case):
    name, content = JUST_UNDER[case]
    write(tiny_game() / name, content())
    assert "sheets" in accepted("build", "tiny")


def test_exports_and_rulebooks_have_limits():
    folder = tiny_game("- {text: A, copies: 100000}")
    assert "at most 20,000 pictures" in refused("export", "tiny", "--to", "mpc")
    write(folder / "rulebook.md.j2", "{% for _ in range(37000) %}x\n\n---\n\n{% endfor %}")
    assert "at most 500 pages" in refused("build", "tiny", "--only", "rulebook")


def test_a_game_with_too_much_to_draw_is_refused():
    cards = "".join(f"- Card {number}\n" for number in range(100))
    element = "{text: '{text}', box: [0, 0, 30, 9], grid: [30, 30, 1, 1]},"
    tiny_game(cards, f"face: {{elements: [{element * 180}]}}", "layout: face")
    assert "too much to draw" in refused()
    crowds = "&s {layers: [" + "{crowd: calm, count: 12}," * 60 + "]}"
    figure = (
        f"size: [9, 9]\nelements: [{{box: [0, 0, 9, 9], picture: {crowds}}}"
        + ", {box: [0, 0, 9, 9], picture: *s}" * 190
    )
    write(tiny_game() / "rulebook.md.j2", "{% for _ in range(30) %}\n```figure\n" + figure + "]\n```\n{% endfor %}")
    assert "too much to draw" in refused()
