"""Whether the rulebook in the box still says what a new one would."""

import re
from dataclasses import replace

from cardgen.files.printed import Record
from cardgen.model import fingerprint
from cardgen.model.card import Card
from cardgen.model.game import Game
from cardgen.model.settings import Settings
from cardgen.printing.printed_set import topped_up


def rulebook_fingerprint(game: Game, settings: Settings) -> str:
    """Return the fingerprint of the rules, followed by that of the words. A card added for fun changes neither."""
    worded = replace(game, cards=_cards_named(game))
    if settings.language:
        from cardgen.languages.translating import in_language  # Only a translated printing pays for the catalogues.

        worded = in_language(worded, settings.language)
    return fingerprint.of_rules(game) + fingerprint.of_rulebook_words(worded, settings.players, settings.kids)


def is_outdated(game: Game, record: Record, settings: Settings) -> bool:
    """Whether the printed rulebook is wrong for the box, once a reprint with these settings is in it."""
    if not game.rulebook or not record.rules:
        return False
    in_the_box = topped_up(record.options, settings) or settings
    # The whole game's rulebook is right for any number of players.
    for players in (in_the_box.players, None):
        fitting = in_the_box.model_copy(update={"language": settings.language, "players": players})
        # A record may hold the fingerprint of the rules alone.
        if rulebook_fingerprint(game, fitting).startswith(record.rules):
            return False
    return True


def _cards_named(game: Game) -> tuple[Card, ...]:
    """Return the cards whose ids are in the rules, or in quotes or after a dot in the rulebook's template."""
    rules = game.rules.canonical() if game.rules else ""
    template = game.rulebook.text if game.rulebook else ""
    ids = set(re.findall(r"""["'.]([\w-]+)""", rules + template))
    return tuple(card for card in game.cards if card.entry.id in ids)
