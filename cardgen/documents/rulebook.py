"""A game's rulebook: its template filled in, read as Markdown, and set in pages."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from cardgen.art.credit import WHOLE_CREDIT
from cardgen.documents.figures import FigureRenderer
from cardgen.documents.flow import FULL_PAGE, PAGE_BREAK, Block, DocumentPage, PageFormat, paginate
from cardgen.documents.named_figures import NamedFigures, subject_for
from cardgen.documents.prose import INDENT, TextBlocks
from cardgen.documents.spare_pages import with_spare_pages
from cardgen.documents.template import Filled
from cardgen.draw.clipart import is_an_icon, require_icon
from cardgen.draw.text.block import Span
from cardgen.draw.text.inline_icons import icons_named, with_icons_packed
from cardgen.files.validation import validated
from cardgen.files.yaml.reader import Anchors, parse
from cardgen.layout.engine import LayoutEngine
from cardgen.layout.pictures import PicturePainter
from cardgen.messages.problem import CardgenError, Location, Problem, SourceMap, error_at, errors_in
from cardgen.model import limits
from cardgen.model.figure import Figure
from cardgen.model.game import Game, Template
from cardgen.model.masking import unmasked
from cardgen.pieces.board.board import Board
from cardgen.system.text import with_plain_markers

_FONTS = {"strong": "heavy", "em": "italic", "code_inline": "bold"}
_ICON = re.compile(r"(?<![A-Za-zÀ-ÖØ-öø-ɏ]):[A-Za-z][^\s:]*:")
_WORD_GOES_ON = re.compile(r":?[A-Za-z0-9]")
# Finding the nearest of all the icons' names is slow.
_MOST_MISTYPED_ICONS = 20
_DEEPEST_INDENT = 4 * INDENT


def rulebook(
    engine: LayoutEngine,
    whole: Game,
    board: Board | None,
    reply: Filled,
    game_is_valid: bool,
    page: PageFormat = FULL_PAGE,
) -> list[DocumentPage]:
    """Return the pages of the filled-in template, or none if it has errors.

    In a game that has errors already, only the template's own faults are told: the others would be echoes.
    """
    context = engine.context
    source = context.game.rulebook
    if source is None:
        return []
    if "fault" in reply and (game_is_valid or reply.get("syntax")):
        message = f"cannot fill in the rulebook: {reply['fault']}"
        context.problems.append(Problem(Location(source.path, reply.get("line")), message, code=reply.get("code", "")))
    if "fault" in reply or not game_is_valid:
        return []
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table").disable("entity")
    nodes = SyntaxTreeNode(markdown.parse(with_plain_markers(reply["text"]))).children
    words = " ".join(part.content for node in nodes for part in node.walk() if part.type == "text")
    page = page._replace(is_right_to_left=_reads_right_to_left(unmasked(words)))
    prose = TextBlocks(context, lambda text: _place_of(source, text), page=page)
    renderer = _MarkdownRenderer(source, prose, FigureRenderer(engine, whole, board, page), NamedFigures(whole.figures))
    blocks: list[Block] = []
    for node in nodes:
        try:
            blocks += renderer.blocks(node)
        except CardgenError as error:
            context.problems += error.problems
            if context.is_over_limit or renderer.anchors.values > limits.YAML_VALUES:
                break
    if blocks and "Twemoji" not in words:
        blocks.append(prose.small_print(context.game.catalogue.line(WHOLE_CREDIT)))
    if any(block.height > page.box.height + 1 for block in blocks):
        context.report(Location(source.path), "a heading or a table row is taller than a page; split it")
    # The credit may need a page of its own, which is not the author's.
    most = limits.RULEBOOK_PAGES + 1
    pages = list(islice(paginate(blocks, page), most + 1))
    if len(pages) > most:
        context.report(Location(source.path), f"a rulebook may have at most {limits.RULEBOOK_PAGES} pages")
    if errors_in(context.problems):
        return []
    return with_spare_pages(pages, blocks, engine, prose) if page.columns == 1 else pages


def _reads_right_to_left(words: str) -> bool:
    directions = Counter(map(unicodedata.bidirectional, words))
    return directions["R"] + directions["AL"] > directions["L"]


def _place_of(source: Template, text: str, after: str = "") -> Location:
    """Return the line of the template that some text came from. Filling in moves lines, so it is searched for."""
    first = max(source.text.find(after), 0)
    key = text.strip().partition(": ")[0] + ": "
    for beginning in (*(text.strip()[:length] for length in (60, 30, 14)), key):
        start = source.text.find(beginning, first)
        if start >= 0:
            return Location(source.path, source.text.count("\n", 0, start) + 1)
    return Location(source.path)


@dataclass(frozen=True)
class _MarkdownRenderer:
    source: Template
    prose: TextBlocks
    figure_renderer: FigureRenderer
    named_figures: NamedFigures
    # Shared, so that the limit on values is one for all the figures.
    anchors: Anchors = field(default_factory=Anchors)
    mistyped_icons: set[str] = field(default_factory=set)

    def blocks(self, node: SyntaxTreeNode, indent: float = 0, marker: str | None = None) -> Iterator[Block]:
        match node.type:
            case "heading":
                yield self.prose.heading(self._spans(node), int(node.tag[1]))
            case "paragraph":
                yield from self.prose.paragraph(self._spans(node), indent, marker, _space_above(indent, marker))
            case "bullet_list" | "ordered_list":
                yield from self._list(node, indent)
            case "blockquote" if any(part.type in ("fence", "code_block", "table") for part in node.walk()):
                # A framed note holds only words.
                for child in node.children:
                    yield from self.blocks(child, indent)
            case "blockquote":
                yield from self.prose.callout([self._spans(part) for part in node.walk() if part.type == "inline"])
            case "table":
                rows = [part for part in node.walk() if part.type == "tr"]
                yield from self.prose.table([list(map(self._spans, row.children)) for row in rows])
            case "hr":
                yield PAGE_BREAK
            case "fence" if node.info.strip() == "figure":
                yield self._inline_figure(node.content)
            case "fence" if node.info.split()[:1] == ["figure"]:
                yield from self._named_figure(unmasked(node.info.split(maxsplit=1)[1].strip()), node.content)
            case _:
                yield from self.prose.paragraph(unmasked(node.content.rstrip()), indent, marker)

    def _list(self, node: SyntaxTreeNode, indent: float) -> Iterator[Block]:
        is_numbered = node.type == "ordered_list"
        inner = min(indent + (INDENT if is_numbered else 4.5), _DEEPEST_INDENT)
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            marker: str | None = str(number) if is_numbered else ""
            for child in item.children:
                yield from self.blocks(child, inner, marker)
                marker = None

    def _spans(self, node: SyntaxTreeNode, font: str = "body") -> list[Span]:
        own_font = _FONTS.get(node.type, font)
        font = "heavy-italic" if {font, own_font} == {"heavy", "italic"} else own_font
        if node.type == "image":
            raise error_at(_place_of(self.source, "!["), "a picture goes in a figure block, as picture: FILE")
        if node.type.endswith("break"):
            return [Span("\n" if node.type == "hardbreak" else " ", font)]
        if node.type == "text":
            return [Span(unmasked(_ICON.sub(self._packed_icon, node.content)), font)]
        if node.type == "code_inline":
            return [Span(unmasked(node.content), font)]
        spans = [span for child in node.children for span in self._spans(child, font)]
        if node.type == "link" and not node.info:
            # Paper cannot be clicked.
            spans.append(Span(f" ({unmasked(unquote(str(node.attrs['href'])))})", font))
        return spans

    def _packed_icon(self, typed: re.Match[str]) -> str:
        """Return `:name:` as an icon, or as typed if it is none. The colons that `{{ }}` prints are masked."""
        words = unmasked(typed[0])
        name = words.strip(":")
        context = self.prose.context
        if icons_named(words) != [name]:
            return typed[0]
        if not context.game.icons.get(name) and not is_an_icon(name):
            if not _is_inside_a_word(typed):
                self._report_mistyped_icon(name)
            return typed[0]
        try:
            self.prose.icons[name] = PicturePainter(context).icon(name, (5, 5), "ink", is_tinted=False)
        except ValueError as error:
            raise error_at(_place_of(self.source, words), str(error)) from None
        return with_icons_packed(words)

    def _report_mistyped_icon(self, name: str) -> None:
        if name in self.mistyped_icons or len(self.mistyped_icons) >= _MOST_MISTYPED_ICONS:
            return
        self.mistyped_icons.add(name)
        context = self.prose.context
        try:
            require_icon(name, context.game.icons.paths)
        except ValueError as error:
            context.report(_place_of(self.source, f":{name}:"), str(error), "warning")

    def _inline_figure(self, text: str) -> Block:
        value, places = self._read_yaml(text, "```figure")
        problems: list[Problem] = []
        figure = validated(Figure, _unmasked(value, doubling="{}"), places, problems)
        if problems:
            raise CardgenError(*problems)
        return self.figure_renderer.inline(figure, places)

    def _named_figure(self, name: str, text: str) -> Iterator[Block]:
        fence = f"```figure {name}"
        figure, figure_places = self.named_figures.find(name, _place_of(self.source, fence))
        value, places = self._read_yaml(text, fence)
        value = _unmasked(value or {})
        if isinstance(value, list):
            subjects = [subject_for(figure, item, places.under(index)) for index, item in enumerate(value)]
            return self.figure_renderer.named(figure, figure_places, subjects)
        return self.figure_renderer.named(figure, figure_places, subject_for(figure, value, places))

    def _read_yaml(self, text: str, fence: str) -> tuple[Any, SourceMap]:
        """Return the value in a fenced block, with the places in the template that its lines came from."""
        lines = text.split("\n")

        def in_template(line: int | None) -> Location:
            typed = lines[min(line or 1, len(lines)) - 1]
            return _place_of(self.source, typed or fence, after=fence)

        def moved_to_template(problem: Problem) -> Problem:
            return Problem(in_template(problem.place.line if problem.place else None), problem.message)

        try:
            parsed = parse(self.source.path, text, anchors=self.anchors, all_printed=fence != "```figure")
            problems = parsed.problems
        except CardgenError as error:
            problems = list(error.problems)
        if problems:
            raise CardgenError(*map(moved_to_template, problems))
        template_line = cache(lambda line: in_template(line).line or 0)
        marks = {}
        for path, (line, column) in parsed.places.marks.items():
            if template_line(line):
                marks[path] = template_line(line), column
        return parsed.value, SourceMap(self.source.path, marks)


def _is_inside_a_word(typed: re.Match[str]) -> bool:
    """Whether what looks like an icon is part of ordinary text, as in 2:n:1 or std::vector::size."""
    text = typed.string
    end = typed.end()
    if _ICON.match(text, end):
        return False  # Icons may stand in a row.
    return bool(_WORD_GOES_ON.match(text, end))


def _space_above(indent: float, marker: str | None) -> float:
    if marker:
        return 2.4
    return 1.6 if indent else 2.2


def _unmasked(value: Any, doubling: str = "") -> Any:
    if isinstance(value, dict):
        return {unmasked(key): _unmasked(inner, doubling) for key, inner in value.items()}
    if isinstance(value, list):
        return [_unmasked(inner, doubling) for inner in value]
    return unmasked(value, doubling) if isinstance(value, str) else value
