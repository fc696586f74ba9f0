"""What a host should look at twice on a card."""

from dataclasses import replace

from cardgen.messages.phrases import quoted
from cardgen.messages.problem import Problem
from cardgen.model.card import Card
from cardgen.screening.private import private_part_of
from cardgen.screening.rude import rude_word_in


def words_on(card: Card) -> str:
    return "\n".join([card.name, card.text, *card.fields.values()])


def private_warning(card: Card) -> Problem | None:
    """Warn of a card that seems to hold something private."""
    private = private_part_of(words_on(card))
    if private is None:
        return None
    return _warning(card, f"seems to hold {private}", "it will print as it is")


def rude_warning(card: Card, language: str) -> Problem | None:
    """Warn of a card that has an obscene word, and no 18+ mark."""
    word = None if card.adult else rude_word_in(words_on(card), language)
    if word is None:
        return None
    return replace(_warning(card, f"has the word {quoted(word)}", "mark it if it is 18+"), code="rude-word")


def _warning(card: Card, brief: str, advice: str) -> Problem:
    """Return a warning about a card. `brief` is kept apart, for where the card itself is shown beside it."""
    message = f"{quoted(card.label)} {brief}; {advice}"
    return Problem(card.places.at("text"), message, "warning", card=card.id, data={"brief": brief})
