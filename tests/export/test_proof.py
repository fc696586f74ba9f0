"""The proof: exactly the chosen set, small enough to send round, with what needs a look first."""

import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.support.making import encoded, photo, tiny_game, write
from tests.support.paper import pages, photos_in, squeezed, text_of
from tests.support.running import PARTY, cardgen, cards_of

PROOF = Path("output", PARTY, "proof", "proof.pdf")


@pytest.mark.slow
def test_a_short_gift_set_is_all_there_in_8_pages_and_3_mb():
    random = np.random.default_rng(2)
    for number in range(60):
        busy = Image.fromarray(random.integers(0, 255, (150, 200, 3), np.uint8)).resize((640, 480))
        write(f"roll/{number}.jpg", encoded(busy))
    own = [f"When the thing that we always say at dinner is said for time number {number}." for number in range(40)]
    cardgen("add", "roll", "--no-frame", write("own.txt", "\n".join([*own, "Ring me on 07700 900123"])))
    with Path("decks", PARTY, "game.yaml").open("a") as game:
        game.write("cover: {photo: image/mine/0.jpg, dedication: For Sam}\n")
    cardgen("export", PARTY, "--to", "proof", "--short", "--no-adult")

    text = text_of(PROOF)
    chosen = cards_of(PARTY, "--short", "--no-adult")
    assert len(pages(PROOF)) <= 8
    assert PROOF.stat().st_size <= 3_000_000
    assert {card["id"] for card in cards_of() if card["id"] in text} == {card["id"] for card in chosen}
    assert all(squeezed(card["text"] or "") in squeezed(text) for card in chosen)
    assert len(photos_in(PROOF)) >= 60
    order = ["For Sam", "Image cards: 60", "no cards marked 18+", "Ring me", "phone number", own[0][:20], "goose"]
    assert re.search(".*".join(order), text)


def test_its_captions_are_large_enough_for_a_phone():
    tiny_game("- Wwwwwwwwww\n")
    cardgen("export", "tiny", "--to", "proof")
    (page,) = pages("output/tiny/proof/proof.pdf")
    letters = [x for _, (x, _) in page.find("[Ww]{1}(?=w*\\b)(?<=[Ww]{2})")]
    pixels_a_letter = (letters[1] - letters[0]) / page.size[0] * 390
    assert pixels_a_letter > 7


def test_the_guides_first_step_is_to_read_it():
    tiny_game()
    cardgen("build", "tiny")
    assert re.search(r"Print (1 )?Read the proof", text_of("output/tiny/print-guide.pdf"))


def test_a_family_build_warns_of_a_box_that_shows_what_has_since_been_marked():
    cardgen("add", write("cover.jpg", photo()))
    game = Path("decks", PARTY, "game.yaml")
    plain = game.read_text()
    write(game, plain + "cover: {photo: image/mine/cover.jpg}\n")
    cardgen("build", PARTY, "--only", "box")
    write(game, plain)
    cardgen("add", "cover.jpg", "--adult")
    assert re.search(r"partial: warning: .* box\.pdf", cardgen("build", PARTY, "--no-adult", "--short").stderr)


def test_a_build_clears_what_a_killed_export_had_staged():
    tiny_game()
    staged = write("output/tiny/png/.cardgen-staging/new/001-rude.png", photo())
    cardgen("build", "tiny", "--no-adult")
    assert not staged.exists()


def test_an_export_for_a_copy_shop_can_be_marked_as_printed():
    cards = tiny_game("- One\n- Two\n") / "cards/cards.yaml"
    cardgen("export", "tiny", "--to", "copyshop")
    cardgen("export", "tiny", "--to", "proof", "--only", "cards")
    assert "of the copyshop export as printed" in cardgen("mark-printed", "tiny").stdout
    assert "nothing new" in cardgen("export", "tiny", "--to", "copyshop", "--new").stdout
    assert "nothing new" in cardgen("build", "tiny", "--new").stdout
    write(cards, "- One\n- Two\n- Three\n")
    cardgen("export", "tiny", "--to", "copyshop", "--new")
    assert re.findall("One|Two|Three", text_of("output/tiny/partial/copyshop/card-two-sided.pdf")) == ["Three"]
