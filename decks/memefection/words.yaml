# yaml-language-server: $schema=../.schemas/words.json
# Every word on a piece that is not in another file. {rules.…} prints a number or a name that the rules give.
# {amount|# token|# tokens} prints the singular or the plural, with the number for the #.
adult: 18+
# What each effect of rules.yaml does. The card and the rulebook both print it.
effect-multiply-income: Your tokens in **{opens}** areas bring in **{amount}×** the retweets.
effect-token-every: "Every **{amount|round|# rounds}**, a **free token** joins you in any {opens} area."
effect-control-bonus: "Each **{opens}** area you control adds **{amount|# retweet|# retweets}** to your income."
effect-token-on-roll: "Roll each turn: **{amount} or more** wins a **free token** in any {opens} area."
effect-cancel-attack: "Under attack? Play this, even after the roll: **nobody loses a token.**"
effect-remove-upgrade: "Pick a rival. They discard **{amount|# upgrade|# upgrades}**, drawn blind."
effect-extra-loss: "Each attack you win costs the defender **{amount|# more token|# more tokens}**."
effect-fortify: "Mark an area you control. Whoever attacks you there **loses their {amount|best die|# best dice}**."
effect-save-supporter: "When an attack beats you, **{amount|# supporter|# supporters}** from next door **{amount|survives|survive}**."
type-upgrade: Upgrade
type-attack: Attack
type-defense: Defense
type-other: Special
opens: Opens {opens} areas to you.
one-use: One-time use
permanent: Permanent
upgrade-limit: Permanent · max {rules.upgrade_limit|#|# different}
requirement-back: Upgrade / {deck.short}
attack-defense-back: "{deck.short}"
closed: Closed
round: Round
first: 1st
fortress: "{rules.effects.fortify}"
track: Tokens on the map
track-how: Move your marker whenever you gain or lose a token. Start from its number when you count your income.
track-marker: Count

map-motto: "Spread your memes. The first with {rules.tokens_to_win|# token|# tokens} on the map wins."
map-early: "{rules.price.rises_after|Round #|Rounds 1–#}: a token costs {rules.price.early|# retweet|# retweets}"
map-late: "From round {rules.price.rises_in}: a token costs {rules.price.late|# retweet|# retweets}"
map-free-token: "{name} adds a token"
map-open: Open to all
map-restricted: "Restricted: you need its upgrade, and a token there or next door"
map-neighbours: Neighbours
map-closed: "Closed below {players|# player|# players}"

aid-title: Your turn
aid-round: "**Each round,** first draw up to {rules.draw|# card|# cards}. Hold at most {rules.hand_limit}."
aid-1: "**Income.** {rules.income.token|# retweet|# retweets} a token, {rules.income.complete_area} more for each completed area (every spot yours), and your upgrades."
aid-2: "**Free tokens:** {rules.free_tokens}."
aid-2-none: "**Free tokens:** no card gives any."
aid-3: "**In any order:** buy tokens, pay to play cards, move for free, and attack each area once."
aid-entry: "**{rules.open_name} areas** are open to all. **To enter any other,** you need its upgrade in play, and a token there or next door."
aid-control: "You **control** an area if you have more tokens in it than each rival."
aid-prices: Prices
aid-token: "A token: **{rules.price.early}**, or **{rules.price.late}** from round {rules.price.rises_in}"
aid-upgrades: "Upgrades, **at most {rules.upgrade_limit} in play**{rules.upgrade_limit|| and all different}:\n{rules.upgrade_prices}"
aid-cards: "Other cards: the number on their ribbon"
aid-attack: Attack
aid-attack-how: >-
  Send {rules.combat.attackers|**#** token|**1–#** tokens}. They defend with {rules.combat.defenders|**#**|**1–#**}: at least
  one from the area, and **supporters** from next door if they like. A die for each. The higher total wins,
  **ties go to the defender**, and the loser loses all that they rolled for.
aid-complete: "**A completed area** can be attacked only if you have a token next door."
aid-fair-start: Fair Start (our house rule, recommended)
aid-fair-start-how: >-
  **No attacks in {rules.fair_start.truce_rounds|round #|rounds 1–#}.** With {rules.fair_start.rotate_from_players} or more
  players, pass the first-player marker on each round. With fewer, the second player starts with
  **{rules.fair_start.second_player_bonus|# retweet|# retweets}**.
aid-fair-start-without-truce: >-
  With {rules.fair_start.rotate_from_players} or more players, pass the first-player marker on each round. With fewer, the
  second player starts with **{rules.fair_start.second_player_bonus|# retweet|# retweets}**.
aid-goal: "{rules.tokens_to_win|# token|# tokens} on the map wins"
box-time: 45–90 minutes
box-about: >-
  You are a meme, and this island is your audience. Spread from city to city, earn retweets, reach new crowds and push
  your rivals out. The first with {rules.tokens_to_win|# token|# tokens} on the map wins.
