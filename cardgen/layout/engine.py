"""Fill a layout, for a card or a part, into a Face. What many faces share is laid out and drawn once."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import groupby

from cardgen.draw.surface import EVERYWHERE, Surface
from cardgen.draw.text.inline_icons import icons_named
from cardgen.layout.context import LayoutContext
from cardgen.layout.draw_cost import element_cost, repeats_cost
from cardgen.layout.elements import ElementRenderer
from cardgen.layout.face import Face, Paint
from cardgen.layout.subject import Subject
from cardgen.messages.phrases import unknown
from cardgen.messages.problem import CardgenError, Location, SourceMap
from cardgen.model import fingerprint
from cardgen.model.bindings import SHARED, with_plurals_chosen
from cardgen.model.card import Card
from cardgen.model.conditions import conditions, is_true
from cardgen.model.cover import COVER
from cardgen.model.fingerprint import Shown
from cardgen.model.geometry import Box, Matrix, Shape, Size
from cardgen.model.layout import (
    BaseElement,
    GroupElement,
    IconElement,
    PictureElement,
    ShapeElement,
    TextElement,
    names_printed,
    with_members,
)
from cardgen.model.photo import FramedPhoto, Photo

# Fields that differ on nearly every card. An element that shows one is not worth sharing.
_PER_CARD_FIELDS = {"id", "name", "text", "card"}
# Past this many, what is a card's own is not kept but laid out again when it is drawn, which bounds the memory.
MOST_KEPT = 10_000


@dataclass(frozen=True, eq=False)
class _BoundElement:
    """An element, with the `names` that it binds. The name `card` stands for the card's picture."""

    element: BaseElement
    shown: BaseElement
    places: SourceMap
    names: tuple[str, ...]
    source: str
    picture: object
    cost: int

    @cached_property
    def is_per_card(self) -> bool:
        return not _PER_CARD_FIELDS.isdisjoint(self.names)

    def values_for(self, subject: Subject) -> tuple[object, ...]:
        """Return all that the element's look depends on, beyond its own source."""
        values: tuple[object, ...] = tuple(map(subject.values.get, self.names))
        if isinstance(self.picture, tuple):
            return *values, subject.pick(len(self.picture))
        if self.picture == "card" and subject.card:
            return *values, *fingerprint.of_card_picture(subject.card)
        return values


class _Canvas:
    """A layout on a piece. `frame`, the `trim` and the `outer` edge of the bleed are in the layout's millimetres."""

    def __init__(self, layout_size: Size, size: Size, bleed: float, shape: Shape = "rect") -> None:
        self.shape = shape
        piece = Box(0, 0, *size)
        fitted = piece.fitted(layout_size)
        self.is_true_size = layout_size == size
        self.bounds = piece.grown(bleed)
        self.frame = Box(0, 0, *layout_size)
        self.placing = Matrix.placing(fitted.x, fitted.y, fitted.width / layout_size[0])
        self.trim = self.placing.inverse().bounds(piece)
        self.outer = self.placing.inverse().bounds(self.bounds)


class LayoutEngine:
    """Fills a game's layouts, and remembers what their faces share."""

    def __init__(self, context: LayoutContext) -> None:
        self.context = context
        self._shared: dict[object, Face] = {}
        # Each row, as it is with one choice of its members.
        self._rows: dict[object, _BoundElement] = {}
        self._kept = 0
        self._canvas = cache(_Canvas)
        self._elements = cache(self._bind_elements)
        self.condition_fields = cache(self._find_condition_fields)
        self._costs = cache(self._find_costs)
        self._elements_when = cache(self._choose_elements)

    def face(
        self, name: str, asked_at: Location, subject: Subject, size: Size, bleeds: bool = True, shape: Shape = "rect"
    ) -> Face:
        """Fill the layout `name`, and scale it to `size`."""
        layouts = self.context.game.layouts
        bleed = self.context.settings.bleed if bleeds else 0
        if name not in layouts:
            self.context.report(asked_at, unknown("layout", name, layouts) + " (in layouts.yaml)")
            return Face(Box(0, 0, *size).grown(bleed))
        canvas = self._canvas(layouts[name].size, size, bleed, shape)
        elements = self._shown_elements(name, subject)
        if any(element.is_per_card for element in elements):
            return self._assemble(elements, subject, canvas)
        key = name, canvas, *elements, *(element.values_for(subject) for element in elements)
        if key not in self._shared:
            self._shared[key] = self._assemble(elements, subject, canvas)
        return self._shared[key]

    def shown_by(self, name: str, subject: Subject) -> set[str]:
        """Return the fields that a layout prints for this subject."""
        if name not in self.context.game.layouts:
            return set()
        return {field for element in self._shown_elements(name, subject) for field in element.names}

    def shows_flag(self, name: str, subject: Subject, flag: str) -> bool:
        """Whether a layout looks any different for this subject than it would without the flag."""
        without_flag = self._shown_elements(name, Subject({**subject.written, flag: ""}))
        return self._shown_elements(name, subject) != without_flag or flag in self.shown_by(name, subject)

    def cost(self, name: str | None, card: Card) -> int:
        """Return the drawing cost of the elements that must be drawn afresh for this card."""
        if name not in self.context.game.layouts:
            return 0
        total, repeated = self._costs(name)
        if repeated:
            values = self.context.game.values_of(card)
            total += sum(repeats_cost(self.context.game, element, values) for element in repeated)
        return total

    def _find_costs(self, name: str) -> tuple[int, list[BaseElement]]:
        """Return the cost of the elements that a card's fields change, and those of them that are repeated."""
        own = [bound for bound in self._elements(name) if not all(field.startswith(SHARED) for field in bound.names)]
        return sum(bound.cost for bound in own), [bound.element for bound in own if _repeats(bound.element)]

    def _bind_elements(self, name: str) -> list[_BoundElement]:
        game = self.context.game
        bound = []
        for element, places in zip(game.layouts[name].elements, game.element_places[name], strict=True):
            bound.append(self._bound(element, places, shown=element))
            self.context.add_drawing_cost(bound[-1].cost + repeats_cost(game, element, {}), places.at())
        return bound

    def _bound(self, element: BaseElement, places: SourceMap, shown: BaseElement) -> _BoundElement:
        """Work out what an element's look depends on. `shown` is the element without its hidden members."""
        game = self.context.game
        picture = shown.picture if isinstance(shown, PictureElement) else None
        printed = names_printed(shown, game.words)
        if isinstance(shown, GroupElement):
            pictures = [inner.picture for inner, _ in with_members(shown) if isinstance(inner, PictureElement)]
            picture = next((name for name in ("card", COVER) if name in pictures), None)
            if any(isinstance(one, tuple) for one in pictures):
                printed.add("id")  # It picks one of the scenes.
        if picture == "card":
            printed.add("card")
        names = tuple(sorted(printed))
        photo = game.pictures.get(picture) if isinstance(picture, str) else None
        shared = [self._shared_value(name) for name in names]
        if picture == COVER and photo is None:
            photo = game.cover_photo
            shared.append(repr(game.cover_crop))
        source = fingerprint.of_element(shown, photo, shared)
        return _BoundElement(element, shown, places, names, source, picture, element_cost(element))

    def _shared_value(self, name: str) -> str | None:
        game = self.context.game
        if name.startswith("words."):
            word = game.words.get(name.removeprefix("words."))
            # A word that has only gained a plural keeps its fingerprint.
            return word and with_plurals_chosen(word, game.shared_values.get, game.spec.language)
        return game.shared_values.get(name)

    def _shown_elements(self, name: str, subject: Subject) -> list[_BoundElement]:
        return self._elements_when(name, tuple(map(subject.written.get, self.condition_fields(name))))

    def _find_condition_fields(self, name: str) -> list[str]:
        elements = (inner for bound in self._elements(name) for inner, _ in with_members(bound.element))
        return sorted({condition.field for element in elements for condition in conditions(element.when)})

    def _choose_elements(self, name: str, condition_values: tuple[str | None, ...]) -> list[_BoundElement]:
        given = zip(self.condition_fields(name), condition_values, strict=True)
        values = {field: value or self._shared_value(field) or "" for field, value in given}
        chosen = []
        for bound in self._elements(name):
            if not is_true(bound.element.when, values.__getitem__):
                continue
            if isinstance(bound.element, GroupElement):
                shown = _without_hidden(bound.element, values)
                bound = self._rows.setdefault(
                    (bound, shown.canonical()), self._bound(bound.element, bound.places, shown)
                )
            chosen.append(bound)
        return chosen

    def _assemble(self, elements: Sequence[_BoundElement], subject: Subject, canvas: _Canvas) -> Face:
        """Make a face of these elements. Each run of them that many cards have in common is one shared drawing."""
        parts: list[Face] = []
        steps: list[Paint] = []
        shown = []
        for is_per_card, run in _runs(tuple(elements)):
            values = [element.values_for(subject) + self._files_shown(element, subject) for element in run]
            shown += [Shown(element.source, is_per_card, own) for element, own in zip(run, values, strict=True)]
            key = canvas, run, *values
            part = self._shared.get(key) or self._render(run, subject, canvas)
            if is_per_card and self._kept >= MOST_KEPT:
                steps.append(_PaintAfresh(self, run, subject, canvas))
            elif is_per_card:
                self._kept += 1
                steps += part.paints
            else:
                self._shared[key] = part
                steps.append(part.paint)
            parts.append(part)
        photos: list[FramedPhoto] = []
        text_boxes: list[Box] = []
        photo_boxes: list[Box] = []
        for part in parts:
            photos += part.photos
            text_boxes += part.text_boxes if canvas.is_true_size else map(canvas.placing.bounds, part.text_boxes)
            photo_boxes += map(canvas.placing.bounds, part.photo_boxes)
        return Face(
            canvas.bounds,
            [_PaintPlaced(canvas.placing, tuple(steps))],
            source=fingerprint.of_face(shown),
            photos=tuple(photos),
            text_boxes=tuple(text_boxes),
            photo_boxes=tuple(photo_boxes),
            shape=canvas.shape,
        )

    def _files_shown(self, bound: _BoundElement, subject: Subject) -> tuple[str, ...]:
        """Return the digests of the game's icons, and of the picture, that the subject's values choose."""
        game = self.context.game
        if not game.icons.paths and not game.pictures:
            return ()
        files = []
        for element, _ in with_members(bound.shown):
            files += self._files_of(element, bound, subject)
        return tuple(file.digest for file in files if file)

    def _files_of(self, element: BaseElement, bound: _BoundElement, subject: Subject) -> list[Photo | None]:
        game = self.context.game
        picture = element.picture if isinstance(element, PictureElement) else None
        # A fixed picture is part of its element's fingerprint already, unless it lies in a row.
        is_counted = element is bound.element and isinstance(picture, str) and picture in game.pictures
        with suppress(ValueError, CardgenError):
            if isinstance(element, IconElement):
                return [game.icons.get(game.filled(element.icon, subject.written))]
            if isinstance(element, TextElement) and element.inline_icons:
                return list(map(game.icons.get, icons_named(game.filled(element.text, subject.values))))
            if isinstance(picture, str) and not is_counted:
                return [game.pictures.get(game.filled(picture, subject.written))]
        return []

    def boxes(self, name: str, subject: Subject, size: Size) -> list[tuple[Box, float]]:
        """Return the box on the piece, and the turn, of each element that is shown."""
        layouts = self.context.game.layouts
        if name not in layouts:
            return []
        placing = self._canvas(layouts[name].size, size, 0).placing
        return [(placing.bounds(Box(*one.element.box)), one.element.rot) for one in self._shown_elements(name, subject)]

    def _render(self, run: Sequence[_BoundElement], subject: Subject, canvas: _Canvas) -> Face:
        renderer = ElementRenderer(self.context, subject, canvas.frame, canvas.placing.a)
        paints: list[Paint] = []
        for bound in run:
            box = with_bleed = Box(*bound.element.box)
            if _is_ground(bound.element):
                with_bleed = box.run_on(canvas.frame, canvas.outer)
                box = box.run_on(canvas.frame, canvas.trim)
            paints += renderer.paints(bound.element, bound.places, box, with_bleed)
        return Face(EVERYWHERE, paints, "", renderer.photos, renderer.text_boxes, renderer.photo_boxes)


@lru_cache(maxsize=1024)
def _runs(elements: tuple[_BoundElement, ...]) -> list[tuple[bool, tuple[_BoundElement, ...]]]:
    """Group neighbouring elements by whether they differ on each card."""
    return [(is_per_card, tuple(run)) for is_per_card, run in groupby(elements, lambda element: element.is_per_card)]


@dataclass(slots=True)
class _PaintPlaced:
    placing: Matrix
    steps: tuple[Paint, ...]

    def __call__(self, surface: Surface) -> None:
        with surface.transformed(self.placing):
            for step in self.steps:
                step(surface)


@dataclass(slots=True)
class _PaintAfresh:
    engine: LayoutEngine
    run: Sequence[_BoundElement]
    subject: Subject
    canvas: _Canvas

    def __call__(self, surface: Surface) -> None:
        for paint in self.engine._render(self.run, self.subject, self.canvas).paints:
            paint(surface)


def _repeats(element: BaseElement) -> bool:
    return any(inner.repeat for inner, _ in with_members(element))


def _without_hidden(element: BaseElement, values: Mapping[str, str]) -> BaseElement:
    if not isinstance(element, GroupElement):
        return element
    members = (
        _without_hidden(member, values) for member in element.members if is_true(member.when, values.__getitem__)
    )
    return element.model_copy(update={element.key: tuple(members)})


def _is_ground(element: BaseElement) -> bool:
    """Whether it runs on past the layout's edge, where it touches that."""
    is_rectangle = isinstance(element, ShapeElement) and element.shape == "rect"
    return (is_rectangle or isinstance(element, PictureElement)) and not (element.rot or element.grid or element.step)
