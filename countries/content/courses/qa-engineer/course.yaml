id: 103
type: profession
direction: programming
topics:
  - testing
  - automation
  - javascript
teachers:
  - marina-teixeira
  - diego-arriaga
duration: 7
backgroundColor: '#E1ECFA'
cover: cover.svg
sort: 190
price:
  br: 4788
  mx: 17388
  ar: 1054800
  cl: 862800
  pe: 3348
  co: 3588000
discount: 30
instalments: 12
jobGuarantee: true
studyUrl:
  pt-br: /pt-br/sample-classroom?course=103
  es-mx: /sample-classroom?course=103
