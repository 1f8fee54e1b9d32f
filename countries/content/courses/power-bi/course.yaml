id: 111
type: course
direction: data
topics:
  - data-visualisation
  - analytics
  - spreadsheets
teachers:
  - camila-quispe
duration: 3
backgroundColor: '#D5EDE5'
cover: cover.svg
sort: 310
price:
  br: 2028
  mx: 7308
  ar: 442800
  cl: 358800
  pe: 1428
  co: 1548000
salePrice:
  br: 1428
  mx: 5148
  ar: 310800
  cl: 250800
  pe: 948
  co: 1068000
instalments: 12
studyUrl:
  pt-br: /pt-br/sample-classroom?course=111
  es-mx: /sample-classroom?course=111
