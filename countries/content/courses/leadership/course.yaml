id: 141
type: course
direction: business
topics: [management, communication]
teachers: [beatriz-amaral]
duration: 3
backgroundColor: '#EDF1D3'
cover: cover.svg
sort: 245
price:
  br: 2388
  mx: 8628
  ar: 526800
  cl: 430800
  pe: 1668
  co: 1824000
discount: 30
instalments: 12
studyUrl:
  pt-br: /pt-br/sample-classroom?course=141
  es-mx: /sample-classroom?course=141
