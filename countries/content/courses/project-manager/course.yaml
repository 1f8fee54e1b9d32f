id: 140
type: profession
direction: business
topics: [management, communication]
teachers: [andres-villalba, beatriz-amaral]
duration: 7
backgroundColor: '#E2EED2'
cover: cover.svg
sort: 165
price:
  br: 5028
  mx: 18108
  ar: 1102800
  cl: 910800
  pe: 3528
  co: 3816000
discount: 35
instalments: 12
jobGuarantee: true
studyUrl:
  pt-br: /pt-br/sample-classroom?course=140
  es-mx: /sample-classroom?course=140
