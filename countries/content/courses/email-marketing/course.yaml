id: 126
type: course
direction: marketing
topics:
  - automation
  - writing
  - sales
teachers:
  - luana-figueira
  - emiliano-rivas
duration: 2
backgroundColor: '#F9EDC2'
cover: cover.svg
sort: 490
price:
  br: 1188
  mx: 4308
  ar: 262800
  cl: 214800
  pe: 828
  co: 948000
discount: 15
instalments: 6
studyUrl:
  pt-br: /pt-br/sample-classroom?course=126
  es-mx: /sample-classroom?course=126
