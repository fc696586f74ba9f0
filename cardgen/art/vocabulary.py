"""The words that a scene may use, and the check that it uses no others."""

from collections.abc import Callable, Iterator, Sequence

from cardgen.art.arms import pose_names
from cardgen.art.effects import EFFECTS, SET_PIECES
from cardgen.art.figures import figure_names
from cardgen.draw.clipart import peep_names
from cardgen.draw.emoji_files import find_prop
from cardgen.messages.phrases import quoted, unknown
from cardgen.messages.problem import Key
from cardgen.model.scene import Actor, Crowd, Effect, Expression, Layer, Panel, Prop, Scene, Scenery, SetPiece

KeyPath = tuple[Key, ...]

VOCABULARY: dict[str, Callable[[], Sequence[str]]] = {
    "backdrop": lambda: figure_names("backdrop"),
    "expression": lambda: peep_names("expression"),
    "hair": lambda: sorted({*peep_names("head"), *figure_names("beast")}),
    "glasses": lambda: peep_names("accessories"),
    "beard": lambda: peep_names("facialHair"),
    "outfit": lambda: figure_names("outfit"),
    "hat": lambda: figure_names("hat"),
    "pose": pose_names,
    "mood": lambda: figure_names("mood"),
    "set piece": lambda: sorted([*SET_PIECES, *figure_names("set")]),
    "effect": lambda: sorted([*EFFECTS, *figure_names("fx")]),
}


def unknown_words(scene: Scene) -> Iterator[tuple[KeyPath, str]]:
    """The path within the scene of each word that the composer does not know, and what to say of it."""
    for start, panel in _panels(scene):
        words: list[tuple[KeyPath, str, str | None]] = []
        if panel.backdrop:
            words.append((("backdrop", "kind"), "backdrop", panel.backdrop.kind))
        for index, layer in enumerate(panel.layers):
            words += ((("layers", index, *path), kind, word) for path, kind, word in _words_of(layer))
        for path, kind, word in words:
            if word is not None and (message := unknown_word_message(kind, word)):
                yield (*start, *path), message


def unknown_word_message(kind: str, word: str) -> str | None:
    if kind in ("prop", "hat") and find_prop(word):
        return None
    if kind == "prop":
        return f'unknown prop {quoted(word)}; give one emoji, or its Unicode name such as "slice of pizza"'
    return None if word in VOCABULARY[kind]() else unknown(kind, word, VOCABULARY[kind]())


def printed_words(scene: Scene) -> Iterator[tuple[KeyPath, str]]:
    for start, panel in _panels(scene):
        for index, layer in enumerate(panel.layers):
            if isinstance(layer, Scenery) and layer.text:
                yield (*start, "layers", index, "text"), layer.text


def _panels(scene: Scene) -> list[tuple[KeyPath, Panel]]:
    return [((), scene), *((("panels", index), panel) for index, panel in enumerate(scene.panels))]


def _words_of(layer: Layer) -> list[tuple[KeyPath, str, str | None]]:
    match layer:
        case Actor():
            return [
                (("actor",), "expression", layer.actor),
                (("hair",), "hair", layer.hair),
                (("glasses",), "glasses", layer.glasses),
                (("beard",), "beard", layer.beard),
                (("outfit",), "outfit", layer.outfit),
                (("wear",), "hat", layer.wear),
                (("hold",), "prop", layer.hold.prop if layer.hold else None),
                *((("pose", index), "pose", arm.pose) for index, arm in enumerate(layer.pose)),
                *((("fx", index), "mood", name) for index, name in enumerate(layer.fx)),
            ]
        case Crowd():
            faces = ((("crowd", index), "expression", name) for index, name in enumerate(layer.crowd))
            return [*faces, (("pose",), "pose", layer.pose)]
        case Prop():
            return [(("prop",), "prop", layer.prop)]
        case Expression():
            return [(("face",), "expression", layer.face)]
        case SetPiece():
            return [(("set",), "set piece", layer.set)]
        case Effect():
            return [(("fx",), "effect", layer.fx)]
