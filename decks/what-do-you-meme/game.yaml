# yaml-language-server: $schema=../.schemas/game.json
format: 1
title: What Do You Meme?
language: en

decks:
  text: {name: Text cards, size: poker, layout: caption, back: text-back, colour: yellow}
  image: {name: Image cards, size: square, layout: image, back: image-back, colour: pink}

extras:
  - {id: easel, name: Easel, role: easel, size: square, layout: easel-face, back: easel-back}
  - {id: slip, name: "{rules.freestyle_name} slip", role: slip, size: [63, 33], copies: 24, layout: slip}
