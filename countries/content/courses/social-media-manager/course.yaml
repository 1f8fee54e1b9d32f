id: 122
type: profession
direction: marketing
topics:
  - social-media
  - content
  - photo-and-video
teachers:
  - luana-figueira
duration: 6
backgroundColor: '#FCEFCF'
cover: cover.svg
sort: 210
price:
  br: 3948
  mx: 14388
  ar: 862800
  cl: 706800
  pe: 2748
  co: 2988000
discount: 40
instalments: 12
studyUrl:
  pt-br: /pt-br/sample-classroom?course=122
  es-mx: /sample-classroom?course=122
