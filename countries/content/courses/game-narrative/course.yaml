id: 137
type: course
direction: games
topics: [storytelling, writing, game-design]
teachers: [renata-sandoval]
duration: 3
backgroundColor: '#DEDCF7'
cover: cover.svg
sort: 395
price:
  br: 1668
  mx: 5988
  ar: 370800
  cl: 298800
  pe: 1188
  co: 1272000
discount: 25
instalments: 12
studyUrl:
  pt-br: /pt-br/sample-classroom?course=137
  es-mx: /sample-classroom?course=137
