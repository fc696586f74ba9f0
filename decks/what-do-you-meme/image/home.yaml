# yaml-language-server: $schema=../../.schemas/cards.json
- name: midnight-snack
  in_kids_set: also
  scene:
    backdrop: {colour: night}
    layers:
      - {fx: glow, at: [66, 50], size: 66, colour: butter}
      - {set: fridge, at: [63, 48], size: 37}
      - {prop: 🥦, at: [72, 28], size: 12}
      - {actor: fear, hair: grayShort, hair_colour: '#E8E1E1', at: [26, 45], size: 38, skin: 4, top: blue, outfit: stripes, pose: [down, {pose: shrug, rot: 6}], hold: {prop: 🎂, size: 330}}
      - {set: splat, at: [24, 84], size: 12, colour: pink, rot: 40}
- name: level-enough
  in_kids_set: also
  scene:
    backdrop: {kind: bricks, colour: peach}
    layers:
      - {set: shelf, at: [68, 28], size: 44, rot: 27}
      - {prop: 🪴, at: [76, 19], size: 21, rot: 27}
      - {prop: 🪴, at: [86, 54], size: 20, rot: 140}
      - {actor: contempt, hair: bun, at: [31, 49], size: 38, skin: 2, top: red, outfit: check, tilt: -10, pose: [hip, hold], hold: {prop: 🔨, size: 320, rot: 40, grip: [0.7, 0.75]}}
      - {fx: sparkle, at: [53, 10], size: 10}
- name: just-out-of-reach
  in_kids_set: also
  scene:
    backdrop: {kind: tiles, colour: lilac}
    layers:
      - {set: table, y: 76, colour: sky}
      - {fx: string, at: [20, 92], to: [87, 88], size: 14, colour: white}
      - {prop: 🧻, at: [87, 85], size: 17}
      - {actor: solemn, hair: short3, at: [45, 31], size: 38, skin: 1, top: green, lean: 38, tilt: -14, pose: [down, {pose: wave, to: [59, 70]}], fx: [tears]}
      - {set: door, at: [4, 42], size: 48, colour: orange, flip: true}
      - {set: sign, text: WC, at: [13, 20], size: 24}
- name: where-the-socks-go
  in_kids_set: also
  scene:
    backdrop: {kind: room, colour: mint, floor: 86}
    layers:
      - {set: washer, at: [28, 63], size: 48}
      - {prop: 🧦, at: [31, 85], size: 17, rot: -10}
      - {face: eatingHappy, at: [28, 67], size: 24}
      - {actor: suspicious, hair: turban, at: [75, 38], size: 40, skin: 3, top: orange, flip: true, lean: -8, pose: [down, chin]}
- name: this-means-war
  in_kids_set: also
  scene:
    backdrop: {kind: burst, colour: yellow, at: [14, 34]}
    layers:
      - {fx: string, at: [14, -2], to: [14, 31], size: 1}
      - {prop: 🕷, at: [14, 34], size: 11}
      - {actor: rage, hair: noHair1, at: [60, 48], size: 43, skin: 2, top: teal, flip: true, lean: 6, pose: [down, hold], hold: {prop: 🩴, size: 340}, fx: [shiver]}
      - {set: saucepan, at: [63, 25], size: 35, rot: 188, flip: true}
- name: do-not-disturb
  in_kids_set: also
  scene:
    backdrop: {kind: tiles, colour: blush}
    layers:
      - {actor: calm, hair: bun2, glasses: sunglasses, at: [41, 39], size: 37, skin: 5, top: '#94603F', tilt: -12, pose: [down, {pose: shrug, to: [74, 56]}], hold: {prop: 🍝, size: 330}}
      - {set: foam, at: [28, 72], size: 42}
      - {set: foam, at: [68, 74], size: 42, flip: true}
      - {set: bath, at: [50, 79], size: 96}
- name: laundry-can-wait
  in_kids_set: also
  scene:
    backdrop: {kind: halo, colour: sky}
    layers:
      - {actor: blank, hair: medium2, at: [37, 31], size: 37, skin: 1, top: pink, pose: [down, high], hold: {prop: 🏳, size: 250, grip: [0.12, 0.85], rot: 0, colours: {'#E1E8ED': white}}, fx: [bags]}
      - {set: laundry, at: [40, 53], size: 104}
- name: just-what-i-wanted
  in_kids_set: also
  scene:
    backdrop: {kind: dots, colour: lime}
    layers:
      - {fx: confetti, y: 24}
      - {actor: smileBig, hair: mediumBangs2, hair_colour: '#C9541E', at: [72, 45], size: 36, skin: 1, top: purple, wear: party, flip: true, lean: 5, pose: [down, thumb], fx: [sweat]}
      - {set: table, y: 92, colour: white}
      - {fx: stink, at: [18, 38], size: 20}
      - {prop: 🐟, at: [20, 66], size: 31, rot: 80}
      - {set: box, at: [20, 86], size: 25, colour: pink}
      - {prop: 🎀, at: [20, 90], size: 13}
- name: festive-spirit
  in_kids_set: also
  scene:
    backdrop: {kind: room, colour: cream, floor: 90}
    layers:
      - {prop: 🎄, at: [80, 72], size: 45, colours: {'#FFCC4D': none, '#DD2E44': none, '#A6D388': none, '#FFAC33': none}}
      - {actor: veryAngry, hair: short2, at: [39, 44], size: 40, skin: 3, top: red, wear: ⭐}
      - {fx: string, at: [19, 27], to: [57, 26], size: 30, colour: green}
      - {fx: string, at: [57, 26], to: [65, 78], size: 10, colour: green}
      - {fx: string, at: [17, 70], to: [65, 78], size: 25, colour: green}
      - {fx: string, at: [10, 88], to: [60, 70], size: 25, colour: green}
      - {fx: string, at: [10, 88], to: [69, 90], size: 25, colour: green}
      - {set: disc, at: [24, 30], size: 5.5, colour: yellow}
      - {set: disc, at: [38, 32], size: 5.5, colour: pink}
      - {set: disc, at: [52, 29], size: 5.5, colour: teal}
      - {set: disc, at: [60, 45], size: 5.5, colour: yellow}
      - {set: disc, at: [63, 62], size: 5.5, colour: pink}
      - {set: disc, at: [23, 73], size: 5.5, colour: yellow}
      - {set: disc, at: [54, 75], size: 5.5, colour: teal}
      - {set: disc, at: [40, 82], size: 5.5, colour: yellow}
      - {set: disc, at: [18, 90], size: 5.5, colour: teal}
      - {set: disc, at: [36, 93], size: 5.5, colour: pink}
      - {set: disc, at: [58, 93], size: 5.5, colour: yellow}
- name: forgot-the-lid
  in_kids_set: also
  scene:
    backdrop: {kind: tiles, colour: butter}
    layers:
      - {set: splat, at: [21, 27], size: 34, colour: green}
      - {set: splat, at: [85, 18], size: 28, rot: 70, colour: green}
      - {set: splat, at: [88, 52], size: 18, rot: 130, colour: green}
      - {actor: serious, hair: flatTop, at: [56, 44], size: 42, skin: 4, top: white, outfit: suit, flip: true}
      - {set: splat, at: [60, 23], size: 20, rot: 10, colour: green}
      - {set: splat, at: [69, 81], size: 22, rot: 200, colour: green}
      - {set: table, y: 91, colour: fog}
      - {set: foam, at: [20, 73], size: 25, colour: green}
      - {set: saucepan, at: [20, 85], size: 27, colour: red}
- name: five-more-minutes
  in_kids_set: also
  scene:
    backdrop: {kind: room, colour: butter, floor: 110}
    layers:
      - {set: pillow, at: [33, 54], size: 58, rot: -6}
      - {set: shelf, at: [82, 70], size: 32}
      - {fx: bang, at: [84, 47], size: 22, colour: white}
      - {prop: ⏰, at: [83, 59], size: 22, rot: 22}
      - {actor: calm, hair: twists2, at: [32, 50], size: 37, skin: 3, top: teal, outfit: dots, tilt: -20, pose: [down, {pose: high, to: [60, 35]}], hold: {prop: 🔨, size: 380, rot: 60, flip: true, grip: [0.75, 0.8]}}
      - {set: blanket, y: 78, colour: blue}
      - {fx: sfx, text: Zzz, at: [22, 16], size: 36, rot: -12, colour: white}
- name: room-for-one-more
  in_kids_set: also
  scene:
    backdrop: {kind: burst, colour: sky, at: [76, 20]}
    layers:
      - {actor: awe, hair: hijab, at: [28, 50], size: 37, skin: 2, top: pink, tilt: -10, hold: {prop: 🫖, size: 270, grip: [0.05, 0.6], rot: 5}, pose: [down, {pose: hold, to: [60, 25]}]}
      - {set: table, y: 91}
      - {set: saucepan, at: [74, 86], size: 26, colour: red, flip: true}
      - {set: plate, at: [75, 76], size: 32, rot: 4}
      - {set: plate, at: [77, 72], size: 30, rot: -5}
      - {set: saucepan, at: [78, 64], size: 20, rot: 6, colour: teal}
      - {set: plate, at: [81, 56], size: 30, rot: 9}
      - {set: saucepan, at: [80, 48], size: 19, rot: -8, flip: true, colour: yellow}
      - {set: plate, at: [81, 40], size: 28, rot: -8}
      - {set: plate, at: [79, 36], size: 26, rot: 4}
- name: only-mild
  in_kids_set: also
  scene:
    backdrop: {kind: burst, colour: butter}
    layers:
      - {prop: fire, at: [49, 24], size: 37}
      - {actor: smileTeethGap, hair: shaved2, at: [48, 52], size: 38, skin: '#F7806E', top: teal, pose: [thumb, hold], hold: {prop: 🌶, size: 270, rot: 170, grip: [0.6, 0.1]}, fx: [tears]}
- name: the-sniff-test
  in_kids_set: also
  scene:
    backdrop: {kind: dots, colour: lilac}
    layers:
      - {actor: concerned, hair: bangs2, at: [62, 43], size: 48, skin: '#BFDD8A', top: yellow, flip: true, tilt: -12, pose: [down, hold], hold: {prop: 🥛, size: 250, grip: [0.5, 0.95], colours: {'#FFFFFF': lime, '#E1E8ED': green, '#CCD6DD': lime}}}
      - {fx: stink, at: [20, 44], size: 24}
      - {prop: 🪰, at: [17, 18], size: 12, rot: 170}
- name: the-last-slice
  in_kids_set: also
  scene:
    backdrop: {kind: burst, colour: orange, at: [50, 84]}
    layers:
      - {actor: lovingGrin2, hair: noHair3, hair_colour: white, at: [50, 24], size: 28, skin: 3, top: purple, pose: chin}
      - {actor: angryWithFang, hair: twists, at: [19, 48], size: 32, skin: 4, top: teal, lean: 8}
      - {actor: veryAngry, hair: bangs, hair_colour: yellow, at: [80, 48], size: 32, skin: 1, top: blue, lean: -8, flip: true}
      - {set: table, y: 76}
      - {set: plate, at: [50, 88], size: 46}
      - {prop: 🍕, at: [50, 82], size: 25}
- name: you-look-hungry
  in_kids_set: also
  scene:
    backdrop: {kind: room, colour: peach, floor: 110}
    layers:
      - {actor: cute, hair: grayMedium, hair_colour: '#E8E1E1', glasses: glasses, at: [80, 27], size: 31, skin: 2, top: pink, outfit: apron, flip: true, pose: [down, {pose: shrug, rot: 8}], hold: {prop: 🍲, size: 320}}
      - {actor: tired, hair: short5, at: [19, 54], size: 33, skin: '#CFE09A', top: blue, tilt: -8}
      - {set: table, y: 84, colour: white}
      - {prop: 🥞, at: [50, 86], size: 27}
      - {prop: 🥞, at: [50, 75], size: 26}
      - {prop: 🥞, at: [80, 86], size: 27}
      - {prop: 🥧, at: [20, 88], size: 22}
      - {fx: say, text: 'More?', at: [38, 13], size: 26, to: [63, 24]}
- name: sound-asleep
  scene:
    backdrop: {colour: '#5A55A8'}
    layers:
      - {set: pillow, at: [25, 56], size: 50}
      - {set: pillow, at: [77, 56], size: 50}
      - {actor: hectic, hair: cornrows2, at: [73, 53], size: 33, skin: 4, top: yellow, flip: true, pose: cheek, fx: [bags]}
      - {actor: eatingHappy, hair: noHair3, at: [26, 55], size: 33, skin: 2, top: sky, outfit: stripes, tilt: -18, fx: [blush]}
      - {set: blanket, y: 80, colour: teal}
      - {fx: say, text: ZZZZZ, at: [44, 16], size: 46, to: [36, 38], colour: yellow}
- name: family-game-night
  in_kids_set: also
  scene:
    backdrop: {kind: burst, colour: mint, at: [50, 35]}
    layers:
      - {actor: smileLOL, hair: grayBun, hair_colour: '#E8E1E1', at: [50, 30], size: 35, skin: 5, top: red, outfit: dots, pose: rock, tilt: -8}
      - {actor: solemn, hair: buns, at: [16, 70], size: 27, skin: 4, top: yellow, fx: [tears]}
      - {actor: veryAngry, hair: flatTop, at: [84, 70], size: 27, skin: 4, top: blue, flip: true}
      - {set: table, y: 89}
      - {prop: 🏆, at: [50, 80], size: 26}
      - {prop: 🎲, at: [33, 91], size: 11}
      - {prop: 🎲, at: [68, 92], size: 11, rot: 30}
- name: head-of-the-household
  in_kids_set: also
  scene:
    backdrop: {kind: halo, colour: butter, at: [50, 55]}
    layers:
      - {actor: tired, hair: bun2, at: [19, 31], size: 28, skin: 3, top: slate, tilt: 12, fx: [bags]}
      - {actor: tired, hair: shaved3, at: [82, 31], size: 28, skin: 2, top: teal, tilt: 12, flip: true, fx: [bags]}
      - {set: splat, at: [12, 60], size: 17, colour: orange}
      - {set: splat, at: [88, 58], size: 15, colour: orange, rot: 80}
      - {actor: driven, hair: noHair2, at: [48, 62], size: 33, skin: 2, top: blush, outfit: dots, wear: 👑, pose: [down, {pose: hold, to: [77, 83]}], hold: {prop: 🍼, size: 300, rot: -40}, fx: [blush]}
      - {set: table, y: 94, colour: white}
- name: it-was-the-dog
  in_kids_set: also
  scene:
    backdrop: {kind: room, colour: sky, floor: 110}
    layers:
      - {actor: concernedFear, hair: dog, skin: white, at: [77, 59], size: 33, top: red, flip: true}
      - {actor: explaining, hair: afro, at: [23, 24], size: 28, skin: 4, top: yellow, pose: [down, {pose: point, to: [57, 30], rot: 105}]}
      - {set: splat, at: [18, 31], size: 9, colour: pink}
      - {set: splat, at: [34, 53], size: 11, colour: pink, rot: 90}
      - {actor: contempt, hair: mediumBangs3, at: [17, 61], size: 27, skin: 1, top: purple, pose: [down, {pose: point, to: [47, 75], rot: 62}]}
      - {set: splat, at: [14, 68], size: 9, colour: pink, rot: 50}
      - {set: table, y: 89}
      - {set: plate, at: [44, 93], size: 32}
      - {set: splat, at: [38, 92], size: 8, colour: pink, rot: 20}
      - {prop: 🍓, at: [49, 91], size: 8}
- name: thanks-grandpa
  in_kids_set: also
  scene:
    backdrop: {kind: burst, colour: blush, at: [50, 70]}
    layers:
      - {actor: cheeky, hair: grayShort, hair_colour: '#E8E1E1', glasses: glasses3, at: [82, 26], size: 29, skin: 3, top: green, outfit: check, flip: true, pose: chin}
      - {actor: concerned, hair: long, at: [21, 24], size: 29, skin: 3, top: blue, pose: cheek}
      - {actor: lovingGrin1, hair: bantuKnots, at: [51, 53], size: 30, skin: 3, top: yellow, tilt: -6}
      - {set: table, y: 91}
      - {prop: 🥁, at: [51, 84], size: 29}
      - {prop: 🎀, at: [63, 88], size: 13, rot: 15}
      - {prop: 🎁, at: [85, 88], size: 19}
- name: eye-contact
  in_kids_set: also
  scene:
    backdrop: {kind: halo, colour: peach, at: [36, 44]}
    layers:
      - {actor: blank, hair: cat, skin: '#AAB2C8', at: [33, 38], size: 41, top: '#AAB2C8', pose: [down, {pose: point, to: [63, 70], rot: 35}]}
      - {prop: 🟫, at: [32, 128], size: 98, colours: {'#C1694F': wood}}
      - {prop: 🥛, at: [83, 66], size: 26, rot: 26}
- name: bath-time-betrayal
  in_kids_set: also
  scene:
    backdrop: {kind: tiles, colour: sky}
    layers:
      - {actor: angryWithFang, hair: dog, skin: wood, at: [48, 47], size: 46, top: wood}
      - {set: foam, at: [48, 24], size: 30}
      - {prop: 🐤, at: [48, 13], size: 13}
      - {set: foam, at: [27, 80], size: 44, flip: true}
      - {set: foam, at: [69, 81], size: 46}
      - {set: bath, at: [50, 86], size: 96, colour: pink}
- name: spa-day
  in_kids_set: also
  scene:
    backdrop: {kind: tiles, colour: lime}
    layers:
      - {fx: flames, y: 62}
      - {prop: 🍅, at: [43, 40], size: 54}
      - {face: contempt, at: [44, 44], size: 26, rot: -8}
      - {set: foam, at: [26, 63], size: 26, colour: sky}
      - {set: foam, at: [60, 63], size: 26, colour: sky, flip: true}
      - {set: saucepan, at: [42, 79], size: 55}
      - {prop: 🍹, at: [79, 58], size: 21}
- name: lying-in-wait
  in_kids_set: also
  scene:
    backdrop: {kind: room, colour: lilac, floor: 72}
    layers:
      - {set: shadow, at: [50, 92], size: 62}
      - {prop: 🟥, at: [40, 57], size: 12}
      - {prop: 🟥, at: [60, 57], size: 12}
      - {prop: 🟥, at: [50, 75], size: 37, colours: {'#DD2E44': red}}
      - {face: driven, at: [50, 75], size: 28}
      - {prop: 🦶🏼, at: [52, 14], size: 66}
- name: taco-night
  in_kids_set: also
  scene:
    backdrop: {kind: tiles, colour: mint}
    layers:
      - {set: table, y: 84, colour: sand}
      - {prop: 🚽, at: [42, 56], size: 76, flip: true}
      - {face: concernedFear, at: [23, 41], size: 21}
      - {prop: 💦, at: [20, 13], size: 12, rot: -110}
      - {fx: say, text: "Taco night,\neveryone!", at: [71, 24], size: 23, to: [99, 46]}
- name: nobodys-favourite
  in_kids_set: also
  scene:
    backdrop: {kind: halo, colour: blush, at: [30, 50]}
    layers:
      - {set: table, y: 78, colour: white}
      - {set: plate, at: [30, 88], size: 46}
      - {prop: 🥦, at: [30, 56], size: 58, rot: -35, colours: {'#3E721D': green, '#5C913B': '#7FD070', '#77B255': lime}}
      - {face: angryWithFang, at: [32, 48], size: 25}
      - {prop: 💢, at: [15, 17], size: 14}
      - {prop: 🧁, at: [78, 68], size: 39}
      - {prop: 🥇, at: [78, 80], size: 19}
      - {fx: sparkle, at: [82, 35], size: 16}
- name: five-minutes-peace
  in_kids_set: also
  scene:
    backdrop: {kind: dots, colour: butter}
    layers:
      - {actor: smileLOL, hair: rabbit, skin: sand, at: [14, 50], size: 18, top: red, lean: -6}
      - {actor: rage, hair: rabbit, skin: wood, at: [87, 48], size: 18, top: purple, flip: true, lean: 6}
      - {actor: eyesClosed, hair: rabbit, skin: white, at: [49, 49], size: 37, top: teal, pose: cheek, fx: [bags]}
      - {actor: rage, hair: rabbit, skin: fog, at: [13, 86], size: 19, top: yellow}
      - {actor: smileTeethGap, hair: rabbit, skin: wood, at: [49, 91], size: 16, top: blue}
      - {actor: solemn, hair: rabbit, skin: sand, at: [87, 86], size: 19, top: pink, flip: true, fx: [tears]}
- name: some-assembly-required
  in_kids_set: also
  scene:
    layout: rows
    panels:
      - {backdrop: {kind: burst, colour: butter}, layers: [{actor: cheeky, hair: pomp, at: [25, 51], size: 30, skin: 3, top: green, outfit: check}, {set: box, at: [70, 55], size: 38}, {prop: 🪑, at: [70, 60], size: 19}]}
      - {backdrop: {kind: room, colour: sky, floor: 68}, layers: [{prop: 🎠, at: [72, 51], size: 43}, {actor: suspicious, hair: pomp, at: [25, 51], size: 30, skin: 3, top: green, outfit: check}]}
- name: back-in-an-hour
  in_kids_set: also
  scene:
    layout: columns
    panels:
      - {backdrop: {colour: fog}, layers: [{actor: solemn, hair: dog, skin: sand, at: [49, 50], size: 30, top: blue, pose: plead, fx: [tears]}, {fx: say, text: 'Bye, Rex!', at: [50, 14], size: 22, to: [74, 25]}]}
      - {backdrop: {kind: burst, colour: pink}, layers: [{fx: confetti, y: 100}, {actor: smileBig, hair: dog, skin: sand, at: [49, 55], size: 30, top: blue, wear: party, pose: [{pose: peace, to: [38, 82]}, {pose: peace, to: [61, 82]}], tilt: 4}, {fx: sfx, text: SLAM, at: [52, 10], size: 26, colour: white, rot: -6}]}
- name: a-watched-pot
  in_kids_set: also
  scene:
    layout: punchline
    panels:
      - {backdrop: {colour: mint}, layers: [{actor: serious, hair: medium1, at: [34, 42], size: 52, skin: 3, top: orange}, {set: table, y: 88, colour: fog}, {set: saucepan, at: [68, 81], size: 31, colour: red}]}
      - {backdrop: {colour: mint}, layers: [{actor: contempt, hair: medium1, at: [34, 42], size: 52, skin: 3, top: orange, flip: true}, {set: table, y: 88, colour: fog}, {set: saucepan, at: [68, 81], size: 31, colour: red}]}
      - {backdrop: {kind: burst, colour: orange}, layers: [{actor: concerned, hair: medium1, at: [28, 46], size: 34, skin: 3, top: orange}, {set: table, y: 72, colour: fog}, {set: foam, at: [74, 34], size: 50}, {set: saucepan, at: [72, 66], size: 24, colour: red}, {set: foam, at: [73, 50], size: 38}, {set: foam, at: [48, 74], size: 30}, {set: foam, at: [95, 74], size: 26}, {set: foam, at: [26, 30], size: 22}]}
- name: shower-settings
  in_kids_set: also
  scene:
    layout: grid
    panels:
      - {backdrop: {colour: blue}, layers: [{fx: snow, y: 100}, {actor: smileTeethGap, hair: short5, at: [48, 56], size: 56, skin: '#A9D4F5', top: '#A9D4F5', fx: [shiver]}, {prop: 🚿, at: [80, 20], size: 34}]}
      - {backdrop: {colour: yellow}, layers: [{fx: flames, y: 20}, {actor: rage, hair: short5, at: [48, 56], size: 56, skin: '#F7806E', top: '#F7806E'}, {prop: 🚿, at: [80, 20], size: 34}]}
      - {backdrop: {kind: halo, colour: blush}, layers: [{actor: lovingGrin1, hair: short5, at: [48, 56], size: 56, skin: 2, top: '#F2BE90'}, {set: foam, at: [44, 26], size: 50}, {prop: 🚿, at: [80, 20], size: 34}]}
      - {backdrop: {kind: tiles, colour: fog}, layers: [{actor: serious, hair: short5, at: [48, 56], size: 56, skin: 2, top: '#F2BE90'}, {set: foam, at: [44, 26], size: 50}, {prop: 🚿, at: [80, 20], size: 34, colours: {'#55ACEE': none}}]}
