# yaml-language-server: $schema=../../.schemas/cards.json
# {effect} prints what the card does in rules.yaml, as words.yaml words it. For words of your own, write a template
# such as "Rivals lose {amount|# token|# tokens}."
- id: faster-wifi
  name: Faster Wifi
  cost: 10
  copies: 4
  template: "{effect}"
  scene:
    backdrop: {kind: halo, colour: "#A9DCFF", at: [42, 50]}
    layers:
      - {fx: speed, y: 90}
      - {actor: awe, hair: shaved3, skin: 2, top: blue, lean: -10, at: [42, 50], size: 37}
      - {prop: 🚀, at: [78, 56], size: 30}

- id: telephone
  name: Telephone / Networking
  cost: 10
  copies: 4
  template: "{effect}"
  scene:
    backdrop: {kind: halo, colour: "#FFE27A", at: [42, 50]}
    layers:
      - {actor: explaining, hair: bun, skin: 4, top: teal, tilt: -6, at: [40, 52], size: 37}
      - {prop: ☎, at: [78, 66], size: 32, rot: 10}
      - {prop: 🎶, at: [80, 37], size: 17, rot: 10}

- id: young-population
  name: Young Population
  cost: 6
  copies: 4
  template: "{effect}"
  scene:
    backdrop: {kind: halo, colour: "#FFBBD6", at: [42, 50]}
    layers:
      - {actor: cheeky, hair: hatBeanie, skin: 3, top: purple, outfit: hoodie, pose: [down, peace], at: [41, 50], size: 35}
      - {prop: 🛹, at: [82, 34], size: 24}

- id: rural-area
  name: Rural Area
  cost: 2
  copies: 4
  template: "{effect}"
  scene:
    backdrop: {kind: halo, colour: "#BFE58F", at: [42, 50]}
    layers:
      - {actor: calm, hair: hatHip, skin: 1, top: red, beard: moustache2, at: [38, 53], size: 34}
      - {prop: 🚜, at: [79, 69], size: 32}

- id: old-population
  name: Old Population
  cost: 6
  copies: 4
  template: "{effect}"
  scene:
    backdrop: {kind: halo, colour: "#CDBDF7", at: [42, 50]}
    layers:
      - {actor: smileLOL, hair: grayBun, hair_colour: "#E8E1E1", glasses: glasses2, skin: 2, top: pink, at: [43, 53], size: 35}
      - {prop: 🎲, at: [80, 58], size: 24, rot: 14}
