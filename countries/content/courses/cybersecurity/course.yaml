id: 106
type: course
direction: programming
topics:
  - infrastructure
  - web-development
  - testing
teachers:
  - diego-arriaga
duration: 5
backgroundColor: '#D6E3F5'
cover: cover.svg
sort: 350
price:
  br: 3348
  mx: 11988
  ar: 730800
  cl: 598800
  pe: 2388
  co: 2508000
discount: 25
instalments: 12
studyUrl:
  pt-br: /pt-br/sample-classroom?course=106
  es-mx: /sample-classroom?course=106
