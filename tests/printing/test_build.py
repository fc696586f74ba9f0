"""The default build of both games, read from the finished PDFs."""

import json
import re
import subprocess
from collections import Counter
from itertools import pairwise

import pypdf
import pytest

from tests.support.making import replace, tiny_game, write
from tests.support.paper import dark_runs, difference, pages, squeezed, text_of
from tests.support.running import PARTY, cardgen, cards_of, files_in, program, run_process

COMMON = {"print-guide.pdf", "rulebook.pdf", "extras.pdf", "box.pdf", "manifest.json"}
DECKS = {PARTY: ("text", "image"), "memefection": ("requirement", "attack-defense")}


def test_each_game_gets_all_its_files(built):
    for game, decks in DECKS.items():
        board = {"map.pdf", "map-poster.pdf", "tokens.pdf"} if game == "memefection" else set()
        sheets = {f"{deck}-{side}.pdf" for deck in decks for side in ("cards", "backs")}
        assert {path.name for path in (built / game).iterdir()} == COMMON | board | sheets
        assert len(pages(built / game / "print-guide.pdf")) == 1


@pytest.mark.parametrize(("game", "deck"), [(game, deck) for game, decks in DECKS.items() for deck in decks])
def test_each_card_is_printed_exactly_its_count_of_times(built, game, deck):
    text = text_of(built / game / f"{deck}-cards.pdf")
    cards = [card for card in cards_of(game) if card["deck"] == deck]
    words = Counter(text.split())
    assert {card["id"]: words[card["id"]] for card in cards} == {card["id"]: card["copies"] for card in cards}
    for card in cards:
        assert not card["text"] or squeezed(text).count(squeezed(card["text"].replace("**", ""))) == card["copies"]


def test_each_token_is_printed_exactly_its_count_of_times(built):
    """Tokens carry few words, so they are told apart by their pictures."""
    manifest = json.loads((built / "memefection" / "manifest.json").read_text())
    sheets = [page.picture(8) for page in pages(built / "memefection" / "tokens.pdf")]
    kinds, counts = [], Counter()
    for place in (place for piece in manifest["pieces"] if piece["group"] == "tokens" for place in piece["places"]):
        x, y, width, height = (value * 8 for value in place["box"])
        tile = sheets[place["page"] - 1].crop((round(x), round(y), round(x + width), round(y + height)))
        kind = next((index for index, known in enumerate(kinds) if difference(tile, known) < 14), len(kinds))
        if kind == len(kinds):
            kinds.append(tile)
        counts[kind] += 1
    assert list(counts.values()) == [45, 45, 45, 45, 1, 1, 1, 1, 6, 1, 1, 4, 4, 4, 4, 20, 16, 14]


def test_extras_hold_the_easel_slips_aids_and_dice(built):
    party, memefection = (text_of(built / game / "extras.pdf") for game in DECKS)
    assert party.count("MY CAPTION") == 24
    assert party.count("slit,") == 1
    assert memefection.count("YOUR TURN") == 4
    pieces = json.loads((built / "memefection" / "manifest.json").read_text())["pieces"]
    assert [len(piece["places"]) for piece in pieces if piece["id"] == "die"] == [5]


@pytest.mark.parametrize(("file", "size"), [("text-cards.pdf", (63, 88)), ("image-cards.pdf", (88, 88))])
def test_cut_marks_are_a_card_apart(built, file, size):
    for lines, side in zip(pages(built / PARTY / file, [0])[0].cut_lines(), size, strict=True):
        assert len(lines) >= 3
        assert [b - a for a, b in pairwise(lines)] == pytest.approx([side] * (len(lines) - 1), abs=0.15)


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nothing_but_cut_marks_lies_within_6_mm_of_an_edge(here, paper):
    cardgen("build", "--paper", paper, "--short")
    for path in here.glob("output/*/*.pdf"):
        for page in pages(path, [0, -1]):
            grey = page.picture(8).convert("L").point(lambda value: 0 if value < 250 else 255)
            (width, height), depth = grey.size, 47
            lines = [(0, y, width, y + 1) for y in (*range(depth), *range(height - depth, height))]
            lines += [(x, depth, x + 1, height - depth) for x in (*range(depth), *range(width - depth, width))]
            for line in lines:
                runs = [end - start for start, end in dark_runs(grey.crop(line).tobytes())]
                assert max(runs, default=0) <= 4 and len(runs) <= 20, (path.name, line)
                assert not runs or not re.search("backs|rulebook|guide|poster", path.name)


def test_every_front_sheet_has_its_label_ruler_and_credit(built):
    for path in [*built.glob("*/*-cards.pdf"), *built.glob("*/map.pdf"), *built.glob("*/tokens.pdf")]:
        for page in pages(path, [0, -1]):
            assert all(words in page.text for words in ("A4", "print at 100%", "50 mm", "Twemoji, CC BY 4.0"))


def test_the_ruler_is_50_mm_long(built):
    picture = pages(built / PARTY / "text-cards.pdf", [0])[0].picture(10).convert("L")
    rows = (picture.crop((0, y, picture.width, y + 1)).tobytes() for y in range(picture.height - 100, picture.height))
    assert max(end - start for row in rows for start, end in dark_runs(row)) == pytest.approx(501, abs=3)


def test_pdfs_embed_their_fonts_stay_vector_and_ask_for_no_scaling(built):
    for path in built.glob("*/*.pdf"):
        reader, content = pypdf.PdfReader(path), path.read_bytes()
        assert reader.trailer["/Root"]["/ViewerPreferences"]["/PrintScaling"] == "/None"
        assert reader.outline
        assert "Twemoji" in text_of(path)
        assert b"/Image" not in content and b"Helvetica" not in content
        assert content.count(b"/FontFile") == content.count(b"/Type0") > 0


@pytest.mark.slow
def test_qpdf_and_poppler_accept_every_pdf(built):
    for path in built.glob("*/*.pdf"):
        assert subprocess.run([program("qpdf"), "--check", path], capture_output=True).returncode == 0
        for command in ([program("pdftotext"), path, "-"], [program("pdftoppm"), "-r", "12", path]):
            done = subprocess.run(command, capture_output=True)
            assert (done.returncode, done.stderr) == (0, b"")


def test_two_builds_give_the_same_bytes(built, here):
    run_process("build", "--paper", "a4", environment={"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}).check_returncode()
    assert files_in(here / "output") == files_in(built)


def test_the_marked_cards_are_the_adult_ones_and_come_last(built):
    adult = {card["id"] for card in cards_of() if card["adult"]}
    sheets = pages(built / PARTY / "text-cards.pdf")
    xs, ys = sheets[0].cut_lines()
    faces = [page.text_in((x, y, 63, 88)) for page in sheets for y in ys[:-1] for x in xs[:-1]]
    faces = [face for face in faces if face.strip()]
    assert ["18+" in face for face in faces] == [False] * 302 + [True] * 60
    assert all(any(card in face for card in adult) for face in faces[302:])


def test_no_adult_leaves_no_adult_text_in_any_file(here):
    cardgen("build", PARTY, "--no-adult")
    everything = squeezed("".join(map(text_of, here.glob("output/*/*.pdf"))))
    everything += squeezed(
        json.dumps(json.loads((here / "output" / PARTY / "manifest.json").read_text()), ensure_ascii=False)
    )
    assert "18+" not in everything
    assert [card["text"] for card in cards_of() if card["adult"] and squeezed(card["text"]) in everything] == []
    assert "Whenthegooseremembersyou." in everything


def test_the_token_price_reaches_the_rulebook_the_map_and_the_aids(memefection, here):
    replace(memefection / "rules.yaml", "early: 2, late: 4, rises_after: 10", "early: 3, late: 7, rises_after: 12")
    cardgen("build", "memefection")
    output = here / "output" / "memefection"
    assert "It costs 3 retweets, and 7 after round 12" in text_of(output / "rulebook.pdf")
    for file in ("map.pdf", "map-poster.pdf"):
        assert "Rounds 1–12: a token costs 3 retweets" in text_of(output / file)
        assert "From round 13: a token costs 7 retweets" in text_of(output / file)
    assert text_of(output / "extras.pdf").count("A token: 3, or 7 from round 13") == 4


def test_a_translated_copy_prints_no_english_on_any_piece(memefection, here):
    def in_cyrillic(text):
        return re.sub(
            r"\{[\w.-]+|\\n|[A-Za-z]", lambda m: m[0] if len(m[0]) > 1 else chr(0x430 + ord(m[0].lower()) - 97), text
        )

    printed = r"""(\b(?:name|title|type|opens): |^  text: )("[^"]*"|[^,}\n]+(?=[,}])|[^\n]+)"""
    for path in [memefection / "game.yaml", memefection / "map.yaml", *memefection.glob("*/cards.yaml")]:
        pattern = printed.replace("[^,}\\n]+(?=[,}])|", "") if path.name == "cards.yaml" else printed
        write(path, re.sub(pattern, lambda m: m[1] + in_cyrillic(m[2]), path.read_text(encoding="utf-8"), flags=re.M))
    words = memefection / "words.yaml"
    write(
        words, re.sub(r"(?m)^([\w-]+: |  )(.*)", lambda m: m[1] + in_cyrillic(m[2]), words.read_text(encoding="utf-8"))
    )
    for number, card in enumerate(cards_of("memefection"), 1):
        for path in [memefection / "rules.yaml", words, *memefection.glob("*/cards.yaml")]:
            uses = rf"(?m)(?<=^  ){card['id']}(?=: \{{deck)|(?<=id: ){card['id']}$|(?<=cards\.){card['id']}"
            write(path, re.sub(uses, f"к{number}", path.read_text(encoding="utf-8")))
    cardgen("build", "memefection")
    output = here / "output" / "memefection"
    places = [
        place for piece in json.loads((output / "manifest.json").read_text())["pieces"] for place in piece["places"]
    ]
    sheets = {file: pages(output / file) for file in {place["file"] for place in places}}
    texts = [sheets[place["file"]][place["page"] - 1].text_in(place["box"]) for place in places]
    texts += [page.text_in((0, 12, 210, 273)) for path in output.glob("*-backs.pdf") for page in pages(path)]
    assert len(re.findall("[а-я]", "".join(texts))) > 5000
    assert re.findall(r"[A-Za-z]{2,}", " ".join(texts)) == []


def test_only_writes_to_partial_and_leaves_the_full_set_alone(here):
    cardgen("build", "memefection")
    before = files_in(here / "output")
    cardgen("build", "--only", "fortress", "--only", "tokens")
    after = files_in(here / "output")
    partial = {name.split("/")[-1] for name in after.keys() - before.keys() if "/partial/" in name}
    assert partial == {
        "attack-defense-cards.pdf",
        "attack-defense-backs.pdf",
        "tokens.pdf",
        "print-guide.pdf",
        "manifest.json",
    }
    assert {name: after[name] for name in before} == before
    assert text_of(here / "output/memefection/partial/attack-defense-cards.pdf").count("Fortress") == 4


@pytest.mark.parametrize(
    ("name", "count"), [("image", 120), ("pets", 25), ("text/pets.yaml", 25), ("18+", 60), ("freestyle", 1)]
)
def test_only_takes_a_deck_a_file_a_folder_or_an_id(name, count):
    assert len(cards_of(PARTY, "--only", name)) == count


def test_only_with_an_unknown_name_suggests_one():
    assert 'did you mean "tokens"' in cardgen("build", "--only", "tokns", exits=2).stderr


def test_a_large_count_has_its_digits_grouped():
    tiny_game("- {text: A, copies: 1200}")
    assert "1,200 cards" in cardgen("build", "tiny", "--only", "cards").stdout


def test_the_guides_command_can_be_copied(built):
    assert "--to proof" in text_of(built / "memefection" / "print-guide.pdf")
