id: 113
type: course
direction: data
topics:
  - artificial-intelligence
  - automation
teachers:
  - rafael-nogueira
duration: 2
backgroundColor: '#D4ECDD'
cover: cover.svg
sort: 110
price:
  br: 1428
  mx: 5148
  ar: 310800
  cl: 250800
  pe: 948
  co: 1068000
discount: 30
instalments: 6
topSale: true
studyUrl:
  pt-br: /pt-br/sample-classroom?course=113
  es-mx: /sample-classroom?course=113
