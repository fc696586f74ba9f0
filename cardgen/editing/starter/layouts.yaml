# yaml-language-server: $schema=../.schemas/layouts.json
# Boxes are [x, y, width, height] in millimetres from the top left. {name} prints a field of the card,
# and a field that you bind here can be a key in a card file or a column in a spreadsheet.
face:
  size: poker
  elements:
    - {shape: rect, box: [4, 4, 55, 80], radius: 2.5, fill: cream, line: 0.55}
    - {shape: rect, box: [7, 17, 49, 36], radius: 2, fill: sky, line: 0.4}
    - {icon: "{icon}", box: [19.5, 23, 24, 24], when: icon}
    - {picture: card, box: [7, 17, 49, 36], radius: 2, line: 0.4, placeholder: true, when: photo}
    - {picture: card, box: [7, 17, 49, 36], radius: 2, line: 0.4, when: scene}
    # Any other card shows the file in _art that has its name, or a labelled box until there is one.
    - {picture: "_art/{name}.png", box: [7, 17, 49, 36], radius: 2, line: 0.4, fit: cover, placeholder: true, when: name and not icon and not photo and not scene}
    - {shape: oval, box: [47, 6, 9, 9], fill: yellow, line: 0.4, when: cost}
    - {text: "{cost}", box: [48, 7, 7, 7], font: display, size: 15}
    - {shape: star, box: [44.5, 18, 11, 11], fill: red, line: 0.45, rot: 10, when: adult}
    - {text: "{words.adult}", box: [46.1, 20.7, 7.8, 5.6], font: display, size: 11, min_size: 3, colour: white, rot: 10, when: adult}
    - {text: "{name}", box: [7, 6, 39, 9], font: display, size: 16, leading: 1, align: left}
    - {text: "{text}", box: [8, 55.5, 47, 23], size: 11, bold: heavy, italic: italic}
    - {text: "{id}", box: [7, 80, 30, 2.6], size: 6, min_size: 2, colour: grey, align: left}

back:
  size: poker
  elements:
    - {box: [4, 4, 55, 80], radius: 2.5, picture: {backdrop: {kind: burst, colour: sky, at: [50, 50]}}, when: not cover.given}
    - {text: "{game.title}", box: [8, 26, 47, 36], font: display, size: 28, colour: yellow, outline: 0.8, rot: -5, when: not cover.given}
    # With a cover in game.yaml:
    - {shape: rect, box: [4, 4, 55, 80], radius: 2.5, fill: "{cover.colour1}", line: 0.55, when: cover.given}
    - {icon: ⭐, box: [16.5, 14, 30, 30], when: cover.given and not cover.photo}
    - {picture: cover, box: [10, 9, 43, 43], radius: 2, line: 0.55, when: cover.photo}
    - {text: "{cover.dedication}", box: [8, 54, 47, 10], font: bold, size: 10, min_size: 2, colour: "{cover.ink1}", when: cover.dedication}
    - {shape: rect, box: [8, 66, 47, 14], radius: 3, fill: "{cover.colour2}", line: 0.55, when: cover.given}
    - {text: "{game.title}", box: [10, 67.5, 43, 11], font: display, size: 24, min_size: 2, leading: 1, colour: "{cover.ink2}", when: cover.given}

star:
  size: [18, 18]
  elements:
    - {shape: rect, box: [0, 0, 18, 18], fill: butter, line: 0.1, colour: grey}
    - {icon: ⭐, box: [3, 3, 12, 12]}
