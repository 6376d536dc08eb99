# Drawn for Donnybrook. Paths are SVG path data without arcs; y runs down.

ornaments:
  divider:
    width: 90
    height: 8
    shapes:
      - {path: M0 4 H36 M54 4 H90, stroke: ink, line: 0.75}
      - path: >-
          M45 4 Q48.93 1.25 53 4 Q48.93 6.75 45 4 Z M45 4 Q41.07 6.75 37 4 Q41.07 1.25 45 4 Z M45 4 Q43.62
          2.03 45 0 Q46.38 2.03 45 4 Z M45 4 Q46.38 5.97 45 8 Q43.62 5.97 45 4 Z
        fill: accent
  # Two ears of barley.
  flourish:
    width: 120
    height: 20
    shapes:
      - {path: M8 10 H53 M67 10 H112, stroke: ink, line: 0.75}
      - path: >-
          M16 10 Q10.6 10 8.63 4.84 Q14.15 4.93 16 10 Z M16 10 Q14.15 15.07 8.63 15.16 Q10.6 10 16 10 Z M23 10
          Q17.6 10 15.63 4.84 Q21.15 4.93 23 10 Z M23 10 Q21.15 15.07 15.63 15.16 Q17.6 10 23 10 Z M30 10
          Q24.6 10 22.63 4.84 Q28.15 4.93 30 10 Z M30 10 Q28.15 15.07 22.63 15.16 Q24.6 10 30 10 Z M37 10
          Q31.6 10 29.63 4.84 Q35.15 4.93 37 10 Z M37 10 Q35.15 15.07 29.63 15.16 Q31.6 10 37 10 Z M10 10
          Q5.58 13.1 1 10 Q5.58 6.9 10 10 Z M104 10 Q109.4 10 111.37 4.84 Q105.85 4.93 104 10 Z M104 10
          Q105.85 15.07 111.37 15.16 Q109.4 10 104 10 Z M97 10 Q102.4 10 104.37 4.84 Q98.85 4.93 97 10 Z M97
          10 Q98.85 15.07 104.37 15.16 Q102.4 10 97 10 Z M90 10 Q95.4 10 97.37 4.84 Q91.85 4.93 90 10 Z M90 10
          Q91.85 15.07 97.37 15.16 Q95.4 10 90 10 Z M83 10 Q88.4 10 90.37 4.84 Q84.85 4.93 83 10 Z M83 10
          Q84.85 15.07 90.37 15.16 Q88.4 10 83 10 Z M110 10 Q114.42 13.1 119 10 Q114.42 6.9 110 10 Z
        fill: accent
      - path: >-
          M60 10 Q57.42 6.31 60 2.5 Q62.58 6.31 60 10 Z M60 10 Q63.69 7.42 67.5 10 Q63.69 12.58 60 10 Z M60 10
          Q62.58 13.69 60 17.5 Q57.42 13.69 60 10 Z M60 10 Q56.31 12.58 52.5 10 Q56.31 7.42 60 10 Z
        fill: ink
  corner:
    width: 14
    height: 14
    shapes:
      - {path: M0 0 H9 Q4 1 3.5 3.5 Q1 4 0 9 Z, fill: ink}
      - path: >-
          M3 3 Q9.5 4.15 10.78 10.78 Q4.15 9.5 3 3 Z M3 3 Q7.89 0.72 11.86 4.56 Q6.82 6.82 3 3 Z M3 3 Q6.82
          6.82 4.56 11.86 Q0.72 7.89 3 3 Z
        fill: accent
  star:
    width: 12
    height: 12
    shapes:
      - path: >-
          M6 6 Q3.94 3.05 6 0 Q8.06 3.05 6 6 Z M6 6 Q8.95 3.94 12 6 Q8.95 8.06 6 6 Z M6 6 Q8.06 8.95 6 12
          Q3.94 8.95 6 6 Z M6 6 Q3.05 8.06 0 6 Q3.05 3.94 6 6 Z
        fill: accent
  medallion:
    width: 20
    height: 20
    shapes:
      - path: >-
          M1.5 1.5 H18.5 V10 C18.5 15 14 18 10 19.7 C6 18 1.5 15 1.5 10 Z
        fill: paper
        stroke: ink
        line: 0.6
  # A tankard on a shield.
  emblem:
    width: 100
    height: 100
    shapes:
      - {path: M8 4 Q50 12 92 4 V48 C92 74 70 90 50 99 C30 90 8 74 8 48 Z, fill: dark, stroke: ink, line: 1.5}
      - {path: M13 10 Q50 17 87 10 V48 C87 71 68 85 50 93.5 C32 85 13 71 13 48 Z, stroke: shade, line: 1}
      - path: >-
          M60 39 H69 Q76 39 76 46 V55 Q76 64 62 67 V61.5 Q70.5 60 70.5 54 V47.5 Q70.5 44.5 67.5 44.5 H60 Z
        fill: paper
        stroke: ink
        line: 1
      - {path: M33 34 H60 L63 73 H30 Z, fill: paper, stroke: ink, line: 1}
      - {path: M39.5 36 38 73 M46.5 36 V73 M53.5 36 55 73, stroke: ink, line: 0.6}
      - {rect: [31, 43, 31, 3.5], fill: ink}
      - {rect: [29.6, 64, 33.8, 3.5], fill: ink}
      - path: >-
          M32 37 C25 36 27 27 33 28 C33 21 42 20 44 24 C48 18 57 20 57 26 C65 24 67 35 60 36.5 C57 39 53 38 52
          35.5 C49 38 45 37.5 43.5 35.5 C44 43 37 43 37.5 36 C36 37.5 34 37.5 32 37 Z
        fill: paper
        stroke: ink
        line: 1
  tile:
    width: 20
    height: 20
    shapes:
      - {path: M10 0 20 10 10 20 0 10 Z, stroke: shade, line: 0.5}
      - path: >-
          M10 10 Q8.28 7.54 10 5 Q11.72 7.54 10 10 Z M10 10 Q12.46 8.28 15 10 Q12.46 11.72 10 10 Z M10 10
          Q11.72 12.46 10 15 Q8.28 12.46 10 10 Z M10 10 Q7.54 11.72 5 10 Q7.54 8.28 10 10 Z
        fill: shade
