id: 123
type: course
direction: marketing
topics:
  - advertising
  - analytics
  - social-media
teachers:
  - emiliano-rivas
duration: 4
backgroundColor: '#FAE7BB'
cover: cover.svg
sort: 370
price:
  br: 2268
  mx: 8148
  ar: 502800
  cl: 406800
  pe: 1548
  co: 1668000
salePrice:
  br: 1548
  mx: 5628
  ar: 334800
  cl: 274800
  pe: 1068
  co: 1188000
instalments: 12
studyUrl:
  pt-br: /pt-br/sample-classroom?course=123
  es-mx: /sample-classroom?course=123
