"""A gift close up: nothing covered, no blank page, the user's own samples, sleeves, and low ink."""

import re
import shutil
from pathlib import Path

import numpy as np
import pytest
import yaml
from PIL import Image, ImageOps, ImageStat

from cardgen.draw.surface import Surface
from cardgen.layout.face import Face
from cardgen.model.geometry import Box
from tests.support.making import encoded, photo, tiny_game, write
from tests.support.paper import manifest_of, pages, photos_in, printed_pieces, squeezed, text_of
from tests.support.running import PARTY, cardgen

OUT = Path("output", PARTY)
LONG = ("Thank you for all those years, and goodbye. " * 4)[:140]
COVERS = {"short": ("Mia", "For Sam on turning forty, from all of us at number 12"), "long": ("Leaving Do " * 4, LONG)}


def give_cover(game, title, dedication):
    write(f"decks/{game}/_a.jpg", photo(size=(1600, 1600)))
    cover = {"photo": "_a.jpg", "dedication": dedication, "colours": ["teal", "orange"]}
    write(f"decks/{game}/game.yaml", yaml.dump({"format": 1, "extends": game, "title": title, "cover": cover}))


@pytest.mark.slow
@pytest.mark.parametrize("cover", [None, *COVERS])
@pytest.mark.parametrize("game", [PARTY, "memefection"])
def test_no_text_of_a_layout_or_figure_is_covered(game, cover, monkeypatch):
    """All text is painted magenta. Leaving out everything else must then show no more of it."""
    if cover:
        give_cover(game, *COVERS[cover])
    monkeypatch.setattr("cardgen.draw.text.block._coloured", lambda ops, *_: f"1 0 1 rg {ops}")
    # A figure may lay one card over the back of another, and pieces over the map.
    blank = Face(Box(0, 0, 63, 88)), Box(0, 0, 63, 88)
    monkeypatch.setattr("cardgen.documents.figures.FigureRenderer._back_of", lambda *_: blank)
    monkeypatch.setattr("cardgen.documents.figures.FigureRenderer._map", lambda *_: lambda _: None)

    def text_pixels(out):
        monkeypatch.setenv("CARDGEN_CACHE", out + "-cache")
        cardgen("build", game, "--players", 3, "--out", out)
        masks = {}
        for path in Path(out, game).glob("*.pdf"):
            if not path.name.startswith(("map", "box", "image-cards", "print-guide")):
                for number, page in enumerate(pages(path, None if path.stem in ("rulebook", "extras") else [0])):
                    pixels = np.asarray(page.picture(5))
                    masks[path.name, number] = (pixels[..., 0] > 235) & (pixels[..., 1] < 40) & (pixels[..., 2] > 235)
        return masks

    shown = text_pixels("whole")
    for method in ("paint", "photo", "shade"):
        monkeypatch.setattr(Surface, method, lambda *_, **__: None)
    covered = {}
    for page, all_text in text_pixels("words").items():
        # At a letter's edge the ground shows through, so only a pixel with no shown neighbour counts.
        near = np.any([np.roll(shown[page], (x, y), (0, 1)) for x in (-1, 0, 1) for y in (-1, 0, 1)], axis=0)
        if (count := int((all_text & ~near).sum())) > all_text.sum() / 200:
            covered[page] = count
    assert covered == {}


def test_the_booklet_has_no_blank_page_and_speaks_of_this_set():
    cardgen("add", write("cake.jpg", photo(size=(1600, 1600))))
    give_cover(PARTY, "Mia", LONG)
    said = cardgen("build", PARTY, "--short", "--players", 8, "--booklet").stderr
    assert said.count("warning:") == said.count("warning: the dedication prints under") == 1
    for side in pages(OUT / "rulebook-booklet.pdf"):
        width, height = side.size
        assert all(len(side.text_in((left, 0, width / 2, height))) > 10 for left in (0, width / 2))
    rules = text_of(OUT / "rulebook-booklet.pdf")
    assert "is made for 8" in rules and "instead of ours" not in rules and "creativecommons.org" in rules
    (outside,) = pages(OUT / "rulebook-booklet.pdf", [0])
    back, front = (ImageOps.invert(outside.picture(1).crop((left, 0, left + 20, 195))).getbbox() for left in (60, 210))
    assert back[3] == pytest.approx(front[3], abs=1)
    (inside,) = pages(OUT / "rulebook-booklet.pdf", [1])
    assert (255, 210, 63) not in {colour for _, colour in inside.picture(1).crop((0, 185, 297, 210)).getcolors(10**6)}
    sheets = {file["name"]: file["sheets"] for file in manifest_of(OUT)["files"]}
    assert (sheets["rulebook.pdf"], sheets["rulebook-booklet.pdf"]) == (0, 2)


def test_the_samples_are_the_users_own_and_nothing_private():
    own = ["When the owl opens your parcel at lunch.", "When accounts watched it happen twice."]
    cardgen("add", write("own.txt", "\n".join(["When you ring me on 07700 900123 at night.", *own])))
    cardgen("build", PARTY, "--short", "--box", "gift", "--booklet")
    for name in ("box.pdf", "rulebook-booklet.pdf"):
        text = squeezed(text_of(OUT / name))
        assert "parcel" in text and "accounts" in text and "07700" not in text, name


def test_a_new_games_cover_reaches_its_backs_and_rulebook():
    cardgen("new", "fresh")
    with Path("decks/fresh/game.yaml").open("a", encoding="utf-8") as game:
        game.write("cover: {dedication: For the night shift}\n")
    cardgen("build", "fresh")
    assert all("For the night shift" in text_of(f"output/fresh/{name}.pdf") for name in ("cards-backs", "rulebook"))
    assert "creativecommons.org" in text_of("output/fresh/rulebook.pdf")


@pytest.mark.parametrize("target", ["copyshop", "cut"])
def test_an_export_has_the_steps_of_its_box_and_credits_every_page(target):
    tiny_game()
    write("cardgen.yaml", "box: gift\n")
    cardgen("export", "tiny", "--to", target)
    folder = Path("output/tiny", target)
    assert "Score first" in text_of(folder / "assembly.pdf")
    assert all("Twemoji" in page.text for path in folder.glob("*.pdf") for page in pages(path))
    assert "creativecommons.org" in (folder / "README.txt").read_text(encoding="utf-8")


def test_six_poker_cards_fit_a_cricut():
    tiny_game("- {text: Hello, copies: 6}\n")
    for paper in ("a4", "letter"):
        cardgen("export", "tiny", "--to", "cut", "--only", "cards", "--paper", paper)
        assert len(list(Path("output/tiny/partial/cut/cricut").iterdir())) == 1
    steps = Path("output/tiny/partial/cut/README.txt").read_text(encoding="utf-8")
    assert "0.5 mm thick" in steps and "As-is" in steps


def test_sleeves_put_cards_on_plain_paper_and_say_what_to_buy():
    said = cardgen("build", PARTY, "--short", "--sleeves", "--sides", "duplex").stderr
    guide = text_of(OUT / "print-guide.pdf")
    assert "Buy 127 sleeves for cards of 63 x 88 mm" in guide and "Buy 30 sleeves for cards of 88 x 88 mm" in guide
    assert re.search("text-cards.pdf [^.]* Plain paper .* box.pdf [^.]* Card stock", guide)
    assert "files of their own" in said
    fronts, backs = (pages(OUT / f"text-{side}.pdf", [0])[0] for side in ("cards", "backs"))
    assert backs.cut_lines() == fronts.cut_lines() != [[], []]


def test_in_low_ink_the_four_colours_are_four_shades_of_grey():
    cardgen("build", "memefection", "--only", "tokens", "--low-ink")
    tokens = printed_pieces("output/memefection/partial", 4)
    shades = []
    for colour in ("yellow", "orange", "blue", "black"):
        red, green, blue = ImageStat.Stat(tokens[f"token-{colour}"].crop((10, 10, 50, 50))).median
        assert red == green == blue
        shades.append(red)
    assert min(-np.diff(shades)) > 45


def test_in_low_ink_a_dark_photo_is_lightened_and_a_light_one_is_not():
    folder = tiny_game("[]\n")
    for shade in (30, 180):
        write(folder / "cards" / f"{shade:03}.jpg", encoded(Image.new("RGB", (900, 900), (shade,) * 3)))
    cardgen("build", "tiny", "--low-ink")
    dark, light = (picture.getpixel((50, 50))[0] for picture in photos_in("output/tiny/cards-cards.pdf"))
    assert dark > 70 and light == pytest.approx(180, abs=2)


def test_a_right_to_left_booklet_is_bound_on_the_right_with_its_markers_there():
    folder = tiny_game()
    write(folder / "rulebook.md.j2", "1. שלום עולם\n")
    cardgen("build", "tiny", "--booklet", "--paper", "a4")
    [outside, _] = pages("output/tiny/rulebook-booklet.pdf")
    [(_, (marker, _)), *_] = outside.find(r"(?<![.\d])1(?![.\d])")
    [(_, (words, _)), *_] = outside.find("[א-ת]+")
    assert words < marker < 297 / 2


@pytest.mark.parametrize(
    "ground",
    [
        '<rect width="100" height="100" rx="20" fill="#202840"/>',
        '<circle cx="50" cy="50" r="50" fill="#202840"/>',
        '<linearGradient id="g"><stop stop-color="#999"/><stop offset="1" stop-color="#333"/></linearGradient>'
        '<path d="M0 0h100v100H0z" fill="url(#g)"/>',
    ],
    ids=["plate", "disc", "gradient"],
)
def test_a_tinted_icon_is_its_sign_without_its_ground(ground):
    folder = tiny_game(
        "- {name: A}\n", "face: {elements: [{icon: sign, box: [0, 0, 50, 50], colour: '#ff0000'}]}", "layout: face"
    )
    sign = '<path fill="#FFE080" d="M50 20L80 75H20Z"/>'
    write(
        folder / "icons/sign.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{ground}{sign}</svg>'
    )
    cardgen("build", "tiny", "--only", "cards")
    [card] = printed_pieces("output/tiny/partial").values()
    assert card.getpixel((50, 55))[1] < 40 and card.getpixel((12, 50))[1] > 230


def test_a_rebuild_from_the_cache_gives_the_same_bytes_and_sees_every_change(tmp_path):
    folder = tiny_game("- {name: one, scene: {layers: [{fx: confetti}]}}\n")
    changes = {
        "layouts.yaml": ("size: 14", "size: 15"),
        "game.yaml": ("Tiny", "Small"),
        "cards/cards.yaml": ("one", "two"),
    }
    cardgen("build", "tiny")
    for name, (old, new) in changes.items():
        write(folder / name, (folder / name).read_text().replace(old, new))
        cardgen("build", "tiny")
        cardgen("build", "tiny")
        kept = manifest_of("output/tiny")
        shutil.rmtree(tmp_path / "cache")
        cardgen("build", "tiny")
        assert manifest_of("output/tiny") == kept
