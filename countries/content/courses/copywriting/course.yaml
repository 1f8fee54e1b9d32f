id: 125
type: course
direction: marketing
topics:
  - writing
  - advertising
  - sales
teachers:
  - luana-figueira
duration: 3
backgroundColor: '#FCE9C6'
cover: cover.svg
sort: 450
price:
  br: 1668
  mx: 5988
  ar: 370800
  cl: 298800
  pe: 1188
  co: 1308000
discount: 30
instalments: 6
studyUrl:
  pt-br: /pt-br/sample-classroom?course=125
  es-mx: /sample-classroom?course=125
