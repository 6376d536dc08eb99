settings:
  card_back_ground: dark

text:
  card: {size: 8.4, leading: 1.15}
  card-title: {size: 14}

boxes:
  card-frame: {line: 1, inset: 0, padding: [2.5, 7, 4]}
  card-back-frame: {line: 1, inset: 0, padding: 3}
  card-plaque: {inset: 0, border: accent, line: 2}
