id: 3
type: workshop
directions: [illustration]
speakers: [ximena-olvera, caio-drummond]
cover: ../../courses/illustrator/cover.svg
backgroundColor: '#FBDFDF'
recommendedCourses: [illustrator]
showPhoneField: true
chat: false
places: 30
registeredElsewhere: 28
venue:
  br:
    name: Ateliê {school}
    address: Rua dos Ipês Amarelos, 120, Vila Madalena
    city: São Paulo
  es-mx:
    name: Taller {school}
    address: Calle de las Jacarandas 120, Roma Norte
    city: Ciudad de México
promo:
  sale: creative-season
schedule:
  - start: +12d 10:00
    minutes: 180
