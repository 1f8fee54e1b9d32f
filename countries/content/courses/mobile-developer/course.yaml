id: 104
type: profession
direction: programming
topics:
  - javascript
  - testing
  - git
teachers:
  - marina-teixeira
duration: 11
backgroundColor: '#D8E8F5'
cover: cover.svg
sort: 270
price:
  br: 6948
  mx: 25188
  ar: 1534800
  cl: 1246800
  pe: 4908
  co: 5268000
discount: 35
instalments: 12
studyUrl:
  pt-br: /pt-br/sample-classroom?course=104
  es-mx: /sample-classroom?course=104
