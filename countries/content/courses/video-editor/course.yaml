id: 145
type: profession
direction: audiovisual
topics: [photo-and-video, storytelling, audio]
teachers: [julieta-ferraro, otavio-lacerda]
duration: 8
backgroundColor: '#FCE2D0'
cover: cover.svg
sort: 95
price:
  br: 4548
  mx: 16428
  ar: 1006800
  cl: 814800
  pe: 3168
  co: 3456000
discount: 45
instalments: 12
topSale: true
studyUrl:
  pt-br: /pt-br/sample-classroom?course=145
  es-mx: /sample-classroom?course=145
