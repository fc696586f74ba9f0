# yaml-language-server: $schema=../../.schemas/cards.json
- name: no-side-effects
  in_kids_set: also
  scene:
    backdrop: {kind: tiles, colour: lilac}
    layers:
      - {fx: stink, at: [84, 36], size: 20}
      - {actor: monster, hair: grayBun, hair_colour: '#C9541E', at: [50, 37], size: 41, skin: '#A6DB7A', top: white, outfit: scrubs, tilt: -6, pose: [{pose: thumb, to: [19, 68]}, {pose: hold, to: [83, 73]}], hold: {prop: 🧪, size: 290, rot: -40, grip: [0.3, 0.7]}}
- name: earned-a-break
  scene:
    backdrop: {kind: halo, colour: mint}
    layers:
      - {set: papers, at: [9, 92], size: 27, rot: 3}
      - {set: papers, at: [92, 92], size: 27, rot: -7, flip: true}
      - {actor: calm, hair: turban, beard: full, at: [47, 41], size: 38, skin: 3, top: orange, tilt: -9, pose: [down, {pose: sip, to: [73, 72]}], hold: {prop: 🧋, size: 310, grip: [0.5, 0.85]}}
      - {set: table, y: 91}
- name: maths-question
  in_kids_set: also
  scene:
    backdrop: {kind: room, colour: peach, floor: 110}
    layers:
      - {set: blackboard, at: [50, 37], size: 91, text: '      = 7?'}
      - {actor: smileTeethGap, hair: buns, at: [27, 58], size: 34, skin: 4, top: yellow, outfit: stripes, tilt: -8, pose: [down, {pose: thumb, to: [58, 82]}], fx: [sweat]}
- name: please-hold
  scene:
    backdrop: {kind: room, colour: butter, floor: 110}
    layers:
      - {actor: tired, hair: noHair3, hair_colour: white, at: [42, 54], size: 42, skin: 1, top: blue, outfit: check, pose: [down, {pose: sip, to: [77, 62]}], hold: {prop: 📞, size: 330, rot: -45, flip: true, grip: [0.68, 0.68], colours: {'#31373D': red}}, fx: [bags]}
      - {prop: 🪺, at: [42, 25], size: 28}
      - {prop: 🐦, at: [23, 20], size: 16, flip: true}
      - {fx: sfx, text: '♪♫', at: [84, 22], size: 34, rot: 10, colour: blue}
- name: tech-support
  in_kids_set: also
  scene:
    backdrop: {kind: burst, colour: sky, at: [66, 40]}
    layers:
      - {set: smoke, at: [28, 60], size: 36}
      - {actor: calm, hair: medium2, at: [70, 38], size: 38, skin: 2, top: pink, wear: headset, flip: true, tilt: -9, pose: [heart, down], fx: [blush]}
      - {set: table, y: 91}
      - {set: screen, at: [27, 73], size: 40, colour: blue, rot: -6}
      - {fx: bang, at: [30, 68], size: 19}
      - {prop: 🪓, at: [22, 57], size: 34, rot: 35, flip: true}
- name: second-tree
  in_kids_set: also
  scene:
    backdrop: {kind: curtain, colour: red}
    layers:
      - {fx: spotlight, at: [50, 0], size: 56}
      - {set: table, y: 90}
      - {actor: serious, hair: noHair1, at: [50, 47], size: 34, skin: 3, top: brown, pose: [{pose: wave, to: [15, 66]}, {pose: wave, to: [85, 66]}]}
      - {prop: 🌳, at: [50, 46], size: 76, colours: {'#662113': none}}
      - {set: disc, at: [50, 40], size: 36, colour: '#D99A68'}
      - {face: serious, at: [50, 41], size: 26}
      - {prop: 🍎, at: [25, 50], size: 11}
      - {prop: 🍎, at: [73, 31], size: 11}
- name: gold-star
  in_kids_set: also
  scene:
    backdrop: {kind: bricks, colour: peach}
    layers:
      - {fx: glow, at: [79, 55], size: 26, colour: white}
      - {actor: awe, hair: short1, beard: chin, wear: helmet, at: [36, 42], size: 46, skin: 2, top: slate, outfit: hivis, tilt: 6, pose: [heart, {pose: shrug, to: [76, 76]}], hold: {prop: ⭐, size: 130}, fx: [blush]}
      - {fx: sparkle, at: [86, 46], size: 12}
- name: wrong-cable
  in_kids_set: also
  scene:
    backdrop: {kind: burst, colour: blue, at: [80, 49]}
    layers:
      - {fx: string, at: [70, -3], to: [79, 44], size: 20, colour: red}
      - {fx: string, at: [103, 66], to: [84, 50], size: 30, colour: red}
      - {fx: bang, at: [80, 49], size: 26}
      - {actor: smileTeethGap, hair: shaved3, at: [38, 46], size: 44, skin: 3, top: yellow, outfit: hivis, pose: [down, {pose: hold, to: [78, 77]}], hold: {prop: ✂, size: 290, rot: 180, grip: [0.5, 0.2]}, tilt: -8, fx: [dizzy]}
- name: modern-art
  in_kids_set: also
  scene:
    backdrop: {kind: room, colour: lilac, floor: 92}
    layers:
      - {fx: spotlight, at: [22, 0], size: 20}
      - {set: plinth, at: [22, 82], size: 26}
      - {prop: 🧻, at: [23, 56], size: 22}
      - {fx: sparkle, at: [20, 22], size: 13}
      - {actor: awe, hair: mediumBangs3, hair_colour: yellow, at: [68, 40], size: 39, skin: 1, top: teal, outfit: dots, flip: true, tilt: 7, pose: [heart, down], fx: [blush]}
- name: last-terms-lunch
  in_kids_set: also
  scene:
    backdrop: {kind: bricks, colour: sand}
    layers:
      - {actor: concerned, hair: dreads2, at: [34, 40], size: 39, skin: 4, top: orange, outfit: hoodie, lean: -7, tilt: -10, pose: [down, heart]}
      - {set: table, y: 90, colour: teal}
      - {fx: stink, at: [76, 25], size: 26}
      - {prop: 🍄, at: [66, 53], size: 18, rot: -24}
      - {prop: 🍄, at: [82, 50], size: 22, rot: 16}
      - {prop: 🎒, at: [75, 74], size: 42}
      - {prop: 🪰, at: [62, 17], size: 9, rot: 40}
      - {prop: 🪰, at: [92, 34], size: 8, rot: -40}
- name: not-listening
  in_kids_set: also
  scene:
    backdrop: {kind: dots, colour: lime}
    layers:
      - {actor: suspicious, hair: grayMedium, hair_colour: '#E8E1E1', at: [74, 38], size: 45, skin: 5, top: purple, outfit: check, flip: true, tilt: 6}
      - {set: table, y: 90}
      - {prop: 👂, at: [43, 59], size: 28, rot: 8, colours: {'#FFDC5D': sky, '#EF9645': blue}}
      - {prop: 📱, at: [19, 69], size: 48}
      - {face: cute, at: [19, 68], size: 18}
- name: just-browsing
  scene:
    backdrop: {kind: burst, colour: blush}
    layers:
      - {prop: 🔥, at: [81, 23], size: 32}
      - {actor: lovingGrin1, hair: afro, at: [40, 37], size: 38, skin: 3, top: yellow, tilt: -7, pose: [down, {pose: high, to: [81, 47]}], hold: {prop: 💳, size: 260, rot: -10, grip: [0.5, 0.9], colours: {'#FFAC33': teal}}}
      - {prop: 🛍, at: [17, 84], size: 42, rot: -10}
      - {prop: 🛍, at: [84, 86], size: 42, rot: 10, flip: true}
      - {prop: 🛍, at: [50, 92], size: 44}
- name: small-coffee
  in_kids_set: also
  scene:
    backdrop: {kind: room, colour: sky, floor: 110}
    layers:
      - {actor: tired, hair: bun2, at: [28, 41], size: 37, skin: 1, top: purple, outfit: suit, tilt: 4, fx: [bags]}
      - {set: table, y: 86}
      - {prop: ☕, at: [69, 68], size: 58}
      - {fx: string, at: [36, 52], to: [58, 61], size: 1, colour: red}
- name: missed-it
  in_kids_set: also
  scene:
    backdrop: {kind: city, colour: lilac, floor: 64}
    layers:
      - {prop: 🚌, at: [20, 52], size: 32}
      - {prop: 💨, at: [42, 62], size: 13}
      - {actor: concernedFear, hair: short3, at: [73, 40], size: 39, skin: 2, top: red, flip: true, lean: 8, tilt: -8, pose: [heart, {pose: wave, to: [22, 80]}], fx: [tears]}
- name: little-pinch
  in_kids_set: also
  scene:
    backdrop: {kind: tiles, colour: mint}
    layers:
      - {actor: smile, hair: medium1, at: [78, 35], size: 30, skin: 3, top: teal, outfit: scrubs, flip: true, tilt: -6, pose: [down, {pose: hold, to: [54, 70]}], hold: {prop: 💉, size: 860, rot: -45, grip: [0.3, 0.7]}}
      - {actor: fear, hair: short4, hair_colour: yellow, at: [21, 58], size: 36, skin: 1, top: orange, lean: -6}
- name: love-it-thanks
  in_kids_set: also
  scene:
    backdrop: {kind: room, colour: blush, floor: 110}
    layers:
      - {actor: contempt, hair: pomp, beard: moustache3, at: [74, 28], size: 30, skin: 3, top: purple, outfit: apron, flip: true, tilt: -10, pose: [down, {pose: hold, to: [50, 31]}], hold: {prop: ✂, size: 250, rot: 200, grip: [0.5, 0.2]}}
      - {actor: smileBig, hair: mohawk2, hair_colour: green, at: [28, 55], size: 41, skin: 1, top: sky, pose: [down, {pose: thumb, to: [58, 80]}], fx: [tears]}
- name: shoulder-to-sleep-on
  in_kids_set: also
  scene:
    backdrop: {kind: carriage, colour: butter}
    layers:
      - {actor: blank, hair: hijab, at: [72, 45], size: 36, skin: 3, top: pink, flip: true, pose: cross}
      - {actor: calm, hair: noHair3, at: [35, 56], size: 35, skin: 1, top: green, outfit: suit, lean: 16, tilt: 26}
      - {prop: 💤, at: [19, 37], size: 17}
- name: team-effort
  in_kids_set: also
  scene:
    backdrop: {kind: burst, colour: yellow}
    layers:
      - {fx: confetti, y: 50}
      - {actor: cheeky, hair: shaved2, glasses: sunglasses, at: [48, 30], size: 32, skin: 2, top: purple, outfit: hoodie, tilt: -7, pose: [flex, high], hold: {prop: 🏆, size: 340}}
      - {actor: angryWithFang, hair: twists, at: [19, 74], size: 30, skin: 5, top: green, fx: [bags]}
      - {actor: tired, hair: mediumBangs3, at: [80, 76], size: 30, skin: 1, top: red, flip: true, fx: [bags]}
- name: you-forgot-the-homework
  in_kids_set: also
  scene:
    backdrop: {kind: room, colour: lime, floor: 110}
    layers:
      - {actor: veryAngry, hair: flatTop, at: [17, 25], size: 27, skin: 4, top: red, pose: cross}
      - {actor: rage, hair: medium3, at: [48, 21], size: 27, skin: 2, top: blue, tilt: 10, pose: cross}
      - {actor: explaining, hair: mediumBangs2, hair_colour: '#C9541E', glasses: glasses5, at: [57, 62], size: 35, skin: 1, top: yellow, outfit: tuxedo, pose: [down, {pose: wave, to: [85, 18]}], tilt: -6}
      - {set: table, y: 93}
      - {prop: 🍎, at: [20, 88], size: 16}
- name: second-opinion
  in_kids_set: also
  scene:
    backdrop: {colour: sky}
    layers:
      - {set: xray, at: [52, 28], size: 38}
      - {prop: 🦆, at: [52, 38], size: 19}
      - {actor: smileLOL, hair: cornrows2, at: [24, 60], size: 30, skin: 4, top: white, outfit: scrubs, tilt: -14, pose: [heart, {pose: shrug, to: [52, 80]}]}
      - {actor: solemn, hair: short5, at: [83, 64], size: 31, skin: 2, top: mint, outfit: dots, flip: true, tilt: 8, fx: [blush]}
- name: good-likeness
  in_kids_set: also
  scene:
    backdrop: {kind: halo, colour: peach}
    layers:
      - {set: easel, at: [50, 33], size: 36}
      - {prop: 🍐, at: [50, 37], size: 31, rot: 28}
      - {face: veryAngry, at: [50, 42], size: 16, flip: true}
      - {prop: 👑, at: [51, 23], size: 14}
      - {actor: cute, hair: hatBeanie, at: [19, 63], size: 30, skin: 3, top: blue, outfit: stripes, tilt: -8, pose: [down, hold], hold: {prop: 🖌, size: 300, rot: 150, grip: [0.7, 0.3]}, fx: [blush]}
      - {actor: veryAngry, hair: noHair1, wear: 👑, at: [82, 66], size: 32, skin: 1, top: purple, outfit: tuxedo, flip: true}
- name: rainy-day-fund
  in_kids_set: also
  scene:
    backdrop: {kind: burst, colour: butter, at: [36, 60]}
    layers:
      - {set: table, y: 84}
      - {actor: smile, at: [135, 16], size: 48, skin: 4, top: blue, flip: true, pose: [down, {pose: hold, to: [87, 37]}], hold: {prop: 🔨, size: 380, rot: 12, flip: true, grip: [0.75, 0.78]}}
      - {set: piggybank, at: [42, 62], size: 64}
      - {face: solemn, at: [53, 63], size: 30}
      - {prop: 💦, at: [14, 33], size: 14, flip: true, rot: 90}
      - {prop: 🪙, at: [80, 88], size: 12}
- name: hat-trick
  in_kids_set: also
  scene:
    backdrop: {kind: curtain, colour: blue}
    layers:
      - {fx: spotlight, at: [40, 0], size: 60}
      - {actor: driven, hair: rabbit, at: [27, 46], size: 36, skin: white, top: red, outfit: tuxedo, tilt: -5, pose: [down, {pose: wave, to: [53, 66]}]}
      - {set: table, y: 92, colour: purple}
      - {actor: concerned, hair: pomp, beard: moustache4, at: [77, 52], size: 27, skin: 2, flip: true, body: false, fx: [shock]}
      - {prop: 🎩, at: [78, 80], size: 34, rot: 180}
- name: order-in-court
  in_kids_set: also
  scene:
    backdrop: {kind: room, colour: sand, floor: 110}
    layers:
      - {actor: angryWithFang, hair: cat, wear: wig, at: [65, 33], size: 40, skin: '#A9B0C4', top: red, flip: true, pose: [down, {pose: hold, to: [22, 60]}], hold: {prop: 🔨, size: 320, rot: -30, flip: true, grip: [0.72, 0.75], colours: {'#66757F': brown, '#F4900C': wood}}}
      - {set: table, y: 80, colour: brown}
      - {prop: 🐁, at: [30, 84], size: 26, flip: true}
      - {prop: 🧀, at: [54, 86], size: 17}
- name: express-delivery
  in_kids_set: also
  scene:
    backdrop: {kind: city, colour: mint, floor: 78}
    layers:
      - {fx: speed, y: 76}
      - {set: shadow, at: [52, 91], size: 86}
      - {prop: 🐌, at: [53, 58], size: 72}
      - {set: box, at: [64, 32], size: 34, text: URGENT, rot: 6}
      - {set: disc, at: [27, 58], size: 31, colour: '#AA8DD8'}
      - {face: rage, at: [26, 59], size: 23, flip: true}
      - {prop: 💨, at: [90, 79], size: 13}
- name: sweet-tooth
  in_kids_set: also
  scene:
    backdrop: {kind: halo, colour: pink, at: [38, 54]}
    layers:
      - {prop: 🦷, at: [35, 57], size: 72, colours: {'#E1E8ED': white, '#9AAAB4': none}}
      - {face: lovingGrin1, at: [39, 46], size: 33, rot: 8}
      - {prop: 🍭, at: [78, 64], size: 48, rot: 25, colours: {'#DD2E44': mint, '#F4900C': butter, '#FFCC4D': white}}
      - {face: driven, at: [76, 57], size: 23, flip: true}
      - {prop: 💕, at: [72, 19], size: 17}
- name: update-now
  in_kids_set: also
  scene:
    backdrop: {kind: dots, colour: orange}
    layers:
      - {set: table, y: 84}
      - {set: screen, at: [59, 41], size: 74, colour: sky}
      - {face: cheeky, at: [60, 35], size: 30, flip: true}
      - {set: sign, text: 'UPDATE 1 OF 947', at: [61, 58], size: 21, colour: blue}
      - {actor: solemn, hair: twists2, at: [19, 76], size: 28, skin: 4, top: green, tilt: -6, fx: [tears]}
- name: rush-hour
  in_kids_set: also
  scene:
    backdrop: {kind: carriage, colour: mint}
    layers:
      - {actor: concerned, hair: long, at: [14, 62], size: 26, skin: 3, top: yellow, lean: -8}
      - {actor: concernedFear, hair: flatTop, at: [86, 62], size: 26, skin: 5, top: red, flip: true, lean: -8}
      - {actor: serious, hair: bear, at: [49, 42], size: 40, skin: '#B87444', top: night, outfit: suit, pose: [down, front], hold: {prop: 📰, size: 320}, fx: [bags]}
- name: long-meeting
  scene:
    layout: grid
    panels:
      - {backdrop: {colour: butter}, layers: [{actor: smile, hair: grayShort, at: [42, 56], size: 54, skin: 2, top: blue, outfit: suit}, {set: sign, text: '9:00', at: [76, 14], size: 44, colour: ink}]}
      - {backdrop: {colour: peach}, layers: [{actor: blank, hair: grayShort, at: [42, 56], size: 54, skin: 2, top: blue, outfit: suit, tilt: 10, fx: [bags]}, {set: sign, text: '9:01', at: [76, 14], size: 44, colour: ink}]}
      - {backdrop: {colour: lilac}, layers: [{actor: old, hair: noHair3, hair_colour: white, at: [42, 56], size: 54, skin: 2, top: blue, outfit: suit, fx: [bags]}, {set: sign, text: '9:02', at: [76, 14], size: 44, colour: ink}]}
      - {backdrop: {colour: slate}, layers: [{prop: 🕸, at: [16, 16], size: 50}, {actor: blank, hair: noHair1, at: [42, 60], size: 44, skin: fog, top: blue, outfit: suit}, {prop: 💀, at: [43, 54], size: 58, rot: 10}, {set: sign, text: '9:03', at: [76, 14], size: 44, colour: ink}]}
- name: not-as-pictured
  scene:
    layout: rows
    panels:
      - {backdrop: {kind: burst, colour: yellow, at: [72, 50]}, layers: [{actor: lovingGrin2, hair: cornrows, at: [24, 49], size: 31, skin: 3, top: teal, pose: cheek}, {set: screen, at: [71, 49], size: 48, colour: white}, {prop: 🛋, at: [71, 48], size: 28}]}
      - {backdrop: {colour: fog}, layers: [{actor: eyesClosed, hair: cornrows, at: [24, 49], size: 31, skin: 3, top: teal, pose: [down, {pose: shrug, to: [49, 66]}], hold: {prop: 🛋, size: 130}}, {set: box, at: [81, 64], size: 25}]}
- name: incoming-call
  in_kids_set: also
  scene:
    layout: punchline
    panels:
      - {backdrop: {colour: mint}, layers: [{prop: 🦖, at: [78, 46], size: 76}, {actor: contempt, hair: mohawk, hair_colour: red, at: [30, 54], size: 48, skin: 3, top: night}]}
      - {backdrop: {colour: butter}, layers: [{prop: 🐍, at: [76, 56], size: 56}, {actor: contempt, hair: mohawk, hair_colour: red, at: [30, 54], size: 48, skin: 3, top: night}]}
      - {backdrop: {kind: burst, colour: orange, at: [76, 56]}, layers: [{actor: concernedFear, hair: mohawk, hair_colour: red, at: [27, 53], size: 33, skin: 3, top: night, lean: -10, fx: [sweat]}, {set: table, y: 72}, {prop: ☎, at: [76, 60], size: 26, rot: 10}, {fx: sfx, text: RING!, at: [75, 35], size: 30, rot: 8}]}
- name: boss-is-gone
  scene:
    layout: columns
    panels:
      - {backdrop: {colour: fog}, layers: [{actor: suspicious, hair: grayBun, hair_colour: '#E8E1E1', glasses: glasses3, at: [59, 21], size: 24, skin: 4, top: night, outfit: suit, flip: true, tilt: 10}, {actor: hectic, hair: short5, at: [44, 58], size: 28, skin: 2, top: white, outfit: suit, fx: [sweat]}, {set: table, y: 92}, {set: laptop, at: [54, 84], size: 26}]}
      - {backdrop: {kind: burst, colour: purple}, layers: [{fx: confetti, y: 90}, {prop: 🪩, at: [48, 15], size: 20}, {actor: smileBig, hair: short5, glasses: sunglasses2, at: [45, 56], size: 28, skin: 2, top: white, outfit: suit, tilt: -12, pose: [down, {pose: rock, to: [66, 34]}]}, {set: table, y: 92}, {prop: 🍿, at: [63, 85], size: 18}]}
