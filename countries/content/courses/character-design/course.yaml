id: 129
type: course
direction: illustration
topics: [characters, drawing, digital-art]
teachers: [caio-drummond]
duration: 4
backgroundColor: '#F9DCE4'
cover: cover.svg
sort: 195
price:
  br: 2268
  mx: 8148
  ar: 502800
  cl: 406800
  pe: 1608
  co: 1728000
discount: 35
instalments: 12
studyUrl:
  pt-br: /pt-br/sample-classroom?course=129
  es-mx: /sample-classroom?course=129
