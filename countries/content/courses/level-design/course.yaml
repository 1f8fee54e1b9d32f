id: 138
type: course
direction: games
topics: [game-design, game-engines]
teachers: [renata-sandoval, tomas-echeverri]
duration: 4
backgroundColor: '#E1E5FB'
cover: cover.svg
sort: 495
price:
  br: 2148
  mx: 7788
  ar: 478800
  cl: 382800
  pe: 1488
  co: 1632000
instalments: 12
comingSoon: true
studyUrl:
  pt-br: /pt-br/sample-classroom?course=138
  es-mx: /sample-classroom?course=138
