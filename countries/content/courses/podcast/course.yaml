id: 148
type: course
direction: audiovisual
topics: [audio, content, communication]
teachers: [otavio-lacerda]
duration: 2
backgroundColor: '#FDE8D1'
cover: cover.svg
sort: 355
price:
  br: 1188
  mx: 4308
  ar: 262800
  cl: 214800
  pe: 828
  co: 912000
discount: 20
instalments: 6
studyUrl:
  pt-br: /pt-br/sample-classroom?course=148
  es-mx: /sample-classroom?course=148
