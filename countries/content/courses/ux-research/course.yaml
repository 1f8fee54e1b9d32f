id: 120
type: course
direction: design
topics:
  - user-experience
  - analytics
  - communication
teachers:
  - valeria-montoya
duration: 3
backgroundColor: '#E6DFF6'
cover: cover.svg
sort: 470
price:
  br: 2148
  mx: 7788
  ar: 466800
  cl: 382800
  pe: 1548
  co: 1668000
instalments: 6
studyUrl:
  pt-br: /pt-br/sample-classroom?course=120
  es-mx: /sample-classroom?course=120
