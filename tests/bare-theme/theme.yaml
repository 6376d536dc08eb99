# Round figures, so that tests can count lines: body text is 12 pt from line to line, and a row is 16.
format: 1
fonts:
  display: Rye-Regular.ttf
  body:
    regular: SourceSerif4-Regular.ttf
    bold: SourceSerif4-Bold.ttf
    italic: SourceSerif4-Italic.ttf
    bold_italic: SourceSerif4-BoldItalic.ttf
  fallback: DejaVuSans.ttf
colours:
  ink: {rgb: "#000000", cmyk: [0, 0, 0, 100], saver: black}
  paper: {rgb: "#ffffff", cmyk: [0, 0, 0, 0], saver: white}
  accent: {rgb: "#8a2a1b", cmyk: [90, 90, 90, 30], saver: outline}
  rule: "#a39686"
  tint: "#f5eee0"
text:
  body: {size: 10, leading: 1.2}
  prose: {align: justify, hyphenate: true, indent: 10}
  h1: {font: display, size: 20, colour: accent}
  h2: {like: h1, size: 10}
  table-title: {bold: true}
  box-title: {bold: true}
  reversed: {colour: paper}
tables:
  default:
    continued: " (continued)"
    zebra: tint
    rows:
      head: {text: reversed, fill: accent, rule: ink, line: 0.25}
boxes:
  panel: {border: ink, fill: tint, padding: 6, continued: " (continued)"}
ornaments:
  diamond: {width: 10, height: 10, shapes: [{path: M5 0 l5 5 l-5 5 l-5 -5 z, fill: accent}]}
