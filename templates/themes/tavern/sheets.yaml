# This display face is small for its size.
text:
  sheet-title: {size: 33, leading: 1}
  sheet-heading: {size: 13, leading: 1, before: 7}
  sheet-size: {size: 19, leading: 0.9}
  sheet-figure: {size: 15, leading: 1.1}
  rounds-title: {size: 22, leading: 1}
