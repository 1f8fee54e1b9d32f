id: 112
type: course
direction: data
topics:
  - spreadsheets
  - data-visualisation
teachers:
  - camila-quispe
duration: 1
backgroundColor: '#E1F2E4'
cover: cover.svg
sort: 150
free: true
studyUrl:
  pt-br: /pt-br/sample-classroom?course=112
  es-mx: /sample-classroom?course=112
