# The home page of the countries where it leads with the catalogue.
slug: /
title:
  pt-br: Cursos online de tecnologia, design e negócios
  es-mx: Cursos en línea de tecnología, diseño y negocios
countries: [ar, cl, pe, co]
description:
  pt-br: Aprenda uma nova profissão na {school}, com projetos reais, mentores da área e apoio para conseguir trabalho. Pague em até 12x sem juros.
  es-mx: Aprende una nueva profesión en {school}, con proyectos reales, mentores del área y apoyo para encontrar trabajo. Hasta 12 pagos sin intereses.

blocks:
  - type: hero
    title:
      pt-br: Encontre o curso que muda a sua carreira
      es-mx: Encuentra el curso que cambia tu carrera
    text:
      pt-br: Estude online, no seu ritmo, e pague na sua moeda.
      es-mx: Estudia en línea, a tu ritmo, y paga en tu moneda.
    image: ../images/heroes/design-mobile.svg
    search: true
    background: soft

  - type: courses
    limit: 12

  - type: directions

  - type: school

  - type: form

  - type: payments
