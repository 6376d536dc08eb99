# Lengths are in inches.
# † marks a figure that was read second-hand, not on the printer's own page.
# The printer's page: help.thegamecrafter.com, article 33.
format: 1
title: The Game Crafter
colour: rgb # †
colour_spaces: [rgb] # †
dpi: 300
transparency: false
crop_marks: false
cards:
  arrangement: png
  sizes: [poker, tarot] # † 825×1125 and 900×1500 pixels
  bleed: 0.125
  safe: 0.125
