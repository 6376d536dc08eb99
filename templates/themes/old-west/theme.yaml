format: 1
title: Old West

fonts:
  display: Rye-Regular.ttf
  body:
    regular: SourceSerif4-Regular.ttf
    bold: SourceSerif4-Bold.ttf
    italic: SourceSerif4-Italic.ttf
    bold_italic: SourceSerif4-BoldItalic.ttf
  fallback: {regular: DejaVuSans.ttf, bold: DejaVuSans-Bold.ttf}

colours:
  ink: {rgb: "#1f1a17", cmyk: [0, 0, 0, 100], saver: black}
  paper: {rgb: "#ffffff", cmyk: [0, 0, 0, 0], saver: white}
  accent: {rgb: "#8a2a1b", cmyk: [20, 90, 95, 25], saver: outline}
  muted: {rgb: "#5c534c", cmyk: [0, 0, 0, 75], saver: outline}
  rule: {rgb: "#a39686", cmyk: [0, 0, 0, 45]}
  tint: {rgb: "#f5eee0", cmyk: [2, 4, 12, 0]}

text:
  body: {font: body, size: 9.5, leading: 1.25, colour: ink, after: 4}
  small: {size: 8, after: 2}
  h1: {font: display, size: 22, leading: 1.15, colour: accent, align: left, hyphenate: false, before: 12, after: 6}
  h2: {like: h1, size: 13, colour: ink, before: 10, after: 4}
  h3: {like: h1, font: body, size: 10.5, bold: true, before: 8, after: 2}
  h4: {like: h3, size: 9.5, colour: ink}
  h5: {like: h4, italic: true}
  h6: {like: h5, bold: false}
  table: {size: 8.5, leading: 1.2, align: left, hyphenate: false}
  table-title: {like: h3, before: 0, after: 3}
  table-head: {bold: true, colour: paper}
  table-band: {bold: true, colour: accent, align: centre}
  box-title: {like: h3, before: 0, after: 3}

tables:
  default:
    text: table
    continued: " (continued)"
    zebra: tint
    bottom: ink
    before: 6
    after: 8
    rows:
      head: {text: table-head, fill: accent, rule: accent, line: 0.75}
      band: {text: table-band, rule: accent}

boxes:
  panel: {border: ink, padding: [5, 6], before: 6, after: 6}
  sidebar: {fill: tint, border: accent, inset: 2, padding: 8, continued: " (continued)", before: 8, after: 8}

ornaments:
  divider:
    width: 90
    height: 8
    shapes:
      - {path: M0 4 H37 M53 4 H90, stroke: ink}
      - {path: M45 0 l5 4 l-5 4 l-5 -4 z, fill: accent}
