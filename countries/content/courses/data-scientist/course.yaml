id: 109
type: profession
direction: data
topics:
  - python
  - artificial-intelligence
  - analytics
teachers:
  - rafael-nogueira
  - camila-quispe
duration: 14
backgroundColor: '#D2EBDF'
cover: cover.svg
sort: 170
price:
  br: 7788
  mx: 28188
  ar: 1714800
  cl: 1402800
  pe: 5388
  co: 5868000
discount: 45
instalments: 12
jobGuarantee: true
studyUrl:
  pt-br: /pt-br/sample-classroom?course=109
  es-mx: /sample-classroom?course=109
