id: 121
type: profession
direction: marketing
topics:
  - advertising
  - analytics
  - content
  - sales
teachers:
  - emiliano-rivas
  - luana-figueira
duration: 8
backgroundColor: '#FBEBC4'
cover: cover.svg
sort: 50
price:
  br: 5148
  mx: 18588
  ar: 1138800
  cl: 922800
  pe: 3588
  co: 3948000
discount: 50
instalments: 12
topSale: true
showOnMain: true
studyUrl:
  pt-br: /pt-br/sample-classroom?course=121
  es-mx: /sample-classroom?course=121
