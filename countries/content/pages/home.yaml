# The other countries have home-catalogue.yaml.
slug: /
title:
  pt-br: Cursos online de tecnologia, design e negócios
  es-mx: Cursos en línea de tecnología, diseño y negocios
countries: [br, mx]
description:
  pt-br: Aprenda uma nova profissão na {school}, com projetos reais, mentores da área e apoio para conseguir trabalho. Pague em até 12x sem juros.
  es-mx: Aprende una nueva profesión en {school}, con proyectos reales, mentores del área y apoyo para encontrar trabajo. Hasta 12 pagos sin intereses.

blocks:
  # One picture is shown at random: 322×250 on phones, 569×565 on wider screens.
  - type: hero
    title:
      pt-br: Sua próxima profissão começa aqui
      es-mx: Tu próxima profesión empieza aquí
    text:
      pt-br: Cursos online com projetos reais, mentores que trabalham na área e apoio até a primeira vaga. Tudo no seu ritmo.
      es-mx: Cursos en línea con proyectos reales, mentores que trabajan en el área y apoyo hasta tu primer empleo. Todo a tu ritmo.
    toCatalogue: true
    images:
      - mobile: ../images/heroes/design-mobile.svg
        desktop: ../images/heroes/design-desktop.svg
      - mobile: ../images/heroes/code-mobile.svg
        desktop: ../images/heroes/code-desktop.svg
      - mobile: ../images/heroes/data-mobile.svg
        desktop: ../images/heroes/data-desktop.svg
      - mobile: ../images/heroes/create-mobile.svg
        desktop: ../images/heroes/create-desktop.svg

  - type: directions

  - type: courses

  - type: guarantee

  - type: latest
    of: events

  - type: latest
    of: posts

  - type: testimonials

  - type: steps
    title:
      pt-br: Seu caminho em quatro passos
      es-mx: Tu camino en cuatro pasos
    items:
      - title:
          pt-br: Escolha uma área
          es-mx: Elige un área
        text:
          pt-br: Compare os programas ou converse com um consultor. Se quiser testar antes, comece por um curso grátis.
          es-mx: Compara los temarios o habla con un asesor. Si quieres probar antes, empieza con un curso gratis.
      - title:
          pt-br: Estude no seu ritmo
          es-mx: Estudia a tu ritmo
        text:
          pt-br: Aulas curtas, que cabem no intervalo do almoço, e exercícios corrigidos por gente de verdade.
          es-mx: Lecciones cortas, que caben en tu hora de comida, y ejercicios revisados por personas de verdad.
      - title:
          pt-br: Monte um <em>portfólio</em>
          es-mx: Arma tu <em>portafolio</em>
        text:
          pt-br: Cada módulo termina em um projeto parecido com o que as empresas pedem no dia a dia.
          es-mx: Cada módulo termina en un proyecto como los que piden las empresas todos los días.
      - title:
          pt-br: Conquiste a vaga
          es-mx: Consigue el trabajo
        text:
          pt-br: O centro de carreiras revisa seu currículo, treina entrevistas e apresenta você a empresas parceiras.
          es-mx: El centro de carreras revisa tu CV, practica entrevistas contigo y te presenta a empresas aliadas.

  - type: school

  - type: form

  - type: payments
