"""Tabletop Simulator: deck sheets, and a saved object that holds the decks, the map and the tokens."""

import json
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any
from urllib.parse import quote, unquote

from cardgen.export.pictures import Picture, PlacedFace, at_print_size, picture_of_face
from cardgen.export.target import Bundle, ExportJob, Target
from cardgen.layout.face import Face
from cardgen.model import fingerprint
from cardgen.model.geometry import Box, Size
from cardgen.pieces.piece import Piece, PieceKind

LARGEST_TEXTURE = 4096
COLUMNS = 7
MOST_ROWS = 7
# At scale 1, in the game's own units: a card's height, and the shorter side of a tile.
CARD_UNITS = 3.06
TILE_UNITS = 2
CARD_MM = 88
UNITS_PER_MM = CARD_UNITS / CARD_MM
_CARD_TYPES = {"rect": 0, "hex": 3, "round": 4}
_TILE_TYPES = {"rect": 0, "hex": 1, "round": 2}
Thing = dict[str, Any]
_STEPS = """1. Copy {name} into Tabletop Simulator's Saves/Saved Objects folder.
2. In a game, choose Objects, then Saved Objects, and place it on the table.
3. Scale the map and tokens with + and - if need be, and lock the map with L.

"""
_LOCAL_ONLY = (
    "The object points at the pictures in this folder, so only this computer can see them. To play with others,\n"
    "host the pictures and export again with --base-url, or use Upload All in the game's Cloud Manager."
)


@dataclass
class Tabletop:
    """The things on the table, in rows, and their pictures. `address` gives a picture's URL by its file name."""

    address: Callable[[str], str]
    low_ink: bool
    pictures: list[Picture] = field(default_factory=list)
    things: list[Thing] = field(default_factory=list)
    sheets: int = 0

    def saved_object(self, title: str) -> Thing:
        return {"SaveName": title, "GameMode": "", "Note": "", "ObjectStates": self.things}

    def add_deck(self, deck: str, name: str, pieces: Sequence[Piece]) -> None:
        size = pieces[0].size
        scale = size[1] / CARD_MM
        width = min(LARGEST_TEXTURE // COLUMNS, int(LARGEST_TEXTURE / 2 * size[0] / size[1]))
        cell = width, round(width * size[1] / size[0])
        per_sheet = COLUMNS * min(LARGEST_TEXTURE // cell[1], MOST_ROWS)
        by_back: dict[Face | None, list[Piece]] = {}
        for piece in pieces:
            by_back.setdefault(piece.back, []).append(piece)
        cards: list[Thing] = []
        sheets: dict[str, Thing] = {}
        for number, (back, alike) in enumerate(by_back.items(), 1):
            back_face = back or Face(Box(0, 0, *size))
            back_url = self._picture(picture_of_face(f"{deck}-back-{number}.png", back_face, size, cell))
            for start in range(0, len(alike), per_sheet):
                on_sheet = alike[start : start + per_sheet]
                sheet = self._sheet(deck, on_sheet, cell, back_url)
                sheets |= sheet
                for index, piece in enumerate(on_sheet):
                    card = _thing("Card", piece.wording, scale, CardID=self.sheets * 100 + index, CustomDeck=sheet)
                    cards += [{**card, "GMNotes": piece.id, "Hands": True, "HideWhenFaceDown": True}] * piece.count
        ids = [card["CardID"] for card in cards]
        pile = _thing("DeckCustom", name, scale, DeckIDs=ids, CustomDeck=sheets, ContainedObjects=cards)
        self._put(pile if len(cards) > 1 else cards[0], face_down=True)

    def _sheet(self, deck: str, pieces: Sequence[Piece], cell: tuple[int, int], back_url: str) -> dict[str, Thing]:
        """Add one picture of these cards in a grid, and return its entry for a deck."""
        self.sheets += 1
        # The game wants at least two cells each way.
        columns = max(min(len(pieces), COLUMNS), 2)
        rows = max(math.ceil(len(pieces) / columns), 2)
        shown = []
        for index, piece in enumerate(pieces):
            row, column = divmod(index, columns)
            shown.append(PlacedFace(piece.front, piece.size, Box(column * cell[0], row * cell[1], *cell)))
        url = self._picture(Picture(f"{deck}-sheet-{self.sheets}.png", (columns * cell[0], rows * cell[1]), shown))
        shape = _CARD_TYPES[pieces[0].cut.shape]
        custom = {"FaceURL": url, "BackURL": back_url, "NumWidth": columns, "NumHeight": rows}
        return {str(self.sheets): {**custom, "BackIsHidden": True, "UniqueBack": False, "Type": shape}}

    def add_board(self, board: Piece) -> None:
        tile = self._tile("map", board)
        tile["Transform"] |= {"posZ": board.size[1] * UNITS_PER_MM / 2 + 4}
        self.things.append(tile)

    def add_tiles(self, piece: Piece) -> None:
        tile = self._tile(f"{piece.group}-{piece.id}", piece)
        self._put(tile if piece.count == 1 else _thing("Bag", piece.label, 0.6, ContainedObjects=[tile] * piece.count))

    def add_dice(self, piece: Piece) -> None:
        self._put(_thing("Bag", piece.label, 0.6, ContainedObjects=[_thing("Die_6", "", 0.7)] * piece.count))

    def _tile(self, name: str, piece: Piece) -> Thing:
        pixels = _texture(piece.size)
        front = back = self._picture(picture_of_face(f"{name}.png", piece.front, piece.size, pixels))
        if piece.back:
            back = self._picture(picture_of_face(f"{name}-back.png", piece.back, piece.size, pixels))
        shape = {"Type": _TILE_TYPES[piece.cut.shape], "Thickness": 0.1, "Stackable": False, "Stretch": True}
        image = {"ImageURL": front, "ImageSecondaryURL": back, "CustomTile": shape}
        return _thing("Custom_Tile", piece.label, min(piece.size) * UNITS_PER_MM / TILE_UNITS, CustomImage=image)

    def _picture(self, picture: Picture) -> str:
        """Add a picture, and return its address. Each version has its own, since the game caches them for good."""
        content = fingerprint.of(picture.pixels, picture.page(self.low_ink).drawing.name)
        name = f"{picture.name.removesuffix('.png')}-{content[:10]}.png"
        self.pictures.append(picture._replace(name=name))
        return self.address(name)

    def _put(self, thing: Thing, face_down: bool = False) -> None:
        row, column = divmod(len(self.things), 9)
        place = {"posX": (column - 4) * 4, "posZ": -4 * row, "rotZ": 180 if face_down else 0}
        self.things.append({**thing, "Transform": thing["Transform"] | place})


def _texture(size: Size) -> tuple[int, int]:
    width, height = at_print_size(size)
    shrink = min(LARGEST_TEXTURE / max(width, height), 1)
    return int(width * shrink), int(height * shrink)


def _thing(kind: str, name: str, scale: float, **more: Any) -> Thing:
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    size = {
        "scaleX": round(scale, 3),
        "scaleY": round(scale, 3) if kind in ("Bag", "Die_6") else 1,
        "scaleZ": round(scale, 3),
    }
    return {"Name": kind, "Nickname": name, "Transform": place | size, "ColorDiffuse": {"r": 1, "g": 1, "b": 1}, **more}


def _make(job: ExportJob) -> Bundle:
    table = Tabletop(partial(_address, job), job.composer.settings.low_ink)
    for deck, cards in job.decks.items():
        table.add_deck(deck, job.group_names[deck], cards)
    for piece in job.pieces:
        if piece.kind is PieceKind.WHOLE_MAP:
            table.add_board(piece)
        elif piece.kind is PieceKind.DIE:
            table.add_dice(piece)
        elif piece.kind in (PieceKind.TOKEN, PieceKind.EXTRA):
            table.add_tiles(piece)
    name = f"{job.name}.json"
    hosted = f"Upload every PNG of this folder to {job.base_url} first; the object looks for them there."
    steps = _STEPS.format(name=name) + (hosted if job.base_url else _LOCAL_ONLY)
    return Bundle(steps, table.pictures, {name: json.dumps(table.saved_object(job.title), indent=1) + "\n"})


def _address(job: ExportJob, name: str) -> str:
    if job.base_url:
        return f"{job.base_url.rstrip('/')}/{quote(name)}"
    # The game reads a local address as a plain path after the scheme, with no percent-encoding.
    return unquote((job.folder / name).as_uri())


TABLETOP_SIMULATOR = Target(
    _make,
    takes_base_url=True,
    where="Nowhere: we play in Tabletop Simulator",
    title="Tabletop Simulator",
    is_printed=False,
)
