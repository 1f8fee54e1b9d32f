id: 139
type: profession
direction: business
topics: [management, analytics, user-experience]
teachers: [beatriz-amaral, andres-villalba]
duration: 8
backgroundColor: '#E8EFCF'
cover: cover.svg
sort: 75
price:
  br: 6348
  mx: 22908
  ar: 1402800
  cl: 1138800
  pe: 4428
  co: 4824000
discount: 40
instalments: 12
topSale: true
jobGuarantee: true
studyUrl:
  pt-br: /pt-br/sample-classroom?course=139
  es-mx: /sample-classroom?course=139
