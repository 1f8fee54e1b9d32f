id: 124
type: course
direction: marketing
topics:
  - content
  - analytics
  - web-development
teachers:
  - emiliano-rivas
  - luana-figueira
duration: 3
backgroundColor: '#FBEECA'
cover: cover.svg
sort: 410
price:
  br: 1908
  mx: 6828
  ar: 418800
  cl: 346800
  pe: 1308
  co: 1428000
discount: 20
instalments: 6
studyUrl:
  pt-br: /pt-br/sample-classroom?course=124
  es-mx: /sample-classroom?course=124
