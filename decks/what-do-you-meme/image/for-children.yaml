# yaml-language-server: $schema=../../.schemas/cards.json
# These print only with --kids.
- name: tooth-fairy-rates
  in_kids_set: only
  scene:
    backdrop: {kind: halo, colour: lilac}
    layers:
      - {fx: sparkle, at: [14, 16], size: 12}
      - {actor: cheeky, hair: buns, at: [30, 42], size: 38, skin: 4, top: pink, tilt: -6, pose: [down, {pose: hold, to: [60, 46]}], hold: {prop: 🦷, size: 240}}
      - {set: table, y: 88, colour: white}
      - {prop: 💰, at: [83, 79], size: 28}
- name: hide-and-seek-champion
  in_kids_set: only
  scene:
    backdrop: {kind: park, colour: sky}
    layers:
      - {prop: 🦒, at: [60, 52], size: 78}
      - {prop: 🪴, at: [60, 80], size: 30}
      - {actor: suspicious, hair: short2, at: [20, 56], size: 31, skin: 2, top: red, pose: [down, chin]}
- name: one-scoop
  in_kids_set: only
  scene:
    backdrop: {kind: beach, colour: sky}
    layers:
      - {actor: solemn, hair: bangs, at: [36, 42], size: 39, skin: 1, top: yellow, outfit: dots, tilt: 8, fx: [tears]}
      - {set: splat, at: [80, 90], size: 24, colour: pink}
      - {prop: 🍦, at: [80, 76], size: 26, rot: 170}
- name: who-is-walking-whom
  in_kids_set: only
  scene:
    backdrop: {kind: park, colour: sky}
    layers:
      - {fx: speed, y: 70}
      - {fx: string, at: [40, 66], to: [76, 70], size: 2}
      - {actor: hectic, hair: short4, at: [22, 42], size: 34, skin: 3, top: green, lean: 22, tilt: 10, pose: [down, {pose: hold, to: [44, 66]}], fx: [sweat]}
      - {prop: 🐕, at: [80, 76], size: 34, flip: true}
- name: show-and-tell
  in_kids_set: only
  scene:
    backdrop: {kind: room, colour: butter, floor: 90}
    layers:
      - {actor: smileBig, hair: afro, at: [27, 42], size: 34, skin: 5, top: orange, tilt: -5}
      - {set: table, y: 86, colour: sky}
      - {prop: 🐊, at: [72, 70], size: 48}
- name: the-hidden-broccoli
  in_kids_set: only
  scene:
    backdrop: {kind: tiles, colour: mint}
    layers:
      - {actor: calm, hair: short1, at: [28, 38], size: 35, skin: 2, top: blue, tilt: -8}
      - {actor: concerned, hair: dog, at: [76, 50], size: 32, top: red, flip: true}
      - {set: table, y: 84, colour: white}
      - {prop: 🥦, at: [72, 80], size: 18}
      - {prop: 🥦, at: [86, 83], size: 15, rot: 30}
- name: the-monster-is-scared
  in_kids_set: only
  scene:
    backdrop: {colour: night}
    layers:
      - {fx: glow, at: [66, 46], size: 62, colour: butter}
      - {actor: fear, hair: noHair1, at: [70, 40], size: 40, skin: '#A6DB7A', top: purple, flip: true, lean: -8, fx: [shiver, sweat]}
      - {prop: 🧸, at: [22, 76], size: 34}
- name: first-place-snail
  in_kids_set: only
  scene:
    backdrop: {kind: burst, colour: sky}
    layers:
      - {fx: confetti, y: 60}
      - {actor: rage, hair: rabbit, at: [24, 54], size: 32, top: red, fx: [anger]}
      - {set: box, text: '1', at: [72, 84], size: 44, colour: yellow}
      - {prop: 🐌, at: [72, 56], size: 30}
      - {prop: 👑, at: [62, 38], size: 13, rot: -14}
- name: just-one-balloon-more
  in_kids_set: only
  scene:
    backdrop: {kind: halo, colour: sky}
    layers:
      - {prop: ☁, at: [84, 84], size: 30}
      - {prop: ☁, at: [12, 26], size: 24}
      - {prop: 🎈, at: [62, 18], size: 30, rot: -14}
      - {prop: 🎈, at: [86, 22], size: 30, rot: 20}
      - {prop: 🎈, at: [74, 16], size: 32}
      - {fx: string, at: [74, 28], to: [68, 58], size: 1}
      - {actor: concernedFear, hair: medium1, at: [36, 56], size: 35, skin: 3, top: teal, tilt: -10, pose: [down, {pose: hold, to: [68, 58]}]}
- name: science-fair
  in_kids_set: only
  scene:
    backdrop: {kind: burst, colour: peach, at: [72, 56]}
    layers:
      - {actor: blank, hair: short5, glasses: glasses2, at: [28, 44], size: 37, skin: 1, top: white}
      - {set: splat, at: [24, 26], size: 15, colour: orange}
      - {set: splat, at: [80, 16], size: 22, colour: orange, rot: 50}
      - {set: table, y: 88, colour: fog}
      - {prop: 🌋, at: [75, 68], size: 42}
- name: wrong-egg
  in_kids_set: only
  scene:
    backdrop: {kind: halo, colour: butter}
    layers:
      - {prop: 🦖, at: [68, 48], size: 58}
      - {prop: 🪺, at: [68, 82], size: 42}
      - {prop: 🐔, at: [20, 72], size: 36, flip: true}
      - {fx: say, text: 'Mummy!', at: [24, 16], to: [44, 28], size: 22}
- name: makeover
  in_kids_set: only
  scene:
    backdrop: {kind: dots, colour: blush}
    layers:
      - {actor: smileBig, hair: buns, at: [25, 48], size: 32, skin: 2, top: yellow}
      - {actor: veryAngry, hair: cat, at: [74, 52], size: 36, flip: true, top: lilac}
      - {prop: 🎀, at: [82, 30], size: 17, rot: 20}
      - {prop: 🎀, at: [64, 30], size: 14, rot: -20}
- name: are-we-there-yet
  in_kids_set: only
  scene:
    backdrop: {colour: night}
    layers:
      - {prop: 🪐, at: [82, 20], size: 28}
      - {prop: ⭐, at: [56, 10], size: 8}
      - {prop: ⭐, at: [90, 52], size: 7}
      - {actor: tired, hair: short3, wear: astronaut, at: [42, 58], size: 38, skin: 4, top: white}
      - {fx: say, text: 'Are we there yet?', at: [36, 12], to: [40, 28], size: 17}
- name: bubble-trouble
  in_kids_set: only
  scene:
    backdrop: {kind: tiles, colour: sky}
    layers:
      - {set: foam, at: [24, 46], size: 52}
      - {set: foam, at: [76, 40], size: 56, flip: true}
      - {actor: awe, hair: short2, at: [50, 44], size: 34, skin: 3, top: '#C68A5B'}
      - {set: foam, at: [50, 20], size: 30}
      - {set: foam, at: [34, 72], size: 52}
      - {set: foam, at: [70, 72], size: 52, flip: true}
      - {set: bath, at: [50, 84], size: 96}
      - {prop: 🦆, at: [52, 10], size: 15}
