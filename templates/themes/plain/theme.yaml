# No period and no ornament: a place to start for any game.
format: 1
title: Plain
extends: old-west

fonts:
  display: SourceSans3-Bold.ttf

colours:
  ink: {rgb: "#16181b", cmyk: [0, 0, 0, 100]}
  accent: {rgb: "#24435f", cmyk: [85, 58, 25, 35]}
  dark: {rgb: "#2a2d31", cmyk: [0, 0, 0, 92]}
  muted: {rgb: "#4d5259", cmyk: [0, 0, 0, 78]}
  rule: {rgb: "#9da3aa", cmyk: [0, 0, 0, 42]}
  shade: {rgb: "#d9dfe5", cmyk: [10, 4, 2, 8]}
  tint: {rgb: "#eff2f5", cmyk: [4, 1, 0, 4]}

text:
  h2: {size: 14}
  table-title: {size: 11.5}

boxes:
  sidebar: {inset: 0, border: "", bar: accent, line: 2}
  frame: {line: 0.75, inset: 0}
