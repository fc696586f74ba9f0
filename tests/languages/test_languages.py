"""Games in other languages."""

import re
from pathlib import Path
from zlib import crc32

import pytest
from babel.messages.pofile import read_po, write_po

from cardgen import api
from cardgen.languages.catalogues import OWN_FOLDER, entries_in
from cardgen.languages.writing import game_lines, own_lines
from tests.support.making import photo, replace, tiny_game, write
from tests.support.paper import manifest_of, pages, text_of
from tests.support.running import PARTY, ROOT, cardgen, cards_of

GAMES = [PARTY, "memefection"]
LANGUAGES = ["de", "fr", "es"]


def thin_game(game):
    names = ", for: Maximilian, people: [Anna, Olivier]" if game == PARTY else ""
    write(f"decks/{game}/game.yaml", f"format: 1\nextends: {game}\ncover: {{colours: [teal, butter]{names}}}\n")


def fill_in(path, translate):
    with path.open("rb") as file:
        catalogue = read_po(file)
    for message in catalogue:
        if message.id:
            message.string = translate(message.id)
    with path.open("wb") as file:
        write_po(file, catalogue)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_catalogue_has_just_the_lines_that_are_printed(language):
    """If this fails, run `make catalogues`, and translate the lines that it adds."""
    lines = {ROOT / "decks" / game / "translations": game_lines(api.load(game)) for game in GAMES}
    for folder, wanted in {**lines, OWN_FOLDER: own_lines()}.items():
        translated = {key for key, entry in entries_in(folder, language).items() if entry.text}
        assert translated ^ {line.key for line in wanted} == set()


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_a_gift_with_names_has_no_warning_and_the_same_adult_cards(game, language):
    thin_game(game)
    write("cardgen.yaml", "box: gift\nbooklet: true\n")
    for options in ([], ["--kids"]):
        assert cardgen("check", game, "--language", language, *options).stderr == ""
    english, translated = cards_of(game), cards_of(game, "--language", language)
    assert [(card["id"], card["adult"]) for card in english] == [(card["id"], card["adult"]) for card in translated]
    assert not {card["text"] for card in english if card["text"]} & {card["text"] for card in translated}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_in_a_made_up_language_no_printed_word_is_left_in_english(game):
    """Each line is bracketed, and each of its words becomes Qq, since lines break and interleave on a page."""

    def bracketed(line):
        parts = re.split(r"(\{[\w.-]+)", line)
        # No two areas may have one name.
        return (
            f"[{crc32(line.encode()) % 1000}"
            + "".join(part if part.startswith("{") else re.sub(r"[^\W\d_]+", "Qq", part) for part in parts)
            + "]"
        )

    thin_game(game)
    fill_in(api.write_catalogue(game, "xx"), bracketed)
    write("cardgen.yaml", "language: xx\nbooklet: true\npaper: a4\n")
    cardgen("build", game, "--box", "gift")
    cardgen("build", game, "--kids", "--sleeves", "--out", "output/kids")
    for target in ("copyshop", "cut", "proof"):
        cardgen("export", game, "--to", target, "--players", 3)
    ids = [card["id"] for options in ([], ["--kids"]) for card in cards_of(game, *options)]
    commands = r"cardgen\s+(?:export\s+\W+to\s+proof|calibrate)"
    not_words = rf"[\w-]+\.pdf|cut-\d+|{commands}|Maximilian|Anna|Olivier|{'|'.join(ids)}|\b(?:mm|x|[A-C]\d)\b"
    left = {}
    for path in Path("output").rglob("*.pdf"):
        words = set(re.findall(r"[^\W\d_]+", re.sub(not_words, " ", text_of(path))))
        if english := {word for word in words if word.lower().strip("q")}:
            left[str(path)] = english
    assert left == {}


def test_any_game_is_translated_and_check_names_what_is_missing_or_has_lost_a_binding():
    folder = tiny_game(
        '- Hello\n- {template: "Take {n|# star|# stars}.", n: 0}\n- Left over\n- {text: Rude, adult: true}\n'
    )
    write(folder / "rulebook.md.j2", '# Rules\n\nDeal {{ decks.cards.count | plural("# card", "# cards") }}.\n')
    words = {
        "Hello": "Salut {x}",
        "Take {n|# star|# stars}.": "Prends {n|# étoile|# étoiles}.",
        "Deal {decks.cards.count|# card|# cards}.": "Donne {decks.cards.count|# carte|# cartes} {% raw %}.",
        "Rude": "Osé",
    }
    path = api.write_catalogue("tiny", "fr")
    fill_in(path, lambda line: words.get(line, ""))
    said = cardgen("build", "tiny", "--language", "fr").stderr
    assert 'cards.yaml:3:3: warning: translations/fr.po lacks "Left over"' in said
    assert all(
        text in text_of("output/tiny/cards-cards.pdf") for text in ("Salut {x}", "Prends 0 étoile.", "Left over")
    )
    assert "Donne 4 cartes {% raw %}." in text_of("output/tiny/rulebook.pdf")
    assert [piece["label"] for piece in manifest_of("output/tiny")["pieces"] if piece["adult"]] == ["Osé"]

    replace(path, "Prends {n|", "Prends {m|")
    assert re.search(r"fr.po:\d+: warning: .* has lost \{n\}", cardgen("check", "tiny", "--language", "fr").stderr)
    api.write_catalogue("tiny", "fr")
    assert "Salut" in path.read_text(encoding="utf-8")
    write(path, "msgid Hello\nnonsense\n")
    assert re.search(r"fr.po:\d+: error", cardgen("check", "tiny", "--language", "fr", exits=1).stderr)


def test_the_users_own_cards_print_as_typed_and_the_terminal_stays_english():
    cardgen("add", "--text", "When the tea is mine.")
    built = cardgen("build", PARTY, "--short", "--language", "de")
    assert built.stderr == "" and "127 cards" in built.stdout and "The rules" in built.stdout
    assert "When the tea is mine." in text_of(f"output/{PARTY}/text-cards.pdf")
    cardgen("calibrate", "--language", "de")
    assert "Turn the sheet" not in text_of("output/calibration.pdf")


def test_a_language_that_nothing_comes_in_is_refused_and_game_yaml_translates_nothing():
    assert 'unknown language "ge"' in cardgen("check", PARTY, "--language", "ge", exits=1).stderr
    write(f"decks/{PARTY}/game.yaml", f"format: 1\nextends: {PARTY}\nlanguage: de\n")
    assert "give --language de" in cardgen("check", PARTY).stderr
    assert "When the goose remembers you." in [card["text"] for card in cards_of()]


def test_a_guillemet_stays_with_its_word_and_a_compound_breaks_between_its_parts():
    layouts = "face: {elements: [{text: '{text}', box: [5, 5, WIDTH, 78], size: 14, min_size: 14, align: left}]}"
    for width in range(18, 50, 3):
        tiny_game(
            "- Il a dit « bonjour » puis « au revoir » et « merci »\n",
            layouts.replace("WIDTH", str(width + 6)),
            "layout: face",
        )
        cardgen("build", "tiny", "--only", "cards")
        [page] = pages("output/tiny/partial/cards-cards.pdf")
        assert not re.search(r"« ?\r?\n|\n»", page.text)
    for width in range(22, 40, 2):
        tiny_game("- Nebenkostenabrechnung\n", layouts.replace("WIDTH", str(width)), "layout: face", "language: de\n")
        cardgen("build", "tiny", "--only", "cards")
        assert not re.search(r"te- ?nab", text_of("output/tiny/partial/cards-cards.pdf"))


def test_a_translated_name_keeps_its_art_and_its_conditions():
    layouts = """
face:
  elements:
    - {text: "{name}", box: [5, 5, 50, 9]}
    - {picture: "_art/{name}.jpg", box: [5, 20, 40, 40], placeholder: true}
    - {text: "***", box: [5, 70, 50, 9], when: name = Stoat}
"""
    folder = tiny_game("- {name: Stoat}\n", layouts, "layout: face")
    write(folder / "_art/stoat.jpg", photo())
    fill_in(api.write_catalogue("tiny", "fr"), lambda line: line.replace("Stoat", "Hermine"))
    assert cardgen("build", "tiny", "--language", "fr").stderr == ""
    assert "Hermine ***" in text_of("output/tiny/cards-cards.pdf")


def test_a_reprint_keeps_to_the_language_that_was_printed():
    cardgen("build", "memefection", "--language", "de", "--players", 2)
    cardgen("mark-printed", "memefection")
    assert "nothing new" in cardgen("build", "memefection", "--new").stdout


def test_a_german_obscenity_is_found_in_an_english_game():
    said = cardgen("add", "--text", "Wenn du nach dem Ficken noch den Müll rausbringen musst.").stderr
    assert 'has the word "ficken"' in said


def test_a_bundled_card_stays_translated_until_its_words_are_changed():
    thin_game(PARTY)
    mine = f"decks/{PARTY}/text/mine.yaml"
    write(mine, '- {id: edited, replaces: ujes54fp, text: "When the goose remembers you.", copies: 2}\n')
    assert cards_of(PARTY, "--language", "de", "--only", "edited")[0]["text"] == "Wenn die Gans dich wiedererkennt."
    replace(Path(mine), "goose", "swan")
    assert cards_of(PARTY, "--language", "de", "--only", "edited")[0]["text"] == "When the swan remembers you."


@pytest.mark.parametrize("line", ['msgstr "Hallo" sic', 'msgstr "Hallo', 'msgstr "Hallo“'])
def test_a_translation_that_does_not_end_in_a_quotation_mark_is_refused(line):
    write(tiny_game() / "translations/de.po", f'msgid "Hello"\n{line}\n')
    said = cardgen("build", "tiny", "--language", "de", exits=1).stderr
    assert "de.po:2: error: this line must end with a straight quotation mark" in said
