# Bigger type in an open face, with nothing pale.
format: 1
title: Large Print
extends: plain
scale: 1.5

fonts:
  body:
    regular: SourceSans3-Regular.ttf
    bold: SourceSans3-Bold.ttf
    italic: SourceSans3-Italic.ttf
    bold_italic: SourceSans3-BoldItalic.ttf

colours:
  ink: {rgb: "#000000", cmyk: [0, 0, 0, 100]}
  accent: {rgb: "#10284b", cmyk: [95, 70, 15, 50]}
  dark: {rgb: "#000000", cmyk: [0, 0, 0, 100]}
  muted: {rgb: "#000000", cmyk: [0, 0, 0, 100]}
  rule: {rgb: "#6b6b6b", cmyk: [0, 0, 0, 65]}

text:
  title: {size: 22}
  h1: {size: 18}
  h2: {size: 12}
  label: {caps: false, tracking: 0}
  note: {italic: false}
