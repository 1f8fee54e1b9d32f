id: 147
type: course
direction: audiovisual
topics: [photo-and-video, colour-and-composition]
teachers: [julieta-ferraro]
duration: 3
backgroundColor: '#FADDCB'
cover: cover.svg
sort: 255
price:
  br: 1668
  mx: 5988
  ar: 370800
  cl: 298800
  pe: 1188
  co: 1272000
discount: 30
instalments: 12
studyUrl:
  pt-br: /pt-br/sample-classroom?course=147
  es-mx: /sample-classroom?course=147
