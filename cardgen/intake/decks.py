"""Choose the deck that a new card goes into."""

from cardgen.kinds import kind_of
from cardgen.messages.phrases import unknown
from cardgen.messages.problem import Problem, UsageError
from cardgen.model.game import Game
from cardgen.model.layout import PictureElement, names_used


def deck_for(game: Game, named_deck: str | None, has_picture: bool, has_name: bool = False) -> str:
    """Return the deck that was named, or else the only one that suits the card. Raise if there is a choice."""
    decks = game.spec.decks
    if named_deck and named_deck not in decks:
        raise UsageError(Problem(None, unknown("deck", named_deck, decks)))
    if settled := named_deck or kind_of(game).deck_for(has_picture):
        return settled
    suited = [deck for deck in decks if len(decks) == 1 or _suits(game, decks[deck].layout, has_picture, has_name)]
    if len(suited) != 1:
        question = f"which deck of {game.name} is this for?"
        raise UsageError(Problem(None, question, code="which-deck", data={"decks": ", ".join(decks)}))
    return suited[0]


def _suits(game: Game, layout: str, has_picture: bool, has_name: bool) -> bool:
    elements = game.layouts[layout].elements if layout in game.layouts else ()
    if has_picture:
        return any(isinstance(element, PictureElement) and element.picture == "card" for element in elements)
    field = "name" if has_name else "text"
    return any(field in names_used(element, game.words) for element in elements)
