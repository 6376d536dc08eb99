# Lengths are in inches.
format: 1
title: A printer at home, in black alone and without fills
press: false
colour: black
colour_spaces: [grey]
sheets: {safe: 0.25}
cards: {arrangement: sheets, safe: 0.125}
book: {safe: 0.25}
cover: {safe: 0.25}
