id: 105
type: course
direction: programming
topics:
  - git
  - web-development
teachers:
  - diego-arriaga
duration: 1
backgroundColor: '#E3EDF9'
cover: cover.svg
sort: 230
free: true
studyUrl:
  pt-br: /pt-br/sample-classroom?course=105
  es-mx: /sample-classroom?course=105
