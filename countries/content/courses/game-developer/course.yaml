id: 133
type: profession
direction: games
topics: [game-engines, game-design, git]
teachers: [tomas-echeverri, renata-sandoval]
duration: 12
backgroundColor: '#DFE0FA'
cover: cover.svg
sort: 60
price:
  br: 6588
  mx: 23748
  ar: 1450800
  cl: 1186800
  pe: 4608
  co: 5004000
discount: 40
instalments: 12
showOnMain: true
topSale: true
jobGuarantee: true
studyUrl:
  pt-br: /pt-br/sample-classroom?course=133
  es-mx: /sample-classroom?course=133
