# yaml-language-server: $schema=../.schemas/game.json
format: 1
title: My Game
language: en

# A deck's cards are in the folder of its name. Sizes: poker, bridge, mini, tarot, square, or [width, height] in mm.
decks:
  cards: {name: Cards, size: poker, layout: face, back: back, colour: sky}

tokens:
  - {id: star, name: Star, size: [18, 18], copies: 20, layout: star}
