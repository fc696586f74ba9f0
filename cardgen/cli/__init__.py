"""The terminal, one file a command. A command imports its work only when it runs, so `--help` is instant."""

import gc
import os
import sys
from pathlib import Path
from typing import Any

import click

from cardgen import __version__
from cardgen.cli import add, build, calibrate, check, edit, export, frame, init, listing, mark_printed, new, playtest
from cardgen.cli.terminal import show_problems
from cardgen.messages.problem import CardgenError, Problem
from cardgen.model.project import Project

_EXAMPLES = """\b
Examples:
  cardgen build                      Both games, as PDFs in ./output
  cardgen build --short --no-adult   A set for one evening, without 18+ cards
  cardgen add Pictures --best 60     Your best photos as cards
  cardgen edit                       Add, change and print cards in a browser
"""
INTERRUPTED = 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            ctx.obj = Project(Path.cwd())
            return super().invoke(ctx)
        except CardgenError as error:
            show_problems(error.problems)
            ctx.exit(error.exit_code)
        except BrokenPipeError:
            raise  # click ends quietly.
        except OSError as error:
            show_problems([Problem(None, f"cannot use {error.filename or 'this folder'}: {error.strerror or error}")])
            ctx.exit(1)
        except MemoryError:
            show_problems([Problem(None, "the computer ran out of memory; print the game in parts, with --only")])
            ctx.exit(1)
        except KeyboardInterrupt:
            click.echo("\nInterrupted. No file was left half written.", err=True)
            ctx.exit(INTERRUPTED)


@click.group(cls=_Commands, epilog=_EXAMPLES, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="cardgen", message="%(prog)s %(version)s")
def cardgen() -> None:
    """Turn your photos and captions into a game that you print, cut and play.

    Two games come with cardgen: the party game what-do-you-meme, and the board game memefection.
    """


for _module in (build, check, add, frame, edit, listing, init, new, calibrate, mark_printed, export, playtest):
    cardgen.add_command(_module.command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A file or a pipe gets UTF-8. A console that cannot show a character gets its escape, not a traceback.
        if reconfigure := getattr(stream, "reconfigure", None):
            is_utf8_wanted = not stream.isatty() and "PYTHONIOENCODING" not in os.environ
            reconfigure(encoding="utf-8" if is_utf8_wanted else None, errors="backslashreplace")
    # Start-up and shut-down are most of a small build's time: the search for pydantic plugins, and
    # collecting objects that live until the end anyway.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    gc.set_threshold(500_000, 20, 20)
    try:
        # On Windows click would expand captions as if they were paths. `add` expands its own.
        cardgen(prog_name="cardgen", windows_expand_args=False)
    finally:
        gc.freeze()
