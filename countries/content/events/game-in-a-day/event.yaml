id: 8
type: immersion
directions: [games, programming]
speakers: [tomas-echeverri, renata-sandoval]
cover: ../../courses/game-developer/cover.svg
backgroundColor: '#DFE0FA'
recommendedCourses: [game-developer]
showPhoneField: true
registeredElsewhere: 61
schedule:
  - id: 1
    start: +54d 10:00
    minutes: 120
    speakers: [renata-sandoval]
    title:
      pt-br: A ideia e as regras
      es-mx: La idea y las reglas
  - id: 2
    start: +54d 14:00
    minutes: 180
    speakers: [tomas-echeverri]
    title:
      pt-br: Programe, teste e publique
      es-mx: Programa, prueba y publica
