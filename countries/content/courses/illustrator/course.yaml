id: 127
type: profession
direction: illustration
topics: [drawing, digital-art, colour-and-composition]
teachers: [ximena-olvera, caio-drummond]
duration: 10
backgroundColor: '#FBDFDF'
cover: cover.svg
sort: 40
price:
  br: 5388
  mx: 19428
  ar: 1186800
  cl: 970800
  pe: 3768
  co: 4092000
discount: 45
instalments: 12
showOnMain: true
topSale: true
includes: [character-design, lettering]
studyUrl:
  pt-br: /pt-br/sample-classroom?course=127
  es-mx: /sample-classroom?course=127
