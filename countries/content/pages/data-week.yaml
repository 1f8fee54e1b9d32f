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

  - type: figures
    items:
      - figure: 9
        text: { pt-br: meses de formação, es-mx: meses de formación }
      - figure: 4
        text: { pt-br: ferramentas do mercado, es-mx: herramientas del mercado }
      - figure: 1 h
        text: { pt-br: de estudo por dia, es-mx: de estudio al día }
      - figure: 78%
        text: { pt-br: encontram trabalho na área, es-mx: encuentran trabajo en su área }

  - type: features
    title:
      pt-br: Uma ferramenta para cada pergunta
      es-mx: Una herramienta para cada pregunta
    look: tinted
    items:
      - label: { pt-br: Planilhas, es-mx: Hojas de cálculo }
        title:
          pt-br: Quanto vendemos em cada loja?
          es-mx: ¿Cuánto vendimos en cada tienda?
        text:
          pt-br: Limpe, cruze e resuma uma base em minutos.
          es-mx: Limpia, cruza y resume una base en minutos.
      - label: SQL
        title:
          pt-br: Quem cancelou no segundo mês?
          es-mx: ¿Quién canceló en el segundo mes?
        text:
          pt-br: Pergunte direto ao banco de dados.
          es-mx: Pregúntale directo a la base de datos.
      - label: Python
        title:
          pt-br: O que os atrasos têm em comum?
          es-mx: ¿Qué tienen en común los retrasos?
        text:
          pt-br: Encontre padrões em milhões de linhas.
          es-mx: Encuentra patrones en millones de filas.

  - type: picture
    title:
      pt-br: Você nunca estuda sozinho
      es-mx: Nunca estudias a solas
    text:
      pt-br: Cada projeto volta com os comentários de quem trabalha com dados todos os dias.
      es-mx: Cada proyecto regresa con los comentarios de alguien que trabaja con datos todos los días.
    image: ../images/scenes/team.svg
    points:
      - pt-br: Encontros ao vivo toda semana
        es-mx: Sesiones en vivo cada semana
      - pt-br: Revisão de currículo e portfólio
        es-mx: Revisión de CV y portafolio

  - type: gallery
    title:
      pt-br: O que você vai construir
      es-mx: Lo que vas a construir
    items:
      - image: ../images/spots/charts.svg
        caption: { pt-br: Um painel de vendas, es-mx: Un tablero de ventas }
      - image: ../images/spots/schedule.svg
        caption: { pt-br: Um relatório automático, es-mx: Un reporte automático }
      - image: ../images/spots/app.svg
        caption: { pt-br: A análise de um aplicativo, es-mx: El análisis de una app }

  - type: testimonials
    testimonials: [4]

  # The date is the sale's, and the price the course's.
  - type: countdown
    title:
      pt-br: O desconto tem hora para acabar
      es-mx: El descuento tiene fecha límite
    sale: 1

  - type: offer
    course: 108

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
