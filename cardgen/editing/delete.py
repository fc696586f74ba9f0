"""Delete one of the user's own cards, and undo that. Call these under the game's lock."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardgen.editing.edit import leave_out
from cardgen.files import mine
from cardgen.files.safely import write_text
from cardgen.files.text import read_text
from cardgen.model.card import MINE, Card
from cardgen.model.game import Game
from cardgen.model.problem import CardgenError, error_at

TRASH = ".trash"


@dataclass(frozen=True)
class Deleted:
    """What `restore` needs: the card file before and after, and where the photo was and is."""

    deck: str
    entry: dict[str, Any]
    file: tuple[Path, str, str] | None
    photo: tuple[Path, Path] | None


def can_delete(game: Game, card: Card) -> bool:
    """Without its line in mine.yaml, a photo from elsewhere in the deck would only lose its settings."""
    if card.photo:
        return card.mine and mine.holds_photo(game, card) and (bool(card.lines) or card.places.file == card.photo.path)
    return card.mine and bool(card.lines)


def delete_card(game: Game, card: Card, ticket: str) -> Deleted:
    """Its photo waits in a hidden folder, under `ticket`, until the trash is emptied."""
    if not can_delete(game, card):
        raise error_at(None, "only cards that were added here can be deleted; leave this one out instead")
    file = photo = None
    if card.lines:
        before, own, after = mine.own_lines(card)
        comments = [
            found[1]
            for line in own
            if (found := re.fullmatch(r"""(?:[^"'#]|"(?:[^"\\]|\\.)*+")*+(?<!\S)(#.*)""", line))
        ]
        file = card.places.file, "\n".join([*before, *own, *after]), "\n".join([*before, *comments, *after])
    others = (other.photo for other in (*game.cards, *game.left_out) if other is not card and other.photo)
    if card.photo and all(other.path != card.photo.path for other in others):
        # The photo goes before its line, and comes back after it: it is never in the deck without its 18+ mark.
        photo = card.photo.path, mine.own_path(game, card.deck, MINE, TRASH, ticket)
        mine.move(*photo)
    try:
        if file:
            mine.rewrite(game, file[0], file[2])
    except CardgenError:
        if photo:
            mine.move(*reversed(photo))
        raise
    if card in game.left_out:
        leave_out(game, card, False)
    return Deleted(card.deck, mine.written_form(card), file, photo)


def restore(game: Game, deleted: Deleted) -> None:
    """If the file has changed since, the card goes to the end of mine.yaml, and the change stays."""
    if deleted.photo and deleted.photo[0].exists():
        raise error_at(deleted.photo[0], "a file of this name is in the way")
    if deleted.file:
        path, before, after = deleted.file
        unchanged = path.exists() and read_text(path, []) == after
        write_text(*((path, before) if unchanged else mine.appended(game, deleted.deck, [deleted.entry])))
    if deleted.photo:
        mine.move(*reversed(deleted.photo))


def forget(deleted: Deleted) -> None:
    if deleted.photo:
        with suppress(OSError):
            deleted.photo[1].unlink()
            deleted.photo[1].parent.rmdir()
