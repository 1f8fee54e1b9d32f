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
classes:
  - startDate: +45d
    endDate: +285d
    schedule:
      pt-br: Encontros ao vivo às terças, das 19h às 21h
      es-mx: Sesiones en vivo los martes, de 19:00 a 21:00
  - startDate: +120d
    endDate: +360d
    schedule:
      pt-br: Encontros ao vivo aos sábados, das 9h às 11h
      es-mx: Sesiones en vivo los sábados, de 9:00 a 11:00
enrolmentEnds: +119d
studyUrl:
  pt-br: /pt-br/sample-classroom?course=139
  es-mx: /sample-classroom?course=139
