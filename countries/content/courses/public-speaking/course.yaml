id: 144
type: course
direction: business
topics: [communication, storytelling]
teachers: [beatriz-amaral]
duration: 1
backgroundColor: '#EEF0CC'
cover: cover.svg
sort: 415
price:
  br: 828
  mx: 2988
  ar: 178800
  cl: 154800
  pe: 588
  co: 636000
instalments: 3
studyUrl:
  pt-br: /pt-br/sample-classroom?course=144
  es-mx: /sample-classroom?course=144
