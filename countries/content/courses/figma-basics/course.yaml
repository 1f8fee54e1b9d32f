id: 118
type: course
direction: design
topics:
  - figma
  - user-experience
teachers:
  - valeria-montoya
duration: 1
backgroundColor: '#EEE6F8'
cover: cover.svg
sort: 330
free: true
studyUrl:
  pt-br: /pt-br/sample-classroom?course=118
  es-mx: /sample-classroom?course=118
