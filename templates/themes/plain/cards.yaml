text:
  card-title: {size: 16}
  screen-heading: {size: 10.5}

boxes:
  card-frame: {line: 0.75, inset: 0, padding: [0.75, 7, 4]}
  card-back-frame: {line: 0.75, inset: 0}
  card-plaque: {fill: paper, border: paper, inset: 0}
