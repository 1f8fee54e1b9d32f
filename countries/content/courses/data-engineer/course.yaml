id: 114
type: profession
direction: data
topics:
  - sql
  - python
  - infrastructure
  - automation
teachers:
  - rafael-nogueira
duration: 12
backgroundColor: '#DCEFE8'
cover: cover.svg
sort: 500
price:
  br: 7428
  mx: 26988
  ar: 1630800
  cl: 1342800
  pe: 5148
  co: 5628000
instalments: 12
comingSoon: true
studyUrl:
  pt-br: /pt-br/sample-classroom?course=114
  es-mx: /sample-classroom?course=114
