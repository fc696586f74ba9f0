# yaml-language-server: $schema=../.schemas/figures.json
# The figures that rulebook.md.j2 shows by name. Their words are there, and reach them as {bindings}.
# Boxes are [x, y, width, height] in millimetres from the top left. Text sizes are in points.
cover:
  size: [186, 252]
  elements:
    - box: [0, 0, 186, 252]
      radius: 6
      line: 0.8
      picture:
        backdrop: {kind: burst, colour: mint, at: [50, 55]}
        layers:
          - {set: germ, at: [26, 37.5], size: 21}
          - {face: smileBig, at: [26.2, 37.5], size: 8.8}
          - {set: germ, at: [76, 37], size: 19, colour: "#FF7B6B"}
          - {face: rage, at: [76.2, 37], size: 8}
    - {text: "{game.title}", box: [9.5, 18, 170, 32], font: display, size: 70, outline: 1.5, upper: true, rot: -3}
    - {text: "{game.title}", box: [8, 16, 170, 32], font: display, size: 70, colour: yellow, outline: 1.5, upper: true, rot: -3}
    - {text: "{motto}", box: [20, 50, 146, 9], font: heavy, size: 17, rot: -3}
    - {map: [], box: [45, 92, 96, 126], rot: 3}
    - {piece: "{left}", box: [9, 150, 46, 64], rot: -10}
    - {piece: "{right}", box: [131, 152, 46, 64], rot: 9}
    - {shape: rect, box: [18, 231, 150, 12], radius: 6, fill: white, line: 0.6}
    - {text: "{foot}", box: [22, 232, 142, 10], font: heavy, size: 12}

personal-cover:
  size: [186, 252]
  elements:
    - {shape: rect, box: [0, 0, 186, 252], radius: 6, fill: "{cover.colour1}", line: 0.8}
    - {shape: oval, box: [6.5, 4.5, 5, 5], fill: "{cover.tint1}", grid: [13, 18, 14, 14]}
    - {shape: rect, box: [46, 60.5, 98, 116], rot: -3, radius: 1.5, fill: ink}
    - {shape: rect, box: [44, 58.5, 98, 116], rot: -3, radius: 1.5, fill: white, line: 0.5}
    - &photo {picture: cover, box: [49.4, 64.5, 86, 86], rot: -3, line: 0.35, when: cover.photo}
    - <<: *photo
      picture: {backdrop: {kind: halo, colour: mint}, layers: [{set: germ, size: 80}, {face: smileBig, size: 33}]}
      when: not cover.photo
    - {text: "{cover.dedication}", box: [52.4, 152.3, 86, 20.3], rot: -3, font: bold, size: 24, min_size: 2, leading: 1.05}
    - {piece: "{left}", box: [8, 165, 40, 56], rot: -7}
    - {piece: "{right}", box: [141, 168, 39, 54.5], rot: 6}
    - {map: [], box: [77, 181, 35, 46], rot: 2}
    - {shape: rect, box: [15.8, 13.8, 158, 40], rot: 2, radius: 7, fill: ink}
    - {shape: rect, box: [14, 12, 158, 40], rot: 2, radius: 7, fill: "{cover.colour2}", line: 0.55}
    - {text: "{game.title}", box: [21.9, 16.8, 142.2, 30.4], rot: 2, font: display, size: 88, min_size: 2, leading: 1, colour: "{cover.ink2}", upper: true}
    - {shape: rect, box: [18, 231, 150, 12], radius: 6, fill: white, line: 0.6}
    - {text: "{foot}", box: [22, 232, 142, 10], font: heavy, size: 15}

# One thing in the box: the map, a deck, a large piece, a marker, dice, or up to four small pieces.
thing:
  size: [29.3, 43]
  elements:
    - {map: [], box: [0, 0, 29.3, 31], when: map}
    - {piece: ["{deck}/back", "{deck}/1"], box: [1.2, 2.5, 18.6, 26], rot: -6, when: deck}
    - {piece: "{deck}/1", box: [9.6, 3, 18.6, 26], rot: 5, when: deck}
    - {piece: "{piece}", box: [0, 0, 29.3, 31], when: piece}
    - {piece: "{marker}", box: [1.6, 8.5, 26, 14], when: marker}
    - {piece: "{small-1}", box: [2, 3, 12, 12], when: small-1}
    - {piece: "{small-2}", box: [15.3, 3, 12, 12], when: small-2}
    - {piece: "{small-3}", box: [2, 16.3, 12, 12], when: small-3 and small-4}
    - {piece: "{small-3}", box: [8.6, 16.3, 12, 12], when: small-3 and not small-4}
    - {piece: "{small-4}", box: [15.3, 16.3, 12, 12], when: small-4}
    - {shape: rect, box: [2.6, 10.3, 10.6, 10.6], radius: 1.2, fill: mint, grid: [2, 1, 13.5, 0], when: dice}
    - {icon: dice-5, box: [1, 8.7, 13.8, 13.8], line: 2, when: dice}
    - {icon: dice-3, box: [14.5, 8.7, 13.8, 13.8], line: 2, when: dice}
    - {text: "{words}", box: [0, 32, 29.3, 11], font: bold, size: 9, min_size: 3, leading: 1.1, valign: top}

area:
  size: [89, 72]
  elements:
    - {map: ["{area}"], box: [0, 0, 89, 72]}

table:
  size: [186, 50]
  elements:
    - {shape: rect, box: [0, 0, 186, 50], radius: 10, fill: sand, line: 0.55}
    - {map: [], box: [76.3, 3, 33.4, 44]}
    - {piece: &first ["{deck-1}/back", "{deck-1}/1"], box: [14, 3, 13, 18.2], grid: [3, 1, 0.6, 0], when: deck-1}
    - {piece: &second ["{deck-2}/back", "{deck-2}/1"], box: [39, 3, 13, 18.2], grid: [3, 1, 0.6, 0], when: deck-2}
    - {piece: *first, box: [124, 3, 11, 15.4], repeat: "{dealt-1}", step: [4, 0], when: dealt-1 > 0}
    - {piece: *second, box: [149, 3, 11, 15.4], repeat: "{dealt-2}", step: [4, 0], when: dealt-2 > 0}
    - {piece: "{coin-1}", box: [17, 31, 9, 9], grid: [2, 1, 1.5, 0], when: coin-1}
    - {piece: "{coin-2}", box: [30, 31, 9, 9], grid: [2, 1, 1.5, 0], when: coin-2}
    - {piece: "{coin-3}", box: [43, 31, 9, 9], grid: [2, 1, 1.5, 0], when: coin-3}
    - {piece: "{token}", box: [129.5, 27.5, 6, 6], grid: [5, 2, 7, 7]}
    - &label {text: "{decks}", box: [6, 22.5, 54, 8], font: bold, size: 9, valign: top}
    - {<<: *label, text: "{bank}", box: [7, 41.5, 54, 8]}
    - {<<: *label, text: "{hand}", box: [119, 19.5, 56, 8]}
    - {<<: *label, text: "{supply}", box: [119, 41.5, 56, 8]}

income:
  size: [186, 68]
  elements:
    - {map: ["{home}"], tokens: {"{home}": "{home-tokens}"}, box: [0, 0, 68, 54]}
    - {<<: *label, text: "{home-words}", box: [6, 56.5, 56, 10], size: 10}
    - {map: ["{away}"], tokens: {"{away}": "{away-tokens}"}, box: [72, 0, 68, 54], when: away}
    - {piece: "{upgrade}", box: [125, 22, 24, 33.5], rot: 8, when: away}
    - {<<: *label, text: "{away-words}", box: [72, 56.5, 68, 10], size: 10, min_size: 3}
    - {shape: star, box: [153, 8, 32, 32], fill: yellow, line: 0.55}
    - {text: "{total}", box: [158, 16, 22, 16], font: display, size: 34}
    - {<<: *label, text: "{total-words}", box: [155, 42, 28, 10], size: 10}

attack:
  size: [186, 66]
  elements:
    - map: ["{area}", "{next-door}"]
      tokens: {"{area}": ["{defender}", "{defender}"], "{next-door}": "{defender}"}
      box: [0, 0, 98, 66]
    - &words {text: "{attacker-words}", box: [102, 0, 84, 9], bold: heavy, size: 10, align: left}
    - {piece: "{attacker}", box: [102, 11.5, 8, 8], grid: [3, 1, 9, 0]}
    - {icon: dice-6, box: [132, 10, 11, 11], line: 2}
    - {icon: dice-4, box: [144, 10, 11, 11], line: 2}
    - {icon: dice-2, box: [156, 10, 11, 11], line: 2}
    - {text: = 12, box: [169, 10, 17, 11], font: display, size: 19}
    - {<<: *words, text: "{defender-words}", box: [102, 24, 84, 9]}
    - {piece: "{defender}", box: [102, 35.5, 8, 8], grid: [3, 1, 9, 0]}
    - {shape: rect, box: [133.25, 35.25, 8.5, 8.5], radius: 1, fill: butter, grid: [3, 1, 12, 0]}
    - {icon: dice-5, box: [132, 34, 11, 11], line: 2}
    - {icon: dice-3, box: [144, 34, 11, 11], line: 2, grid: [2, 1, 12, 0]}
    - {text: = 11, box: [169, 34, 17, 11], font: display, size: 19}
    - {<<: *words, text: "{outcome}", box: [102, 48, 84, 17]}

# A card and what it does. An 18+ card lies face down.
card:
  size: [90, 62]
  elements:
    - {piece: "{id}", box: [0, 0, 44.4, 62]}
    - &mark {shape: star, box: [30, 2, 12.8, 12.8], fill: red, line: 0.5, rot: 10, when: adult}
    - &mark-word {text: "{words.adult}", box: [31.9, 5.2, 9, 6.4], font: display, size: 13, min_size: 3, colour: white, rot: 10, when: adult}
    - &name {text: "{name}", box: [47.5, 0, 42.5, 10], font: display, size: 13, min_size: 3, leading: 1, valign: bottom, align: left}
    - &price {text: "{price}", box: [47.5, 11, 42.5, 4], font: heavy, size: 8.5, colour: grey, align: left}
    - &does {text: "{does}\n{rulings}", box: [47.5, 16.5, 42.5, 45.5], bold: heavy, size: 9.5, min_size: 3, leading: 1.16, align: left, valign: top}

card-in-booklet:
  size: [124, 38]
  elements:
    - {piece: "{id}", box: [0, 0, 27.2, 38]}
    - {<<: *mark, box: [13.4, 1, 12.8, 12.8]}
    - {<<: *mark-word, box: [15.3, 4.2, 9, 6.4]}
    - {<<: *name, box: [31, 0, 93, 6]}
    - {<<: *price, box: [31, 6.5, 93, 4]}
    - {<<: *does, box: [31, 12, 93, 26]}

summary:
  size: [91.5, 28.5]
  elements:
    - {shape: rect, box: [0, 0, 91.5, 28.5], radius: 3, fill: "{colour}", line: 0.45}
    - {icon: "{icon}", box: [3.5, 8, 13, 13]}
    - {text: "{title}", box: [20, 2.5, 68, 6], font: display, size: 14, align: left}
    - {text: "{words}", box: [20, 9.5, 68, 17.5], bold: heavy, size: 10, leading: 1.2, align: left, valign: top}

price:
  size: [39, 11]
  elements:
    - {shape: oval, box: [0, 0, 11, 11], fill: mint, line: 0.45, when: class = upgrade}
    - {shape: oval, box: [0, 0, 11, 11], fill: peach, line: 0.45, when: class != upgrade}
    - {text: "{cost}", box: [1, 1, 9, 9], font: display, size: 15}
    - {text: "{name}", box: [12.5, 0, 26.5, 11], font: bold, size: 9.5, min_size: 3, leading: 1.05, align: left}
