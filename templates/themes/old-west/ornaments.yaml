# Drawn for Donnybrook. Paths are SVG path data without arcs; y runs down.

ornaments:
  # Under a title.
  divider:
    width: 90
    height: 8
    shapes:
      - {path: M0 4 L35 3.2 L35 4.8 Z M90 4 L55 3.2 L55 4.8 Z, fill: ink}
      - {circle: [38, 4, 1.1], fill: ink}
      - {circle: [52, 4, 1.1], fill: ink}
      - {path: M45 0 49 4 45 8 41 4 Z, fill: accent}
  # After the last words, where there is room.
  flourish:
    width: 120
    height: 20
    shapes:
      - path: >-
          M50 10 C44 10 41 3 34 3 C28 3 27 10 31.5 10.5 C34.5 10.8 35 7 32.5 6.8 M50 10 C42 10 39 17 31 16.5
          C23 16 22 10 14 10 L4 10 M70 10 C76 10 79 3 86 3 C92 3 93 10 88.5 10.5 C85.5 10.8 85 7 87.5 6.8 M70
          10 C78 10 81 17 89 16.5 C97 16 98 10 106 10 L116 10
        stroke: ink
        line: 0.8
      - path: >-
          M23 10.5 C20 5.5 15 4.5 11 5.5 C14 9 19 9 23 10.5 Z M97 10.5 C100 5.5 105 4.5 109 5.5 C106 9 101 9
          97 10.5 Z
        fill: accent
      - {circle: [2, 10, 1.3], fill: ink}
      - {circle: [118, 10, 1.3], fill: ink}
      - path: >-
          M60 2.2 62 7.95 68.08 8.07 63.23 11.75 65 17.58 60 14.1 55 17.58 56.77 11.75 51.92 8.07 58 7.95 Z
        fill: accent
  # The top left corner of a frame; the others are its mirror images.
  corner:
    width: 14
    height: 14
    shapes:
      - {path: M0 0 H14 C9 0.8 7.5 2 7 4 C5 3.5 3.5 5 4 7 C2 7.5 0.8 9 0 14 Z, fill: ink}
      - {path: M6 6 9.5 7 10.5 10.5 7 9.5 Z, fill: accent}
  # A bullet, or a small sign beside a title.
  star:
    width: 12
    height: 12
    shapes:
      - path: >-
          M6 0.5 7.41 4.56 11.71 4.65 8.28 7.24 9.53 11.35 6 8.9 2.47 11.35 3.72 7.24 0.29 4.65 4.59 4.56 Z
        fill: accent
  # Holds a card's number or a step's.
  medallion:
    width: 20
    height: 20
    shapes:
      - path: >-
          M10 0 11.94 1.52 14.34 0.99 15.42 3.2 17.82 3.77 17.84 6.23 19.75 7.77 18.7 10 19.75 12.23 17.84
          13.77 17.82 16.23 15.42 16.8 14.34 19.01 11.94 18.48 10 20 8.06 18.48 5.66 19.01 4.58 16.8 2.18
          16.23 2.16 13.77 0.25 12.23 1.3 10 0.25 7.77 2.16 6.23 2.18 3.77 4.58 3.2 5.66 0.99 8.06 1.52 Z
        fill: paper
        stroke: ink
        line: 0.6
  # On the backs of cards, title pages and covers.
  emblem:
    width: 100
    height: 100
    shapes:
      - path: >-
          M50 0 54.05 3.68 58.68 0.76 62.04 5.08 67.1 3.02 69.65 7.86 75 6.7 76.67 11.91 82.14 11.7 82.88
          17.12 88.3 17.86 88.09 23.33 93.3 25 92.14 30.35 96.98 32.9 94.92 37.96 99.24 41.32 96.32 45.95 100
          50 96.32 54.05 99.24 58.68 94.92 62.04 96.98 67.1 92.14 69.65 93.3 75 88.09 76.67 88.3 82.14 82.88
          82.88 82.14 88.3 76.67 88.09 75 93.3 69.65 92.14 67.1 96.98 62.04 94.92 58.68 99.24 54.05 96.32 50
          100 45.95 96.32 41.32 99.24 37.96 94.92 32.9 96.98 30.35 92.14 25 93.3 23.33 88.09 17.86 88.3 17.12
          82.88 11.7 82.14 11.91 76.67 6.7 75 7.86 69.65 3.02 67.1 5.08 62.04 0.76 58.68 3.68 54.05 0 50 3.68
          45.95 0.76 41.32 5.08 37.96 3.02 32.9 7.86 30.35 6.7 25 11.91 23.33 11.7 17.86 17.12 17.12 17.86
          11.7 23.33 11.91 25 6.7 30.35 7.86 32.9 3.02 37.96 5.08 41.32 0.76 45.95 3.68 Z
        fill: ink
      - {circle: [50, 50, 44], fill: paper}
      - {circle: [50, 50, 41], fill: tint, stroke: ink, line: 0.75}
      - path: >-
          M58.21 27.45 61.97 17.11 M62 29.22 69 17.09 M65.43 31.61 72.5 23.19 M73.64 45.83 84.47 43.92 M74 50
          88 50 M73.64 54.17 84.47 56.08 M65.43 68.39 72.5 76.81 M62 70.78 69 82.91 M58.21 72.55 61.97 82.89
          M41.79 72.55 38.03 82.89 M38 70.78 31 82.91 M34.57 68.39 27.5 76.81 M26.36 54.17 15.53 56.08 M26 50
          12 50 M26.36 45.83 15.53 43.92 M34.57 31.61 27.5 23.19 M38 29.22 31 17.09 M41.79 27.45 38.03 17.11
        stroke: ink
        line: 0.75
      - path: >-
          M50 16.5 58.71 34.91 79.01 33.25 67.42 50 79.01 66.75 58.71 65.09 50 83.5 41.29 65.09 20.99 66.75
          32.58 50 20.99 33.25 41.29 34.91 Z
        fill: accent
      - {circle: [50, 16.5, 3.85], fill: accent}
      - {circle: [79.01, 33.25, 3.85], fill: accent}
      - {circle: [79.01, 66.75, 3.85], fill: accent}
      - {circle: [50, 83.5, 3.85], fill: accent}
      - {circle: [20.99, 66.75, 3.85], fill: accent}
      - {circle: [20.99, 33.25, 3.85], fill: accent}
      - {circle: [50, 50, 12.73], stroke: paper, line: 1.34}
      - path: >-
          M50 40.95 52.17 47.35 58.92 47.44 53.5 51.47 55.51 57.92 50 54.02 44.49 57.92 46.5 51.47 41.08 47.44
          47.83 47.35 Z
        fill: paper
  # Repeated over the backs of cards.
  tile:
    width: 22
    height: 22
    shapes:
      - path: >-
          M11 0 Q13.5 8.5 22 11 Q13.5 13.5 11 22 Q8.5 13.5 0 11 Q8.5 8.5 11 0 Z M11 8.5 13.5 11 11 13.5 8.5 11
          Z
        stroke: shade
        line: 0.5
  # Dice. Their names are printed a little below the middle.
  d4:
    width: 26
    height: 26
    shapes:
      - {path: M13 1 25.3 22.5 0.7 22.5 Z, fill: paper, stroke: ink, line: 1}
  d6:
    width: 26
    height: 26
    shapes:
      - {rect: [2.5, 3.5, 21, 21], radius: 3.5, fill: paper, stroke: ink, line: 1}
      - {circle: [6.3, 7.3, 1.25], fill: ink}
      - {circle: [6.3, 20.7, 1.25], fill: ink}
      - {circle: [19.7, 7.3, 1.25], fill: ink}
      - {circle: [19.7, 20.7, 1.25], fill: ink}
  d8:
    width: 26
    height: 26
    shapes:
      - {path: M13 0.7 24.5 7 24.5 19.5 13 25.3 1.5 19.5 1.5 7 Z, fill: paper, stroke: ink, line: 1}
      - {path: M1.5 7 H24.5 M1.5 19.5 H24.5 M7 7 13 0.7 19 7 M7 19.5 13 25.3 19 19.5, stroke: ink, line: 0.5}
  d10:
    width: 26
    height: 26
    shapes:
      - {path: M13 0.7 25.3 11 25.3 17.5 13 25.3 0.7 17.5 0.7 11 Z, fill: paper, stroke: ink, line: 1}
      - path: >-
          M13 0.7 22 12 22.5 17 13 22 3.5 17 4 12 Z M13 22 V25.3 M22.5 17 25.3 17.5 M3.5 17 0.7 17.5
        stroke: ink
        line: 0.5
  d12:
    width: 26
    height: 26
    shapes:
      - path: >-
          M13 0.6 20.29 2.97 24.79 9.17 24.79 16.83 20.29 23.03 13 25.4 5.71 23.03 1.21 16.83 1.21 9.17 5.71
          2.97 Z
        fill: paper
        stroke: ink
        line: 1
      - path: >-
          M13 4.1 21.84 10.53 18.47 20.92 7.53 20.92 4.16 10.53 Z M13 4.1 13 0.6 M21.84 10.53 24.79 9.17
          M18.47 20.92 20.29 23.03 M7.53 20.92 5.71 23.03 M4.16 10.53 1.21 9.17
        stroke: ink
        line: 0.5
  d20:
    width: 26
    height: 26
    shapes:
      - {path: M13 0.7 24.5 7 24.5 19.5 13 25.3 1.5 19.5 1.5 7 Z, fill: paper, stroke: ink, line: 1}
      - path: >-
          M13 0.7 V4 M1.5 7 13 4 24.5 7 M13 4 20 9.5 M13 4 6 9.5 M1.5 7 3.5 19.5 13 25.3 22.5 19.5 24.5 7 M1.5
          19.5 H24.5
        stroke: ink
        line: 0.5
