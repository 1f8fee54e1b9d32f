id: 150
type: course
direction: audiovisual
topics: [audio, content]
teachers: [otavio-lacerda]
duration: 5
backgroundColor: '#FCE4C9'
cover: cover.svg
sort: 475
price:
  br: 2748
  mx: 9948
  ar: 610800
  cl: 490800
  pe: 1908
  co: 2088000
discount: 35
instalments: 12
studyUrl:
  pt-br: /pt-br/sample-classroom?course=150
  es-mx: /sample-classroom?course=150
