"""Turn a folder of YAML into a game you can print, cut and play.

`load`, `check`, `build` and `write_catalogue` are the Python API. Everything else in this package is private.
"""

from typing import TYPE_CHECKING

__version__ = "1.1.0"
__all__ = ["CardgenError", "build", "check", "load", "write_catalogue"]

if TYPE_CHECKING:
    from cardgen.api import build, check, load, write_catalogue
    from cardgen.messages.problem import CardgenError
else:

    def __getattr__(name: str) -> object:
        # On first use, so that the command line does not pay for what it may not need.
        if name not in __all__:
            raise AttributeError(f"module 'cardgen' has no attribute {name!r}")
        from importlib import import_module

        return getattr(import_module("cardgen.api"), name)
