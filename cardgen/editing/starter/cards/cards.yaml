# yaml-language-server: $schema=../../.schemas/cards.json
# Any YAML, CSV, spreadsheet or photo in this folder is part of the deck.
- {id: lucky-day, name: Lucky Day, cost: 0, copies: 4, icon: 🍀, text: Take **2 stars**.}
- {name: Magpie, cost: 1, copies: 3, icon: 🐦, text: Steal **3 stars** from a neighbour.}
- name: Big Idea
  cost: 2
  copies: 2
  text: "Draw **2 cards**, and play them both."
  scene:
    backdrop: {kind: burst, colour: butter}
    layers:
      - {actor: explaining, hair: bun, skin: 4, top: teal, at: [40, 50], size: 40, pose: [down, one]}
      - {prop: 💡, at: [80, 33], size: 22, rot: 12}
