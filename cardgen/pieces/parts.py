"""Tokens and extras as pieces."""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.draw.greys import in_greys
from cardgen.layout.engine import LayoutEngine
from cardgen.layout.face import Face
from cardgen.layout.subject import Subject
from cardgen.messages.problem import SourceMap, error_at
from cardgen.model.game import Game, Part
from cardgen.model.geometry import Size
from cardgen.pieces.nets import die, easel
from cardgen.pieces.piece import PART_TITLES, Piece, PieceKind, rectangular_cut, shaped_cut

_KIND_OF_GROUP = {"tokens": PieceKind.TOKEN, "extras": PieceKind.EXTRA}
_KIND_OF_ROLE = {"die": PieceKind.DIE, "easel": PieceKind.EASEL, "slip": PieceKind.SLIP}


def group_name(game: Game, group: str) -> str:
    """Return what a deck, or a part of the game such as `tokens`, is called in print."""
    return game.catalogue.line(PART_TITLES[group]) if group in PART_TITLES else game.deck_name(group)


def part_pieces(engine: LayoutEngine, game: Game, group: str) -> Iterator[Piece]:
    """Yield the pieces of `tokens` or of `extras`."""
    first_with_id: dict[str, SourceMap] = {}
    for index, part in enumerate(getattr(game.spec, group)):
        places = game.places[group].under(index)
        first = first_with_id.setdefault(part.id, places)
        if first is not places:
            engine.context.report(places.at("id"), f'the id "{part.id}" is taken at {first.at().brief}')
        if part.copies:
            yield _piece(engine, group, part, places)


def _piece(engine: LayoutEngine, group: str, part: Part, places: SourceMap) -> Piece:
    kind = _KIND_OF_ROLE.get(part.role, _KIND_OF_GROUP[group])
    # Tokens share straight cuts, and a net's panels meet at folds, so neither takes a bleed.
    bleeds = kind.shares_cuts and (_KIND_OF_GROUP[group] is PieceKind.EXTRA or engine.context.machine_room is not None)
    if part.shape != "rect" and (not kind.shares_cuts or part.role == "track"):
        engine.context.report(places.at("shape"), f"a part whose role is {part.role} has a shape of its own")

    def face(key: str, size: Size, **values: str) -> Face:
        subject = Subject({**part.values(), **values}, places.under("fields"))
        return engine.face(getattr(part, key), places.at(key), subject, size, bleeds)

    if part.role == "track":
        return _track(engine, group, part, places)
    if kind is PieceKind.EASEL:
        shape = easel.Easel(engine.context.settings.card_size(part.size))
        behind = face("back", shape.panels["back"].size) if part.back else None
        front = easel.printed(shape, face("layout", shape.panels["face"].size), behind)
        net = shape.net
    elif kind is PieceKind.DIE:
        edge = part.size[0]
        front = die.printed(edge, [face("layout", (edge, edge), value=str(value)) for value in range(1, 7)])
        net = die.net(edge)
    else:
        back = face("back", part.size) if part.back else None
        front = face("layout", part.size)
        if part.player and engine.context.settings.low_ink:
            front, back = _keeping_its_shade(front), back and _keeping_its_shade(back)
        return Piece(
            part.id, part.name, kind, group, part.size, shaped_cut(part.size, part.shape), front, back, part.copies
        )
    return Piece(part.id, part.name, kind, group, net.size, net.cut, front, count=part.copies)


def _track(engine: LayoutEngine, group: str, part: Part, places: SourceMap) -> Piece:
    """Lay out a numbered track.

    Its `back` is the layout of its heading. A cell binds its number as `value`, and the last one has `last`.
    """
    from cardgen.pieces.track import MOST_CELLS, Track

    if part.value > MOST_CELLS:
        raise error_at(places.at("value"), f"a track has at most {MOST_CELLS} cells")

    def face(key: str, size: Size, number: int) -> Face:
        flags = {"last": "yes" if number == part.value else "", "fifth": "" if number % 5 else "yes"}
        subject = Subject({**part.values(), "value": str(number), **flags}, places.under("fields"))
        return engine.face(getattr(part, key), places.at(key), subject, size, bleeds=False)

    track = Track(part.size, part.value)
    cells = [face("layout", part.size, number) for number in range(1, part.value + 1)]
    front = track.printed(cells, face("back", track.heading.size, part.value) if part.back else None)
    return Piece(
        part.id, part.name, PieceKind.EXTRA, group, track.size, rectangular_cut(track.size), front, count=part.copies
    )


def _keeping_its_shade(face: Face) -> Face:
    """Return a player's piece in greys, since in line art every player's would be white."""
    return replace(face, paints=[lambda surface: surface.include(in_greys(face.drawing(low_ink=False)))])
