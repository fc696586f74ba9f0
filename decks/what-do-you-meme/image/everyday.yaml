# yaml-language-server: $schema=../../.schemas/cards.json
- name: dinner-is-ready
  in_kids_set: also
  scene:
    backdrop: {kind: tiles, colour: mint}
    layers:
      - {set: smoke, at: [83, 52], size: 46}
      - {actor: hectic, hair: short4, at: [43, 43], size: 34, skin: 1, top: red, outfit: apron, wear: chef, pose: [thumb, down], tilt: -5, fx: [sweat]}
      - {set: table, y: 87, colour: fog}
      - {prop: fire, at: [81, 62], size: 36}
      - {prop: 🍲, at: [81, 82], size: 32}
- name: three-am
  scene:
    backdrop: {colour: night}
    layers:
      - {set: pillow, at: [38, 56], size: 70, colour: lilac}
      - {fx: glow, at: [70, 58], size: 50}
      - {actor: fear, hair: bun2, at: [41, 46], size: 42, skin: 3, top: pink, tilt: -8, pose: [down, hold], fx: [bags], hold: {prop: 📱, size: 270, rot: 8}}
      - {set: blanket, y: 80}
      - {set: sign, text: '3:47', at: [82, 13], size: 30, colour: ink, rot: 4}
- name: goose-behind-you
  in_kids_set: also
  scene:
    backdrop: {kind: park, colour: sky}
    layers:
      - {prop: 🪿, at: [84, 58], size: 104}
      - {fx: brow, at: [67.5, 14], size: 7}
      - {actor: eatingHappy, hair: hatBeanie, at: [40, 56], size: 33, skin: 4, top: orange, outfit: hoodie, flip: true, tilt: 5, pose: [down, hold], hold: {prop: 🥪, size: 290}}
- name: party-of-one
  in_kids_set: also
  scene:
    backdrop: {kind: room, colour: blush, floor: 95}
    layers:
      - {set: bunting}
      - {prop: 🎈, at: [86, 52], size: 26, rot: 14}
      - {actor: solemn, hair: noHair3, at: [44, 47], size: 35, skin: 2, top: teal, outfit: stripes, wear: party, fx: [tears]}
      - {set: table, y: 85, colour: white}
      - {prop: 🧁, at: [70, 82], size: 20}
- name: slow-realisation
  in_kids_set: also
  scene:
    layout: punchline
    panels:
      - {backdrop: {kind: halo, colour: butter}, layers: [{actor: smileLOL, hair: grayShort, hair_colour: '#C9541E', at: [48, 50], size: 56, skin: 1, top: purple, tilt: -12}]}
      - {backdrop: {kind: halo, colour: peach}, layers: [{actor: suspicious, hair: grayShort, hair_colour: '#C9541E', at: [46, 50], size: 68, skin: 1, top: purple}]}
      - {backdrop: {colour: red}, layers: [{fx: zoom, size: 22}, {actor: fear, hair: grayShort, hair_colour: '#C9541E', at: [42, 44], size: 76, skin: 1, top: purple, fx: [sweat]}]}
- name: quarterly-results
  scene:
    backdrop: {kind: room, colour: sky, floor: 95}
    layers:
      - {set: chart, at: [75, 28], size: 42, rot: 2}
      - {actor: fear, hair: cat, skin: orange, at: [31, 44], size: 38, top: night, outfit: suit, pose: [down, shrug], tilt: -6}
      - {set: table, y: 90}
      - {prop: ☕, at: [13, 87], size: 17}
- name: holiday-weather
  in_kids_set: also
  scene:
    backdrop: {kind: beach, colour: sky}
    layers:
      - {prop: 🌞, at: [88, 12], size: 19}
      - {prop: 🌴, at: [8, 52], size: 42}
      - {fx: rain, at: [46, 19], size: 56, y: 84}
      - {actor: serious, hair: mediumBangs2, hair_colour: '#C9541E', at: [46, 54], size: 35, skin: 1, top: pink, outfit: dots, pose: [down, hold], hold: 🍹}
- name: the-bill
  scene:
    backdrop: {kind: dots, colour: yellow}
    layers:
      - {set: receipt, at: [79, 30], size: 31}
      - {actor: hectic, hair: short5, glasses: glasses2, at: [38, 46], size: 40, skin: 2, top: blue, pose: [clutch, hold], fx: [sweat]}
      - {prop: 💸, at: [84, 14], size: 18, rot: 10}
- name: no-regrets
  in_kids_set: also
  scene:
    backdrop: {kind: lineup, colour: '#EEF1F7'}
    layers:
      - {actor: cheeky, hair: grayBun, hair_colour: '#E8E1E1', glasses: glasses2, at: [47, 42], size: 42, skin: 1, top: purple, outfit: dots, pose: [down, peace], tilt: 6, fx: [blush]}
      - {set: sign, text: 'No. 0047', at: [44, 88], size: 38, rot: -4}
- name: video-call
  scene:
    layout: grid
    panels:
      - {backdrop: {colour: sky}, layers: [{actor: serious, hair: hijab, at: [48, 48], size: 60, skin: 3, top: teal}]}
      - {backdrop: {colour: butter}, layers: [{actor: concerned, hair: grayShort, hair_colour: '#E8E1E1', glasses: glasses, at: [52, 47], size: 60, skin: 2, top: night, outfit: suit, flip: true}]}
      - {backdrop: {colour: mint}, layers: [{actor: eyesClosed, hair: flatTop, at: [46, 49], size: 58, skin: 5, top: orange, pose: [down, facepalm]}]}
      - {backdrop: {kind: burst, colour: pink}, layers: [{prop: 🥔, at: [50, 56], size: 82, rot: -50}, {face: hectic, at: [50, 54], size: 44, flip: true}]}
- name: the-proposal
  scene:
    backdrop: {kind: burst, colour: blush, at: [50, 60]}
    layers:
      - {prop: 💕, at: [17, 13], size: 17, rot: -12}
      - {actor: hectic, hair: longCurly, at: [77, 38], size: 33, skin: 3, top: yellow, flip: true, lean: 9, fx: [sweat]}
      - {actor: lovingGrin1, hair: pomp, at: [22, 52], size: 33, skin: 1, top: blue, outfit: suit, lean: 5, pose: [down, shrug], hold: {prop: 💍, size: 230}}
- name: selfie-time
  in_kids_set: also
  scene:
    backdrop: {kind: night, colour: night}
    layers:
      - {fx: beam, at: [75, 18], size: 46, y: 82}
      - {prop: 🐄, at: [76, 47], size: 29, rot: -22}
      - {prop: 🛸, at: [75, 23], size: 38, colours: {'#FFD983': none}}
      - {actor: cute, hair: buns, at: [29, 52], size: 37, skin: 3, top: pink, pose: [down, peace], tilt: -10, fx: [blush]}
      - {fx: rec, text: REC}
- name: plant-parent
  in_kids_set: also
  scene:
    layout: columns
    panels:
      - {backdrop: {kind: burst, colour: lime}, layers: [{actor: lovingGrin2, hair: bangs, at: [48, 36], size: 31, skin: 2, top: white}, {set: table, y: 92}, {prop: 🌷, at: [52, 72], size: 25}, {set: pot, at: [52, 89], size: 17}, {set: sign, text: DAY 1, at: [39, 8], size: 20, rot: -4}]}
      - {backdrop: {colour: fog}, layers: [{actor: fear, hair: bangs, at: [48, 36], size: 31, skin: 2, top: white}, {set: table, y: 92}, {prop: 🥀, at: [53, 73], size: 25}, {set: pot, at: [52, 89], size: 17}, {set: sign, text: DAY 2, at: [39, 8], size: 20, rot: 3}]}
- name: karaoke
  in_kids_set: also
  scene:
    backdrop: {kind: curtain, colour: purple}
    layers:
      - {fx: spotlight, at: [50, 0], size: 40}
      - {actor: smileLOL, hair: mohawk, hair_colour: pink, at: [48, 32], size: 30, skin: 2, top: teal, tilt: -14, pose: [cheer, hold], hold: {prop: 🎤, size: 360, rot: -70, colours: {'#55ACEE': none}}}
      - {actor: concerned, hair: short5, at: [15, 78], size: 29, skin: 4, top: orange, pose: cheek}
      - {prop: 🎶, at: [82, 16], size: 17, rot: 12}
      - {actor: veryAngry, hair: medium1, at: [86, 84], size: 29, skin: 1, top: red, flip: true}
- name: just-gardening
  in_kids_set: also
  scene:
    backdrop: {kind: park, colour: sky}
    layers:
      - {actor: suspicious, hair: hatHip, at: [46, 46], size: 54, skin: 2, top: slate, tilt: 4}
      - {set: hedge, y: 70}
      - {prop: 🐦, at: [86, 65], size: 17}
      - {prop: 🌼, at: [14, 86], size: 10}
      - {prop: 🌼, at: [70, 90], size: 9}
- name: all-under-control
  in_kids_set: also
  scene:
    backdrop: {kind: room, colour: butter, floor: 96}
    layers:
      - {set: window, at: [80, 22], size: 26}
      - {actor: smileBig, hair: cornrows, at: [40, 36], size: 37, skin: 4, top: night, outfit: suit, pose: [down, thumb], fx: [sweat]}
      - {set: water, y: 75}
      - {prop: 🦆, at: [13, 71], size: 20, flip: true}
      - {prop: 🐠, at: [60, 90], size: 14}
      - {prop: 🐡, at: [86, 88], size: 14}
- name: just-a-salad
  in_kids_set: also
  scene:
    backdrop: {kind: dots, colour: peach}
    layers:
      - {actor: eatingHappy, hair: twists, at: [76, 40], size: 32, skin: 4, top: yellow, flip: true, tilt: -8, fx: [blush]}
      - {actor: angryWithFang, hair: mediumStraight, at: [24, 42], size: 32, skin: 1, top: green, pose: cross, fx: [anger]}
      - {set: table, y: 86, colour: white}
      - {prop: 🥬, at: [25, 89], size: 14, rot: 40}
      - {prop: 🍟, at: [89, 79], size: 22}
      - {prop: 🍔, at: [67, 80], size: 29}
- name: breakfast-witness
  in_kids_set: also
  scene:
    backdrop: {kind: tiles, colour: sky}
    layers:
      - {set: table, y: 66}
      - {set: shadow, at: [31, 76], size: 44}
      - {prop: 🥚, at: [30, 44], size: 66}
      - {face: concernedFear, at: [34, 47], size: 30}
      - {prop: 🍳, at: [77, 78], size: 46}
      - {fx: say, text: 'Gary?', at: [75, 19], size: 27, to: [57, 36]}
- name: paper-jam
  scene:
    backdrop: {kind: burst, colour: orange, at: [40, 42]}
    layers:
      - {actor: rage, hair: shaved3, at: [45, 44], size: 37, skin: '#F79C86', top: white, outfit: suit, pose: cheer, tilt: 6}
      - {set: table, y: 90}
      - {prop: 🖨, at: [78, 81], size: 34}
      - {fx: say, text: '#@$%!', at: [76, 12], size: 22, to: [66, 26]}
- name: front-row-seat
  scene:
    backdrop: {kind: halo, colour: lilac, at: [50, 62]}
    layers:
      - {actor: rage, hair: short3, at: [16, 27], size: 29, skin: 2, top: red, lean: 10, pose: cross}
      - {actor: veryAngry, hair: longBangs, at: [84, 27], size: 29, skin: 1, top: blue, lean: -10, pose: cross, flip: true, fx: [anger]}
      - {actor: awe, hair: bantuKnots, at: [47, 62], size: 37, skin: 4, top: yellow}
      - {prop: 🍿, at: [66, 88], size: 31, rot: 8}
- name: local-expert
  in_kids_set: also
  scene:
    backdrop: {kind: park, colour: fog}
    layers:
      - {prop: 🌪, at: [79, 34], size: 52}
      - {prop: 🐄, at: [87, 19], size: 16, rot: 35}
      - {prop: 🏠, at: [68, 33], size: 19, rot: -24}
      - {actor: smileTeethGap, hair: noHair2, at: [33, 38], size: 35, skin: 1, top: orange, outfit: hoodie, pose: down, tilt: -7}
      - {fx: news, text: "BREAKING NEWS\n“I only pressed one button”"}
- name: good-boy
  in_kids_set: also
  scene:
    backdrop: {kind: room, colour: mint, floor: 70}
    layers:
      - {prop: 🖼, at: [84, 18], size: 20, rot: 24}
      - {prop: 🪴, at: [86, 72], size: 27, rot: 100}
      - {prop: 🧻, at: [10, 80], size: 17, rot: -50}
      - {actor: awe, hair: dog, skin: sand, at: [44, 46], size: 47, top: red, outfit: stripes, tilt: 12}
      - {prop: 👠, at: [82, 91], size: 19, rot: -25}
      - {fx: sparkle, at: [12, 14], size: 13}
- name: life-of-the-party
  in_kids_set: also
  scene:
    backdrop: {kind: burst, colour: yellow}
    layers:
      - {fx: confetti, y: 60}
      - {actor: smileLOL, hair: dreads2, at: [15, 30], size: 25, skin: 4, top: pink, pose: [cheer, down], lean: -8, wear: party}
      - {actor: smileBig, hair: bun, at: [85, 30], size: 25, skin: 2, top: teal, pose: [flail, down], lean: 8, flip: true}
      - {actor: tired, hair: short2, at: [48, 60], size: 41, skin: 2, top: slate, outfit: hoodie, fx: [bags], wear: party}
- name: reply-all
  scene:
    backdrop: {colour: '#6B2C6B'}
    layers:
      - {fx: flames, y: 22}
      - {actor: driven, hair: grayMedium, hair_colour: '#E8E1E1', glasses: glasses5, at: [47, 40], size: 42, skin: 3, top: teal, outfit: dots, tilt: 5}
      - {set: table, y: 93}
      - {set: laptop, at: [54, 82], size: 40}
- name: know-your-worth
  scene:
    backdrop: {kind: burst, colour: mint, at: [60, 55]}
    layers:
      - {set: table, y: 78, colour: sand}
      - {set: shadow, at: [48, 87], size: 84}
      - {prop: 🍞, at: [48, 58], size: 70}
      - {face: cheeky, at: [37, 61], size: 29}
      - {prop: 👑, at: [45, 21], size: 28, rot: -8}
      - {fx: sparkle, at: [85, 22], size: 13}
      - {set: sign, text: $14.99, at: [75, 80], size: 32, rot: -8}
