text:
  card-title: {size: 12}
  card-intro: {size: 8, italic: false}
  card-note: {size: 8}
  card-head: {size: 7.5}
  card-step: {size: 10}
  card-back-title: {size: 16}
  card-back-subtitle: {size: 6}
  card-foot: {size: 6}
  screen-title: {size: 16}
  screen-heading: {size: 9}
