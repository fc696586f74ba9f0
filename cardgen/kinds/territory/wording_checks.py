"""Warn where the words typed on a territory game's cards can be seen to disagree with its rules."""

import re
from collections.abc import Iterator
from functools import cache

from cardgen.files.library import bundled_folder
from cardgen.files.yaml.models import load_mapping
from cardgen.kinds.finding import Finding
from cardgen.kinds.stale_names import EarlierName
from cardgen.kinds.territory.rules import AREA_EFFECTS, EFFECTS, CardRule, Effect, TerritoryRules
from cardgen.messages.problem import Location
from cardgen.model.bindings import bindings, filled_in
from cardgen.model.card import Card
from cardgen.model.game import Game

# What Memefection calls its cards, kinds and decks, by their ids.
_CARD_NAMES = {
    "faster-wifi": "Faster Wifi",
    "telephone": "Telephone / Networking",
    "young-population": "Young Population",
    "rural-area": "Rural Area",
    "old-population": "Old Population",
    "negation": "Negation",
    "removal": "Removal",
    "devastation": "Devastation",
    "fortress": "Fortress",
    "unbreakable-defense": "Unbreakable Defense",
}
_KIND_NAMES = {key: key.capitalize() for key in ("neutral", "wifi", "telephone", "young", "rural", "old")}
_DECK_NAMES = {"requirement": "Requirement", "attack-defense": "Attack/Defense"}
_NUMBER_WORDS = {"two": 2, "twice": 2, "double": 2, "second": 2, "other": 2, "three": 3, "triple": 3, "third": 3}
_NUMBER_WORDS |= {"four": 4, "five": 5, "six": 6}


def earlier_names(game: Game, rules: TerritoryRules) -> Iterator[EarlierName]:
    """Yield Memefection's names, each with what this game calls it. Yield none unless it is a copy of Memefection."""
    if len(rules.cards.keys() & _CARD_NAMES.keys()) < 3:
        return
    cards = {card.id: card for card in game.cards}
    for key, name in _CARD_NAMES.items():
        if key in cards:
            yield EarlierName(name, cards[key].name, cards[key].places.at("name"))
        else:
            yield EarlierName(name, None, Location(game.folder))
    if game.map:
        for key, name in _KIND_NAMES.items():
            now = game.map.kinds[key].name if key in game.map.kinds else None
            yield EarlierName(name, now, game.places["map"].at("kinds", key, "name"))
    for key, name in _DECK_NAMES.items():
        now = game.deck_name(key) if key in game.spec.decks else None
        yield EarlierName(name, now, game.places["decks"].at(key, "name"))


def findings(game: Game, rules: TerritoryRules, counts: range) -> Iterator[Finding]:
    """Hold each card's name, fields and own words to its rule, and reworded words to the numbers that they state."""
    yield from _stale_numbers(game)
    for card in game.cards:
        if card.id not in rules.cards or not card.is_valid:
            continue
        rule = rules.cards[card.id]
        place = game.places["rules"].at("cards", card.id)
        for key, fault in _disagreements(game, card, rule):
            yield Finding("card-set", -1, f"{card.label} {fault}", card.places.at(key), warning=True, rules=[place])
        yield from _effect_word(game, card, rule)


def _stale_numbers(game: Game) -> Iterator[Finding]:
    """Warn of a word that has a number typed in where the bundled word binds one, if the rules say another."""
    for key, bundled in _bundled_words().items():
        word = game.words.get(key, bundled)
        typed = re.findall(r"\d+", re.sub(r"\{[^}]*\}", "", word))
        for name in set(bindings(bundled)) - set(bindings(word)):
            value = game.shared_values.get(name, "")
            is_reworded_number = set(typed) - set(re.findall(r"\d+", bundled))
            if value.isdigit() and is_reworded_number and value not in typed:
                fault = f"this does not say {value}, as the rules do; write {{{name}}} for the number"
                place = game.places["rules"].at(*name.split(".")[1:])
                yield Finding("card-set", -1, fault, game.word_place(key), warning=True, rules=[place])


def _effect_word(game: Game, card: Card, rule: CardRule) -> Iterator[Finding]:
    """Warn if the card prints its effect's word, and that has been reworded with an amount or a kind typed in."""
    key = f"effect-{rule.effect}"
    if key not in game.words or "effect" not in bindings(card.entry.template):
        return
    word = game.words[key]
    faults = [fault for _, fault in _wrong_kinds(game, rule, {key: word})]
    if "amount" not in bindings(word) and not _says_amount(word, rule):
        faults.append(f"does not say {rule.amount}, the amount in the rules; write {{amount}} for the number")
    place = game.places["rules"].at("cards", card.id)
    for fault in faults:
        yield Finding("card-set", -1, f"{card.label} {fault}", game.word_place(key), warning=True, rules=[place])


def _disagreements(game: Game, card: Card, rule: CardRule) -> Iterator[tuple[str, str]]:
    """Yield the key of the card that is at fault, and what it says."""
    key = "template" if card.entry.template else "text"
    typed = getattr(card.entry, key)
    if rule.effect in AREA_EFFECTS and not rule.opens:
        yield key, f"has the effect {rule.effect}, which does nothing unless the card opens a kind of area"
    yield from _wrong_kinds(game, rule, {"name": card.name, key: typed, "opens": card.fields.get("opens", "")})
    price = re.search(r"\bCosts (\d{1,4})\b", typed)
    if price and int(price[1]) != rule.cost:
        yield key, f'says "{price[0]}", but it costs {rule.cost}; write {{cost}} for the number'

    if "effect" in bindings(typed):
        return
    worded_as = _effect_worded(game, card.text)
    if worded_as and worded_as != rule.effect:
        yield key, f"has the words of the effect {worded_as}, but the rules give it {rule.effect or 'none'}"
    elif rule.effect and "amount" not in bindings(typed) and not _says_amount(card.text, rule):
        yield key, f"does not say {rule.amount}, the amount in the rules"


def _wrong_kinds(game: Game, rule: CardRule, typed: dict[str, str]) -> Iterator[tuple[str, str]]:
    if not game.map or rule.opens not in game.map.kinds:
        return
    own = game.map.kinds[rule.opens].name
    others = {kind.name for kind in game.map.kinds.values()} | {_KIND_NAMES.get(rule.opens, own)}
    for key, text in typed.items():
        named = [name for name in sorted(others) if name and re.search(rf"\b{re.escape(name)}\b", text)]
        if named and own not in text and "opens" not in bindings(text):
            kind = game.places["map"].at("kinds", rule.opens, "name").brief
            yield key, f'says "{named[0]}" here, but it opens {own} areas ({kind}); reword it'


def _says_amount(text: str, rule: CardRule) -> bool:
    """Whether the words state the rule's amount. With no number, as in "their best die", they can only mean 1."""
    numbers = {int(number) for number in re.findall(r"\d{1,4}", text)}
    if rule.effect == "cancel-attack" or (not numbers and rule.amount == 1):
        return True
    numbers.update(_NUMBER_WORDS[word] for word in re.findall(r"\w+", text.lower()) if word in _NUMBER_WORDS)
    return rule.amount in numbers


def _effect_worded(game: Game, text: str) -> Effect | None:
    """Return the effect whose bundled words these are, for whatever amount and kind."""
    number = re.search(r"\d{1,2}", text)
    kinds = [kind.name for kind in game.map.kinds.values()] if game.map else []
    for effect in EFFECTS:
        wording = _bundled_words()[f"effect-{effect}"]
        for kind in [*kinds, *_KIND_NAMES.values()]:
            values = {"opens": kind, "amount": number[0] if number else "1"}
            if filled_in(wording, values.get, "en") == text:
                return effect
    return None


@cache
def _bundled_words() -> dict[str, str]:
    words, _ = load_mapping(bundled_folder("memefection") / "words.yaml", [], all_printed=True)
    return words or {}
