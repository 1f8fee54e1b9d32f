id: 102
type: profession
direction: programming
topics:
  - python
  - web-development
  - sql
  - git
teachers:
  - diego-arriaga
duration: 10
backgroundColor: '#D5E5F7'
cover: cover.svg
sort: 90
price:
  br: 6348
  mx: 22788
  ar: 1402800
  cl: 1138800
  pe: 4428
  co: 4788000
discount: 35
instalments: 12
jobGuarantee: true
studyUrl:
  pt-br: /pt-br/sample-classroom?course=102
  es-mx: /sample-classroom?course=102
