id: 149
type: course
direction: audiovisual
topics: [writing, storytelling, characters]
teachers: [julieta-ferraro]
duration: 4
backgroundColor: '#FBE0D4'
cover: cover.svg
sort: 435
price:
  br: 1908
  mx: 6948
  ar: 418800
  cl: 346800
  pe: 1308
  co: 1452000
discount: 25
instalments: 12
studyUrl:
  pt-br: /pt-br/sample-classroom?course=149
  es-mx: /sample-classroom?course=149
