id: 128
type: course
direction: illustration
topics: [drawing, colour-and-composition]
teachers: [caio-drummond]
duration: 1
backgroundColor: '#FCE6E2'
cover: cover.svg
sort: 115
free: true
studyUrl:
  pt-br: /pt-br/sample-classroom?course=128
  es-mx: /sample-classroom?course=128
