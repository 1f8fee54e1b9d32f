id: 9
type: event
directions: [design, illustration]
speakers: [thiago-barreto, ximena-olvera]
cover: ../../courses/graphic-designer/cover.svg
backgroundColor: '#E9DFF4'
recommendedCourses: [graphic-designer]
showPhoneField: true
chat: false
places: 120
registeredElsewhere: 35
venue:
  br:
    name: Galpão Horizonte
    address: Rua das Oficinas Velhas, 45, Botafogo
    city: Rio de Janeiro
  es-mx:
    name: Foro Horizonte
    address: Calle de los Talleres 45, Americana
    city: Guadalajara
schedule:
  - start: +75d 18:30
    minutes: 180
