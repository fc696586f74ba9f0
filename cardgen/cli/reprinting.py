"""What `build --new` and `export --new` tell a person to do with the box."""

from typing import TYPE_CHECKING

from cardgen.cli.terminal import say
from cardgen.messages.phrases import quoted

if TYPE_CHECKING:
    from cardgen.model.game import Game
    from cardgen.printing.reprint import Reprint

MOST_NAMED = 40


def show_changes(game: "Game", changes: "Reprint", listed_in: str, target: str | None = None) -> None:
    """Say what to take out, and how to get a new rulebook: from the export `target`, or else from a build."""
    take_out = changes.take_out
    if take_out:
        say("  Take out of the box:")
    # With nothing to print, there is no guide to list the rest.
    named = take_out[:MOST_NAMED] if changes.pieces else take_out
    for label in named:
        say(f"    {label}")
    more = len(take_out) - len(named)
    if more > 0:
        say(f"    and {more:,} more, which {listed_in} lists.")
        if changes.replaced > MOST_NAMED:
            say("    A new title or layout changes every card.")
    for deck in changes.missing_decks:
        say(f"  No card of {quoted(deck)} is marked as printed. To get them, add --whole, --short or --players.")
    _show_rulebook_advice(game, changes, target)


def _show_rulebook_advice(game: "Game", changes: "Reprint", target: str | None) -> None:
    record = changes.record
    if not changes.has_old_rulebook:
        is_in_doubt = changes.take_out or (changes.pieces and not record.rules)
        if not game.rulebook or not is_in_doubt:
            return
        say("  If the printed rulebook shows anything that has changed, it is out of date.")
    command = f"export {game.name} --to {target}" if target else f"build {game.name}"
    if changes.pieces:
        say('  Print these sheets first, and run "cardgen mark-printed".')
    say(f'  For a new rulebook, run "cardgen {command} --new --only rulebook", print it, and mark that as printed.')
    if record.options is None:
        say("  Give it the options that you first built with, such as --players or --booklet.")
