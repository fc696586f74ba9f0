"""Which cards a bot draws, keeps and pays for."""

from dataclasses import dataclass

from cardgen.kinds.territory.play import moves
from cardgen.kinds.territory.play.bots.ground import Ground
from cardgen.kinds.territory.rules import CardRule

# Past this share of a win, an upgrade would not earn its price back, and is bought only for the room it opens.
LATE_GAME = 0.4
# An upgrade is swapped only for one that offers this many more spots.
WORTH_A_SWAP = 5


def is_worth_holding(rule: CardRule) -> bool:
    return bool(rule.effect or rule.opens)


@dataclass(frozen=True)
class Shopping:
    """`payback` is the income per retweet that an upgrade must promise; `splurge` the share for other cards."""

    ground: Ground
    payback: float
    splurge: float

    def draw(self) -> None:
        """Make room in the hand, and draw all that the round allows."""
        table = self.ground.table
        me = self.ground.me
        self._discard_useless()
        for _ in range(min(table.rules.draw, table.rules.hand_limit - len(me.hand))):
            wants_upgrade = self._wants_an_upgrade()
            decks = list(table.decks)
            if len(decks) > 1:
                decks = [deck for deck in decks if (deck in table.setup.upgrade_decks) == wants_upgrade]
            if decks := [deck for deck in decks if moves.can_draw_from(table, deck)]:
                moves.draw(table, me, table.random.choice(decks))

    def _discard_useless(self) -> None:
        """Discard cards that do nothing and repeated upgrades. With all upgrades in play, keep one spare."""
        table = self.ground.table
        me = self.ground.me
        limit = table.rules.upgrade_limit
        known = set(me.upgrades)
        for card in list(me.hand):
            is_upgrade = card in table.setup.upgrades
            has_a_spare = len(me.upgrades) == limit and len(known) > limit
            if not is_worth_holding(table.rules.cards[card]) or (is_upgrade and (card in known or has_a_spare)):
                moves.discard(table, me, card)
            elif is_upgrade:
                known.add(card)

    def _wants_an_upgrade(self) -> bool:
        """Yes while it has too few to choose from. With just enough, but not all in play, half of the time."""
        table = self.ground.table
        me = self.ground.me
        limit = table.rules.upgrade_limit
        choices = len(table.setup.upgrades.intersection(me.upgrades + me.hand))
        if choices == limit and len(me.upgrades) < limit:
            return table.random.random() < 0.5
        return choices < limit

    def buy(self) -> None:
        ground = self.ground
        if ground.could_buy_a_win() and ground.spare_money() <= 0:
            return
        for _ in range(ground.table.rules.upgrade_limit):
            if not self._buy_an_upgrade():
                break
        for card in list(ground.me.hand):
            rule = ground.table.rules.cards[card]
            is_wanted = rule.class_ != "upgrade" and rule.effect not in (None, "cancel-attack")
            if is_wanted and (rule.cost <= ground.me.money * self.splurge or rule.cost <= ground.spare_money()):
                self._play(card, rule)

    def _buy_an_upgrade(self) -> bool:
        table = self.ground.table
        me = self.ground.me
        cards = table.rules.cards
        owned = me.upgrades
        offers = [
            card
            for card in me.hand
            if card in table.setup.upgrades and card not in owned and cards[card].cost <= me.money
        ]
        if not offers:
            return False
        spare = self.ground.spare_money()
        weakest = None
        if len(owned) >= table.rules.upgrade_limit:
            weakest = min(owned, key=self._ground_left)
            least = self._ground_left(weakest) + WORTH_A_SWAP
            offers = [card for card in offers if cards[card].cost <= spare and self._ground_left(card) >= least]
        value, card = max(((self._value(cards[card], spare), card) for card in offers), default=(0, ""))
        if value > 0:
            moves.play(table, me, card, replacing=weakest)
        return value > 0

    def _ground_left(self, card: str) -> int:
        """Count the spots that an upgrade still has to offer. Where it pays extra, the filled ones count too."""
        ground = self.ground
        spots = 0
        for area in ground.table.areas_of(ground.table.rules.cards[card]):
            spots += ground.table.areas[area].spots
            if not ground.pays_extra(area):
                spots -= ground.me.tokens[area]
        return spots

    def _value(self, rule: CardRule, spare: int) -> float:
        table = self.ground.table
        me = self.ground.me
        is_late = me.total > table.rules.tokens_to_win * LATE_GAME
        if not is_worth_holding(rule) or (is_late and spare <= 0):
            return 0
        areas = table.areas_of(rule)
        room = sum([table.free[area] for area in areas])
        held = sum([me.tokens[area] for area in areas])
        gain: float = table.price / 2 if rule.effect and room else 0
        if rule.effect == "multiply-income":
            gain = (min(room, me.total) + held) * (rule.amount - 1)
        elif rule.effect == "control-bonus":
            gain = min(sum(table.free[area] > 0 for area in areas), me.total // 4) * rule.amount
        value = 0 if is_late else gain / max(rule.cost, 1) - self.payback
        if spare <= 0:
            return value
        contested = sum(table.areas[area].spots for area in areas) - held
        return max(value, 0) + 0.01 + (room + 0.3 * contested) / (6 + rule.cost)

    def _play(self, card: str, rule: CardRule) -> None:
        table = self.ground.table
        me = self.ground.me

        def worth_fortifying(area: int) -> int:
            return me.tokens[area] + (2 if area in table.open_to_all else 0)

        if rule.effect == "remove-upgrade":
            rivals = [rival for rival in table.players if rival is not me and rival.upgrades]
            if rivals:
                moves.play(table, me, card, rival=max(rivals, key=lambda rival: rival.total))
        elif rule.effect == "fortify":
            areas = [area for area in range(len(table.areas)) if area not in me.forts and table.controls(me, area)]
            if areas:
                moves.play(table, me, card, area=max(areas, key=worth_fortifying))
        else:
            moves.play(table, me, card)
