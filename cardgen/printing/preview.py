"""Pictures of cards and pages: the real PDF, rasterised."""

from dataclasses import dataclass, replace

from cardgen.draw import paths
from cardgen.draw.document import Page, pdf_bytes
from cardgen.draw.raster import page_count, page_png
from cardgen.draw.surface import Surface
from cardgen.files.from_rules import filled_card
from cardgen.layout.context import LayoutContext
from cardgen.layout.engine import LayoutEngine
from cardgen.layout.face import Face
from cardgen.layout.subject import Subject
from cardgen.messages.problem import Problem
from cardgen.model.card import Card
from cardgen.model.game import PART_GROUPS, Game
from cardgen.model.geometry import Box, Size
from cardgen.model.photo import Crop, FramedPhoto, Photo
from cardgen.model.settings import Settings
from cardgen.photos.renderer import PhotoRenderer
from cardgen.pieces.boxes.gift.art import BoxArt
from cardgen.pieces.cards import card_face, card_piece, deck_back, subject_of
from cardgen.pieces.nets.easel import Easel
from cardgen.pieces.parts import part_pieces
from cardgen.printing.build import pdf_of
from cardgen.printing.plan import GUIDE_FILE, plan
from cardgen.printing.prepare import Purpose, prepare
from cardgen.printing.printed_set import for_the_printed_set
from cardgen.printing.reprint import reprint
from cardgen.printing.selection import PARTS, card_names, select

WHOLE_PHOTO_PIXELS = 900

LID_PREVIEW = (160, 112)


@dataclass(frozen=True)
class CardPreview:
    png: bytes
    problems: list[Problem]
    photo: FramedPhoto | None
    size: Size
    # The box and the turn of each element of its front.
    boxes: list[tuple[Box, float]]


def translated_game(game: Game, language: str | None) -> Game:
    """Return the game as its cards print in a language, with those that are left out too. It has no rulebook."""
    if not language:
        return game
    from cardgen.languages.translating import in_language  # Only a translated printing pays for the catalogues.

    translated = in_language(replace(game, rulebook=None), language)
    return replace(translated, left_out=translated_cards(game, translated, game.left_out, language))


def translated_cards(game: Game, translated: Game, cards: tuple[Card, ...], language: str | None) -> tuple[Card, ...]:
    """Return these cards as they would print in the translated game, without translating all of its cards again."""
    if not language or not cards:
        return cards
    from cardgen.languages.translating import in_language

    alone = in_language(replace(game, cards=cards, left_out=(), rulebook=None), language)
    # A template may name another card.
    return tuple(filled_card(translated, card, []) for card in alone.cards)


def card_preview(game: Game, card: Card, width: int, settings: Settings) -> CardPreview:
    engine = _engine_without_bleed(game, settings)
    piece = card_piece(engine, card)
    boxes = engine.boxes(card.entry.layout or game.spec.decks[card.deck].layout, subject_of(game, card), piece.size)
    png = _png(Page(piece.size, piece.front.drawing(settings.low_ink)), width)
    photo = next((framed for framed in piece.front.photos if framed.photo == card.photo), None)
    return CardPreview(png, list(dict.fromkeys(engine.context.problems)), photo, piece.size, boxes)


def card_thumbnail(game: Game, card: Card, width: int, settings: Settings, back: bool = False) -> bytes:
    """Return a PNG of one side. It is quicker than a preview, which checks both."""
    face = card_face(_engine_without_bleed(game, settings), card, back)
    return _png(Page(game.spec.decks[card.deck].size, face.drawing(settings.low_ink)), width)


def whole_photo(photo: Photo, rotate: int) -> bytes:
    """Return a JPEG of all of a photo, to drag about in its frame."""
    framed = FramedPhoto(photo, (1, 1), Crop("cover", rotate=rotate))
    width, height = framed.turned_size
    scale = WHOLE_PHOTO_PIXELS / max(width, height)
    pixels = max(round(width * scale), 1), max(round(height * scale), 1)
    return PhotoRenderer().render(replace(framed, pixels=pixels)).jpeg


def chosen_keys(game: Game, settings: Settings) -> list[str]:
    """Return the keys of the cards that these settings would print."""
    if settings.new:
        return [piece.key for piece in reprint(prepare(game, settings, Purpose.PREVIEW)).pieces]
    return [card.key for card in select(game, settings).cards if card.copies]


def part_pdfs(game: Game, settings: Settings) -> dict[str, tuple[bytes, int]]:
    """Return the files that hold no cards, each with its number of pages. A broken part is simply not there."""
    settings = for_the_printed_set(game, settings)
    # Cards that are named beside the parts are what the box and the rulebook then count.
    parts_only = settings.model_copy(update={"new": False, "only": (*card_names(game, settings.only), *PARTS)})
    prepared = prepare(game, parts_only, Purpose.PREVIEW)
    parts = {group: pieces for group, pieces in prepared.print_set.groups.items() if group in PARTS}
    without_cards = replace(prepared.print_set, groups=parts)
    files = [file for file in plan(replace(prepared, print_set=without_cards)).files if file.name != GUIDE_FILE]
    pdfs = {file.name: pdf_of(prepared, file) for file in files}
    return {name: (pdf, page_count(pdf)) for name, pdf in pdfs.items()}


def lid_face(engine: LayoutEngine) -> Face:
    """Return the top of the gift box's lid."""
    parts = [piece for group in PART_GROUPS for piece in part_pieces(engine, engine.context.game, group)]
    art = BoxArt(engine, parts)
    top = Box.around((0, 0), *LID_PREVIEW)
    return Face(top, [lambda surface: surface.paint(paths.rect(top), art.colours[0]), art.top(top.size)])


def cover_previews(game: Game, settings: Settings, width: int) -> tuple[dict[str, bytes], list[Problem]]:
    """Return a picture of each thing that shows the cover, by its name. They are those of the chosen set."""
    game = select(game, settings).game
    engine = _engine_without_bleed(game, settings)
    faces = {"The gift box": lid_face(engine)}
    backs = {game.deck_name(deck): deck_back(engine, deck) for deck in game.spec.decks}
    faces |= {name: back for name, back in backs.items() if back}
    for index, part in enumerate(game.spec.extras):
        if part.role == "easel":
            size = Easel(part.size).panels["face"].size
            faces[part.name] = engine.face(part.layout, game.places["extras"].at(index), Subject(part.values()), size)

    def png(face: Face) -> bytes:
        surface = Surface()
        surface.place_in(face.drawing(settings.low_ink), face.bounds, Box(0, 0, *face.bounds.size))
        return _png(Page(face.bounds.size, surface.finish()), round(width * face.bounds.width / LID_PREVIEW[0]))

    return {name: png(face) for name, face in faces.items()}, list(dict.fromkeys(engine.context.problems))


def _engine_without_bleed(game: Game, settings: Settings) -> LayoutEngine:
    return LayoutEngine(LayoutContext(game, settings.model_copy(update={"bleed": 0})))


def _png(page: Page, width: int) -> bytes:
    return page_png(pdf_bytes([page], PhotoRenderer().render), width)
