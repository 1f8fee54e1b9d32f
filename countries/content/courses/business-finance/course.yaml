id: 142
type: course
direction: business
topics: [entrepreneurship, spreadsheets, management]
teachers: [andres-villalba]
duration: 3
backgroundColor: '#E4ECC9'
cover: cover.svg
sort: 335
price:
  br: 1788
  mx: 6468
  ar: 394800
  cl: 322800
  pe: 1248
  co: 1368000
discount: 25
instalments: 12
studyUrl:
  pt-br: /pt-br/sample-classroom?course=142
  es-mx: /sample-classroom?course=142
