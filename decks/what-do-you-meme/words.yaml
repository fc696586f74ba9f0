# yaml-language-server: $schema=../.schemas/words.json
adult: 18+
text-back: "{deck.one}"
image-back: "{deck.one}"
effect-freestyle: Everyone else throws away their hand and invents a caption for this round.
freestyle-now: Show this at once.
slip: My caption
easel-face: Your picture here
easel-back: Fold the dashed lines with the print outside. Push the tab down through the slit, and fold it under.
box-age: Ages 8 and up
box-time: 30–90 minutes
box-about: >-
  One of you shows a picture. Everyone else answers with the caption that fits best, or worst, or hits closest to home.
  The judge picks a favourite, and whoever played it keeps the picture.
