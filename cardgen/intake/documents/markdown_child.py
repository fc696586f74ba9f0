"""The child process that reads Markdown."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from cardgen.files.cards.headings import is_sentence
from cardgen.files.cards.json_list import BREAK
from cardgen.intake.documents.passages import Passage, answer_with_passages
from cardgen.system.text import with_plain_markers

_FRONT_MATTER = re.compile(r"\A---\n(?:\w[\w-]*:.*\n(?:[ -].*\n)*?)+---\n")
_CHECKBOX = re.compile(r"\A\[[ xX]\]\s+")
# It stands for the end of a line within a paragraph, until it is known whether the sentence goes on.
_LINE_END = "\r"


def main() -> None:
    answer_with_passages(_read, "Markdown")


def _read(content: bytes) -> Iterator[Passage]:
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), content.decode())
    text = with_plain_markers(text)
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("html_block")
    return _passages(SyntaxTreeNode(parser.parse(text)))


def _passages(parent: SyntaxTreeNode) -> Iterator[Passage]:
    for node in parent.children:
        line = node.map[0] + 1 if node.map else 1
        if node.type == "heading":
            yield Passage("heading", line, _text(node), level=int(node.tag[1]))
        elif node.type == "paragraph":
            yield from _paragraph(node, line, is_item=parent.type == "list_item")
        elif node.type == "table":
            rows = [[_text(cell) for cell in row.children] for part in node.children for row in part.children]
            yield Passage("table", line, rows=rows, has_header=not any(map(is_sentence, rows[0])))
        elif node.type in ("fence", "code_block"):
            yield Passage("other", line, "code block")
        else:
            yield from _passages(node)


def _paragraph(node: SyntaxTreeNode, line: int, is_item: bool) -> Iterator[Passage]:
    text = _CHECKBOX.sub("", _text(node)).strip()
    styles = [child.type for child in node.children[0].children if child.type != "text" or child.content.strip()]
    if styles == ["s"] or not text:
        yield Passage("other", line, "struck-out line" if styles == ["s"] else "picture or comment")
    elif is_item:
        yield Passage("item", line, text.replace(_LINE_END, " "))
    else:
        # People list captions a line each. A line that starts in lower case only carries on the one above.
        joined = re.sub(rf"(?<![.!?]){_LINE_END}(?=[a-zß-ÿ])", " ", text)
        for offset, caption in enumerate(joined.split(_LINE_END)):
            yield Passage("paragraph", line + offset, caption.strip(), is_bold=styles == ["strong"])


def _text(node: SyntaxTreeNode) -> str:
    if node.type == "softbreak":
        return _LINE_END
    if node.type == "hardbreak" or (node.type == "html_inline" and BREAK.fullmatch(node.content)):
        return "\n"
    if node.type == "image" or (node.type == "html_inline" and node.content.startswith("<!--")):
        return ""
    if node.children:
        return "".join(map(_text, node.children))
    return node.content if node.token else ""
