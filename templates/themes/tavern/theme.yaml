# Blackletter, barley and bottle green, for fantasy.
format: 1
title: Tavern
extends: old-west

fonts:
  display: GrenzeGotisch-SemiBold.ttf

colours:
  accent: {rgb: "#27502f", cmyk: [78, 30, 88, 38]}
  dark: {rgb: "#42291a", cmyk: [35, 60, 75, 68]}
  muted: {rgb: "#54503f", cmyk: [0, 0, 0, 78]}
  rule: {rgb: "#a69c74", cmyk: [12, 14, 42, 30]}
  shade: {rgb: "#e3d9a8", cmyk: [9, 10, 40, 2]}
  tint: {rgb: "#f4f0d9", cmyk: [3, 3, 17, 0]}

# This face is narrow and small for its size.
text:
  title: {size: 36}
  h1: {size: 28, leading: 1.05}
  h2: {size: 17}
  table-title: {size: 13.5}
