text:
  card-title: {size: 21, leading: 0.9}
  card-step: {size: 17, leading: 0.9}
  card-back-title: {size: 27, leading: 0.95}
  screen-title: {size: 29, leading: 0.95}
  screen-heading: {size: 13, leading: 0.95}

boxes:
  card-plaque: {radius: 6}
