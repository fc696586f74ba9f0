"""The new cards that a territory game offers: one for each effect, modelled on a card that has it."""

from collections.abc import Iterator

from cardgen.kinds.protocol import CardPattern
from cardgen.kinds.territory.rules import CardRule, TerritoryRules
from cardgen.model.card import Card
from cardgen.model.game import Game


def card_patterns(game: Game, rules: TerritoryRules) -> Iterator[CardPattern]:
    """Yield a pattern for each effect that words.yaml words. One that acts on a kind of area comes once for each."""
    models: dict[str, Card] = {}
    for card in game.cards:
        rule = rules.cards.get(card.id)
        if rule and rule.effect and f"effect-{rule.effect}" in game.words and not card.adult:
            models.setdefault(rule.effect, card)
    restricted = [kind for kind in game.map.kinds if kind != rules.open_kind] if game.map else []
    for model in models.values():
        rule = rules.cards[model.id]
        if rule.opens:
            yield from (_pattern(game, model, rule.model_copy(update={"opens": kind})) for kind in restricted)
        else:
            yield _pattern(game, model, rule)


def _pattern(game: Game, model: Card, rule: CardRule) -> CardPattern:
    kind = game.map.kinds[rule.opens].name if game.map and rule.opens else ""
    label = game.filled(game.words[f"effect-{rule.effect}"], {"amount": str(rule.amount), "opens": kind})
    keys = {"cost": rule.cost, "copies": model.copies, "template": "{effect}"}
    picture = {"scene": model.entry.scene.written()} if model.entry.scene else {}
    # An upgrade takes its icon and its colour from its kind of area.
    looks = {} if rule.opens else {name: model.fields[name] for name in ("icon", "tint") if name in model.fields}
    written = rule.model_dump(by_alias=True, exclude_unset=True)
    return CardPattern(label.replace("**", ""), rule.deck, written, keys | looks | picture)
