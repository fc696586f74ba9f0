# yaml-language-server: $schema=../.schemas/layouts.json
# Boxes are [x, y, width, height] in millimetres from the top left. Text sizes are in points.
card:
  size: poker
  elements:
    - {picture: card, box: [4, 15, 55, 39], line: 0.55, when: scene}
    - {picture: card, box: [4, 15, 55, 39], line: 0.55, when: photo}
    - {shape: rect, box: [4, 54, 55, 6], fill: "#0B7F75", line: 0.55, when: class = upgrade}
    - {shape: rect, box: [4, 54, 55, 6], fill: "#C92F35", line: 0.55, when: class != upgrade}
    - {shape: M0 0H55V4A2.5 2.5 0 0 1 52.5 6.5H2.5A2.5 2.5 0 0 1 0 4Z, box: [4, 77.5, 55, 6.5], fill: yellow, line: 0.55, when: class = one-use}
    - {shape: M0 0H55, box: [4, 77.5, 55, 1], line: 0.25}
    - {shape: rect, box: [4, 4, 55, 80], radius: 2.5, line: 0.55}
    - {text: "{type}", box: [17, 54.8, 26, 4.6], font: display, size: 10, min_size: 3, colour: white, align: left, upper: true}
    - {shape: oval, box: [5.8, 51.2, 9.6, 9.6], fill: white, line: 0.55, when: icon}
    - {shape: oval, box: [5.8, 51.2, 9.6, 9.6], fill: "{tint}", line: 0.55, when: tint}
    - {icon: "{icon}", box: [7.6, 53, 6, 6], when: icon}
    - {shape: M0 2.5A2.5 2.5 0 0 1 2.5 0H12.5V14L6.25 17L0 14Z, box: [4, 4, 12.5, 17], fill: mint, line: 0.55}
    - {text: "{cost}", box: [5, 5, 10.5, 8], font: display, size: 21}
    - {icon: repeat-2, box: [7.65, 13.1, 5.2, 5.2], line: 2.6}
    - {text: "{words.opens}", box: [6, 72.4, 51, 4], font: bold, size: 8, min_size: 3, colour: "#0B7F75", when: opens}
    - {icon: zap, box: [7, 78.85, 3.8, 3.8], when: class = one-use}
    - {icon: infinity, box: [7, 78.85, 3.8, 3.8], when: class != one-use}
    - {text: "{words.one-use}", box: &footer [12, 78.8, 45, 4], font: heavy, size: 7.5, min_size: 3, align: left, upper: true, when: class = one-use}
    - {text: "{words.permanent}", box: *footer, font: heavy, size: 7.5, min_size: 3, align: left, upper: true, when: class = permanent}
    - {text: "{words.upgrade-limit}", box: *footer, font: heavy, size: 7.5, min_size: 3, align: left, upper: true, when: class = upgrade}
    - {text: "{name}", box: [18.5, 4.9, 39, 9.4], font: display, size: 16, leading: 0.98, align: left}
    - {text: "{text}", box: [6.5, 61.4, 50, 10.8], bold: heavy, size: 10, leading: 1.2, when: opens}
    - {text: "{text}", box: [6.5, 61.4, 50, 15], bold: heavy, size: 10, leading: 1.2, when: not opens}
    # A card that has been renamed does not show its id, which would be its old name.
    - {text: "{id}", box: [38, 55.6, 19.5, 3], size: 5.5, min_size: 2, colour: white, align: right, when: named_as_id}
    - {shape: star, box: [45, 16.2, 12.8, 12.8], fill: red, line: 0.5, rot: 10, when: adult}
    - {text: "{words.adult}", box: [46.9, 19.4, 9, 6.4], font: display, size: 13, min_size: 3, colour: white, rot: 10, when: adult}

requirement-back:
  size: poker
  elements:
    - box: [4, 4, 55, 80]
      radius: 2.5
      picture:
        backdrop: {kind: halo, colour: mint, at: [50, 36]}
        layers: [{set: germ, at: [50, 35], size: 47}, {face: smileBig, at: [50.4, 35], size: 19.5}]
      when: not cover.given
    - &title {text: "{game.title}", box: [6.5, 54.5, 50, 10], font: display, size: 21, min_size: 3, colour: white, outline: 0.8, upper: true, rot: -4, when: not cover.given}
    - {shape: rect, box: [7.5, 68, 48, 8.5], radius: 4.25, fill: "#0B7F75", line: 0.55, when: not cover.given}
    - {text: "{words.requirement-back}", box: [10, 69.7, 43, 5], font: display, size: 11.5, min_size: 3, colour: white, upper: true, when: not cover.given}
    # With a cover:
    - {shape: rect, box: [4, 4, 55, 80], radius: 2.5, fill: "{cover.colour1}", line: 0.55, when: cover.given}
    - {shape: oval, box: [6.2, 6.7, 2.6, 2.6], fill: "{cover.tint1}", grid: [7, 10, 8, 8], when: cover.given}
    - {shape: rect, box: [12.5, 8.8, 40, 46.5], rot: -4, radius: 1.5, fill: ink, when: cover.given}
    - {shape: rect, box: [11.5, 8, 40, 46.5], rot: -4, radius: 1.5, fill: white, line: 0.5, when: cover.given}
    - {picture: cover, box: [13.7, 10.4, 35.2, 35.2], rot: -4, line: 0.35, when: cover.photo}
    - {picture: {backdrop: {kind: halo, colour: mint}, layers: [{set: germ, size: 80}, {face: smileBig, size: 33}]}, box: [13.7, 10.4, 35.2, 35.2], rot: -4, line: 0.35, when: cover.given and not cover.photo}
    - {text: "{cover.dedication}", box: [15.2, 46.4, 35.2, 7.1], rot: -4, font: bold, size: 8.5, min_size: 2, leading: 1.05, when: cover.dedication}
    - {shape: rect, box: [7.9, 57.9, 48.5, 15], rot: 2, radius: 3, fill: ink, when: cover.given}
    - {shape: rect, box: [7, 57, 48.5, 15], rot: 2, radius: 3, fill: "{cover.colour2}", line: 0.55, when: cover.given}
    - {text: "{game.title}", box: [9.4, 58.8, 43.6, 11.4], rot: 2, font: display, size: 32, min_size: 2, leading: 1, colour: "{cover.ink2}", upper: true, when: cover.given}
    - {shape: rect, box: [12, 75.5, 39, 5.8], radius: 2.9, fill: "#0B7F75", line: 0.45, when: cover.given}
    - {text: "{words.requirement-back}", box: [14, 76.4, 35, 4], font: display, size: 9, min_size: 3, colour: white, upper: true, when: cover.given}

attack-defense-back:
  size: poker
  elements:
    - box: [4, 4, 55, 80]
      radius: 2.5
      picture:
        backdrop: {kind: burst, colour: peach, at: [50, 36]}
        layers: [{set: germ, at: [50, 35], size: 47, colour: "#FF7B6B"}, {face: rage, at: [50.4, 35], size: 19.5}]
      when: not cover.given
    - {<<: *title, when: not cover.given}
    - {shape: rect, box: [7.5, 68, 48, 8.5], radius: 4.25, fill: "#C92F35", line: 0.55, when: not cover.given}
    - {text: "{words.attack-defense-back}", box: [10, 69.7, 43, 5], font: display, size: 11.5, min_size: 3, colour: white, upper: true, when: not cover.given}
    # With a cover:
    - {shape: rect, box: [4, 4, 55, 80], radius: 2.5, fill: "{cover.colour2}", line: 0.55, when: cover.given}
    - {shape: oval, box: [6.2, 6.7, 2.6, 2.6], fill: "{cover.tint2}", grid: [7, 10, 8, 8], when: cover.given}
    - {shape: rect, box: [12.5, 8.8, 40, 46.5], rot: -4, radius: 1.5, fill: ink, when: cover.given}
    - {shape: rect, box: [11.5, 8, 40, 46.5], rot: -4, radius: 1.5, fill: white, line: 0.5, when: cover.given}
    - {picture: cover, box: [13.7, 10.4, 35.2, 35.2], rot: -4, line: 0.35, when: cover.photo}
    - {picture: {backdrop: {kind: halo, colour: peach}, layers: [{set: germ, size: 80, colour: "#FF7B6B"}, {face: rage, size: 33}]}, box: [13.7, 10.4, 35.2, 35.2], rot: -4, line: 0.35, when: cover.given and not cover.photo}
    - {text: "{cover.dedication}", box: [15.2, 46.4, 35.2, 7.1], rot: -4, font: bold, size: 8.5, min_size: 2, leading: 1.05, when: cover.dedication}
    - {shape: rect, box: [7.9, 57.9, 48.5, 15], rot: 2, radius: 3, fill: ink, when: cover.given}
    - {shape: rect, box: [7, 57, 48.5, 15], rot: 2, radius: 3, fill: "{cover.colour1}", line: 0.55, when: cover.given}
    - {text: "{game.title}", box: [9.4, 58.8, 43.6, 11.4], rot: 2, font: display, size: 32, min_size: 2, leading: 1, colour: "{cover.ink1}", upper: true, when: cover.given}
    - {shape: rect, box: [12, 75.5, 39, 5.8], radius: 2.9, fill: "#C92F35", line: 0.45, when: cover.given}
    - {text: "{words.attack-defense-back}", box: [14, 76.4, 35, 4], font: display, size: 9, min_size: 3, colour: white, upper: true, when: cover.given}

token-box:
  size: poker
  elements:
    - box: [4, 4, 55, 80]
      radius: 2.5
      picture:
        backdrop: {kind: dots, colour: butter, at: [50, 36]}
        layers: [{set: germ, at: [50, 35], size: 47, colour: lilac}, {face: cheeky, at: [50.4, 35], size: 19.5}]
      when: not cover.given
    - {<<: *title, when: not cover.given}
    - {shape: rect, box: [7.5, 68, 48, 8.5], radius: 4.25, fill: purple, line: 0.55, when: not cover.given}
    - {text: "{deck.name}", box: [10, 69.7, 43, 5], font: display, size: 11.5, min_size: 3, colour: white, upper: true, when: not cover.given}
    # With a cover:
    - {shape: rect, box: [4, 4, 55, 80], radius: 2.5, fill: "{cover.colour1}", line: 0.55, when: cover.given}
    - {shape: oval, box: [6.2, 6.7, 2.6, 2.6], fill: "{cover.tint1}", grid: [7, 10, 8, 8], when: cover.given}
    - {shape: rect, box: [12.5, 8.8, 40, 46.5], rot: -4, radius: 1.5, fill: ink, when: cover.given}
    - {shape: rect, box: [11.5, 8, 40, 46.5], rot: -4, radius: 1.5, fill: white, line: 0.5, when: cover.given}
    - {picture: cover, box: [13.7, 10.4, 35.2, 35.2], rot: -4, line: 0.35, when: cover.photo}
    - {picture: {backdrop: {kind: halo, colour: butter}, layers: [{set: germ, size: 80, colour: lilac}, {face: cheeky, size: 33}]}, box: [13.7, 10.4, 35.2, 35.2], rot: -4, line: 0.35, when: cover.given and not cover.photo}
    - {text: "{cover.dedication}", box: [15.2, 46.4, 35.2, 7.1], rot: -4, font: bold, size: 8.5, min_size: 2, leading: 1.05, when: cover.dedication}
    - {shape: rect, box: [7.9, 57.9, 48.5, 15], rot: 2, radius: 3, fill: ink, when: cover.given}
    - {shape: rect, box: [7, 57, 48.5, 15], rot: 2, radius: 3, fill: "{cover.colour2}", line: 0.55, when: cover.given}
    - {text: "{game.title}", box: [9.4, 58.8, 43.6, 11.4], rot: 2, font: display, size: 32, min_size: 2, leading: 1, colour: "{cover.ink2}", upper: true, when: cover.given}
    - {shape: rect, box: [12, 75.5, 39, 5.8], radius: 2.9, fill: white, line: 0.45, when: cover.given}
    - {text: "{deck.name}", box: [14, 76.4, 35, 4], font: display, size: 9, min_size: 3, colour: ink, upper: true, when: cover.given}

map-header:
  size: [380, 50]
  elements:
    - box: [12, 4, 74, 44]
      picture:
        layers:
          - {set: germ, at: [68, 50], size: 46}
          - {face: smileBig, at: [68.4, 50], size: 19}
          - {set: germ, at: [23, 43], size: 24, colour: lilac}
          - {face: fear, at: [23.2, 43], size: 10}
    - box: [294, 4, 74, 44]
      picture:
        layers:
          - {set: germ, at: [32, 50], size: 46, colour: "#FF7B6B"}
          - {face: rage, at: [32.4, 50], size: 19}
          - {set: germ, at: [78, 54], size: 24, colour: blush}
          - {face: cheeky, at: [78.2, 54], size: 10}
    - {text: "{game.title}", box: [89.4, 9.6, 204, 31], font: display, size: 84, outline: 1.5, upper: true, rot: -2}
    - {text: "{game.title}", box: [88, 8, 204, 31], font: display, size: 84, colour: yellow, outline: 1.5, upper: true, rot: -2}
    - {text: "{words.map-motto}", box: [95, 40.5, 190, 7], font: heavy, size: 15, rot: -2}

token:
  size: [15, 15]
  elements:
    - {shape: rect, box: [0, 0, 15, 15], fill: "{tint}", line: 0.1, colour: grey}
    - {shape: oval, box: [1.2, 1.2, 12.6, 12.6], fill: "{colour}", line: 0.42, when: form = circle}
    - {shape: rect, box: [1.9, 1.9, 11.2, 11.2], radius: 1.4, fill: "{colour}", line: 0.42, when: form = square}
    - {shape: M0-6.5L5.7-3.25V3.25L0 6.5L-5.7 3.25V-3.25Z, box: [7.5, 7.5, 1, 1], fill: "{colour}", line: 0.42, when: form = hexagon}
    - {shape: M-5.6-5.7H5.6V.8Q5.6 4.2 0 6.5Q-5.6 4.2-5.6 .8Z, box: [7.5, 7.5, 1, 1], fill: "{colour}", line: 0.42, when: form = shield}
    - {icon: "{symbol}", box: [4, 3.9, 7, 7], colour: "{ink}"}

# It lies on an area's name, so it has that shape, and is never taken for a token.
fortress:
  size: [28, 12]
  elements:
    - {shape: rect, box: [0, 0, 28, 12], fill: white, line: 0.1, colour: grey}
    - {shape: M0 0H3V1.8H5.7V0H8.7V1.8H11.4V0H14.4V1.8H17.1V0H20.1V1.8H22.8V0H25.8V9.8H0Z, box: [1.1, 1.1, 25.8, 9.8], fill: "{colour}", line: 0.42}
    - {icon: "{symbol}", box: [2.3, 4.2, 5.4, 5.4], colour: "{ink}"}
    - {text: "{words.fortress}", box: [8.4, 4.6, 17.6, 4.8], font: display, size: 10, min_size: 2, colour: "{ink}", upper: true}

track-marker:
  size: [15, 15]
  elements:
    - &tile {shape: rect, box: [0, 0, 15, 15], fill: white, line: 0.1, colour: grey}
    - {shape: M0-6.3L6.4-.4H4.4V6H-4.4V-.4H-6.4Z, box: [7.5, 7.5, 1, 1], fill: "{colour}", line: 0.42}
    - {icon: "{symbol}", box: [5.3, 4.4, 4.4, 4.4], colour: "{ink}"}
    - {text: "{words.track-marker}", box: [3.4, 9.6, 8.2, 3], font: display, size: 6, min_size: 2, colour: "{ink}", upper: true}

track-cell:
  size: [17.5, 17.5]
  elements:
    - &cell {shape: rect, box: [0.5, 0.5, 16.5, 16.5], radius: 2.4, fill: white, line: 0.4, when: not fifth and not last}
    - {<<: *cell, fill: mint, when: fifth and not last}
    - {shape: star, box: [0, 0, 17.5, 17.5], fill: yellow, line: 0.5, when: last}
    - {text: "{value}", box: [2.5, 4, 12.5, 9.5], font: display, size: 19}

track-heading:
  size: [175, 20]
  elements:
    - {shape: rect, box: [0.5, 0.5, 174, 17.5], radius: 3, fill: "#0B7F75", line: 0.55}
    - {box: [3, 2, 14.5, 14.5], picture: {layers: [{set: germ, size: 90}, {face: smileBig, size: 38}]}}
    - {text: "{words.track}", box: [20, 3, 68, 12.5], font: display, size: 19, min_size: 3, colour: white, align: left, upper: true}
    - {text: "{words.track-how}", box: [90, 2.5, 81, 13.5], font: bold, size: 9.5, min_size: 3, colour: white, align: left}

closed:
  size: [15, 15]
  elements:
    - *tile
    - {icon: ban, box: [3.5, 1.4, 8, 8], colour: "#C92F35", line: 3}
    - {text: "{words.closed}", box: &token-word [1.2, 10.2, 12.6, 3.4], font: display, size: 8, min_size: 2, upper: true}

round:
  size: [15, 15]
  elements:
    - *tile
    - {box: [2.5, 0.6, 10, 10], picture: {layers: [{set: germ, size: 90}, {face: cheeky, size: 38}]}}
    - {text: "{words.round}", box: *token-word, font: display, size: 8, min_size: 2, upper: true}

first:
  size: [15, 15]
  elements:
    - *tile
    - {shape: star, box: [1, 1, 13, 13], fill: pink, line: 0.42}
    - {text: "{words.first}", box: [3, 4.5, 9, 6], font: display, size: 13, min_size: 2, colour: white}

retweet:
  size: [16, 16]
  elements:
    - {shape: rect, box: [0, 0, 16, 16], fill: white, line: 0.1, colour: grey}
    - {shape: oval, box: [0.9, 0.9, 14.2, 14.2], fill: "{colour}", line: 0.38, when: rim != toothed}
    - {shape: star, box: [0.6, 0.6, 14.8, 14.8], fill: "{colour}", line: 0.38, when: rim = toothed}
    - {shape: oval, box: [2, 2, 12, 12], line: 0.25, when: rim = plain}
    - {shape: oval, box: [2, 2, 12, 12], line: 0.3, dash: 0.94, when: rim = dashed}
    - {icon: repeat-2, box: [5.9, 3, 4.2, 4.2], line: 2.6}
    - {text: "{value}", box: [3.8, 6.9, 8.4, 6], font: display, size: 16, min_size: 2}

die:
  size: [18, 18]
  elements:
    - {shape: rect, box: [0, 0, 18, 18], fill: mint}
    - {shape: oval, box: [6.5, 6.5, 5, 5], fill: ink, line: 0.6, when: value = 1}
    - {shape: oval, box: [7.4, 7.4, 3.2, 3.2], fill: ink, line: 0.6, when: value != 1 and value != 2 and value != 4 and value != 6}
    - {shape: oval, box: [2.9, 2.9, 3.2, 3.2], fill: ink, line: 0.6, when: value != 1}
    - {shape: oval, box: [11.9, 11.9, 3.2, 3.2], fill: ink, line: 0.6, when: value != 1}
    - {shape: oval, box: [11.9, 2.9, 3.2, 3.2], fill: ink, line: 0.6, when: value != 1 and value != 2 and value != 3}
    - {shape: oval, box: [2.9, 11.9, 3.2, 3.2], fill: ink, line: 0.6, when: value != 1 and value != 2 and value != 3}
    - {shape: oval, box: [2.9, 7.4, 3.2, 3.2], fill: ink, line: 0.6, grid: [2, 1, 9, 0], when: value = 6}

aid:
  size: [92, 126]
  elements:
    - {shape: M0 3A3 3 0 0 1 3 0H81A3 3 0 0 1 84 3V9H0Z, box: [4, 4, 84, 9], fill: "#0B7F75", line: 0.55}
    - {text: "{words.aid-title}", box: [7, 5, 62, 7], font: display, size: 16, colour: white, align: left, upper: true}
    - {box: [78, 4.3, 8.4, 8.4], picture: {layers: [{set: germ, size: 90}, {face: smileBig, size: 38}]}}
    - &line {text: "{words.aid-round}", box: [7, 14.2, 78, 4], bold: heavy, size: 8.5, min_size: 4, leading: 1.1, align: left}
    - {shape: oval, box: [7, 20, 4.6, 4.6], fill: yellow, line: 0.4, grid: [1, 3, 0, 6.2]}
    - &step {text: "1", box: [7, 20, 4.6, 4.6], font: display, size: 9.5}
    - {<<: *step, text: "2", box: [7, 26.2, 4.6, 4.6]}
    - {<<: *step, text: "3", box: [7, 32.4, 4.6, 4.6]}
    - {<<: *line, text: "{words.aid-1}", box: [13.2, 19, 72, 6.8]}
    - {<<: *line, text: "{words.aid-2}", box: [13.2, 26.4, 72, 4.2], when: rules.free_tokens}
    - {<<: *line, text: "{words.aid-2-none}", box: [13.2, 26.4, 72, 4.2], when: not rules.free_tokens}
    - {<<: *line, text: "{words.aid-3}", box: [13.2, 31.4, 72, 6.8]}
    - {<<: *line, text: "{words.aid-entry}", box: [7, 38.8, 78, 6.8]}
    - {<<: *line, text: "{words.aid-control}", box: [7, 45.9, 78, 6.8]}
    - {shape: rect, box: [4, 53.4, 84, 18.2], fill: mint, line: 0.3}
    - &heading {text: "{words.aid-prices}", box: [7, 54.6, 15, 4.2], font: display, size: 11, min_size: 4, align: left}
    - {<<: *line, text: "{words.aid-token}", box: [22, 54.6, 63, 4.2]}
    - {<<: *line, text: "{words.aid-upgrades}", box: [7, 58.9, 78, 8.2]}
    - {<<: *line, text: "{words.aid-cards}", box: [7, 67.1, 78, 3.6]}
    - {<<: *heading, text: "{words.aid-attack}", box: [7, 72.5, 78, 4.2]}
    - {<<: *line, text: "{words.aid-attack-how}", box: [7, 76.6, 78, 13.6]}
    - {<<: *line, text: "{words.aid-complete}", box: [7, 90.3, 78, 6.8]}
    - {shape: rect, box: [4, 97.8, 84, 16.7], fill: peach, line: 0.3, when: rules.has_fair_start}
    - {<<: *heading, text: "{words.aid-fair-start}", box: [7, 98.8, 78, 4.2], when: rules.has_fair_start}
    - {<<: *line, text: "{words.aid-fair-start-how}", box: &fair-start [7, 103.1, 78, 10.6], when: rules.has_truce}
    - {<<: *line, text: "{words.aid-fair-start-without-truce}", box: *fair-start, when: rules.has_fair_start and not rules.has_truce}
    - {shape: M0 0H84V4.5A3 3 0 0 1 81 7.5H3A3 3 0 0 1 0 4.5Z, box: [4, 114.5, 84, 7.5], fill: yellow, line: 0.55}
    - {text: "{words.aid-goal}", box: [8, 115.5, 76, 5.5], font: display, size: 13, min_size: 4}
    - {shape: rect, box: [4, 4, 84, 118], radius: 3, line: 0.55}

