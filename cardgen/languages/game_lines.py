"""Every line that a game prints. The same walk lists them for a translator, and puts the translations in."""

import re
from dataclasses import replace
from typing import TypeVar

from cardgen.files.library import BUNDLED_GAMES
from cardgen.languages.rulebook_lines import rulebook_with_lines
from cardgen.languages.wording import Line, Reword, has_words
from cardgen.messages.problem import Location
from cardgen.model.bindings import bindings
from cardgen.model.card import Card
from cardgen.model.game import PART_GROUPS, Game, GameFile, Part, deck_bindings
from cardgen.model.layout import (
    BaseElement,
    GroupElement,
    Layout,
    PictureElement,
    TextElement,
    names_printed,
    with_members,
)
from cardgen.model.map import Map
from cardgen.model.scene import Panel, Scene, Scenery

_Panel = TypeVar("_Panel", bound=Panel)
_TEXT_OF_A_FIGURE = re.compile(r"""\btext:\s*["'](.*?)["']""")


def with_lines(game: Game, reword: Reword) -> Game:
    """Return the game with each printed line as `reword` gives it. Templates still have to be filled in."""
    return _Walk(game, reword).game()


def is_as_typed(game: Game, card: Card) -> bool:
    """Whether a card is one that the user added to a bundled game, and so is never translated.

    A bundled card of which only the copies or the 18+ mark were changed is not.
    """
    original = game.originals.get(card.key)
    if original and _words_of(original) == _words_of(card):
        return is_as_typed(game, original)
    return card.own if game.spec.extends else card.mine and game.name in BUNDLED_GAMES


def _words_of(card: Card) -> tuple[str, str, str]:
    return card.entry.name, card.entry.text, card.entry.template


class _Walk:
    def __init__(self, game: Game, reword: Reword) -> None:
        self._game = game
        self._reword = reword
        texts = [part for layout in game.layouts.values() for part in _texts_of(layout)]
        # Other fields choose an icon, a colour or an element, and must stay as they are.
        self._printed_fields = {name for part in texts for name in names_printed(_only_text(part), game.words)}

    def game(self) -> Game:
        game = self._game
        rulebook = game.rulebook
        spec = self._spec(game.spec)
        words = {key: self._line(word, game.word_place(key), key) for key, word in game.words.items()}
        layouts = {name: self._layout(name, layout) for name, layout in game.layouts.items()}
        board = game.map and self._map(game.map)
        cards = tuple(map(self._card, game.cards))
        if rulebook:
            printed = (text for file in game.figures for text in _TEXT_OF_A_FIGURE.findall(file.text))
            keys = {"text", *(name for text in printed for name in bindings(text))}
            rulebook = replace(rulebook, text=rulebook_with_lines(rulebook, keys, self._reword))
        return replace(game, spec=spec, words=words, layouts=layouts, map=board, cards=cards, rulebook=rulebook)

    def _line(self, text: str, place: Location, context: str = "", note: str = "", is_literal: bool = False) -> str:
        if not (has_words(text) or context == "adult"):
            return text
        return self._reword(Line(text, place, context, note, is_literal))

    def _spec(self, spec: GameFile) -> GameFile:
        places = self._game.places
        for deck, described in spec.decks.items():
            for name in dict.fromkeys(deck_bindings(described.name or deck).values()):
                self._line(name, places["decks"].at(deck), "deck")
        changes: dict[str, object] = {"title": self._line(self._game.title, places["title"].at(), "title")}
        for group in PART_GROUPS:
            parts = enumerate(getattr(spec, group))
            changes[group] = tuple(self._part(part, places[group].at(index)) for index, part in parts)
        if spec.token_box:
            name = self._line(spec.token_box.name, places["token_box"].at(), "part")
            changes["token_box"] = spec.token_box.model_copy(update={"name": name})
        return spec.model_copy(update=changes)

    def _part(self, part: Part, place: Location) -> Part:
        name = self._line(self._game.typed_part_names.get(part.id, part.name), place, "part")
        return part.model_copy(update={"name": name, "fields": self._fields(part.fields, place)})

    def _fields(self, fields: dict[str, str], place: Location) -> dict[str, str]:
        return {
            name: self._line(value, place, is_literal=True) if name in self._printed_fields else value
            for name, value in fields.items()
        }

    def _layout(self, name: str, layout: Layout) -> Layout:
        places = self._game.element_places[name]
        elements = [self._element(element, own.at()) for element, own in zip(layout.elements, places, strict=True)]
        return layout.model_copy(update={"elements": tuple(elements)})

    def _element(self, element: BaseElement, place: Location) -> BaseElement:
        if isinstance(element, TextElement):
            return element.model_copy(update={"text": self._line(element.text, place)})
        if isinstance(element, GroupElement):
            members = tuple(self._element(member, place) for member in element.members)
            return element.model_copy(update={element.key: members})
        if isinstance(element, PictureElement) and element.scenes:
            scenes = tuple(self._panel(scene, place, "") for scene in element.scenes)
            return element.model_copy(update={"picture": scenes if isinstance(element.picture, tuple) else scenes[0]})
        return element

    def _panel(self, panel: _Panel, place: Location, name: str) -> _Panel:
        layers = []
        for layer in panel.layers:
            if isinstance(layer, Scenery) and layer.text:
                text = self._line(layer.text, place, "picture", name and f"In the picture {name}.", is_literal=True)
                layer = layer.model_copy(update={"text": text})
            layers.append(layer)
        changes: dict[str, object] = {"layers": tuple(layers)}
        if isinstance(panel, Scene):
            changes["panels"] = tuple(self._panel(inner, place, name) for inner in panel.panels)
        return panel.model_copy(update=changes)

    def _map(self, board: Map) -> Map:
        changes = {}
        for group, context in (("kinds", "kind of area"), ("areas", "area")):
            renamed = {}
            for key, named in getattr(board, group).items():
                name = self._line(named.name, self._game.places["map"].at(group, key), context)
                renamed[key] = named.model_copy(update={"name": name})
            changes[group] = renamed
        return board.model_copy(update=changes)

    def _card(self, card: Card) -> Card:
        if is_as_typed(self._game, card):
            return card
        entry = card.entry
        place = card.places.at()
        notes = ["18+."] if card.adult else []
        if entry.in_kids_set:
            notes.append("For children too.")
        note = " ".join(notes)
        changes: dict[str, object] = {
            "text": self._line(entry.text, place, note=note, is_literal=True),
            "template": self._line(entry.template, place, note=note),
        }
        if self._prints_its_name(card):
            changes["name"] = self._line(entry.name, place, "card name", is_literal=True)
        if entry.scene:
            changes["scene"] = self._panel(entry.scene, place, entry.name)
        written = {**card.all_fields, "name": card.name, "text": card.text}
        fields = self._fields(dict(card.fields), place)
        return replace(card, entry=entry.model_copy(update=changes), fields=fields, written=written)

    def _prints_its_name(self, card: Card) -> bool:
        """Whether either side prints the card's name. That of a scene is often only there to tell it apart."""
        deck = self._game.spec.decks[card.deck]
        sides = (self._game.layouts.get(name or "") for name in (card.entry.layout or deck.layout, deck.back))
        elements = (element for side in sides if side for element in _texts_of(side))
        return any("name" in names_printed(element, self._game.words) for element in elements)


def _texts_of(layout: Layout) -> list[TextElement]:
    elements = (inner for element in layout.elements for inner, _ in with_members(element))
    return [element for element in elements if isinstance(element, TextElement)]


def _only_text(element: TextElement) -> TextElement:
    return TextElement.model_construct(text=element.text, box=element.box)
