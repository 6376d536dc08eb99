# Lengths are in inches.
format: 1
title: A printer at home or at a copy shop
press: false
colour: rgb
sheets: {safe: 0.25}
cards: {arrangement: sheets, safe: 0.125}
book: {safe: 0.25}
cover: {safe: 0.25}
