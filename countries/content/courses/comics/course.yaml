id: 130
type: course
direction: illustration
topics: [drawing, storytelling, characters]
teachers: [caio-drummond]
duration: 4
backgroundColor: '#FCE1DA'
cover: cover.svg
sort: 295
price:
  br: 2028
  mx: 7308
  ar: 442800
  cl: 370800
  pe: 1428
  co: 1548000
salePrice:
  br: 1428
  mx: 5148
  ar: 310800
  cl: 262800
  pe: 1008
  co: 1092000
instalments: 12
studyUrl:
  pt-br: /pt-br/sample-classroom?course=130
  es-mx: /sample-classroom?course=130
