"""Check an SVG's markup before any library sees it: it may read no other file and no address."""

import re
from collections.abc import Iterator
from xml.etree import ElementTree

from cardgen.messages.phrases import quoted
from cardgen.model import limits

_SVG = "http://www.w3.org/2000/svg"
_OUTSIDE_IN_CSS = re.compile(r"""@import|url\(\s*+["']?+\s*+(?!#|data:)[^)]*""", re.IGNORECASE)
_NOT_DRAWN = {
    "foreignObject": "HTML inside it is not drawn",
    "flowRoot": "Inkscape's flowed text is not drawn; turn it into paths",
    "text": "its text is set in cardgen's own font; turn it into paths to keep its look",
    **dict.fromkeys(("script", "animate", "animateTransform", "set"), "it is drawn as it is before any animation"),
    **dict.fromkeys(("meshgradient", "meshGradient", "hatch"), "mesh gradients and hatches are not drawn"),
}
_UNKNOWN_CSS = re.compile(r"var\(|calc\(|@media|\b(?:oklch|oklab|lab|lch|color-mix|color)\(")


class UnusableError(Exception):
    """The message says why."""


def checked(content: bytes) -> tuple[str, list[str]]:
    """Return the markup in one plain form, and what of it will not be drawn as a browser would."""
    try:
        root = ElementTree.fromstring(content)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise UnusableError(f"it is not valid XML ({error})") from None
    if _name(root.tag) != "svg":
        raise UnusableError("it is not an SVG")
    elements = list(root.iter())
    if len(elements) > limits.SVG_ELEMENTS:
        raise UnusableError(f"it has more than {limits.SVG_ELEMENTS:,} elements")
    warnings: list[str] = []
    for element in elements:
        if "}" not in element.tag:
            element.tag = f"{{{_SVG}}}{element.tag}"
        warnings += _look_at(element)
    ElementTree.register_namespace("", _SVG)
    return ElementTree.tostring(root, encoding="unicode"), list(dict.fromkeys(warnings))


def _look_at(element: ElementTree.Element) -> Iterator[str]:
    tag = _name(element.tag)
    for key, value in element.attrib.items():
        if _name(key) == "href" and tag != "a" and not value.strip().startswith(("#", "data:")):
            raise UnusableError(f"it refers to {quoted(value)}; embed that in it, since an SVG may read nothing else")
    styles = [*element.attrib.values(), (element.text or "") if tag == "style" else ""]
    for style in styles:
        if outside := _OUTSIDE_IN_CSS.search(style):
            raise UnusableError(f"its style refers to {quoted(outside[0])}; an SVG may read nothing else")
        if unknown_css := _UNKNOWN_CSS.search(style):
            yield f"{unknown_css[0].rstrip('(')} in its styles is not understood; give plain values"
    if tag in _NOT_DRAWN:
        yield _NOT_DRAWN[tag]


def _name(tag: str) -> str:
    return tag.rpartition("}")[2]
