# Instrument panels and circuit traces, for science fiction.
format: 1
title: Cantina
extends: old-west

fonts:
  display: Audiowide-Regular.ttf
  body:
    regular: SourceSans3-Regular.ttf
    bold: SourceSans3-Bold.ttf
    italic: SourceSans3-Italic.ttf
    bold_italic: SourceSans3-BoldItalic.ttf

colours:
  ink: {rgb: "#12161f", cmyk: [0, 0, 0, 100]}
  accent: {rgb: "#075a6b", cmyk: [95, 40, 35, 30]}
  dark: {rgb: "#1a2038", cmyk: [80, 65, 20, 70]}
  muted: {rgb: "#454e5c", cmyk: [0, 0, 0, 78]}
  rule: {rgb: "#8ba3ad", cmyk: [25, 5, 8, 30]}
  shade: {rgb: "#c3e1e6", cmyk: [23, 2, 8, 0]}
  tint: {rgb: "#e9f4f6", cmyk: [8, 0, 2, 0]}

boxes:
  sidebar: {inset: 0, border: "", bar: accent, line: 3}
  frame: {line: 1, inset: 0}
