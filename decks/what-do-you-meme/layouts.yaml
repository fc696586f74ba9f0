# yaml-language-server: $schema=../.schemas/layouts.json
# Boxes are [x, y, width, height] in millimetres from the top left. Text sizes are in points.
caption:
  size: poker
  elements:
    - shape: &bubble M5 0H48Q53 0 53 5V59Q53 64 48 64H15L6 70L7 64H5Q0 64 0 59V5Q0 0 5 0Z
      box: [5.6, 5.6, 53, 70]
      fill: yellow
      when: not adult
    - {shape: *bubble, box: [5.6, 5.6, 53, 70], fill: red, when: adult}
    - {shape: *bubble, box: [4.5, 4.5, 53, 70], fill: white, line: 0.55}
    - {shape: oval, box: [5.4, 75.5, 8.2, 8.2], fill: butter, line: 0.4}
    - {text: "{game.title}", box: [15.5, 76.6, 29, 3.6], font: display, size: 7.5, min_size: 2, align: left, upper: true, leading: 1}
    - {shape: star, box: [45.1, 71.3, 12.8, 12.8], fill: red, line: 0.5, rot: -10, when: adult}
    - {text: "{words.adult}", box: [47, 74.5, 9, 6.4], font: display, size: 13, min_size: 3, colour: white, rot: -10, when: adult}
    - box: [5.4, 75.5, 8.2, 8.2]
      picture:
        - layers: [{face: cheeky, size: 60}]
        - layers: [{face: suspicious, size: 60}]
        - layers: [{face: smileLOL, size: 60}]
        - layers: [{face: fear, size: 60}]
        - layers: [{face: contempt, size: 60}]
    - {text: "{text}", box: [9, 9.5, 44, 54], font: bold, size: 20, align: left}
    - {text: "{id}", box: [15.5, 80.6, 29, 2.8], size: 6, min_size: 2, colour: grey, align: left}

freestyle:
  size: poker
  elements:
    - {picture: card, box: [4, 4, 55, 48], radius: 2.5, line: 0.55}
    - {shape: rect, box: [6.5, 46.5, 50, 11.5], radius: 2, fill: pink, line: 0.55, rot: -4}
    - {text: "{name}", box: [8.5, 47.7, 46, 9], font: display, size: 23, colour: white, outline: 0.55, upper: true, rot: -4}
    - {text: "{words.freestyle-now}", box: [5, 61.5, 53, 5], font: heavy, size: 11}
    - {text: "{text}", box: [6.5, 67, 50, 13.5], size: 9.5, leading: 1.2, valign: top}
    - {text: "{id}", box: [5, 81.4, 53, 2.8], size: 6, min_size: 2, colour: grey, when: named_as_id}
    - {shape: star, box: [45, 5.2, 12.8, 12.8], fill: red, line: 0.5, rot: 10, when: adult}
    - {text: "{words.adult}", box: [46.9, 8.4, 9, 6.4], font: display, size: 13, min_size: 3, colour: white, rot: 10, when: adult}

text-back:
  size: poker
  elements:
    - shape: &murmur M1.6 .6H3.4Q4.8 .6 4.8 2V2.3Q4.8 3.7 3.4 3.7H2.1L.9 4.7L1.1 3.6Q.2 3.3 .2 2.3V2Q.2 .6 1.6 .6Z
      box: [6.5, 6, 5, 5]
      line: 0.45
      colour: yellow
      grid: [5, 5, 11.25, 17.75]
      when: not cover.given
    - {shape: *murmur, box: [12.1, 14.9, 5, 5], line: 0.45, colour: yellow, grid: [4, 4, 11.25, 17.75], when: not cover.given}
    - {shape: rect, box: [4, 4, 55, 80], radius: 2.5, line: 0.8, colour: yellow, when: not cover.given}
    - shape: &shout M5 0H41Q46 0 46 5V23Q46 28 41 28H15L6 34L7 28H5Q0 28 0 23V5Q0 0 5 0Z
      box: [9.7, 28.2, 46, 28]
      fill: ink
      rot: -6
      when: not cover.given
    - {shape: *shout, box: [8.5, 27, 46, 28], fill: yellow, line: 0.6, rot: -6, when: not cover.given}
    - {text: "{game.title}", box: [11.5, 29.5, 40, 23], font: display, size: 21, min_size: 3, leading: 1.1, upper: true, rot: -6, when: not cover.given}
    - {shape: rect, box: [16, 68, 31, 7], radius: 3.5, fill: white, line: 0.55, when: not cover.given}
    - {text: "{words.text-back}", box: [18, 69, 27, 5], font: display, size: 11, min_size: 3, upper: true, when: not cover.given}
    # With a cover:
    - {shape: rect, box: [4, 4, 55, 80], radius: 2.5, fill: "{cover.colour1}", line: 0.55, when: cover.given}
    - {shape: oval, box: [6.2, 6.7, 2.6, 2.6], fill: "{cover.tint1}", grid: [7, 10, 8, 8], when: cover.given}
    - {shape: rect, box: [12.5, 8.8, 40, 46.5], rot: -4, radius: 1.5, fill: ink, when: cover.given}
    - {shape: rect, box: [11.5, 8, 40, 46.5], rot: -4, radius: 1.5, fill: white, line: 0.5, when: cover.given}
    - {picture: cover, box: [13.7, 10.4, 35.2, 35.2], rot: -4, line: 0.35, when: cover.photo}
    - {picture: {backdrop: {kind: burst, colour: butter}, layers: [{set: disc, size: 76, colour: white}, {face: cheeky, size: 46}]}, box: [13.7, 10.4, 35.2, 35.2], rot: -4, line: 0.35, when: cover.given and not cover.photo}
    - {text: "{cover.dedication}", box: [15.2, 46.4, 35.2, 7.1], rot: -4, font: bold, size: 8.5, min_size: 2, leading: 1.05, when: cover.dedication}
    - {shape: rect, box: [7.9, 57.9, 48.5, 15], rot: 2, radius: 3, fill: ink, when: cover.given}
    - {shape: rect, box: [7, 57, 48.5, 15], rot: 2, radius: 3, fill: "{cover.colour2}", line: 0.55, when: cover.given}
    - {text: "{game.title}", box: [9.4, 58.8, 43.6, 11.4], rot: 2, font: display, size: 32, min_size: 2, leading: 1, colour: "{cover.ink2}", upper: true, when: cover.given}
    - {shape: rect, box: [12, 75.5, 39, 5.8], radius: 2.9, fill: white, line: 0.45, when: cover.given}
    - {text: "{words.text-back}", box: [14, 76.4, 35, 4], font: display, size: 9, min_size: 3, colour: ink, upper: true, when: cover.given}

image:
  size: square
  elements:
    - {picture: card, box: [3.5, 3.5, 81, 81], radius: 2.5, line: 0.55}
    - {text: "{text}", box: [7, 56, 74, 25], font: sign, size: 24, leading: 1.12, valign: bottom, colour: white, outline: 0.7, when: text}
    - {shape: star, box: [70, 5.2, 12.8, 12.8], fill: red, line: 0.5, rot: 10, when: adult}
    - {text: "{words.adult}", box: [71.9, 8.4, 9, 6.4], font: display, size: 13, min_size: 3, colour: white, rot: 10, when: adult}
    - {text: "{id}", box: [6, 84.9, 76, 1.8], size: 4.5, min_size: 1, colour: slate, align: left}

image-back:
  size: square
  elements:
    - box: [0.5, 0.5, 87, 87]
      picture:
        layers:
          - {set: disc, at: [15.9, 15.9], size: 19, colour: butter}
          - {face: rage, at: [15.9, 15.9], size: 11.4}
          - {set: disc, at: [38.6, 15.9], size: 19, colour: blush}
          - {face: awe, at: [38.6, 15.9], size: 11.4}
          - {set: disc, at: [61.4, 15.9], size: 19, colour: sky}
          - {face: smileLOL, at: [61.4, 15.9], size: 11.4, flip: true}
          - {set: disc, at: [84.1, 15.9], size: 19, colour: mint}
          - {face: fear, at: [84.1, 15.9], size: 11.4, flip: true}
          - {set: disc, at: [15.9, 38.6], size: 19, colour: lilac}
          - {face: suspicious, at: [15.9, 38.6], size: 11.4}
          - {set: disc, at: [84.1, 38.6], size: 19, colour: butter}
          - {face: lovingGrin1, at: [84.1, 38.6], size: 11.4, flip: true}
          - {set: disc, at: [15.9, 61.4], size: 19, colour: blush}
          - {face: hectic, at: [15.9, 61.4], size: 11.4}
          - {set: disc, at: [84.1, 61.4], size: 19, colour: sky}
          - {face: solemn, at: [84.1, 61.4], size: 11.4, flip: true}
          - {set: disc, at: [15.9, 84.1], size: 19, colour: mint}
          - {face: cheeky, at: [15.9, 84.1], size: 11.4}
          - {set: disc, at: [38.6, 84.1], size: 19, colour: lilac}
          - {face: concerned, at: [38.6, 84.1], size: 11.4}
          - {set: disc, at: [61.4, 84.1], size: 19, colour: butter}
          - {face: smileBig, at: [61.4, 84.1], size: 11.4, flip: true}
          - {set: disc, at: [84.1, 84.1], size: 19, colour: blush}
          - {face: serious, at: [84.1, 84.1], size: 11.4, flip: true}
      when: not cover.given
    - {shape: rect, box: [27, 31.8, 35.5, 26], radius: 4, fill: ink, rot: -6, when: not cover.given}
    - {shape: rect, box: [26, 30.8, 35.5, 26], radius: 4, fill: pink, line: 0.6, rot: -6, when: not cover.given}
    - {text: "{game.title}", box: [27.5, 33, 32, 15.5], font: display, size: 17, min_size: 3, leading: 1.1, colour: white, outline: 0.55, upper: true, rot: -6, when: not cover.given}
    - {text: "{words.image-back}", box: [29.5, 49.6, 30, 4], font: display, size: 9, min_size: 3, upper: true, rot: -6, when: not cover.given}
    # With a cover:
    - {shape: rect, box: [4, 4, 80, 80], radius: 2.5, fill: "{cover.colour2}", line: 0.55, when: cover.given}
    - {shape: oval, box: [6.7, 6.7, 2.6, 2.6], fill: "{cover.tint2}", grid: [10, 10, 8, 8], when: cover.given}
    - {shape: rect, box: [20.4, 8.4, 49, 55], rot: 3, radius: 1.5, fill: ink, when: cover.given}
    - {shape: rect, box: [19.5, 7.5, 49, 55], rot: 3, radius: 1.5, fill: white, line: 0.5, when: cover.given}
    - {picture: cover, box: [22.6, 10.4, 43.2, 43.2], rot: 3, line: 0.35, when: cover.photo}
    - {picture: {backdrop: {kind: burst, colour: sky}, layers: [{set: disc, size: 76, colour: white}, {face: smileLOL, size: 46}]}, box: [22.6, 10.4, 43.2, 43.2], rot: 3, line: 0.35, when: cover.given and not cover.photo}
    - {text: "{cover.dedication}", box: [21.2, 54.4, 43.2, 7.1], rot: 3, font: bold, size: 9.5, min_size: 2, leading: 1.05, when: cover.dedication}
    - {shape: rect, box: [11.9, 64.8, 65, 11.2], rot: -2, radius: 2.5, fill: ink, when: cover.given}
    - {shape: rect, box: [11, 64, 65, 11.2], rot: -2, radius: 2.5, fill: "{cover.colour1}", line: 0.55, when: cover.given}
    - {text: "{game.title}", box: [14.2, 65.2, 58.5, 8.8], rot: -2, font: display, size: 32, min_size: 2, leading: 1, colour: "{cover.ink1}", upper: true, when: cover.given}
    - {shape: rect, box: [28, 76.6, 32, 5.4], radius: 2.7, fill: white, line: 0.45, when: cover.given}
    - {text: "{words.image-back}", box: [30, 77.5, 28, 3.6], font: display, size: 9, min_size: 3, colour: ink, upper: true, when: cover.given}

easel-face:
  size: [100, 79]
  elements:
    - box: [0, 0, 100, 79]
      picture:
        backdrop: {kind: burst, colour: butter, at: [50, 44]}
        layers:
          - {set: disc, at: [50, 42], size: 38, colour: white}
          - {face: suspicious, at: [50, 42], size: 23}
      when: not cover.given
    - {text: "{words.easel-face}", box: [8, 56, 84, 12], font: display, size: 24, colour: white, outline: 0.8, when: not cover.given}
    # With a cover:
    - {shape: rect, box: [0, 0, 100, 79], radius: 0, fill: "{cover.colour1}", line: 0, when: cover.given}
    - {shape: oval, box: [4.7, 2.2, 2.6, 2.6], fill: "{cover.tint1}", grid: [12, 10, 8, 8], when: cover.given}
    - {shape: rect, box: [26, 4.8, 50, 51], rot: -4, radius: 1.5, fill: ink, when: cover.given}
    - {shape: rect, box: [25, 4, 50, 51], rot: -4, radius: 1.5, fill: white, line: 0.5, when: cover.given}
    - {picture: cover, box: [27.9, 6.9, 44.2, 44.2], rot: -4, line: 0.35, when: cover.photo}
    - {picture: {backdrop: {kind: burst, colour: butter}, layers: [{set: disc, size: 76, colour: white}, {face: suspicious, size: 46}]}, box: [27.9, 6.9, 44.2, 44.2], rot: -4, line: 0.35, when: cover.given and not cover.photo}
    - {shape: rect, box: [12.9, 58.9, 76, 16], rot: 2, radius: 3.2, fill: ink, when: cover.given}
    - {shape: rect, box: [12, 58, 76, 16], rot: 2, radius: 3.2, fill: "{cover.colour2}", line: 0.55, when: cover.given}
    - {text: "{game.title}", box: [15.8, 59.9, 68.4, 12.2], rot: 2, font: display, size: 32, min_size: 2, leading: 1, colour: "{cover.ink2}", upper: true, when: cover.given}

easel-back:
  size: [100, 76]
  elements:
    - {shape: rect, box: [0, 0, 100, 76], fill: blush, when: not cover.given}
    - {text: "{game.title}", box: [12, 10, 76, 30], font: display, size: 36, min_size: 3, leading: 1, colour: white, outline: 1, upper: true, rot: -4, when: not cover.given}
    - {text: "{words.easel-back}", box: [14, 48, 72, 20], font: bold, size: 11, when: not cover.given}
    # With a cover:
    - {shape: rect, box: [0, 0, 100, 76], radius: 0, fill: "{cover.colour2}", line: 0, when: cover.given}
    - {shape: oval, box: [4.7, 4.7, 2.6, 2.6], fill: "{cover.tint2}", grid: [12, 9, 8, 8], when: cover.given}
    - {shape: rect, box: [11, 7, 80, 22], rot: -3, radius: 4.4, fill: ink, when: cover.given}
    - {shape: rect, box: [10, 6, 80, 22], rot: -3, radius: 4.4, fill: "{cover.colour1}", line: 0.55, when: cover.given}
    - {text: "{game.title}", box: [14, 8.6, 72, 16.7], rot: -3, font: display, size: 34, min_size: 2, leading: 1, colour: "{cover.ink1}", upper: true, when: cover.given}
    - {shape: rect, box: [10, 34, 80, 36], radius: 4, fill: white, line: 0.55, when: cover.given}
    - {text: "{cover.dedication}", box: [14, 36.5, 72, 21], font: bold, size: 16, min_size: 3, when: cover.dedication}
    - {text: "{words.easel-back}", box: [14, 59, 72, 9], size: 8, colour: grey, when: cover.dedication}
    - {text: "{words.easel-back}", box: [14, 38, 72, 28], font: bold, size: 11, when: cover.given and not cover.dedication}

slip:
  size: [63, 33]
  elements:
    - {shape: rect, box: [3, 3, 57, 27], radius: 3, line: 0.5, colour: pink}
    - {text: "{words.slip}", box: [6, 4.8, 51, 4], font: display, size: 8, colour: pink, align: left, upper: true}
    - {shape: M0 0H51, box: [6, 14.5, 51, 1], line: 0.15, colour: slate, grid: [1, 3, 0, 6]}
