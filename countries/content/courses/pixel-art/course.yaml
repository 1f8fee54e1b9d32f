id: 136
type: course
direction: games
topics: [digital-art, animation, characters]
teachers: [tomas-echeverri]
duration: 2
backgroundColor: '#E6E5FC'
cover: cover.svg
sort: 315
price:
  br: 1188
  mx: 4308
  ar: 262800
  cl: 214800
  pe: 828
  co: 912000
discount: 30
instalments: 6
studyUrl:
  pt-br: /pt-br/sample-classroom?course=136
  es-mx: /sample-classroom?course=136
