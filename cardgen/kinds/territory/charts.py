"""The playtest's report: a page of charts for each number of players."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from cardgen.documents.flow import COLUMN, PAGE_BREAK, Block, DocumentPage, paginate
from cardgen.documents.prose import TextBlocks
from cardgen.draw import paths
from cardgen.draw.surface import Surface
from cardgen.draw.text.block import TextStyle, draw_text
from cardgen.draw.text.fonts import FontBook
from cardgen.kinds.territory.play.trials import BANK_COVERS, PlaytestStats, percentile
from cardgen.layout.context import LayoutContext
from cardgen.model.colour import mix
from cardgen.model.figure import PAGE
from cardgen.model.geometry import Box
from cardgen.model.map import Map
from cardgen.pieces.board.outlines import trace

BAR_PITCH = 5.4
MOST_BARS = 30
_SMALL = TextStyle("bold", 8.5, 3, 1)
Bar = tuple[str, float, float]


def playtest_pages(
    context: LayoutContext, runs: Sequence[PlaytestStats], printed: tuple[int, int], notes: Sequence[str]
) -> list[DocumentPage]:
    """Lay out the charts. `printed` are the tokens of one colour and the money in the bank."""
    prose = TextBlocks(context)
    fonts = context.fonts
    blocks: list[Block] = []
    assert context.game.map
    for stats in runs:
        setup = stats.setup
        seats = [(f"Seat {seat}", share, margin) for seat, (share, margin) in enumerate(stats.wins, 1)]
        cards = [(setup.names[card], share, 0.0) for card, share in stats.bought.items()][:MOST_BARS]
        title = f"{context.game.title}: {len(stats.results):,} bot games, {setup.players} players"
        if setup.fair_start:
            title += ", Fair Start"
        blocks += [
            prose.heading(title, 1),
            Block(25, partial(_paint_headlines, fonts, _headlines(stats, *printed)), 3, wide=True),
            prose.heading("Wins by seat", 2),
            Block(BAR_PITCH * len(seats), partial(_paint_bars, fonts, seats, "teal")),
            prose.heading("Games that end in each round", 2),
            Block(36, partial(_paint_lengths, fonts, stats)),
            prose.heading("Games in which a card is bought", 2),
            Block(BAR_PITCH * len(cards), partial(_paint_bars, fonts, cards, "purple")),
            prose.heading("Attacks on each area in a game", 2),
            Block(100, partial(_paint_map, fonts, context.game.map, stats.attacks)),
            *prose.callout(notes),
            PAGE_BREAK,
        ]
    return list(paginate(blocks))


def _headlines(stats: PlaytestStats, tokens: int, money: int) -> list[tuple[str, str]]:
    median = percentile(stats.lengths, 0.5)
    longest = percentile(stats.lengths, 0.95)
    return [
        (f"{stats.ended:.1%}", f"end within {stats.setup.rounds} rounds"),
        (str(median or "–"), f"rounds is typical; 95% take {longest} or fewer" if median else "no game ended"),
        (f"{stats.peak_tokens} of {tokens}", "tokens of one colour in use at the peak"),
        (f"{stats.peak_money(BANK_COVERS)} of {money}", "of the bank suffices in 99% of games"),
    ]


def _paint_headlines(fonts: FontBook, headlines: Sequence[tuple[str, str]], surface: Surface) -> None:
    step = (PAGE.width + 3) / len(headlines)
    for index, ((number, words), fill) in enumerate(zip(headlines, ("mint", "sky", "butter", "blush"), strict=True)):
        tile = Box(index * step, 0, step - 3, 25)
        surface.paint(paths.rect(tile, 3), fill, 0.45)
        draw_text(surface, fonts, number, Box(tile.x + 2, 3, tile.width - 4, 9), TextStyle("display", 22))
        draw_text(surface, fonts, words, Box(tile.x + 3, 13.5, tile.width - 6, 9), TextStyle("bold", 9.5, valign="top"))


def _paint_bars(fonts: FontBook, bars: Sequence[Bar], colour: str, surface: Surface) -> None:
    """Paint shares as bars, each with a whisker for its margin of error."""
    left = 33
    length = COLUMN - left - 15
    for index, (label, share, margin) in enumerate(bars):
        y = index * BAR_PITCH
        draw_text(surface, fonts, label, Box(0, y, left - 2, 4.2), TextStyle("bold", 8.5, 3, 1, "left"))
        surface.paint(paths.rect(Box(left, y, length, 4.2), 1), "fog")
        surface.paint(paths.rect(Box(left, y, length * share, 4.2), 1), colour)
        if margin:
            low = max(share - margin, 0)
            high = share + margin
            surface.stroke(paths.line([(left + length * low, y + 2.1), (left + length * high, y + 2.1)]), 0.5)
        figure = f"{share:.0%} ±{margin * 100:.0f}" if margin else f"{share:.0%}"
        draw_text(surface, fonts, figure, Box(COLUMN - 14, y, 14, 4.2), TextStyle("bold", 8.5, 3, 1, "right"))


def _paint_lengths(fonts: FontBook, stats: PlaytestStats, surface: Surface) -> None:
    counts = Counter(stats.lengths)
    step = (COLUMN - 2) / stats.setup.rounds
    tallest = max(counts.values(), default=1)
    for number in range(1, stats.setup.rounds + 1):
        height = 26 * counts[number] / tallest
        middle = (number - 0.5) * step
        if height:
            surface.paint(paths.rect(Box(middle - step * 0.42, 31 - height, step * 0.84, height)), "orange")
        if counts[number] == tallest:
            share = f"{tallest / len(stats.results):.0%}"
            draw_text(surface, fonts, share, Box.around((middle, 2.6), 10, 3.5), _SMALL)
        if number % (5 if stats.setup.rounds <= 50 else 20) == 0:
            draw_text(surface, fonts, str(number), Box.around((middle, 34), 8, 3.5), _SMALL)
    surface.stroke(paths.line([(0, 31), (COLUMN, 31)]), 0.3)


def _paint_map(fonts: FontBook, board: Map, attacks: dict[str, float], surface: Surface) -> None:
    """Paint the map. The redder, the more contested. Closed areas are grey."""
    rings, _ = trace(board)
    bounds = Box.holding(point for area in rings.values() for ring in area for point in ring)
    frame = Box(0, 0, COLUMN, 100).fitted(bounds.size)
    most = max(attacks.values(), default=0) or 1
    scale = frame.width / bounds.width
    with surface.at(frame.x - bounds.x * scale, frame.y - bounds.y * scale, scale):
        for letter, area in rings.items():
            fill = mix("cream", "red", 0.85 * attacks[letter] / most) if letter in attacks else "fog"
            surface.paint(paths.joined(map(paths.polygon, area)), fill, 0.3 / scale, even_odd=True)
        for letter, mean in attacks.items():
            xs, ys = zip(*max(rings[letter], key=len), strict=True)
            x, y = sum(xs) / len(xs), sum(ys) / len(ys)
            name_style = TextStyle("bold", 28, 5, 1, valign="bottom")
            draw_text(surface, fonts, board.areas[letter].name, Box(x - 29, y - 22, 58, 21), name_style)
            draw_text(surface, fonts, f"{mean:.1f}", Box(x - 29, y, 58, 18), TextStyle("display", 48))
