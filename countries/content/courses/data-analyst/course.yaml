id: 108
type: profession
direction: data
topics:
  - sql
  - python
  - data-visualisation
  - spreadsheets
teachers:
  - camila-quispe
  - rafael-nogueira
duration: 9
backgroundColor: '#D9EEE3'
cover: cover.svg
sort: 10
price:
  br: 5988
  mx: 21588
  ar: 1318800
  cl: 1078800
  pe: 4188
  co: 4548000
discount: 40
instalments: 12
topSale: true
jobGuarantee: true
showOnMain: true
includes:
  - sql-for-analysis
trailer:
  pt-br: trailer-pt.mp4
  es-mx: trailer-es.mp4
programFile:
  pt-br: program-pt.pdf
  es-mx: program-es.pdf
studyUrl:
  pt-br: /pt-br/sample-classroom?course=108
  es-mx: /sample-classroom?course=108
