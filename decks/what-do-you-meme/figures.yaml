# yaml-language-server: $schema=../.schemas/figures.json
# The figures that rulebook.md.j2 shows by name. Their words are there, and reach them as {bindings}.
# Boxes are [x, y, width, height] in millimetres from the top left. Text sizes are in points.
# `piece: [a, b]` shows the first that the game has, so an example survives the loss of its card.
cover:
  size: [186, 252]
  elements:
    - {box: [0, 0, 186, 252], radius: 6, line: 0.8, picture: {backdrop: {kind: burst, colour: yellow, at: [50, 52]}, layers: [{fx: confetti, y: 100}]}}
    - {shape: &bubble M12 0H138Q150 0 150 12V48Q150 60 138 60H52L28 76L32 60H12Q0 60 0 48V12Q0 0 12 0Z, box: [20.5, 16.5, 150, 60], fill: ink, rot: -3}
    - {shape: *bubble, box: [18, 14, 150, 60], fill: white, line: 1.1, rot: -3}
    - {text: "{game.title}", box: [30, 19, 126, 50], font: display, size: 66, leading: 1, colour: pink, outline: 1.3, upper: true, rot: -3}
    - {piece: ["{rules.images}/mine/2", ljse5u6g, "{rules.images}/18"], box: [9, 98, 70, 70], rot: -10}
    - {piece: ["{rules.images}/mine/3", 72tez7a7, "{rules.images}/75"], box: [107, 96, 70, 70], rot: 9}
    - {piece: ["{rules.images}/mine/1", zrp5umwn, "{rules.images}/39"], box: [53, 104, 80, 80], rot: -1}
    - {piece: ["{rules.captions}/mine/1", ujes54fp, "{rules.captions}/3"], box: [15, 163, 43, 60], rot: -9}
    - {piece: ["{rules.captions}/mine/2", fqkmjbo5, "{rules.captions}/180"], box: [128, 162, 43, 60], rot: 8}
    - {shape: rect, box: [64, 196, 58, 16], radius: 8, fill: pink, line: 0.8, rot: -2}
    - {text: "{badge}", box: [66, 198, 54, 12], font: display, size: 24, colour: white, outline: 0.6, rot: -2}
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
      picture: {backdrop: {kind: burst, colour: sky}, layers: [{set: disc, size: 76, colour: white}, {face: smileLOL, size: 46}]}
      when: not cover.photo
    - {text: "{cover.dedication}", box: [52.4, 152.3, 86, 20.3], rot: -3, font: bold, size: 24, min_size: 2, leading: 1.05}
    - {piece: ["{rules.captions}/mine/1", ujes54fp, "{rules.captions}/3"], box: [8, 165, 40, 56], rot: -7}
    - {piece: ["{rules.captions}/mine/2", fqkmjbo5, "{rules.captions}/180"], box: [141, 168, 39, 54.5], rot: 6}
    - {piece: ["{rules.images}/mine/1", zrp5umwn, "{rules.images}/39"], box: [72, 181, 45, 45], rot: 2}
    - {shape: rect, box: [15.8, 13.8, 158, 40], rot: 2, radius: 7, fill: ink}
    - {shape: rect, box: [14, 12, 158, 40], rot: 2, radius: 7, fill: "{cover.colour2}", line: 0.55}
    - {text: "{game.title}", box: [21.9, 16.8, 142.2, 30.4], rot: 2, font: display, size: 88, min_size: 2, leading: 1, colour: "{cover.ink2}", upper: true}
    - {shape: rect, box: [18, 231, 150, 12], radius: 6, fill: white, line: 0.6}
    - {text: "{foot}", box: [22, 232, 142, 10], font: heavy, size: 15}

contents:
  size: [186, 51]
  elements:
    - {piece: &caption-back ["{rules.captions}/back", "{rules.captions}/1"], box: [2.5, 2.5, 27, 38], rot: -7}
    - {piece: ["{rules.captions}/mine/3", wea7hvwm, "{rules.captions}/130"], box: [16, 3, 27, 38], rot: 5}
    - &count {text: "{captions}", box: [0, 45, 44, 6], font: heavy, size: 11, min_size: 3, valign: top}
    - {piece: &image-back ["{rules.images}/back", "{rules.images}/1"], box: [48, 2, 33, 33], rot: -6}
    - {piece: ["{rules.images}/mine/2", rmt664db, "{rules.images}/5"], box: [56, 7, 33, 33], rot: 5}
    - {<<: *count, text: "{images}", box: [46, 45, 46, 6]}
    - {piece: ["{rules.freestyle}", "{rules.captions}/back"], box: [97, 3, 27, 38], rot: -3}
    - {<<: *count, text: "{freestyles}", box: [93, 45, 35, 6]}
    - {shape: M7 0H25L29 30H3Z M25 0L31 24 28.3 25, box: [127, 8, 31, 34], fill: butter, line: 0.4}
    - {shape: M1 29H31V33H1Z, box: [127, 8, 31, 34], fill: yellow, line: 0.4}
    - {<<: *count, text: "{easels}", box: [127, 45, 32, 6]}
    - {piece: "{slip}", box: [161, 15, 24, 13], rot: -8, when: slip}
    - {piece: "{slip}", box: [161, 23, 24, 13], rot: 4, when: slip}
    - {<<: *count, text: "{slips}", box: [158, 45, 28, 6]}

table:
  size: [186, 66]
  elements:
    - {shape: rect, box: [0, 0, 186, 66], radius: 14, fill: sand, line: 0.55}
    - {piece: *caption-back, box: [55, 20, 16, 22.3], grid: [3, 1, 0.7, 0]}
    - &label {text: "{captions}", box: [50, 44, 27, 7], font: bold, size: 9, min_size: 3, valign: top}
    - {shape: rect, box: [80, 20, 16, 22.3], radius: 1.5, line: 0.4, dash: 1}
    - {<<: *label, text: "{discards}", box: [76, 44, 24, 7]}
    - {shape: M5 0H19L22 21H2Z M0 20H24V23H0Z, box: [104, 19.5, 24, 23], fill: butter, line: 0.4}
    - {<<: *label, text: "{easel}", box: [104, 44, 24, 10]}
    - {piece: *image-back, box: [134, 21, 21, 21], grid: [3, 1, 0.7, 0]}
    - {<<: *label, text: "{images}", box: [130, 44, 30, 10]}
    - &hand {piece: *caption-back, box: [8, 25, 9, 12.6], repeat: "{held}", step: [3, 0]}
    - {<<: *label, text: "{hand}", box: [4, 40, 36, 10]}
    - {<<: *hand, box: [76, 3, 9, 12.6]}
    - {<<: *hand, box: [76, 51, 9, 12.6]}
    - {<<: *hand, box: [168, 16, 9, 12.6], step: [0, 2.5], rot: 90}
    - {icon: 👑, box: [167, 7, 11, 11]}
    - {<<: *label, text: "{judge}", box: [161, 44, 23, 10]}

round:
  size: [186, 76]
  elements:
    - {piece: [pstqppfg, "{rules.images}/3"], box: [1.5, 3, 57, 57], rot: -2}
    - {<<: *label, text: "{picture}", box: [0, 65, 58, 10], size: 10}
    - {piece: [xyk3okuv, "{rules.captions}/30"], box: [63, 7, 38, 53], rot: -2}
    - {piece: [lrsdpjak, "{rules.captions}/210"], box: [104.5, 7, 38, 53], rot: 1}
    - {shape: rect, box: [145, 5.5, 40.6, 55.6], radius: 3, fill: yellow, line: 0.4, rot: 3}
    - {piece: [p4tmppwv, "{rules.captions}/260"], box: [146.3, 6.8, 38, 53], rot: 3}
    - {icon: 🏆, box: [173, 0, 12, 12], rot: 12}
    - {<<: *label, text: "{entries}", box: [66, 65, 118, 10], size: 10}

step:
  size: [35.6, 44]
  elements:
    - {shape: rect, box: [0, 0, 35.6, 44], radius: 3, fill: "{colour}", line: 0.45}
    - {icon: "{icon}", box: [11.3, 3.5, 13, 13]}
    - {text: "{title}", box: [1, 18.5, 33.6, 7], font: display, size: 15, valign: top}
    - {text: "{words}", box: [2.5, 26, 30.6, 16], size: 10, valign: top}

motto:
  size: [186, 9]
  elements:
    - {text: "{words}", box: [0, 0, 186, 9], font: display, size: 17}
