# yaml-language-server: $schema=../../decks/.schemas/game.json
format: 1
title: Rock Pool

decks:
  creatures:
    name: Creatures
    layout: creature
    back: creature-back
    colour: peach
    source: data.xlsx
    sheet: Creatures
    fields:
      art: {required: true}
      zone: {one_of: [shore, shallows, deep], required: true}
      grip: {type: integer, min: 1, max: 6, required: true}
      shells: {type: integer, min: 1, max: 5, required: true}
      Rules Text: {}
  tides:
    name: Tides
    layout: tide
    back: tide-back
    colour: sky
    source: data.xlsx
    sheet: Tides
    fields:
      strength: {type: integer, min: 1, max: 6, required: true}
      Rules Text: {}

tokens:
  - {id: shell, name: Shell, size: [22, 22], shape: hex, copies: 60, layout: shell}

token_box: {name: Shells, layout: creature-back, colour: butter}
