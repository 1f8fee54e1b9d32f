id: 135
type: profession
direction: games
topics: [3d-modelling, digital-art, game-engines]
teachers: [tomas-echeverri]
duration: 11
backgroundColor: '#DAE0F8'
cover: cover.svg
sort: 225
price:
  br: 5988
  mx: 21588
  ar: 1318800
  cl: 1078800
  pe: 4188
  co: 4548000
discount: 40
instalments: 12
studyUrl:
  pt-br: /pt-br/sample-classroom?course=135
  es-mx: /sample-classroom?course=135
