# Brawl sheets, round tables and handouts.
text:
  sheet: {size: 8.5, leading: 1.2, align: left, hyphenate: false, after: 3}
  sheet-title: {like: title, size: 27, leading: 1.1, after: 1}
  sheet-subtitle: {size: 9.5, italic: true, align: centre, hyphenate: false, after: 0}
  sheet-heading: {like: h2, size: 10.5, leading: 1.1, colour: accent, before: 8, after: 3}
  sheet-lead: {size: 11, leading: 1.2, align: left, hyphenate: false, after: 0}
  sheet-size: {like: h2, size: 15, leading: 1.1, before: 0, after: 0}
  sheet-figure: {like: sheet-size, font: body, bold: true}
  sheet-tick: {like: sheet, hang: 11}
  sheet-label: {like: label, after: 1}
  sheet-aside: {font: body, bold: false, caps: false, tracking: 0, size: 7.5, leading: 1.2, colour: muted, hyphenate: false, after: 0}
  # Spaced, or an option's two hyphens read as one dash.
  sheet-typed: {bold: true, tracking: 0.09}
  rounds-title: {like: h1, size: 18, leading: 1.1, before: 0, after: 0}
  rounds-cell: {size: 8, leading: 1.15, align: left, hyphenate: false}
  rounds-line: {hang: 6}
  rounds-code: {bold: true, colour: accent}
  rounds-quiet: {colour: muted}
  rounds-failure: {italic: true}
  rounds-number: {size: 10.5, leading: 0.92, bold: true, colour: ink}
  rounds-head: {like: table-head, size: 9}
  rounds-law: {size: 8.5, colour: paper, align: centre}
  rounds-warning: {size: 8.5, colour: ink, align: centre}
  rounds-key: {after: 0, size: 7.1, leading: 1.16, align: left, hyphenate: false}
  rounds-fact: {like: sheet, size: 8, after: 1.5}
  rounds-count: {size: 8.5, leading: 1.05, bold: true}
  rounds-action: {size: 8, bold: true, colour: accent}
  rounds-figure: {bold: true}
  rounds-any: {bold: false, colour: muted}
  rounds-state: {italic: true}
  rounds-column: {like: table-head, size: 7, leading: 1.1, italic: false}
  rounds-deeper: {indent: 8, hang: 8}
  plan-name: {size: 7, italic: true}
  plan-exit: {size: 7.5, bold: true}
  plan-mark: {size: 7.5, bold: true}
  plan-street: {like: label, tracking: 0.3}
  map-name: {size: 9, italic: true}
  map-exit: {size: 9, bold: true}
  map-title: {like: sheet-heading, before: 0, after: 0}
  map-note: {like: sheet, size: 7.5, after: 1}
  standee: {size: 8, leading: 1.05, bold: true, align: centre, hyphenate: false, after: 0}

tables:
  rounds:
    like: default
    text: rounds-cell
    padding: [2, 3.5]
    upright: rule
    border: ink
    before: 0
    after: 0
    rows:
      head: {text: rounds-head}
      body: {rule: rule, line: 0.4}
      band: {text: rounds-law, fill: dark, rule: ink, line: 1}
      warning: {text: rounds-warning, fill: shade, rule: ink, line: 1}
  round-lines:
    like: rounds
    padding: [1, 1.5]
    upright: ""
    zebra: ""
    rows:
      head: {text: rounds-column}
      odd: {}
      even: {fill: tint}
      odd-end: {rule: ink, line: 0.4}
      even-end: {fill: tint, rule: ink, line: 0.4}
  rolls: {like: default, padding: [2.5, 4], before: 10, after: 0}
  sheet:
    like: ruled
    padding: [2, 3]
    valign: middle
    bottom: ""
    before: 0
    after: 3
  sheet-list: {like: sheet, padding: [1.5, 1], valign: top, rows: {body: {rule: ""}}}
  tracker:
    like: sheet
    upright: rule
    border: ink
    after: 0
    rows:
      head: {fill: tint}
  rounds-tracker: {like: tracker, padding: [2, 3], after: 4}

boxes:
  rolls: {title: table-title, continued: " (continued)", before: 10}
  rounds-key: {text: rounds-key, after: 1.5}
  sheet-band: {fill: tint, border: ink, line: 0.75, padding: [5, 8], before: 5, after: 5}
  rounds-band: {like: sheet-band, padding: [3, 6], before: 3, after: 4}
