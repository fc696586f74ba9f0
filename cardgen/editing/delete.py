"""Delete one of the user's own cards, and undo that. Call these under the game's lock."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.editing.edit import leave_out
from cardgen.files import mine
from cardgen.files.safely import write_text
from cardgen.files.text import read_text
from cardgen.model.card import MINE, Card
from cardgen.model.game import Game
from cardgen.model.problem import CardgenError, error_at

TRASH = ".trash"


# A line up to a # that stands outside quotes and after a space, and then the comment.
_ENDS_IN_A_COMMENT = re.compile(r"""(?:[^"'#]|"(?:[^"\\]|\\.)*+")*+(?<!\S)(#.*)""")


class FileChange(NamedTuple):
    path: Path
    before: str
    after: str


class TrashedPhoto(NamedTuple):
    home: Path
    in_trash: Path


@dataclass(frozen=True)
class Deleted:
    """What `restore` needs to bring a card back."""

    deck: str
    entry: dict[str, Any]
    file: FileChange | None
    photo: TrashedPhoto | None


def can_delete(game: Game, card: Card) -> bool:
    """Without its line in mine.yaml, a photo from elsewhere in the deck would only lose its settings."""
    if not card.mine or (card.photo and not mine.holds_photo(game, card)):
        return False
    return bool(card.lines) or card.is_bare_photo


def delete_card(game: Game, card: Card, ticket: str) -> Deleted:
    """Its photo waits in a hidden folder, under `ticket`, until the trash is emptied."""
    if not can_delete(game, card):
        raise error_at(None, "only cards that were added here can be deleted; leave this one out instead")
    file = _without_its_lines(card) if card.lines else None
    photo = None
    still_used = {other.photo.path for other in game.all_cards if other.photo and other is not card}
    if card.photo and card.photo.path not in still_used:
        # The photo goes before its line, and comes back after it: it is never in the deck without its 18+ mark.
        photo = TrashedPhoto(card.photo.path, mine.own_path(game, card.deck, MINE, TRASH, ticket))
        mine.move(photo.home, photo.in_trash)
    try:
        if file:
            mine.rewrite(game, file.path, file.after)
    except CardgenError:
        if photo:
            mine.move(photo.in_trash, photo.home)
        raise
    if card in game.left_out:
        leave_out(game, card, False)
    return Deleted(card.deck, mine.written_form(card), file, photo)


def _without_its_lines(card: Card) -> FileChange:
    """The comments on them stay."""
    before, own, after = mine.own_lines(card)
    comments = [match[1] for match in map(_ENDS_IN_A_COMMENT.fullmatch, own) if match]
    return FileChange(card.places.file, "\n".join(before + own + after), "\n".join(before + comments + after))


def restore(game: Game, deleted: Deleted) -> None:
    """If the file has changed since, the card goes to the end of mine.yaml, and the change stays."""
    file = deleted.file
    photo = deleted.photo
    if photo and photo.home.exists():
        raise error_at(photo.home, "a file of this name is in the way")
    if file and file.path.exists() and read_text(file.path, []) == file.after:
        write_text(file.path, file.before)
    elif file:
        write_text(*mine.appended(game, deleted.deck, [deleted.entry]))
    if photo:
        mine.move(photo.in_trash, photo.home)


def empty_trash(deleted: Deleted) -> None:
    if deleted.photo:
        with suppress(OSError):
            deleted.photo.in_trash.unlink()
            deleted.photo.in_trash.parent.rmdir()
