id: 101
type: profession
direction: programming
topics:
  - web-development
  - javascript
  - git
teachers:
  - marina-teixeira
duration: 10
backgroundColor: '#DCE9F8'
cover: cover.svg
sort: 20
price:
  br: 6588
  mx: 23988
  ar: 1450800
  cl: 1186800
  pe: 4548
  co: 5028000
discount: 40
instalments: 12
topSale: true
jobGuarantee: true
showOnMain: true
studyUrl:
  pt-br: /pt-br/sample-classroom?course=101
  es-mx: /sample-classroom?course=101
