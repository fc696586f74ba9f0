"""Fold a net in three dimensions."""

import math


def folded(net, base):
    """The corners of each panel in space, with every fold a right angle away from the print."""

    def hinged(place, edge, panel):
        (ax, ay), (bx, by) = edge
        along = complex(bx - ax, by - ay) / math.dist(*edge)
        middle = sum(complex(*point) for point in panel) / len(panel)
        side = math.copysign(1, ((middle - complex(ax, ay)) / along).imag)

        def moved(x, y, z):
            local = (complex(x - ax, y - ay)) / along
            flat = complex(ax, ay) + complex(local.real, -z * side) * along
            return place(flat.real, flat.imag, local.imag * side)

        return moved

    places, waiting = {base: lambda *point: point}, [base]
    while waiting:
        name = waiting.pop()
        for edge, owners in net.edges.items():
            for other in (other for other in owners if name in owners and other not in places):
                places[other] = hinged(places[name], edge, net.panels[other])
                waiting.append(other)
    return {
        name: [tuple(round(value, 2) + 0 for value in places[name](x, y, 0)) for x, y in panel]
        for name, panel in net.panels.items()
    }
