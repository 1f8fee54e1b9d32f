id: 131
type: course
direction: illustration
topics: [typography, drawing]
teachers: [ximena-olvera]
duration: 2
backgroundColor: '#FAE3E9'
cover: cover.svg
sort: 375
price:
  br: 1068
  mx: 3828
  ar: 238800
  cl: 190800
  pe: 768
  co: 816000
instalments: 6
studyUrl:
  pt-br: /pt-br/sample-classroom?course=131
  es-mx: /sample-classroom?course=131
