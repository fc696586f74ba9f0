# yaml-language-server: $schema=../../.schemas/cards.json
- name: captain-speaking
  in_kids_set: also
  scene:
    backdrop: {kind: burst, colour: butter, at: [38, 36]}
    layers:
      - {prop: 🪨, at: [97, 76], size: 42}
      - {actor: hectic, hair: noHair3, hair_colour: '#E8E1E1', beard: moustache4, at: [34, 33], size: 36, skin: 2, top: blue, outfit: stripes, tilt: -6, fx: [sweat], pose: [down, high], hold: {prop: ☸, size: 560, grip: [0.5, 0.8], colours: {'#9266CC': none, '#FFFFFF': wood}}}
      - {set: table, y: 92, colour: blue}
      - {set: boat, at: [38, 84], size: 88, rot: 4}
      - {set: water, y: 89}
- name: catch-of-the-day
  in_kids_set: also
  scene:
    backdrop: {kind: burst, colour: mint, at: [22, 45]}
    layers:
      - {fx: string, at: [47, 74], to: [22, 6], size: 4, colour: wood}
      - {fx: string, at: [22, 6], to: [17, 44], size: 1}
      - {prop: 🥾, at: [21, 50], size: 26, rot: 35}
      - {fx: sparkle, at: [10, 27], size: 10}
      - {actor: lovingGrin2, hair: hatHip, at: [69, 35], size: 36, skin: 4, top: green, outfit: check, flip: true, tilt: 6, pose: [down, {pose: hold, to: [43, 67], rot: 15}]}
      - {set: table, y: 93, colour: blue}
      - {set: boat, at: [60, 87], size: 92, flip: true, colour: orange}
      - {set: water, y: 91}
- name: far-enough
  in_kids_set: also
  scene:
    backdrop: {kind: night, colour: night}
    layers:
      - {prop: 🌍, at: [82, 21], size: 26}
      - {prop: 💥, at: [88, 13], size: 18}
      - {set: disc, at: [60, 270], size: 410, colour: '#B9C0D4'}
      - {set: disc, at: [34.5, 40.5], size: 56, colour: sky}
      - {actor: calm, hair: bangs2, at: [37, 43], size: 39, skin: 3, top: orange, wear: astronaut, tilt: -8, pose: [down, shrug], hold: {prop: ☕, size: 240}, fx: [blush]}
- name: just-one-night
  in_kids_set: also
  scene:
    backdrop: {kind: halo, colour: blush, at: [30, 50]}
    layers:
      - {prop: 🧳, at: [76, 87], size: 50, rot: -90}
      - {prop: 🧳, at: [79, 60], size: 44, rot: 93, colours: {'#5DADEC': red, '#4289C1': '#C92F35', '#2A6797': ink}}
      - {prop: 🧳, at: [76, 37], size: 38, rot: -95, colours: {'#5DADEC': green, '#4289C1': '#4A9E3F', '#2A6797': ink}}
      - {prop: 🧳, at: [82, 17], size: 32, rot: 98, colours: {'#5DADEC': orange, '#4289C1': '#F07B2A', '#2A6797': ink}}
      - {prop: 🧳, at: [77, 1], size: 28, rot: -96}
      - {actor: cute, hair: pomp, at: [29, 50], size: 37, skin: 3, top: yellow, outfit: dots, tilt: -8, pose: [down, one]}
      - {fx: say, text: Just one night., at: [31, 12], size: 17, to: [32, 22]}
- name: slight-detour
  in_kids_set: also
  scene:
    backdrop: {kind: mountains, colour: lilac, floor: 70}
    layers:
      - {fx: snow, y: 60}
      - {prop: 🐧, at: [66, 63], size: 14, flip: true}
      - {actor: suspicious, hair: hijab, at: [35, 38], size: 41, skin: 2, top: yellow, outfit: dots, tilt: 6, pose: [down, front], hold: {prop: 🗺, size: 410, rot: 176, grip: [0.1, 0.4]}}
      - {prop: 🐧, at: [83, 79], size: 33, flip: true}
- name: wrong-backpack
  in_kids_set: also
  scene:
    backdrop: {kind: mountains, colour: sky, floor: 130}
    layers:
      - {prop: 🛩, at: [16, 14], size: 20}
      - {fx: string, at: [62, 70], to: [66, 34], size: 1}
      - {fx: string, at: [62, 70], to: [75, 35], size: 1}
      - {fx: string, at: [62, 70], to: [83, 37], size: 1}
      - {prop: 👕, at: [77, 23], size: 34, rot: 12, colours: {'#3B88C3': pink}}
      - {prop: 🎒, at: [63, 80], size: 33, rot: 14}
      - {actor: fear, hair: shaved3, at: [37, 54], size: 39, skin: 2, top: yellow, flip: true, lean: 4, pose: [down, {pose: wave, to: [12, 68]}]}
- name: brought-a-spoon
  in_kids_set: also
  scene:
    backdrop: {kind: burst, colour: orange, at: [30, 60]}
    layers:
      - {prop: 🐲, at: [84, 39], size: 70, rot: -10}
      - {actor: driven, hair: medium3, at: [28, 53], size: 34, skin: 3, top: slate, wear: knight, pose: [down, hold], hold: {prop: 🥄, size: 340, rot: 8, grip: [0.5, 0.85], colours: {'#99AAB5': fog}}}
- name: one-of-us
  in_kids_set: also
  scene:
    backdrop: {kind: beach, colour: butter}
    layers:
      - {actor: blank, hair: grayShort, hair_colour: yellow, at: [65, 40], size: 46, skin: '#F4695F', top: white, flip: true, tilt: -4}
      - {fx: stink, at: [62, 8], size: 10, colour: red}
      - {prop: 🦞, at: [25, 76], size: 44, rot: 25}
      - {prop: 💕, at: [22, 43], size: 18}
- name: the-easy-trail
  in_kids_set: also
  scene:
    backdrop: {kind: mountains, colour: peach, floor: 84}
    layers:
      - {prop: 🚩, at: [87, 30], size: 12}
      - {fx: string, at: [81, 70], to: [80, 104], size: 1, colour: wood}
      - {set: sign, text: START, at: [80, 72], size: 28, rot: 5, colour: green}
      - {prop: 🎒, at: [13, 72], size: 46, rot: 12}
      - {actor: tired, hair: bun, at: [42, 48], size: 43, skin: 2, top: teal, lean: 10, tilt: 8, pose: [down, heart], fx: [sweat, bags]}
- name: trust-exercise
  scene:
    backdrop: {kind: curtain, colour: red}
    layers:
      - {set: disc, at: [50, 52], size: 94, colour: cream}
      - {set: disc, at: [50, 52], size: 70, colour: yellow}
      - {prop: 🗡, at: [78, 35], size: 21}
      - {prop: 🗡, at: [83, 60], size: 21, rot: 35}
      - {prop: 🗡, at: [21, 33], size: 21, flip: true}
      - {prop: 🗡, at: [16, 62], size: 21, flip: true, rot: -35}
      - {actor: serious, hair: flatTop, at: [49, 53], size: 41, skin: 4, top: purple, outfit: tuxedo}
      - {prop: 🍎, at: [49, 21], size: 18}
- name: fast-lane
  in_kids_set: also
  scene:
    backdrop: {kind: city, colour: lilac}
    layers:
      - {actor: rage, hair: grayShort, hair_colour: '#E8E1E1', at: [35, 26], size: 34, skin: 1, top: yellow, tilt: 8, pose: [down, {pose: cheer, to: [68, 28]}]}
      - {set: table, y: 72, colour: slate}
      - {set: convertible, at: [40, 68], size: 86}
      - {fx: string, at: [52, 90], to: [68, 90], size: 1}
      - {fx: string, at: [44, 94], to: [66, 94], size: 1}
      - {prop: 🐌, at: [83, 84], size: 26, flip: true}
- name: one-inch-short
  in_kids_set: also
  scene:
    backdrop: {kind: park, colour: sky}
    layers:
      - {actor: solemn, hair: turban, beard: full, at: [32, 45], size: 50, skin: 3, top: pink, tilt: 10, fx: [tears]}
      - {set: table, y: 80, colour: green}
      - {prop: ⛳, at: [86, 70], size: 52, colours: {'#77B255': none, '#5C913B': none}}
      - {set: disc, at: [65, 88], size: 8, colour: white}
- name: it-wears-off
  in_kids_set: also
  scene:
    backdrop: {kind: bricks, colour: lilac}
    layers:
      - {actor: smileTeethGap, hair: bangs, hair_colour: '#C9541E', at: [74, 47], size: 35, skin: 1, top: purple, wear: wizard, flip: true, tilt: -4, fx: [sweat], pose: [down, {pose: hold, to: [53, 79]}], hold: {prop: 🪄, size: 300, grip: [0.2, 0.8], rot: -38}}
      - {set: table, y: 88}
      - {prop: 🐓, at: [22, 73], size: 39, flip: true}
      - {prop: 👑, at: [30, 50], size: 14, rot: -10}
      - {fx: brow, at: [32, 61.5], size: 6, flip: true}
- name: long-story-short
  scene:
    backdrop: {kind: dots, colour: pink}
    layers:
      - {prop: 🕸, at: [90, 46], size: 40}
      - {actor: smile, hair: noHair1, at: [79, 52], size: 25, skin: '#CCD6DD', top: night, outfit: tuxedo, flip: true}
      - {prop: 💀, at: [79, 49], size: 33, rot: 14}
      - {actor: explaining, hair: longCurly, at: [27, 44], size: 35, skin: 4, top: teal, pose: [down, one], tilt: -6}
      - {set: table, y: 86, colour: white}
      - {prop: 🍷, at: [66, 84], size: 18}
      - {fx: say, text: 'Anyway, part two…', at: [58, 10], size: 17, to: [46, 24]}
- name: wrong-end
  in_kids_set: also
  scene:
    backdrop: {colour: fog}
    layers:
      - {actor: angryWithFang, hair: bangs2, at: [50, 17], size: 22, skin: 3, top: red}
      - {actor: veryAngry, hair: noHair1, beard: full2, at: [18, 22], size: 27, skin: 1, top: red}
      - {actor: angryWithFang, hair: shaved2, at: [82, 23], size: 27, skin: 4, top: red, flip: true}
      - {set: table, y: 62, colour: slate}
      - {actor: smileBig, hair: mohawk2, hair_colour: blue, at: [49, 59], size: 34, skin: 2, top: blue, outfit: stripes, pose: cheer, tilt: -6}
- name: warm-up
  in_kids_set: also
  scene:
    backdrop: {kind: bricks, colour: mint}
    layers:
      - {set: barbell, at: [58, 18.5], size: 76, rot: -4, colour: purple}
      - {actor: contempt, hair: grayBun, hair_colour: '#E8E1E1', at: [32, 56], size: 33, skin: 4, top: pink, outfit: dots, pose: [down, {pose: one, to: [57, 30]}], tilt: -8}
      - {actor: concerned, hair: short4, hair_colour: yellow, at: [82, 62], size: 30, skin: 1, top: orange, flip: true, fx: [tears]}
- name: high-five
  in_kids_set: also
  scene:
    backdrop: {kind: tiles, colour: butter}
    layers:
      - {actor: smile, hair: twists2, at: [27, 38], size: 33, skin: 2, top: blue, tilt: -8, pose: [down, {pose: flail, to: [62, 13]}], fx: [sweat]}
      - {actor: concernedFear, hair: short2, at: [79, 62], size: 33, skin: '#B5D98A', top: purple, flip: true, lean: 8, fx: [dizzy]}
      - {fx: stink, at: [57, 66], size: 17, rot: 70}
- name: your-future
  in_kids_set: also
  scene:
    backdrop: {kind: curtain, colour: '#6B2C6B'}
    layers:
      - {fx: glow, at: [52, 70], size: 60, colour: butter}
      - {actor: smileLOL, hair: grayMedium, hair_colour: '#E8E1E1', at: [30, 46], size: 34, skin: 2, top: teal, outfit: dots, wear: wizard, tilt: -10, pose: [heart, down]}
      - {actor: concerned, hair: dreads2, at: [79, 49], size: 31, skin: 4, top: yellow, outfit: hoodie, flip: true}
      - {set: table, y: 88, colour: red}
      - {prop: 🔮, at: [56, 80], size: 31}
- name: shortcut
  in_kids_set: also
  scene:
    backdrop: {kind: mountains, colour: sky, floor: 136}
    focus: [50, 56]
    zoom: 0.9
    layers:
      - {fx: speed, y: 80}
      - {set: disc, at: [21, 56], size: 18, colour: purple}
      - {set: disc, at: [52, 61], size: 24, colour: red}
      - {actor: concernedFear, hair: noHair2, at: [19, 35], size: 29, skin: 1, body: false, lean: -8, fx: [tears]}
      - {actor: cheeky, hair: bun2, at: [53, 35], size: 35, skin: 4, top: red, body: false, lean: 4}
      - {set: convertible, at: [49, 65], size: 88, rot: 6, colour: yellow}
      - {fx: say, text: Trust me., at: [82, 13], size: 15, to: [72, 28]}
- name: love-of-her-life
  in_kids_set: also
  scene:
    backdrop: {kind: burst, colour: blush, at: [80, 70]}
    layers:
      - {actor: veryAngry, hair: short3, at: [17, 27], size: 27, skin: 2, top: night, outfit: tuxedo}
      - {actor: lovingGrin1, hair: medium2, at: [57, 44], size: 35, skin: 3, top: white, wear: veil, lean: 6, pose: plead}
      - {set: table, y: 91, colour: lilac}
      - {prop: 🍰, at: [82, 80], size: 30}
- name: nose-job
  in_kids_set: also
  scene:
    backdrop: {kind: mountains, colour: sky, floor: 76}
    layers:
      - {fx: snow, y: 70}
      - {set: disc, at: [75, 88], size: 52, colour: white}
      - {set: disc, at: [74, 46], size: 42, colour: white}
      - {face: veryAngry, at: [71, 48], size: 26, flip: true}
      - {prop: 🎩, at: [78, 18], size: 26, rot: 10}
      - {prop: 🧣, at: [75, 78], size: 30}
      - {actor: eatingHappy, hair: rabbit, skin: wood, at: [24, 54], size: 34, top: green, pose: [down, sip], hold: {prop: 🥕, size: 300, rot: 135, grip: [0.6, 0.42]}}
- name: photobomb
  in_kids_set: also
  scene:
    backdrop: {kind: burst, colour: purple, at: [36, 38]}
    layers:
      - {prop: ☀, at: [38, 39], size: 92, colours: {'#FFAC33': yellow}}
      - {face: angryWithFang, at: [35, 35], size: 31}
      - {prop: 🌕, at: [68, 68], size: 54, colours: {'#FFD983': fog, '#FFCC4D': '#C3CADB'}}
      - {face: smileLOL, at: [68, 68], size: 34, rot: 12, flip: true}
- name: my-type
  in_kids_set: also
  scene:
    backdrop: {kind: halo, colour: peach}
    layers:
      - {set: table, y: 88, colour: sand}
      - {fx: bang, at: [73, 52], size: 50, colour: cream}
      - {fx: bang, at: [73, 52], size: 50, rot: 16, colour: cream}
      - {set: disc, at: [73, 52], size: 39, colour: green}
      - {prop: 🌸, at: [77, 30], size: 13}
      - {set: pot, at: [73, 81], size: 30}
      - {face: concerned, at: [70, 52], size: 23, flip: true}
      - {prop: 🎈, at: [22, 51], size: 82, rot: 14, colours: {'#BB1A34': pink}}
      - {face: lovingGrin1, at: [29, 32], size: 26, rot: 12}
- name: national-hero
  in_kids_set: also
  scene:
    backdrop: {kind: park, colour: sky}
    layers:
      - {actor: contempt, hair: grayShort, hair_colour: '#9FC7BB', at: [46, 44], size: 36, skin: '#9FC7BB', top: '#9FC7BB', pose: [down, {pose: one, to: [82, 56]}], tilt: -6}
      - {set: table, y: 82, colour: fog}
      - {set: sign, text: OUR HERO, at: [50, 91], size: 24, colour: yellow}
      - {prop: 🐦, at: [43, 15.5], size: 19, flip: true, colours: {'#DD2E44': '#AEB6CC', '#A0041E': slate}}
      - {prop: 🐦, at: [85, 39], size: 18, colours: {'#DD2E44': '#AEB6CC', '#A0041E': slate}}
      - {prop: 🐦, at: [29, 60.5], size: 14, flip: true, colours: {'#DD2E44': '#AEB6CC', '#A0041E': slate}}
- name: just-a-camper
  in_kids_set: also
  scene:
    backdrop: {kind: park, colour: butter}
    layers:
      - {fx: string, at: [82, 26], to: [81, 72], size: 1, colour: wood}
      - {set: sign, text: "NO\nBEARS", at: [82, 28], size: 28, rot: 4, colour: red}
      - {actor: awe, hair: bear, skin: '#C98A55', beard: moustache3, at: [34, 48], size: 44, top: teal, outfit: check, wear: 🧢, pose: [down, wave]}
- name: not-mad
  in_kids_set: also
  scene:
    backdrop: {kind: burst, colour: blush, at: [50, 30]}
    layers:
      - {prop: 🌋, at: [50, 53], size: 102, colours: {'#292F33': wood, '#4B545D': wood}}
      - {face: smileBig, at: [52, 76], size: 33}
      - {fx: say, text: 'No worries!', at: [23, 42], size: 15, to: [35, 62]}
- name: slight-headache
  in_kids_set: also
  scene:
    backdrop: {kind: halo, colour: lime, at: [50, 30]}
    layers:
      - {set: table, y: 80, colour: green}
      - {prop: 🗡, at: [52, 27], size: 35, rot: -38}
      - {set: shadow, at: [50, 91], size: 74}
      - {prop: 🪨, at: [50, 65], size: 66}
      - {face: tired, at: [50, 66], size: 35}
      - {fx: sparkle, at: [76, 18], size: 12}
- name: true-loves-kiss
  in_kids_set: also
  scene:
    layout: punchline
    panels:
      - {backdrop: {kind: halo, colour: blush}, layers: [{actor: awe, hair: long, at: [34, 56], size: 44, skin: 3, top: yellow, wear: 👑}, {prop: 🐸, at: [79, 79], size: 34}]}
      - {backdrop: {kind: burst, colour: pink}, layers: [{actor: cute, hair: long, at: [40, 57], size: 44, skin: 3, top: yellow, wear: 👑, lean: 14}, {prop: 🐸, at: [73, 78], size: 34, rot: -12}, {prop: 💕, at: [83, 36], size: 22}]}
      - {backdrop: {kind: halo, colour: butter}, layers: [{actor: serious, hair: long, at: [28, 52], size: 31, skin: green, top: yellow}, {prop: 🐸, at: [29, 54], size: 34}, {fx: brow, at: [19.5, 45.5], size: 10, flip: true}, {fx: brow, at: [38.5, 45.5], size: 10}, {prop: 👑, at: [29, 32], size: 15}, {prop: 🐸, at: [74, 65], size: 26}, {prop: 💕, at: [74, 40], size: 16}]}
- name: letting-go
  in_kids_set: also
  scene:
    layout: punchline
    panels:
      - {backdrop: {kind: burst, colour: orange}, layers: [{actor: veryAngry, hair: short5, at: [32, 50], size: 46, skin: 1, top: blue, pose: [down, high], hold: {prop: 🪃, size: 400, grip: [0.85, 0.8], colours: {'#CCD6DD': none}}}]}
      - {backdrop: {kind: park, colour: sky}, layers: [{actor: smileBig, hair: short5, at: [32, 48], size: 46, skin: 1, top: blue, pose: [down, {pose: wave, to: [74, 66]}]}, {prop: 🪃, at: [84, 22], size: 18}]}
      - {backdrop: {colour: teal}, layers: [{fx: speed, y: 80}, {actor: calm, hair: short5, at: [72, 50], size: 36, skin: 1, top: blue, fx: [blush]}, {prop: 🪃, at: [35, 47], size: 36, rot: 20}]}
- name: returned-to-sender
  in_kids_set: also
  scene:
    layout: columns
    panels:
      - {backdrop: {kind: night, colour: night}, layers: [{fx: beam, at: [50, 14], size: 60, y: 104}, {prop: 🛸, at: [50, 18], size: 36, colours: {'#FFD983': none}}, {actor: smileBig, hair: bantuKnots, at: [49, 58], size: 30, skin: 4, top: pink, pose: plead}]}
      - {backdrop: {kind: park, colour: peach}, layers: [{prop: 🛸, at: [62, 12], size: 15, rot: 20, colours: {'#FFD983': none}}, {actor: solemn, hair: bantuKnots, at: [49, 58], size: 30, skin: 4, top: pink}, {set: sign, text: NO THANKS, at: [50, 88], size: 24, rot: -6, colour: yellow}]}
- name: personal-best
  in_kids_set: also
  scene:
    layout: grid
    panels:
      - {backdrop: {kind: burst, colour: yellow}, layers: [{actor: driven, hair: cornrows2, at: [50, 44], size: 38, skin: 4, top: pink, pose: flex}]}
      - {backdrop: {colour: orange}, layers: [{fx: speed, y: 90}, {actor: rage, hair: cornrows2, at: [54, 48], size: 56, skin: 4, top: pink, lean: 18, fx: [sweat]}]}
      - {backdrop: {kind: halo, colour: lilac}, layers: [{actor: tired, hair: cornrows2, at: [48, 54], size: 58, skin: 4, top: pink, tilt: 18, fx: [sweat, dizzy]}]}
      - {backdrop: {kind: park, colour: sky}, layers: [{set: table, y: 84, colour: green}, {actor: eyesClosed, hair: cornrows2, at: [66, 66], size: 44, skin: 4, top: pink, lean: 85, flip: true}, {set: sign, text: '0:42', at: [50, 22], size: 62, colour: ink}]}
