id: 119
type: course
direction: design
topics:
  - branding
  - typography
  - colour-and-composition
teachers:
  - thiago-barreto
duration: 4
backgroundColor: '#E8DAF0'
cover: cover.svg
sort: 390
price:
  br: 2388
  mx: 8628
  ar: 526800
  cl: 430800
  pe: 1668
  co: 1788000
discount: 25
instalments: 12
studyUrl:
  pt-br: /pt-br/sample-classroom?course=119
  es-mx: /sample-classroom?course=119
