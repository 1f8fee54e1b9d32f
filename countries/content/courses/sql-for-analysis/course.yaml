id: 110
type: course
direction: data
topics:
  - sql
  - analytics
teachers:
  - camila-quispe
duration: 3
backgroundColor: '#DFF1E6'
cover: cover.svg
sort: 250
price:
  br: 1788
  mx: 6468
  ar: 394800
  cl: 322800
  pe: 1188
  co: 1308000
discount: 20
instalments: 6
studyUrl:
  pt-br: /pt-br/sample-classroom?course=110
  es-mx: /sample-classroom?course=110
