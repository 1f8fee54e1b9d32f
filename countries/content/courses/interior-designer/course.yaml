id: 117
type: profession
direction: design
topics:
  - 3d-modelling
  - colour-and-composition
teachers:
  - thiago-barreto
duration: 12
backgroundColor: '#E5DBF2'
cover: cover.svg
sort: 290
price:
  br: 5508
  mx: 19788
  ar: 1210800
  cl: 994800
  pe: 3828
  co: 4188000
discount: 35
instalments: 12
studyUrl:
  pt-br: /pt-br/sample-classroom?course=117
  es-mx: /sample-classroom?course=117
