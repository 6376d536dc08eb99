# Drawn for Donnybrook. Paths are SVG path data without arcs; y runs down.

ornaments:
  divider:
    width: 90
    height: 8
    shapes:
      - {path: M0 4 H30 M60 4 H90, stroke: ink, line: 0.75}
      - {path: M36 1 41 1 38 7 33 7 Z M44 1 49 1 46 7 41 7 Z M52 1 57 1 54 7 49 7 Z, fill: accent}
  # A circuit trace.
  flourish:
    width: 120
    height: 20
    shapes:
      - path: >-
          M5 13 L26 13 L32 7 L48 7 M36 13 L48 13 M115 13 L94 13 L88 7 L72 7 M84 13 L72 13
        stroke: ink
        line: 0.75
      - {circle: [3.2, 13, 1.8], stroke: ink, line: 0.75}
      - {circle: [34.2, 13, 1.8], stroke: ink, line: 0.75}
      - {circle: [85.8, 13, 1.8], stroke: ink, line: 0.75}
      - {circle: [116.8, 13, 1.8], stroke: ink, line: 0.75}
      - {path: M64.5 2.21 69 10 64.5 17.79 55.5 17.79 51 10 55.5 2.21 Z, stroke: ink, line: 0.75}
      - {path: M62.75 5.24 65.5 10 62.75 14.76 57.25 14.76 54.5 10 57.25 5.24 Z, fill: accent}
  corner:
    width: 14
    height: 14
    shapes:
      - {path: M0 0 H8 L0 8 Z, fill: ink}
      - {path: M10.5 0 H13.5 L0 13.5 V10.5 Z, fill: accent}
  star:
    width: 12
    height: 12
    shapes:
      - {path: M6 0 Q7 5 12 6 Q7 7 6 12 Q5 7 0 6 Q5 5 6 0 Z, fill: accent}
  medallion:
    width: 20
    height: 20
    shapes:
      - {path: M15 1.34 20 10 15 18.66 5 18.66 0 10 5 1.34 Z, fill: paper, stroke: ink, line: 0.6}
  # A ringed planet.
  emblem:
    width: 100
    height: 100
    shapes:
      - path: >-
          M69.13 3.81 96.19 30.87 96.19 69.13 69.13 96.19 30.87 96.19 3.81 69.13 3.81 30.87 30.87 3.81 Z
        fill: dark
      - path: >-
          M67.41 7.96 92.04 32.59 92.04 67.41 67.41 92.04 32.59 92.04 7.96 67.41 7.96 32.59 32.59 7.96 Z
        stroke: shade
        line: 0.75
      - path: >-
          M85.71 37 C87.6 42.19 73.14 52.22 53.42 59.4 33.7 66.58 16.18 68.19 14.29 63 12.4 57.81 26.86 47.78
          46.58 40.6 66.3 33.42 83.82 31.81 85.71 37
        stroke: tint
        line: 2
      - {circle: [50, 50, 21], fill: accent, stroke: tint, line: 1.5}
      - {path: M37 43 Q40 35 49 34, stroke: tint, line: 1.5}
      - path: >-
          M85.71 37 C87.6 42.19 73.14 52.22 53.42 59.4 33.7 66.58 16.18 68.19 14.29 63
        stroke: tint
        line: 2
      - path: >-
          M29 20 29.99 24.01 34 25 29.99 25.99 29 30 28.01 25.99 24 25 28.01 24.01 Z M70 71.5 70.89 75.11 74.5
          76 70.89 76.89 70 80.5 69.11 76.89 65.5 76 69.11 75.11 Z M63 16 63.59 18.41 66 19 63.59 19.59 63 22
          62.41 19.59 60 19 62.41 18.41 Z M38 78.5 38.49 80.51 40.5 81 38.49 81.49 38 83.5 37.51 81.49 35.5 81
          37.51 80.51 Z M81 56.5 81.49 58.51 83.5 59 81.49 59.49 81 61.5 80.51 59.49 78.5 59 80.51 58.51 Z
        fill: paper
        stroke: tint
        line: 0.3
  tile:
    width: 24
    height: 13.86
    shapes:
      - {path: M0 6.93 4 0 12 0 16 6.93 12 13.86 4 13.86 Z M16 6.93 H24, stroke: shade, line: 0.5}
