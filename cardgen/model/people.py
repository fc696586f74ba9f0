"""Share out the names of a cover among the cards that ask for one.

Each card has its own order of liking for the names, from a hash of both, and gets the name that it likes best. A few
then give way, until the shares are even. So the order of the list does not matter, and a new name takes cards from the
others while the rest stay as they were.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from hashlib import blake2b

from cardgen.model.bindings import bindings
from cardgen.model.card import Card
from cardgen.model.cover import Cover

STAR = "star"
# The bindings that are each one of the friends.
FRIENDS = ("person", "other")
Names = dict[str, str]


def roles_in(template: str) -> list[str]:
    """Return the people that a template asks for."""
    return [role for role in (*FRIENDS, STAR) if role in bindings(template)]


def can_fill(cover: Cover, roles: Sequence[str]) -> bool:
    """Whether the cover has enough names for these roles."""
    friends_wanted = sum(role in FRIENDS for role in roles)
    return friends_wanted <= len(cover.friends) and (STAR not in roles or bool(cover.star))


def shared_out(cover: Cover, roles: dict[Card, list[str]]) -> dict[Card, Names]:
    """Return the names for each card. The cover must be able to fill every card's `roles`."""
    names: dict[Card, Names] = {card: {} for card in roles}
    shares = Counter(dict.fromkeys(cover.friends, 0))
    # Each smaller set is even by itself, and the user's own cards never move ours.
    for stage in sorted(set(map(_stage, roles))):
        cards = [card for card in roles if _stage(card) == stage]
        for card in cards:
            for role in roles[card]:
                if role == STAR:
                    names[card][role] = cover.star
                    continue
                free = [friend for friend in shares if friend not in names[card].values()]
                names[card][role] = max(free, key=lambda friend: _liking(card, role, friend))
                shares[names[card][role]] += 1
        while _move_one(cards, names, shares):
            pass
    return names


def _stage(card: Card) -> tuple[bool, bool, bool]:
    return card.own, card.adult, not card.entry.in_kids_set


def _liking(card: Card, role: str, friend: str) -> int:
    return int.from_bytes(blake2b(f"{card.id} {role} {friend}".encode(errors="replace"), digest_size=4).digest())


def _move_one(cards: Sequence[Card], names: dict[Card, Names], shares: Counter[str]) -> bool:
    """Move one part from a friend who has many to one who has few. Return False if there is no such move."""
    fewest = min(shares.values(), default=0)
    moves = []
    for card in cards:
        for role, holder in names[card].items():
            if role == STAR or shares[holder] < fewest + 2:
                continue
            for taker in shares:
                if shares[taker] == fewest and taker not in names[card].values():
                    regret = _liking(card, role, holder) - _liking(card, role, taker)
                    moves.append((-shares[holder], regret, card.id, role, taker, card))
    if not moves:
        return False
    *_, role, taker, card = min(moves, key=lambda move: move[:-1])
    shares[names[card][role]] -= 1
    shares[taker] += 1
    names[card][role] = taker
    return True


def in_fair_order(cards: Iterable[Card]) -> list[Card]:
    """Return cards with names in an order that can be cut short anywhere. The guest of honour has twice the turns."""
    waiting = list(cards)
    turns: Counter[str] = Counter()

    def turns_had(card: Card) -> int:
        return max(turns[name] for name in (card.people or {}).values())

    ordered = []
    while waiting:
        ordered.append(min(waiting, key=turns_had))
        waiting.remove(ordered[-1])
        for role, name in (ordered[-1].people or {}).items():
            turns[name] += 1 if role == STAR else 2
    return ordered
