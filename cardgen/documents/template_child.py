"""The child process that fills a rulebook's template. Jinja's sandbox stops neither endless loops nor huge sums."""

import json
import traceback
from functools import partial
from typing import Any

from jinja2 import StrictUndefined, TemplateSyntaxError
from jinja2.runtime import Context, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment

from cardgen.model import limits
from cardgen.model.masking import masked
from cardgen.model.plurals import NUMBER_SIGN, plural_form
from cardgen.system.child import answer

_FRAME = "<template>"


class _Markup(str):
    """What a macro returns: the template's own Markdown, with its values masked already."""


class _Sandbox(ImmutableSandboxedEnvironment):
    def call(self, context: Context, callee: Any, /, *args: Any, **kwargs: Any) -> Any:
        result = super().call(context, callee, *args, **kwargs)
        return _Markup(result) if isinstance(callee, Macro) else result


def main() -> None:
    answer(_filled)


def _filled(request: bytes) -> dict[str, Any]:
    template, variables, language = json.loads(request)
    environment = _Sandbox(undefined=StrictUndefined, finalize=_printed, trim_blocks=True, lstrip_blocks=True)
    # The same input must give the same pages.
    del environment.filters["random"], environment.globals["lipsum"]
    environment.filters["plural"] = partial(_plural, language)
    text = ""
    try:
        for part in environment.from_string(template).generate(variables):
            if len(text := text + part) > limits.RULEBOOK_CHARACTERS:
                return {"fault": f"it makes more than {limits.RULEBOOK_CHARACTERS:,} characters", "syntax": True}
    except TemplateSyntaxError as error:
        return {"fault": error.message, "line": error.lineno, "syntax": True}
    except MemoryError:
        raise
    except Exception as error:  # Whatever a template provokes is the template's fault.
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == _FRAME]
        return {"fault": str(error)[:300] or type(error).__name__, "line": lines[-1] if lines else None}
    return {"text": text}


def _plural(language: str, number: float, *forms: str) -> str:
    if len(forms) < 2 or not isinstance(number, int | float):
        raise ValueError('plural takes a number and its forms, as in {{ 3 | plural("# card", "# cards") }}')
    return plural_form(number, forms, language).replace(NUMBER_SIGN, str(number))


def _printed(value: Any) -> Any:
    return masked(value) if isinstance(value, str) and not isinstance(value, _Markup) else value
