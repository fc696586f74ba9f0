"""A rough measure of how long drawing will take, so that a game that would take hours is refused at once."""

from collections.abc import Mapping

from cardgen.model.game import Game
from cardgen.model.layout import MOST_REPEATS, BaseElement, GroupElement, PictureElement
from cardgen.model.numbers import as_number
from cardgen.model.scene import Crowd, Scene

# A layer of a scene takes about as long as this many words or shapes.
LAYER_COST = 10


def scene_cost(scene: Scene | None) -> int:
    if scene is None:
        return 0
    layers = [layer for panel in (scene, *scene.panels) for layer in panel.layers]
    return LAYER_COST * sum(layer.count if isinstance(layer, Crowd) else 1 for layer in layers)


def repeats_cost(game: Game, element: BaseElement, values: Mapping[str, str]) -> int:
    """Return what `repeat` adds to an element's cost, for these values."""
    try:
        typed = as_number(game.filled(element.repeat or "", values))
    except ValueError:
        return 0  # Laying it out reports the fault.
    times = int(min(max(typed or 1, 1), MOST_REPEATS))
    members = element.members if isinstance(element, GroupElement) else ()
    return times * (1 + sum(repeats_cost(game, member, values) for member in members)) - 1


def element_cost(element: BaseElement) -> int:
    """Return the cost of an element, but for its `repeat`."""
    columns, rows, _, _ = element.grid or (1, 1, 0, 0)
    cost = columns * rows
    if isinstance(element, PictureElement):
        cost += sum(map(scene_cost, element.scenes))
    if isinstance(element, GroupElement):
        cost += sum(map(element_cost, element.members))
    return cost
