"""Find what a layout's `picture` stands for: a scene, the card's own picture, the cover or a file."""

import math

from cardgen.draw.surface import Surface
from cardgen.draw.text.block import TextStyle
from cardgen.layout.face import Paint, all_of
from cardgen.layout.pictures import PicturePainter, PictureWindow
from cardgen.layout.subject import Binder
from cardgen.messages.phrases import unknown
from cardgen.messages.problem import CardgenError, Problem, SourceMap
from cardgen.model.bindings import bindings
from cardgen.model.cover import COVER
from cardgen.model.geometry import Box, Matrix
from cardgen.model.layout import PictureElement
from cardgen.model.photo import Crop, Photo
from cardgen.model.scene import Scene

# A layout's picture that loses more of itself to its box gets a warning.
MOST_LOST = 0.25


class PictureFinder:
    """Finds the pictures of one subject, and hands them to the `painter`."""

    def __init__(self, binder: Binder, painter: PicturePainter) -> None:
        self._binder = binder
        self._context = binder.context
        self._painter = painter

    def paint(self, element: PictureElement, places: SourceMap, box: Box, with_bleed: Box) -> Paint:
        """Return what paints the element's picture in the box."""
        window = PictureWindow(box, with_bleed, element.radius, element.line)
        if not element.flip:
            return self._unflipped(element, places, window)
        mirror = Matrix(-1, 0, 0, 1, 2 * box.centre[0], 0)
        if with_bleed != box:
            window = window._replace(with_bleed=mirror.bounds(with_bleed))
        unflipped = self._unflipped(element, places, window)

        def paint(surface: Surface) -> None:
            with surface.transformed(mirror):
                unflipped(surface)

        return paint

    def _unflipped(self, element: PictureElement, places: SourceMap, window: PictureWindow) -> Paint:
        picture = element.picture
        game = self._context.game
        if isinstance(picture, tuple):
            index = self._binder.subject.pick(len(picture))
            return self._scene(picture[index], "", places.under("picture", index), window)
        if isinstance(picture, Scene):
            return self._scene(picture, "", places.under("picture"), window)
        if picture == "card":
            return self._card_picture(element, places, window)
        if picture == COVER and COVER not in game.pictures:
            photo = self._context.cover_photo()
            return self._cropped(photo, game.cover_crop, element, window) if photo else all_of([])
        return self._file(picture, element, places, window)

    def _card_picture(self, element: PictureElement, places: SourceMap, window: PictureWindow) -> Paint:
        card = self._binder.subject.card
        if card and card.entry.scene:
            return self._scene(card.entry.scene, card.name or card.id, card.places.under("scene"), window)
        if card and card.photo and card.entry.crop != Crop():
            return self._painter.picture(card.photo, card.entry.crop, window)
        if card and card.photo:
            return self._cropped(card.photo, Crop(), element, window)
        if element.placeholder:
            return self._painter.placeholder((card.entry.photo or card.label) if card else "", window)
        if card and not card.is_valid:
            raise CardgenError()  # Its picture has an error, which has been reported.
        place = card.places.at() if card else places.at("picture")
        message = f"this card has no photo or scene, but its layout shows one ({places.at().brief})"
        raise self._binder.error(place, message)

    def _file(self, file: str, element: PictureElement, places: SourceMap, window: PictureWindow) -> Paint:
        known = self._context.game.pictures
        is_known = file in known or file in self._context.other_pictures
        if not is_known and (bindings(file) or element.placeholder):
            with self._binder.value(element, "picture", places) as file:
                if file not in known and element.placeholder:
                    return self._painter.placeholder(file, window)
                if file not in known:
                    raise ValueError(unknown("picture", file, known).replace("unknown", "there is no usable", 1))
        photo = self._context.picture(file, places.at("picture"))
        kept = Box(0, 0, *photo.size).fitted(window.box.size)
        lost = 1 - math.prod(kept.size) / math.prod(photo.size)
        if lost > MOST_LOST and not element.has_crop:
            width, height = window.box.fitted(photo.size).size
            fix = f"one of {width:.3g} x {height:.3g}, or fit: whole, would show it all"
            self._context.report(places.at("box"), f"{lost:.0%} of {file} is cut off by this box; {fix}", "warning")
        return self._cropped(photo, Crop("cover"), element, window)

    def _cropped(self, photo: Photo, usual: Crop, element: PictureElement, window: PictureWindow) -> Paint:
        """Crop a photo as the element says, or else in the `usual` way."""
        if not element.has_crop:
            return self._painter.picture(photo, usual, window)
        zoom = element.zoom
        if element.fit == "whole":
            # It has nothing beside it: its window shrinks to it.
            whole = window.box.fitted(photo.size)
            zoomed = Box.around(window.box.centre, whole.width * zoom, whole.height * zoom)
            box = zoomed.shared_with(window.box)
            zoom = min(zoomed.width / box.width, zoomed.height / box.height)
            window = window._replace(box=box, with_bleed=box.run_on(window.box, window.with_bleed))
        return self._painter.picture(photo, Crop("cover", element.focus or (0.5, 0.5), zoom), window)

    def _scene(self, scene: Scene, seed: str, places: SourceMap, window: PictureWindow) -> Paint:
        from cardgen.art.composer import draw_scene
        from cardgen.art.vocabulary import printed_words, unknown_words

        card_id = self._binder.card_id
        faults = [Problem(places.at(*path), message, card=card_id) for path, message in unknown_words(scene)]
        if faults:
            raise CardgenError(*faults)
        for path, text in printed_words(scene):
            # Fitting reports any character that no font has.
            self._context.fit(text, TextStyle(), Box(0, 0, 9999, 9999), places.at(*path), card_id)
        fonts = self._context.fonts
        return lambda surface: draw_scene(
            surface, fonts, scene, window.box, seed, window.radius, window.line, window.with_bleed
        )
