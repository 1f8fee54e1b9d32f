# A campaign page. docs/school/pages.md explains it.
title:
  pt-br: Semana dos Dados
  es-mx: Semana de los Datos
slug:
  pt-br: semana-dos-dados
  es-mx: semana-de-los-datos
hideMenu: true

blocks:
  - type: hero
    label:
      pt-br: Semana dos Dados
      es-mx: Semana de los Datos
    title:
      pt-br: Troque o achismo por respostas
      es-mx: Cambia las corazonadas por respuestas
    text:
      pt-br: Aprenda planilhas, SQL e Python com problemas de empresas de verdade, e termine com um portfólio para mostrar.
      es-mx: Aprende hojas de cálculo, SQL y Python con problemas de empresas reales, y termina con un portafolio para mostrar.
    image: ../images/heroes/data-mobile.svg
    points:
      - pt-br: Do zero, sem pré-requisitos
        es-mx: Desde cero, sin requisitos
      - pt-br: Uma hora por dia
        es-mx: Una hora al día

  # Answer what holds people back.
  - type: faq
    items:
      - title:
          pt-br: Preciso ser bom em matemática?
          es-mx: ¿Necesito ser bueno en matemáticas?
        text:
          pt-br: Não. Porcentagem e regra de três bastam para começar.
          es-mx: No. Los porcentajes y la regla de tres bastan para empezar.
      - title:
          pt-br: Consigo estudar trabalhando?
          es-mx: ¿Puedo estudiar mientras trabajo?
        text:
          pt-br: Sim. As aulas são gravadas, e uma hora por dia mantém você no ritmo.
          es-mx: Sí. Las clases están grabadas, y con una hora al día mantienes el ritmo.

  - type: form
    title:
      pt-br: Monte o seu plano de estudos
      es-mx: Arma tu plan de estudios
    text:
      pt-br: Um consultor avalia o seu ponto de partida e diz por onde começar.
      es-mx: Un asesor revisa tu punto de partida y te dice por dónde empezar.
    course: 108

thanks:
  title:
    pt-br: Primeiro passo dado!
    es-mx: ¡Ya diste el primer paso!
  text:
    pt-br: Um consultor vai falar com você. Enquanto isso, que tal uma aula grátis?
    es-mx: Un asesor se pondrá en contacto contigo. Mientras tanto, ¿qué tal una clase gratis?
  button:
    label:
      pt-br: Ver cursos grátis
      es-mx: Ver cursos gratis
    link: /cursos?free=true
