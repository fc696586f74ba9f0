"""Fill in what cards and parts take from the rest of their game, so that no fact has to be written twice."""

from dataclasses import replace

from cardgen.files.named_cards import names_needed, roles_of
from cardgen.messages.phrases import quoted, unknown
from cardgen.messages.problem import Problem, SourceMap
from cardgen.model import limits
from cardgen.model.bindings import SHARED, bindings
from cardgen.model.card import Card
from cardgen.model.conditions import conditions, is_true
from cardgen.model.cover import Cover
from cardgen.model.game import PART_GROUPS, Game, Part
from cardgen.model.people import can_fill, shared_out


def filled_from_rules(game: Game, problems: list[Problem]) -> Game:
    """Return the game with its cards' templates, its parts' names and its track's length filled in."""
    left_out = tuple(filled_card(game, card, []) for card in game.left_out)
    if game.rules and left_out:
        gone = {card.id for card in left_out} - {card.id for card in game.cards}
        game = replace(game, rules=game.rules.without(gone))
    parts = {}
    for group in PART_GROUPS:
        listed = enumerate(getattr(game.spec, group))
        parts[group] = tuple(_part(game, part, game.places[group].under(index), problems) for index, part in listed)
    return replace(
        game,
        spec=game.spec.model_copy(update=parts),
        cards=tuple(filled_card(game, card, problems) for card in game.cards),
        left_out=left_out,
    )


def filled_card(game: Game, card: Card, problems: list[Problem]) -> Card:
    """Return the card with the fields that the rules give it, and with its template filled in."""
    words = game.rules.card_words(card) if game.rules else {}
    # In a game that has none of these words, a card has only the fields that it spells out.
    if not card.entry.template and game.words.keys().isdisjoint(words.values()):
        return card
    given = game.rules.card_values(card, game.map) if game.rules else {}
    # The rules' facts go before the card's own fields here, so that a field left over from a copy cannot mislead.
    values = game.values_of(card) | given
    for field, key in words.items():
        if key not in game.words:
            continue
        try:
            values[field] = given[field] = game.filled(game.words[key], values)
        except ValueError as error:
            problems.append(Problem(game.word_place(key), str(error)))
    card = replace(card, from_rules=given)
    if not card.entry.template:
        return card
    try:
        text = _filled_template(game, card, values | _people_on(game, card) | dict(card.fields), words)
    except ValueError as error:
        if not _has_a_broken_source(game):
            problems.append(Problem(card.places.at("template"), str(error), card=card.id))
        return replace(card, filled=card.entry.template, is_valid=False)
    return replace(card, filled=text)


def _people_on(game: Game, card: Card) -> dict[str, str]:
    """Return a card's names by role. One that is being added is tried with any; raise ValueError if too few."""
    if card.people:
        return dict(card.people)
    roles = [role for role in roles_of(game, card) if role not in card.fields]
    cover = game.spec.cover or Cover()
    if not can_fill(cover, roles):
        raise ValueError(f"{quoted(card.entry.template)} cannot be printed yet: {names_needed(roles)}")
    return shared_out(cover, {card: roles})[card] if roles else {}


def _filled_template(game: Game, card: Card, values: dict[str, str], words: dict[str, str]) -> str:
    """Fill in a card's template. Raise ValueError if the card lacks a value, since a gap would go unseen."""
    template = card.entry.template
    names = list(bindings(template))
    for name in bindings(template):
        key = words.get(name, name.removeprefix("words."))
        if name in words and name not in values:
            raise ValueError(f'this template prints the word "{key}", which words.yaml lacks')
        if name in words or name.startswith("words."):
            names += bindings(game.words.get(key, ""))
    for name in names:
        is_literal = " " in name and name not in game.field_names
        if not is_literal and not name.startswith(SHARED) and not values.get(name):
            raise ValueError(_lacking(game, card, name))
    text = game.filled(template, values)
    if len(text) > limits.CARD_TEXT:
        raise ValueError(f"filled in, this template has {len(text):,} characters; the limit is {limits.CARD_TEXT:,}")
    return text


def _lacking(game: Game, card: Card, name: str) -> str:
    message = f'the template of {quoted(card.name or card.id)} prints "{name}", which this card lacks'
    rule = game.places["rules"].at("cards", card.id)
    if name == "opens" and card.from_rules:
        return f"{message}: only an upgrade that opens a kind of area has it ({rule.brief})"
    if card.from_rules:
        return f"{message}, and the rules do not give it ({rule.brief})"
    return f"{message}; give it one, or write {{{{ and }}}} to print braces"


def _has_a_broken_source(game: Game) -> bool:
    """Whether the rules or the map could not be read. A template's problem would then only echo theirs."""
    has_broken_rules = game.rules is None and game.places["rules"].file.name
    has_broken_map = game.map is None and game.places["map"].file.name
    return bool(has_broken_rules or has_broken_map)


def _part(game: Game, part: Part, places: SourceMap, problems: list[Problem]) -> Part:
    changes: dict[str, object] = {}
    length = game.rules.track_length() if game.rules else None
    if part.role == "track" and length and "value" not in part.model_fields_set:
        changes["value"] = length
    if any(name.startswith("rules.") for name in bindings(part.name)):
        try:
            changes["name"] = game.filled(part.name, {})
        except ValueError as error:
            problems.append(Problem(places.at("name"), str(error)))
    asked = [condition.field for condition in conditions(part.when)]
    unknown_names = [name for name in asked if name not in game.shared_values]
    if unknown_names and not _has_a_broken_source(game):
        problems.append(Problem(places.at("when"), unknown("binding", unknown_names[0], game.shared_values)))
    if asked and not unknown_names and not is_true(part.when, game.shared_values.__getitem__):
        changes["copies"] = 0
    return part.model_copy(update=changes) if changes else part
