# yaml-language-server: $schema=../../.schemas/cards.json
# {effect} prints what the card does in rules.yaml, as words.yaml words it. For words of your own, write a template
# such as "Rivals lose {amount|# token|# tokens}."
- id: negation
  name: Negation
  cost: 2
  copies: 7
  template: "{effect}"
  icon: ban
  tint: white
  scene:
    backdrop: {kind: burst, colour: peach, at: [42, 50]}
    layers:
      - {actor: contempt, hair: longBangs, skin: 3, top: yellow, tilt: -10, at: [40, 48], size: 37}
      - {prop: 🚫, at: [78, 55], size: 30}

- id: removal
  name: Removal
  cost: 6
  copies: 5
  template: "{effect}"
  icon: scissors
  tint: white
  scene:
    backdrop: {kind: burst, colour: peach, at: [42, 50]}
    layers:
      - {actor: driven, hair: pomp, skin: 1, top: night, outfit: suit, at: [38, 52], size: 37}
      - {prop: ✂, at: [78, 57], size: 30, rot: -20}

- id: devastation
  name: Devastation
  cost: 8
  copies: 5
  template: "{effect}"
  icon: bomb
  tint: white
  scene:
    backdrop: {kind: burst, colour: "#FFB3A6", at: [42, 50]}
    layers:
      - {fx: flames, y: 34}
      - {actor: rage, hair: mohawk, hair_colour: pink, skin: 2, top: night, at: [40, 52], size: 35}
      - {prop: 💣, at: [79, 60], size: 28}

- id: fortress
  name: Fortress
  cost: 4
  copies: 4
  template: "{effect}"
  icon: castle
  tint: white
  scene:
    backdrop: {kind: burst, colour: "#FFB3A6", at: [42, 50]}
    layers:
      - {prop: 🏰, at: [76, 64], size: 42}
      - {actor: suspicious, hair: afro, skin: 4, top: blue, at: [37, 54], size: 34}

- id: unbreakable-defense
  name: Unbreakable Defense
  cost: 4
  copies: 4
  template: "{effect}"
  icon: shield
  tint: white
  scene:
    backdrop: {kind: burst, colour: "#FFB3A6", at: [42, 50]}
    layers:
      - {actor: calm, hair: noHair1, skin: 3, top: teal, glasses: sunglasses, beard: full, at: [39, 48], size: 37}
      - {prop: 🛡, at: [72, 62], size: 36, rot: 8}
      - {fx: sparkle, at: [88, 34], size: 11}
