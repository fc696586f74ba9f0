"""A rough measure of how long drawing will take, so that a game that would take hours is refused at once."""

from cardgen.model.layout import BaseElement, PictureElement
from cardgen.model.scene import Crowd, Scene

# A layer of a scene takes about as long as this many words or shapes.
LAYER_COST = 10
USUAL_REPEATS = 5


def scene_cost(scene: Scene | None) -> int:
    if scene is None:
        return 0
    layers = [layer for panel in (scene, *scene.panels) for layer in panel.layers]
    return LAYER_COST * sum(layer.count if isinstance(layer, Crowd) else 1 for layer in layers)


def element_cost(element: BaseElement) -> int:
    columns, rows, _, _ = element.grid or (1, 1, 0, 0)
    cost = columns * rows * (USUAL_REPEATS if element.step else 1)
    if isinstance(element, PictureElement):
        cost += sum(map(scene_cost, element.scenes))
    return cost
