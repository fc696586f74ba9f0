"""The lines of a rulebook's template. A translator sees words and {bindings}, and none of its Jinja or its layout.

A line ends where the template's does, or at a {% statement %}. In a figure, only the values that are printed count.
"""

import json
import re
from collections.abc import Collection

from cardgen.languages.wording import Line, Reword, has_words
from cardgen.messages.problem import Location
from cardgen.model.bindings import BINDING
from cardgen.model.game import Template
from cardgen.model.masking import masked

_JINJA = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}", re.DOTALL)
# While a line is cut up, each piece of Jinja is one character from here on.
_FIRST_STAND_IN = 0x100000
_STAND_IN = re.compile("[\U00100000-\U0010fffd]")
_MARKDOWN_START = re.compile(r"(?:\s+|#+ |>|[-*+] |\d+[.)] )*")
_PLURAL = re.compile(r"""(.*?)\|\s*plural\(((?:\s*"[^"]*",?)+)\s*\)""", re.DOTALL)
_DOTTED_NAME = re.compile(r"[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*")


def rulebook_with_lines(template: Template, printed_keys: Collection[str], reword: Reword) -> str:
    """Return the template with each line as `reword` gives it. A figure prints the values of `printed_keys`."""
    return _Rulebook(template, printed_keys, reword).text()


class _Rulebook:
    def __init__(self, template: Template, printed_keys: Collection[str], reword: Reword) -> None:
        self._template = template
        self._reword = reword
        self._jinja: list[str] = []
        keys = "|".join(map(re.escape, sorted(printed_keys)))
        self._printed_value = re.compile(rf"""(?<![\w-])({keys}): +(?:"([^"]*)"|'([^']*)'|([^"'].*))""")
        self._place = Location(template.path)

    def text(self) -> str:
        lines = []
        is_in_a_figure = False
        number = 1
        for line in _JINJA.sub(self._stand_in, self._template.text).split("\n"):
            self._place = Location(self._template.path, number)
            number += 1 + self._restored(line).count("\n")
            if line.lstrip().startswith("```"):
                is_in_a_figure = not is_in_a_figure
            elif is_in_a_figure:
                line = self._printed_value.sub(self._figure_value, line)
            else:
                cells = line.split("|") if line.startswith("|") else [line]
                line = "|".join(self._prose(cell) for cell in cells)
            lines.append(self._restored(line))
        return "\n".join(lines)

    def _stand_in(self, jinja: re.Match[str] | str) -> str:
        self._jinja.append(jinja if isinstance(jinja, str) else jinja[0])
        return chr(_FIRST_STAND_IN + len(self._jinja) - 1)

    def _jinja_for(self, stand_in: str) -> str:
        index = ord(stand_in) - _FIRST_STAND_IN
        return self._jinja[index] if 0 <= index < len(self._jinja) else stand_in

    def _restored(self, text: str) -> str:
        return _STAND_IN.sub(lambda found: self._jinja_for(found[0]), text)

    def _prose(self, line: str) -> str:
        start = _MARKDOWN_START.match(line)
        assert start
        return start[0] + self._between_statements(line[start.end() :], context="")

    def _figure_value(self, found: re.Match[str]) -> str:
        """Reword the value in a figure's `key: value`, and keep the key and any quotes."""
        group = found.lastindex or 0
        value = found[group]
        is_unquoted = group == 4
        if is_unquoted and "{" in found.string[: found.start()]:
            # Within braces, a plain value ends at the next comma or brace.
            value = re.split("[,}]", value)[0]
        start = found.start(group)
        before = found.string[found.start() : start]
        after = found.string[start + len(value) : found.end()]
        return before + self._between_statements(value, f"figure {found[1]}") + after

    def _between_statements(self, text: str, context: str) -> str:
        """Reword each stretch of the text that lies between Jinja's statements and comments."""
        done = ""
        stretch = ""
        for letter in text:
            if self._jinja_for(letter).startswith(("{%", "{#")):
                done += self._reworded(stretch, context) + letter
                stretch = ""
            else:
                stretch += letter
        return done + self._reworded(stretch, context)

    def _reworded(self, part: str, context: str) -> str:
        expressions: dict[str, str] = {}
        words = part.strip()
        source = _STAND_IN.sub(lambda found: _as_binding(self._jinja_for(found[0]), expressions), words)
        if not has_words(source):
            return part
        notes = [f"{{{name}}} prints: {expression}" for name, expression in expressions.items() if name != expression]
        translation = self._reword(Line(source, self._place, context, "; ".join(notes)))
        if translation == source:
            return part
        return part.replace(words, self._as_template(translation, expressions, is_in_a_figure=bool(context)))

    def _as_template(self, translation: str, expressions: dict[str, str], is_in_a_figure: bool) -> str:
        """Turn a translation back into Jinja, masking its punctuation where Jinja or YAML would read it."""

        def as_text(words: str) -> str:
            special = "{}\n:#\"',[]\\&!|>%@`?-" if is_in_a_figure else "{}\n"
            return "".join(masked(letter) if letter in special else letter for letter in words)

        pieces = []
        end = 0
        for binding in BINDING.finditer(translation):
            pieces.append(as_text(translation[end : binding.start()]))
            end = binding.end()
            expression = expressions.get(binding["name"])
            if expression is None:
                # An inline figure's own binding, such as {game.title}.
                pieces.append(binding[0] if binding["name"] else as_text(binding[0]))
                continue
            if binding["forms"]:
                forms = ", ".join(json.dumps(form, ensure_ascii=False) for form in binding["forms"].split("|")[1:])
                expression = f"({expression}) | plural({forms})"
            pieces.append(self._stand_in(f"{{{{ {expression} }}}}"))
        return "".join(pieces) + as_text(translation[end:])


def _as_binding(jinja: str, expressions: dict[str, str]) -> str:
    """Return `{{ hand | plural("# card", "# cards") }}` as `{hand|# card|# cards}`, and note what `hand` stands for."""
    expression = jinja[2:-2].strip("-+ \n")
    forms = ""
    if plural := _PLURAL.fullmatch(expression):
        expression = plural[1].strip()
        forms = "".join(f"|{form}" for form in re.findall(r'"([^"]*)"', plural[2]))
    first_name = _DOTTED_NAME.search(expression)
    name = stem = first_name[0] if first_name else "value"
    number = 1
    while expressions.setdefault(name, expression) != expression:
        number += 1
        name = f"{stem}-{number}"
    return f"{{{name}{forms}}}"
