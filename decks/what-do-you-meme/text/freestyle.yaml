# yaml-language-server: $schema=../../.schemas/cards.json
- id: freestyle
  name: Freestyle!
  template: "{effect}"
  layout: freestyle
  copies: 2
  in_kids_set: also
  scene:
    backdrop: {kind: burst, colour: butter, at: [50, 50]}
    layers:
      - {fx: confetti, y: 70}
      - {actor: explaining, hair: twists, skin: 3, top: purple, at: [42, 45], size: 40, pose: [down, one], tilt: -6}
      - {prop: 💡, at: [82, 28], size: 22, rot: 12}
