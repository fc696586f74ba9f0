"""What a player may do, other than attack. Each move refuses what the rules forbid, and then has changed nothing."""

from cardgen.kinds.territory.play.table import Player, Table, require


def can_draw_from(table: Table, deck: str) -> bool:
    return bool(table.decks[deck] or table.discards[deck])


def deal(table: Table, player: Player, deck: str) -> None:
    if not table.decks[deck]:
        table.decks[deck] = table.discards[deck]
        table.discards[deck] = []
        table.random.shuffle(table.decks[deck])
    player.hand.append(table.decks[deck].pop())


def discard(table: Table, player: Player, card: str) -> None:
    require(player is table.drawing and not table.drawn, "discarding comes just before your draw")
    require(card in player.hand, "that card is not in your hand")
    player.hand.remove(card)
    table.discard(card)
    table.tell(player, "discards {}", table.setup.names[card])


def draw(table: Table, player: Player, deck: str) -> None:
    require(player is table.drawing, "cards are drawn at the start of a round")
    require(table.drawn < table.rules.draw, "you have drawn all that a round allows")
    require(len(player.hand) < table.rules.hand_limit, "your hand is full")
    require(can_draw_from(table, deck), "that deck and its discards are empty")
    table.drawn += 1
    deal(table, player, deck)
    table.tell(player, "draws {}", table.setup.names[player.hand[-1]])


def require_turn(table: Table, player: Player) -> None:
    require(player is table.active and not table.winner, "it is not your turn")


def _require_room(table: Table, player: Player, area: int, count: int) -> None:
    require_turn(table, player)
    require(table.may_enter(player, area), "you may not enter that area")
    require(0 < count <= table.free[area], "there are not that many empty spots")


def buy(table: Table, player: Player, area: int, count: int) -> None:
    _require_room(table, player, area, count)
    require(player.money >= count * table.price, "you cannot pay for them")
    player.money -= count * table.price
    table.tell(player, "buys {} for {}, paying {}", count, table.areas[area].name, count * table.price)
    table.put(player, area, count)


def move(table: Table, player: Player, source: int, area: int, count: int) -> None:
    _require_room(table, player, area, count)
    require(source != area and player.tokens[source] >= count, "you have not that many tokens there")
    table.tell(player, "moves {} from {} to {}", count, table.areas[source].name, table.areas[area].name)
    table.put(player, source, -count)
    table.put(player, area, count)


def pay_for(table: Table, player: Player, card: str) -> None:
    rule = table.rules.cards[card]
    player.hand.remove(card)
    player.money -= rule.cost
    table.tally.bought.add(card)
    table.tell(player, "pays {} for {}", rule.cost, table.setup.names[card])
    if rule.class_ == "one-use":
        table.discard(card)
    else:
        table.set_cards(player, [*player.cards, card])


def can_pay_for(table: Table, player: Player, card: str) -> bool:
    return card in player.hand and player.money >= table.rules.cards[card].cost


def play(
    table: Table,
    player: Player,
    card: str,
    replacing: str | None = None,
    area: int | None = None,
    rival: Player | None = None,
) -> None:
    """`replacing` is an upgrade to give up, `area` the one to fortify, and `rival` the one who loses an upgrade."""
    require_turn(table, player)
    require(can_pay_for(table, player, card), "you do not hold that card, or cannot pay for it")
    rule = table.rules.cards[card]
    upgrades = player.upgrades
    require(rule.effect != "cancel-attack", "that card is played when you are attacked")
    require(replacing is None or (rule.class_ == "upgrade" and replacing in upgrades), "you cannot give that up")
    if rule.class_ == "upgrade":
        require(card not in upgrades, "your upgrades must all be different")
        kept = [upgrade for upgrade in upgrades if upgrade != replacing]
        require(len(kept) < table.rules.upgrade_limit, "you have all the upgrades that you may")
    if rule.effect == "fortify":
        require(area is not None and table.controls(player, area), "you can fortify only an area that you control")
        require(area not in player.forts, "you have fortified that area already")
    if rule.effect == "remove-upgrade":
        require(rival and rival is not player and rival.upgrades, "name a rival who has an upgrade")
    if replacing:
        _lose_upgrade(table, player, replacing)
    pay_for(table, player, card)
    if rule.effect == "fortify" and area is not None:
        player.forts[area] = rule.amount
    if rule.effect == "remove-upgrade" and rival:
        theirs = rival.upgrades
        for lost in table.random.sample(theirs, min(rule.amount, len(theirs))):
            _lose_upgrade(table, rival, lost)


def _lose_upgrade(table: Table, player: Player, card: str) -> None:
    table.set_cards(player, [kept for kept in player.cards if kept != card])
    table.discard(card)
    table.tell(player, "loses {}", table.setup.names[card])
