"""Flat SVG art as a list of filled shapes: the one reader for faces, props, icons and emoji."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.draw import paths
from cardgen.draw.paths import Outline
from cardgen.draw.svg_path import svg_path
from cardgen.model.colour import to_hex
from cardgen.model.geometry import Box, Matrix

_CSS_COLOURS = {"green": "#008000", "red": "#FF0000", "navy": "#000080", "white": "#FFFFFF"}
_TRANSFORM = re.compile(r"(\w+)\(([^)]*)\)")
_NUMBER = re.compile(r"[-+]?(?:\d*\.\d+|\d+)(?:e[-+]?\d+)?")


@dataclass(frozen=True)
class Node:
    tag: str
    attributes: Mapping[str, str] = field(default_factory=dict)
    children: tuple["Node", ...] = ()


class FilledShape(NamedTuple):
    outline: Outline
    fill: str | None
    opacity: float
    even_odd: bool
    transform: Matrix | None


def parse(svg: bytes) -> list[FilledShape]:
    from xml.etree import ElementTree

    def node(element: ElementTree.Element) -> Node:
        return Node(element.tag.rpartition("}")[2], element.attrib, tuple(map(node, element)))

    return flatten(node(ElementTree.fromstring(svg)))


def flatten(root: Node) -> list[FilledShape]:
    return list(_shapes(root, FilledShape(Outline(""), "#000000", 1, False, None)))


def _shapes(node: Node, parent: FilledShape) -> Iterator[FilledShape]:
    get = node.attributes.get
    transform = parent.transform
    if own := get("transform"):
        transform = (transform or Matrix()) @ _matrix(own)
    style = FilledShape(
        parent.outline,
        _fill(node.attributes["fill"]) if "fill" in node.attributes else parent.fill,
        parent.opacity * float(get("opacity", 1)) * float(get("fill-opacity", 1)),
        get("fill-rule") == "evenodd" if get("fill-rule") else parent.even_odd,
        transform,
    )
    if node.tag in ("svg", "g"):
        for child in node.children:
            yield from _shapes(child, style)
    elif outline := _outline(node):
        yield style._replace(outline=outline)


def _fill(paint: str) -> str | None:
    if paint == "none":
        return None
    return to_hex(paint) if paint.startswith("#") else _CSS_COLOURS.get(paint, paint)


def _outline(node: Node) -> Outline | None:
    def number(*names: str) -> float:
        return next((float(node.attributes[name]) for name in names if name in node.attributes), 0)

    match node.tag:
        case "path" if node.attributes.get("d"):
            return svg_path(node.attributes["d"])
        case "circle" | "ellipse":
            return paths.oval(number("cx"), number("cy"), number("r", "rx"), number("r", "ry"))
        case "rect":
            return paths.rect(Box(*map(number, ("x", "y", "width", "height"))), number("rx", "ry"))
        case "line":
            return paths.line([(number("x1"), number("y1")), (number("x2"), number("y2"))])
        case "polyline" | "polygon":
            return svg_path("M" + node.attributes["points"] + ("Z" if node.tag == "polygon" else ""))
    return None


def _matrix(transform: str) -> Matrix:
    matrix = Matrix()
    for name, arguments in _TRANSFORM.findall(transform):
        values = [float(value) for value in _NUMBER.findall(arguments)]
        if name == "matrix":
            matrix @= Matrix(*values)
        elif name == "translate":
            matrix @= Matrix.placing(values[0], math.fsum(values[1:]))
        elif name == "scale":
            matrix @= Matrix(a=values[0], d=values[-1])
        elif name == "rotate":
            x, y = values[1:] or (0, 0)
            matrix @= Matrix.placing(x, y, rot=values[0]) @ Matrix.placing(-x, -y)
    return matrix
