id: 146
type: profession
direction: audiovisual
topics: [animation, typography, photo-and-video]
teachers: [otavio-lacerda, julieta-ferraro]
duration: 10
backgroundColor: '#FDE7D6'
cover: cover.svg
sort: 185
price:
  br: 5508
  mx: 19908
  ar: 1210800
  cl: 994800
  pe: 3828
  co: 4188000
discount: 40
instalments: 12
studyUrl:
  pt-br: /pt-br/sample-classroom?course=146
  es-mx: /sample-classroom?course=146
