id: 2
type: marathon
directions: [data]
speakers: [camila-quispe]
cover: ../../courses/data-analyst/cover.svg
backgroundColor: '#D9EEE3'
recommendedCourses: [data-analyst]
showPhoneField: true
registeredElsewhere: 1280
promo:
  sale: career-week
  title:
    pt-br: Faça a formação completa com 60% de desconto
    es-mx: Estudia la profesión completa con 60% de descuento
schedule:
  - id: 1
    start: +5d 19:00
    minutes: 90
    title:
      pt-br: Limpe uma planilha de vendas
      es-mx: Limpia una hoja de ventas
  - id: 2
    start: +6d 19:00
    minutes: 90
    speakers: [rafael-nogueira]
    title:
      pt-br: Faça perguntas aos dados com SQL
      es-mx: Hazles preguntas a los datos con SQL
  - id: 3
    start: +7d 19:00
    minutes: 60
    title:
      pt-br: Monte o painel
      es-mx: Arma el tablero
  - id: 4
    start: +7d 20:15
    minutes: 45
    speakers: [camila-quispe, rafael-nogueira]
    title:
      pt-br: Revisão de projetos e perguntas
      es-mx: Revisión de proyectos y preguntas
