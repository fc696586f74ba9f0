"""The options that several commands share. One that is not given is None, and leaves cardgen.yaml its say."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

from cardgen.cli.terminal import show_problems
from cardgen.messages.problem import Problem
from cardgen.model.boxes import BOXES
from cardgen.model.project import Project

if TYPE_CHECKING:
    from cardgen.model.settings import Settings

_Command = TypeVar("_Command", bound=Callable[..., Any])


def _all(*options: Callable[[Any], Any]) -> Callable[[_Command], _Command]:
    def decorate(command: _Command) -> _Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


class OffsetType(click.ParamType):  # type: ignore[type-arg,unused-ignore]
    name = "X,Y"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> tuple[float, float]:
        try:
            x, y = map(float, value.split(","))
        except ValueError:
            self.fail("give two numbers of millimetres, such as 1.5,-2", param, ctx)
        return x, y


project = click.pass_obj
games = click.argument("games", nargs=-1, metavar="[GAME]...")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")
out = click.option("--out", metavar="DIR", help="The folder for builds and exports.  [default: ./output]")
low_ink = click.option("--low-ink/--no-low-ink", default=None, help="Save ink: draw outlines on white.")
paper = click.option(
    "--paper", metavar="SIZE", help="a4, letter, a3, or any size, as in 4x6in.  [default: your region's]"
)
flip = click.option(
    "--flip", type=click.Choice(["long", "short"]), help="The edge that you turn a sheet over on.  [default: long]"
)
offset = click.option(
    "--offset", type=OffsetType(), help='Move the backs X mm right and Y mm down. "cardgen calibrate" measures this.'
)
language = click.option("--language", metavar="de|fr|es|en", help="Print in this language.")

printing = _all(
    paper,
    click.option(
        "--box",
        type=click.Choice(list(BOXES)),
        help="tuck: a box for each deck. gift: one box with a lid.  [default: tuck]",
    ),
    click.option("--booklet", is_flag=True, default=None, help="Also write the rules as a small booklet to fold."),
    click.option("--sleeves/--no-sleeves", default=None, help="Print the cards on plain paper, to put in sleeves."),
    low_ink,
    click.option(
        "--sides",
        type=click.Choice(["separate", "duplex", "fold"]),
        help="How to print the backs. separate: from a file of their own. duplex: two-sided. "
        "fold: beside the fronts, to fold and glue.  [default: separate]",
    ),
    out,
    flip,
    offset,
    click.option("--bleed", type=float, metavar="MM", help="Extend the art this far past each card's edge."),
    click.option(
        "--stock",
        type=float,
        metavar="MM",
        help="The thickness of the card that you print on, to size the boxes.  [default: 0.3]",
    ),
)
choosing = _all(
    click.option("--short", is_flag=True, default=None, help="Just enough of the party game for one evening."),
    click.option(
        "--players", type=int, metavar="N", help="Just enough cards and pieces for a full game with N players."
    ),
    click.option("--adult/--no-adult", default=None, help="Keep or leave out the 18+ cards.  [default: keep]"),
    click.option("--kids/--no-kids", default=None, help="The set for ages 8 and up. It has no 18+ cards."),
    language,
    click.option(
        "--only",
        multiple=True,
        metavar="NAME",
        help="Only this: mine (the cards that you added), rulebook, box, map, tokens, extras, a deck, a card file, "
        'a card, or the cards that meet a condition such as "cost < 3". Repeatable.',
    ),
    click.option("--new", is_flag=True, default=None, help='Only what has changed since you ran "mark-printed".'),
    click.option(
        "--whole",
        is_flag=True,
        default=None,
        help="The whole set, even if your settings in cardgen.yaml choose a smaller one.",
    ),
)


def settings_from(project: Project, options: dict[str, Any]) -> "Settings":
    from cardgen.files.settings import load_settings

    given = {key: value for key, value in options.items() if value not in (None, ())}
    settings = load_settings(project, given)
    chooses_cards = "whole" in options
    from_file = [key for key in ("players", "short", "only", "new") if getattr(settings, key) and key not in given]
    if chooses_cards and from_file:
        note = f"cardgen.yaml chooses the set ({', '.join(from_file)}); --whole overrides it"
        show_problems([Problem(None, note, "note")])
    return settings


def warn_of_output(project: Project, settings: "Settings", typed_out: str | None) -> None:
    from cardgen.output.destination import output_warnings

    show_problems(output_warnings(project, settings, is_typed=bool(typed_out)))
