# yaml-language-server: $schema=../../decks/.schemas/rules.json
kind: counts
players: {min: 2, max: 4}
needs:
  - {of: creatures, at_least: 6, per_player: true}
  - {of: creatures, where: zone = deep, exactly: 8}
  - {of: creatures, unique: name}
  - {of: tides, at_least: 12}
  - {of: tides, where: strength >= 5, at_most: 5}
  - {of: shell, at_least: 15, per_player: true}
