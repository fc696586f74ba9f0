# yaml-language-server: $schema=../../decks/.schemas/layouts.json
frame:
  size: poker
  elements:
    - {shape: rect, box: [4, 4, 55, 80], radius: 2.5, fill: cream, line: 0.55}
    - {text: "{name}", box: [18.5, 6, 38, 9], font: display, size: 15, align: left, leading: 1}
    - {text: "{Rules Text}", box: [7.5, 65, 48, 16.5], size: 9.5, bold: heavy, italic: italic, inline_icons: true}

creature:
  extends: frame
  elements:
    - &water {shape: rect, box: [4, 17, 55, 42], line: 0.55, fill: {linear: [sky, sand]}, when: zone = shore}
    - {<<: *water, fill: {linear: [mint, teal]}, when: zone = shallows}
    - {<<: *water, fill: {linear: [blue, night]}, when: zone = deep}
    - {shape: oval, box: [14, 20, 35, 35], fill: white, opacity: 0.3}
    - {icon: bubbles, box: [7, 20, 8, 8], colour: white, opacity: 0.8}
    - {picture: "_art/{art}.svg", box: [8, 19, 47, 36], fit: whole}
    - {shape: oval, box: [6, 5.5, 10, 10], fill: yellow, line: 0.5}
    - {text: "{grip}", box: [6, 5.5, 10, 10], font: display, size: 19}
    - {shape: rect, box: [6.5, 55, 50, 8], radius: 4, fill: white, line: 0.5}
    - {row: [{icon: shell, size: [5.2, 5.2], repeat: "{shells}"}, {text: "{zone}", size: [16, 5], font: display, font_size: 9, upper: true}], box: [7.5, 55, 48, 8], gap: 1}

tide:
  extends: frame
  elements:
    - {<<: *water, fill: {linear: [butter, sky]}, when: strength < 3}
    - {<<: *water, fill: {linear: [sky, mint]}, when: strength = 3 or strength = 4}
    - {<<: *water, fill: {linear: [night, lilac]}, when: strength >= 5}
    - {icon: ☀️, box: [44, 19.5, 12, 12], when: strength < 3}
    - {icon: ⚡, box: [45, 19.5, 11, 11], when: strength >= 5}
    - {picture: _art/wave.svg, box: [4, 43, 55, 16], focus: [0.9, 1], zoom: 2.2, when: strength < 3}
    - {picture: _art/wave.svg, box: [4, 22, 55, 37], fit: cover, when: strength >= 3}
    - {shape: rect, box: [4, 17, 55, 42], line: 0.55}
    - {shape: oval, box: [6, 5.5, 10, 10], fill: blue, line: 0.5}
    - {text: "{strength}", box: [6, 5.5, 10, 10], font: display, size: 19, colour: white}
    - {shape: rect, box: [6.5, 55, 50, 8], radius: 4, fill: white, line: 0.5}
    - {row: [{icon: wave, size: [5.6, 5.6], colour: blue, repeat: "{strength}"}], box: [7.5, 55, 48, 8], gap: 1.8}

creature-back:
  size: poker
  elements:
    - {shape: rect, box: [4, 4, 55, 80], radius: 2.5, fill: {radial: [butter, peach]}}
    - {icon: shell, box: [8.5, 8, 6, 6], opacity: 0.35, grid: [4, 6, 13.3, 13.2]}
    - {picture: _art/crab.svg, box: [7, 16, 49, 38], fit: whole}
    - &title {text: "{game.title}", box: [6.5, 56, 50, 13], font: display, size: 27, colour: white, outline: 0.9, upper: true, rot: -4}

tide-back:
  size: poker
  elements:
    - {shape: rect, box: [4, 4, 55, 80], radius: 2.5, fill: {radial: [mint, sky]}}
    - {icon: wave, box: [8.5, 8, 6, 6], colour: blue, opacity: 0.3, grid: [4, 6, 13.3, 13.2]}
    - {picture: _art/fish.svg, box: [7, 16, 49, 38], fit: whole, flip: true}
    - *title

shell:
  size: [22, 22]
  elements:
    - {shape: rect, box: [0, 0, 22, 22], fill: {radial: [white, sky]}}
    - {icon: shell, box: [4.5, 4.5, 13, 13]}
