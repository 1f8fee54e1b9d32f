id: 143
type: course
direction: business
topics: [entrepreneurship, sales, advertising]
teachers: [andres-villalba]
duration: 4
backgroundColor: '#EAF2D8'
cover: cover.svg
sort: 275
price:
  br: 2148
  mx: 7788
  ar: 478800
  cl: 382800
  pe: 1488
  co: 1632000
salePrice:
  br: 1548
  mx: 5628
  ar: 346800
  cl: 274800
  pe: 1068
  co: 1188000
instalments: 12
studyUrl:
  pt-br: /pt-br/sample-classroom?course=143
  es-mx: /sample-classroom?course=143
