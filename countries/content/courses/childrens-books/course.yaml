id: 132
type: course
direction: illustration
topics: [drawing, storytelling, characters]
teachers: [ximena-olvera, caio-drummond]
duration: 3
backgroundColor: '#FDE4E1'
cover: cover.svg
sort: 455
price:
  br: 1908
  mx: 6948
  ar: 418800
  cl: 346800
  pe: 1308
  co: 1452000
discount: 20
instalments: 12
soldOut: true
studyUrl:
  pt-br: /pt-br/sample-classroom?course=132
  es-mx: /sample-classroom?course=132
