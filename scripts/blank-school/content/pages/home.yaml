slug: /
title: { pt-br: Cursos online, es-mx: Cursos en línea }
description:
  pt-br: '{school}: conheça os nossos cursos online e fale com a nossa equipe.'
  es-mx: '{school}: conoce nuestros cursos en línea y habla con nuestro equipo.'

# A block with nothing to show yet stays off the page.
blocks:
  - type: hero
    title:
      pt-br: Aprenda algo novo, de onde você estiver
      es-mx: Aprende algo nuevo, desde donde estés
    text:
      pt-br: Boas-vindas à nossa escola online. O seu próximo passo começa aqui.
      es-mx: Te damos la bienvenida a nuestra escuela en línea. Tu siguiente paso empieza aquí.
    toCatalogue: true
  - type: directions
  - type: courses
  - type: guarantee
  - type: latest
    of: events
  - type: latest
    of: posts
  - type: testimonials
  - type: school
  - type: form
  - type: payments
