id: 116
type: profession
direction: design
topics:
  - branding
  - typography
  - colour-and-composition
teachers:
  - thiago-barreto
duration: 9
backgroundColor: '#EDE2F5'
cover: cover.svg
sort: 130
price:
  br: 5028
  mx: 17988
  ar: 1102800
  cl: 910800
  pe: 3468
  co: 3828000
discount: 40
instalments: 12
studyUrl:
  pt-br: /pt-br/sample-classroom?course=116
  es-mx: /sample-classroom?course=116
