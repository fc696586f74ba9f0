# yaml-language-server: $schema=../.schemas/game.json
format: 1
title: Memefection
language: en

decks:
  requirement: {name: Requirement cards, size: poker, layout: card, back: requirement-back, colour: mint}
  attack-defense: {name: Attack/Defense cards, size: poker, layout: card, back: attack-defense-back, colour: peach}

tokens:
  # Each colour has its own shape, symbol and shade of grey.
  - id: token-yellow
    name: Yellow token
    role: token
    player: yellow
    copies: 45
    layout: token
    fields: &yellow {colour: "#F0E442", tint: "#FAF7C6", form: hexagon, symbol: banana, ink: ink}
  - id: token-orange
    name: Orange token
    role: token
    player: orange
    copies: 45
    layout: token
    fields: &orange {colour: "#F07B2A", tint: "#FAD7BF", form: square, symbol: skull, ink: ink}
  - id: token-blue
    name: Blue token
    role: token
    player: blue
    copies: 45
    layout: token
    fields: &blue {colour: "#0072B2", tint: "#B3D5E8", form: circle, symbol: cat, ink: white}
  - id: token-black
    name: Black token
    role: token
    player: black
    copies: 45
    layout: token
    fields: &black {colour: "#2A2438", tint: "#BFBDC3", form: shield, symbol: ghost, ink: white}
  - {id: track-yellow, name: Yellow track marker, role: track-marker, player: yellow, layout: track-marker, fields: *yellow}
  - {id: track-orange, name: Orange track marker, role: track-marker, player: orange, layout: track-marker, fields: *orange}
  - {id: track-blue, name: Blue track marker, role: track-marker, player: blue, layout: track-marker, fields: *blue}
  - {id: track-black, name: Black track marker, role: track-marker, player: black, layout: track-marker, fields: *black}
  - {id: closed, name: Closed-area marker, role: closed-marker, copies: 6, layout: closed}
  - {id: round, name: Round marker, role: round-marker, layout: round}
  - {id: first, name: First-player marker, role: first-marker, layout: first}
  - {id: fortress-yellow, name: "Yellow {rules.effects.fortify} marker", role: area-marker, player: yellow, size: [28, 12], copies: 4, layout: fortress, fields: *yellow, when: rules.effects.fortify}
  - {id: fortress-orange, name: "Orange {rules.effects.fortify} marker", role: area-marker, player: orange, size: [28, 12], copies: 4, layout: fortress, fields: *orange, when: rules.effects.fortify}
  - {id: fortress-blue, name: "Blue {rules.effects.fortify} marker", role: area-marker, player: blue, size: [28, 12], copies: 4, layout: fortress, fields: *blue, when: rules.effects.fortify}
  - {id: fortress-black, name: "Black {rules.effects.fortify} marker", role: area-marker, player: black, size: [28, 12], copies: 4, layout: fortress, fields: *black, when: rules.effects.fortify}
  - {id: retweet-1, name: 1 retweet, role: money, value: 1, size: [16, 16], copies: 20, layout: retweet, fields: {colour: mint, rim: plain}}
  - {id: retweet-5, name: 5 retweets, role: money, value: 5, size: [19, 19], copies: 16, layout: retweet, fields: {colour: "#5FD6C3", rim: dashed}}
  - {id: retweet-20, name: 20 retweets, role: money, value: 20, size: [22, 22], copies: 14, layout: retweet, fields: {colour: yellow, rim: toothed}}

extras:
  - {id: aid, name: Player aid, role: aid, size: [92, 126], copies: 4, layout: aid}
  - {id: track, name: Token track, role: track, size: [17.5, 17.5], layout: track-cell, back: track-heading}
  - {id: die, name: Paper die, role: die, size: [18, 18], copies: 5, layout: die}

token_box: {name: Tokens, layout: token-box, colour: butter}
