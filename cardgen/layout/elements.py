"""Turn one element of a layout into paint."""

from cardgen.layout.context import LayoutContext
from cardgen.layout.face import Paint, all_of
from cardgen.layout.picture_element import PictureFinder
from cardgen.layout.pictures import PicturePainter
from cardgen.layout.placing import lined_up, placed
from cardgen.layout.shape_element import shape_paint
from cardgen.layout.subject import Binder, Subject
from cardgen.layout.text_element import TextSetter
from cardgen.messages.phrases import quoted
from cardgen.messages.problem import CardgenError, SourceMap, error_at
from cardgen.model.conditions import is_true
from cardgen.model.geometry import Box
from cardgen.model.layout import (
    MOST_REPEATS,
    BaseElement,
    GroupElement,
    IconElement,
    PictureElement,
    ShapeElement,
    TextElement,
)
from cardgen.model.numbers import as_number


class ElementRenderer:
    """Renders the elements of one face, whose edge is `frame`. A layout's millimetre prints as `scale` mm."""

    def __init__(
        self, context: LayoutContext, subject: Subject, frame: Box, scale: float = 1, hyphenates: bool = False
    ) -> None:
        self._context = context
        self._subject = subject
        self._frame = frame
        self._binder = Binder(context, subject)
        self._painter = PicturePainter(context, scale, self._binder.card_id)
        self._text = TextSetter(self._binder, self._painter, frame, scale, hyphenates)
        # These grow as elements are rendered.
        self.photos = self._painter.photos
        self.photo_boxes = self._painter.photo_boxes
        self.text_boxes = self._text.boxes

    def paints(self, element: BaseElement, places: SourceMap, box: Box, with_bleed: Box | None = None) -> list[Paint]:
        """Return what paints the element, or nothing if it has a problem. A bleed only ever adds to `box`."""
        try:
            times = self.times(element, places, box)
            if not times:
                return []
            paint = self._paint(element, places, box, with_bleed or box)
        except CardgenError as error:
            self._context.problems += error.problems
            return []
        return [placed(paint, element, box, times)]

    def times(self, element: BaseElement, places: SourceMap, box: Box) -> int:
        """Return how often `repeat` says to draw it. An empty field says never."""
        if element.step is None:
            return 1
        with self._binder.value(element, "repeat", places) as typed:
            number = as_number(typed or "0")
            if number is None or not number.is_integer() or not 0 <= number <= MOST_REPEATS:
                raise ValueError(f"repeat needs a whole number from 0 to {MOST_REPEATS}, not {quoted(typed)}")
        across, down = element.step
        last = box.moved(across * (number - 1), down * (number - 1))
        edge = self._frame.grown(0.01)
        if number > 1 and edge.holds(box) and not edge.holds(last):
            place = self._binder.place_to_report(element.repeat or "", places.at("repeat"))
            message = f"{typed} of these run off the edge ({places.at().brief})"
            self._context.report(place, message, card=self._binder.card_id)
        return int(number)

    def shows(self, element: BaseElement) -> bool:
        """Whether an element's `when` holds."""
        game = self._context.game

        def value_of(name: str) -> str:
            word = game.words.get(name.removeprefix("words."), "") if name.startswith("words.") else ""
            return self._subject.written.get(name) or game.shared_values.get(name, word)

        return is_true(element.when, value_of)

    def _paint(self, element: BaseElement, places: SourceMap, box: Box, with_bleed: Box) -> Paint:
        match element:
            case ShapeElement():
                return shape_paint(self._binder, element, places, box, with_bleed)
            case TextElement():
                return self._text.paint(element, places, box)
            case IconElement():
                return self._icon(element, places, box)
            case GroupElement():
                return self._group(element, places, box)
        assert isinstance(element, PictureElement)
        if not box.overlaps(self._frame):
            raise error_at(places.at("box"), "this picture lies off the edge; move its box")
        return PictureFinder(self._binder, self._painter).paint(element, places, box, with_bleed)

    def _icon(self, element: IconElement, places: SourceMap, box: Box) -> Paint:
        colour = self._binder.colour(element, "colour", places)
        is_tinted = "colour" in element.model_fields_set
        with self._binder.value(element, "icon", places) as name:
            paint_in = self._painter.icon(name, box.size, colour, is_tinted, element.line)
        return lambda surface: paint_in(surface, box)

    def _group(self, group: GroupElement, places: SourceMap, box: Box) -> Paint:
        shown = []
        for index, member in enumerate(group.members):
            own_places = places.under(group.key, index)
            if self.shows(member):
                once = member.model_copy(update={"repeat": None, "step": None})
                shown += [(once, own_places)] * self.times(member, own_places, box)
        try:
            boxes = lined_up(group, [Box(*member.box).size for member, _ in shown], box)
        except ValueError as error:
            card = self._subject.card
            place = card.places.at() if card else places.at("box")
            raise self._binder.error(place, f"{error} ({places.at().brief})") from None
        paints = []
        for (member, own_places), own_box in zip(shown, boxes, strict=True):
            paints += self.paints(member, own_places, own_box)
        return all_of(paints)
