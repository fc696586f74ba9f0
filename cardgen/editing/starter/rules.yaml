# yaml-language-server: $schema=../.schemas/rules.json
# What the set needs. `cardgen check` proves it for each number of players.
kind: counts
players: {min: 2, max: 4}
needs:
  - {of: cards, at_least: 2, per_player: true}
  # - {of: cards, unique: name}
  - {of: star, at_least: 5, per_player: true}
