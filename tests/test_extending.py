"""A new kind of game, card-file format or export target is one module and one line in a registry."""

from dataclasses import replace
from pathlib import Path
from typing import Literal

from cardgen import remedies
from cardgen.editing.schemas import schema_files
from cardgen.editor import remedies as editor_remedies
from cardgen.export import TARGETS
from cardgen.export.target import Bundle, Target
from cardgen.files.cards.formats import CARD_FORMATS, CardFormat
from cardgen.kinds import KINDS
from cardgen.kinds.finding import Finding
from cardgen.kinds.protocol import GameKind
from cardgen.layout.face import Face
from cardgen.model.boxes import BOXES
from cardgen.model.geometry import Box
from cardgen.model.rules import Rules
from cardgen.pieces.boxes.kind import BoxKind
from cardgen.pieces.piece import Piece, PieceKind, rectangular_cut
from tests.support.making import tiny_game, write
from tests.support.paper import text_of
from tests.support.running import cardgen, cards_of


class DuelRules(Rules):
    kind: Literal["duel"]
    each: int


class DuelKind(GameKind):
    rules_schema = DuelRules

    def findings(self, player_counts):
        for players in player_counts:
            needed = players * self.game.rules.each
            claim = f"{players} players need {needed} cards"
            yield Finding("hands", len(self.game.cards) - needed, claim, self.game.places["rules"].at("each"))

    def chosen_set(self, settings):
        if not settings.players:
            return self.game
        return replace(self.game, cards=self.game.cards[: settings.players * self.game.rules.each])


def test_a_kind_of_game(monkeypatch):
    monkeypatch.setitem(KINDS, "duel", f"{__name__}:DuelKind")
    game = tiny_game("- One\n- Two\n- Three\n- Four\n- Five\n- Deal {rules.each}\n")
    write(game / "rules.yaml", "kind: duel\nplayers: {min: 2, max: 3}\neach: 2\n")
    assert "complete for 2-3 players\n  ok  hands  3 players need 6 cards" in cardgen("check", "tiny").stdout
    assert "4 cards" in cardgen("build", "tiny", "--players", 2).stdout
    assert "DuelRules" in schema_files()["rules.json"]
    write(game / "rules.yaml", "kind: duel\nplayers: {min: 2, max: 3}\neach: 3\n")
    assert "rules.yaml:3:7: error: 3 players need 9 cards" in cardgen("check", "tiny", exits=1).stderr


def read_bars(reading, content):
    for caption in reading.text_of(content).split("|"):
        reading.add_caption(caption, line=1)


def test_a_card_file_format(monkeypatch):
    monkeypatch.setitem(CARD_FORMATS, ".bars", CardFormat(f"{__name__}:read_bars"))
    write(tiny_game("") / "cards/more.bars", "One|Two")
    cardgen("add", "--game", "tiny", write("offered.bars", "Three|Four"))
    assert {card["text"] for card in cards_of("tiny")} == {"One", "Two", "Three", "Four"}


def make_list(job):
    lines = [f"{piece.count} x {piece.label}: {piece.cut.contour[2]}\n" for piece in job.decks["cards"]]
    return Bundle("Read the list.", texts={"list.txt": "".join(lines)})


LIST = Target(make_list)


def test_an_export_target(monkeypatch):
    monkeypatch.setitem(TARGETS, "list", f"{__name__}:LIST")
    tiny_game("- {text: One, copies: 3}\n")
    cardgen("export", "tiny", "--to", "list")
    assert Path("output/tiny/list/list.txt").read_text() == "3 x One: (63.0, 88.0)\n"


def test_every_remedy_is_worded_for_the_terminal_and_for_the_browser():
    assert remedies.REMEDIES.keys() == editor_remedies.REMEDIES.keys()
    assert not [remedy for remedy in editor_remedies.REMEDIES.values() if "--" in remedy or "cardgen " in remedy]


def make_band(engine, part_groups, room):
    size = (150.0, 30.0)
    return [Piece("band", "Band", PieceKind.BOX, "box", size, rectangular_cut(size), Face(Box(0, 0, *size)))]


BAND = BoxKind("A paper band", make_band, ["**Band.** Wrap it round the cards."])


def test_a_kind_of_box(monkeypatch):
    monkeypatch.setitem(BOXES, "band", f"{__name__}:BAND")
    tiny_game()
    write("cardgen.yaml", "box: band")
    assert "Boxes: 1 net" in cardgen("build", "tiny").stdout
    assert "Wrap it round the cards." in text_of("output/tiny/print-guide.pdf")
