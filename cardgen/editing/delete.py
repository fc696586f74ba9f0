"""Delete the user's own cards. Their photos wait in the trash, so that it can be undone."""

import re
from collections.abc import Sequence
from pathlib import Path

from cardgen.editing.draft import Draft
from cardgen.editing.trash import Trash
from cardgen.files import mine
from cardgen.messages.problem import error_at
from cardgen.model.card import MINE, Card
from cardgen.model.flags import ADULT_FOLDER, in_adult_folder
from cardgen.model.game import Game

# A line up to a # that stands outside quotes and after a space, and then the comment.
_ENDS_IN_A_COMMENT = re.compile(r"""(?:[^"'#]|"(?:[^"\\]|\\.)*+")*+(?<!\S)(#.*)""")


def can_delete(game: Game, card: Card) -> bool:
    """Whether a card was added here, and replaces none. A photo from elsewhere would only lose its settings."""
    if not card.mine or card.key in game.originals or (card.photo and not mine.holds_photo(game, card)):
        return False
    return bool(card.lines) or card.is_bare_photo


def delete_cards(draft: Draft, cards: Sequence[Card], trash: Trash) -> None:
    """Draft the deletion of these cards. The comments on their lines stay."""
    game = draft.game
    if not all(can_delete(game, card) for card in cards):
        raise error_at(None, "only cards that were added here can be deleted; leave the others out instead")
    if game.cover_photo and any(card.photo and card.photo.path == game.cover_photo.path for card in cards):
        raise error_at(None, f"{game.cover_photo.path.name} is on the cover; choose another cover first")
    still_used = {other.photo.path for other in set(game.all_cards) - set(cards) if other.photo}
    for path, card in {card.photo.path: card for card in cards if card.photo}.items():
        if path not in still_used:
            draft.take_out(_marked_by_its_folder(draft, card), trash.free_place(game))
    for card in cards:
        if card.lines:
            endings = map(_ENDS_IN_A_COMMENT.fullmatch, draft.lines_of(card))
            draft.replace_lines(card, [ending[1] for ending in endings if ending])
        if card.entry.id and ("cards", card.id) in game.places["rules"].marks:
            draft.set_rules(("cards",), {card.id: None})
        draft.bring_back(card)


def _marked_by_its_folder(draft: Draft, card: Card) -> Path:
    """Return where a photo leaves the game from. An 18+ one must not lie unmarked between losing its line and going."""
    assert card.photo
    if not card.adult or in_adult_folder(card.photo_source):
        return card.photo.path
    waypoint = mine.own_path(draft.game, card.deck, MINE, ADULT_FOLDER, f"{card.id}-{card.photo.path.name}")
    draft.move(card.photo.path, waypoint)
    return waypoint
