# yaml-language-server: $schema=../.schemas/words.json
# Every word on a piece that is not in another file. {rules.…} prints a number from rules.yaml.
opens: Opens {opens} areas to you.
one-use: One-time use
permanent: Permanent
upgrade-limit: Permanent · max {rules.upgrade_limit} different
requirement-back: Upgrade / Requirement
attack-defense-back: Attack / Defense

closed: Closed
round: Round
first: 1st
fortress: Fortress
track: Tokens on the map
track-how: Move your marker whenever you gain or lose a token. Start from its number when you count your income.
track-marker: Count

map-motto: Spread your memes. The first with {rules.tokens_to_win} tokens on the map wins.
map-early: "Rounds 1–{rules.price.rises_after}: a token costs {rules.price.early} retweets"
map-late: "From round {rules.price.rises_in}: a token costs {rules.price.late} retweets"
map-free-token: "{name} adds a token"
map-open: Open to all
map-restricted: "Restricted: you need its upgrade, and a token there or next door"
map-neighbours: Neighbours
map-closed: Closed below {players} players

aid-title: Your turn
aid-round: "**Each round,** first draw up to {rules.draw} cards. Hold at most {rules.hand_limit}."
aid-1: "**Income.** {rules.income.token} retweet a token, {rules.income.complete_area} more for each completed area (every spot yours), and your upgrades."
aid-2: "**Free tokens:** Young Population, then Old."
aid-3: "**In any order:** buy tokens, pay to play cards, move for free, and attack each area once."
aid-entry: "**To enter a restricted area,** you need its upgrade in play, and your token there or next door."
aid-prices: Prices
aid-token: "A token: **{rules.price.early}**, or **{rules.price.late}** from round {rules.price.rises_in}"
aid-upgrades: "Upgrades, **at most {rules.upgrade_limit} in play** and all different:\n{rules.upgrade_prices}"
aid-cards: "Other cards: the number on their ribbon"
aid-attack: Attack
aid-attack-how: >-
  Send **1–{rules.combat.attackers}** tokens. They defend with **1–{rules.combat.defenders}**: at least one from the area,
  and **supporters** from next door if they like. A die for each. The higher total wins, **ties go to the defender**,
  and the loser loses all that they rolled for.
aid-complete: "**A completed area** can be attacked only if you have a token next door."
aid-fair-start: Fair Start (our house rule, recommended)
aid-fair-start-how: >-
  **No attacks in rounds 1–{rules.fair_start.truce_rounds}.** With {rules.fair_start.rotate_from_players} or more players, pass
  the first-player marker on each round. With fewer, the second player starts with retweets:
  **{rules.fair_start.second_player_bonus}**.
aid-goal: "{rules.tokens_to_win} tokens on the map wins"

box-time: 45–90 minutes
box-about: >-
  You are a meme, and this island is your audience. Spread from city to city, earn retweets, reach new crowds and push
  your rivals out. The first with {rules.tokens_to_win} tokens on the map wins.
