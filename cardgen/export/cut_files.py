"""The lines that a machine follows, as SVG and as DXF, at true size."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from cardgen.model.geometry import Point, Size

# For each layer, its colour in an SVG and in a DXF.
_COLOURS = {"fold": ("#0000FF", 5), "cut": ("#FF0000", 1)}


class CutLine(NamedTuple):
    """In millimetres from the sheet's top left corner."""

    layer: Literal["cut", "fold"]
    points: tuple[Point, ...]
    is_closed: bool


def as_svg(lines: Sequence[CutLine], paper: Size) -> str:
    width, height = paper
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
    rows = [f'<svg {namespaces} width="{width:g}mm" height="{height:g}mm" viewBox="0 0 {width:g} {height:g}">']
    for layer, (colour, _) in _COLOURS.items():
        if own := [line for line in lines if line.layer == layer]:
            named = f'id="{layer}" inkscape:groupmode="layer" inkscape:label="{layer}"'
            rows += [f'<g {named} fill="none" stroke="{colour}" stroke-width="0.1">', *map(_svg_path, own), "</g>"]
    return "\n".join([*rows, "</svg>\n"])


def _svg_path(line: CutLine) -> str:
    steps = " L".join(f"{x:.3f} {y:.3f}" for x, y in line.points)
    return f'<path d="M{steps}{" Z" if line.is_closed else ""}"/>'


def as_dxf(lines: Sequence[CutLine], paper: Size) -> str:
    """Return a DXF of release 12, with plain polylines: the oldest form, which every program reads."""
    # Each pair is a group code and its value.
    pairs: list[tuple[int, object]] = []
    pairs += [(0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009"), (9, "$INSUNITS"), (70, 4), (0, "ENDSEC")]
    pairs += [(0, "SECTION"), (2, "TABLES"), (0, "TABLE"), (2, "LAYER"), (70, 2)]
    for layer, (_, colour) in _COLOURS.items():
        pairs += [(0, "LAYER"), (2, layer.upper()), (70, 0), (62, colour), (6, "CONTINUOUS")]
    pairs += [(0, "ENDTAB"), (0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")]
    for line in lines:
        on_layer = 8, line.layer.upper()
        _, colour = _COLOURS[line.layer]
        pairs += [(0, "POLYLINE"), on_layer, (62, colour), (66, 1), (10, 0), (20, 0), (70, int(line.is_closed))]
        for x, y in line.points:
            # In a DXF, y points up.
            pairs += [(0, "VERTEX"), on_layer, (10, f"{x:.3f}"), (20, f"{paper[1] - y:.3f}")]
        pairs += [(0, "SEQEND"), on_layer]
    pairs += [(0, "ENDSEC"), (0, "EOF")]
    return "".join(f"{code}\n{value}\n" for code, value in pairs)
