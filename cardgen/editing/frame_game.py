"""Frame all the photos of a game that have no settings."""

from collections import Counter

from cardgen.editing.cover import frame_cover
from cardgen.editing.draft import Draft
from cardgen.editing.edit import can_change_in_place
from cardgen.editing.framing import FramingOutcome, frame_cards, has_settings
from cardgen.files.library import GameLocation
from cardgen.kinds import load_game
from cardgen.messages.phrases import counted
from cardgen.messages.problem import Location, Problem, errors_in
from cardgen.photos.faces import FaceFinder
from cardgen.system.safely import locked


def frame_game(location: GameLocation) -> FramingOutcome:
    """Give a crop to each photo that has none, and save the game. Raise if there is no model to find faces with."""
    finder = FaceFinder()
    if location.bundled:
        return FramingOutcome()
    with locked(location.folder):
        game = load_game(location)
        photos = [card for card in game.all_cards if card.photo and card.is_valid]
        unset = [card for card in photos if not has_settings(card)]
        draft = Draft(game)
        outcome = frame_cards(draft, [card for card in unset if can_change_in_place(game, card)], finder)
        outcome.has_framed_cover = frame_cover(draft)
        draft.save()
    outcome.unchanged += len(photos) - len(unset)
    outcome.problems += errors_in(game.problems)
    for file, number in Counter(card.places.file for card in unset if not can_change_in_place(game, card)).items():
        message = f"{counted(number, 'photo')} not framed: cardgen does not write to this file; use the editor"
        outcome.problems.append(Problem(Location(file), message, "warning"))
    return outcome
