# The fonts that layouts can name. A TTF or OTF file dropped into this folder, or into a game's own
# fonts/, can be named too: `font: MyFont` for MyFont.ttf.
roles:
  display: {file: "fontpkg_lilita_one:files/LilitaOne-Regular.ttf", weight: 800}
  sign: {file: "fontpkg_anton:files/Anton-Regular.ttf", weight: 700}
  body: {file: "fontpkg_barlow:files/Barlow-Medium.ttf", weight: 500}
  italic: {file: "fontpkg_barlow:files/Barlow-MediumItalic.ttf", weight: 500}
  bold: {file: "fontpkg_barlow:files/Barlow-Bold.ttf", weight: 700}
  heavy: {file: "fontpkg_barlow:files/Barlow-ExtraBold.ttf", weight: 800}
  bold-italic: {file: "fontpkg_barlow:files/Barlow-BoldItalic.ttf", weight: 700}
  heavy-italic: {file: "fontpkg_barlow:files/Barlow-ExtraBoldItalic.ttf", weight: 800}

# Thinner faces that stand in for these roles with --low-ink.
low_ink:
  body: {file: "fontpkg_barlow:files/Barlow-Regular.ttf", weight: 400}
  bold: {file: "fontpkg_barlow:files/Barlow-Regular.ttf", weight: 400}
  heavy: {file: "fontpkg_barlow:files/Barlow-SemiBold.ttf", weight: 600}

# Tried in order, at the role's weight, for each character that the role's own font lacks.
fallback:
  - "manimgx_fonts:NotoSans[wght].ttf"
  - "manimgx_fonts:NotoSansArabic[wght].ttf"
  - "manimgx_fonts:NotoSansHebrew[wght].ttf"
  - "manimgx_fonts:NotoSansDevanagari[wght].ttf"
  - "manimgx_fonts:NotoSansThai[wght].ttf"
  - "manimgx_fonts:NotoSansBengali[wght].ttf"
  - "manimgx_fonts:NotoSansTamil[wght].ttf"
  - "manimgx_fonts:NotoSansTelugu[wght].ttf"
  - "manimgx_fonts:NotoSansGujarati[wght].ttf"
  - "manimgx_fonts:NotoSansGurmukhi[wght].ttf"
  - "manimgx_fonts:NotoSansKannada[wght].ttf"
  - "manimgx_fonts:NotoSansMalayalam[wght].ttf"
  - "manimgx_fonts:NotoSansOriya[wght].ttf"
  - "manimgx_fonts:NotoSansSinhala[wght].ttf"
  - "manimgx_fonts:NotoSansArmenian[wght].ttf"
  - "manimgx_fonts:NotoSansGeorgian[wght].ttf"
  - "manimgx_fonts:NotoSansEthiopic[wght].ttf"
  - "manimgx_fonts:NotoSansKhmer[wght].ttf"
  - "manimgx_fonts:NotoSansLao[wght].ttf"
  - "manimgx_fonts:NotoSansMyanmar[wght].ttf"
  - "manimgx_fonts:NotoSansSymbols[wght].ttf"
  - "manimgx_fonts_cjk:NotoSansCJK-VF.otf.ttc"
