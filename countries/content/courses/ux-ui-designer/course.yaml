id: 115
type: profession
direction: design
topics:
  - user-experience
  - figma
  - typography
teachers:
  - valeria-montoya
  - thiago-barreto
duration: 10
backgroundColor: '#E9DFF4'
cover: cover.svg
sort: 30
price:
  br: 5748
  mx: 20988
  ar: 1270800
  cl: 1030800
  pe: 4068
  co: 4308000
discount: 45
instalments: 12
topSale: true
jobGuarantee: true
showOnMain: true
includes:
  - ux-research
studyUrl:
  pt-br: /pt-br/sample-classroom?course=115
  es-mx: /sample-classroom?course=115
