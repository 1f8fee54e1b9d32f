id: 107
type: course
direction: programming
topics:
  - infrastructure
  - automation
  - git
teachers:
  - diego-arriaga
duration: 5
backgroundColor: '#DEEBF6'
cover: cover.svg
sort: 430
price:
  br: 3588
  mx: 13188
  ar: 790800
  cl: 646800
  pe: 2508
  co: 2748000
instalments: 12
studyUrl:
  pt-br: /pt-br/sample-classroom?course=107
  es-mx: /sample-classroom?course=107
