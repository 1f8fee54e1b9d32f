id: 134
type: profession
direction: games
topics: [game-design, game-engines, user-experience]
teachers: [renata-sandoval]
duration: 9
backgroundColor: '#E4E1FB'
cover: cover.svg
sort: 155
price:
  br: 5148
  mx: 18588
  ar: 1138800
  cl: 922800
  pe: 3588
  co: 3912000
discount: 35
instalments: 12
studyUrl:
  pt-br: /pt-br/sample-classroom?course=134
  es-mx: /sample-classroom?course=134
