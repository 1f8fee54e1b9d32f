slug: para-empresas/challenges
title:
  pt-br: "Desafios: seu problema, nossas equipes"
  es-mx: "Retos: tu problema, nuestros equipos"
description:
  pt-br: Proponha um desafio real aos estudantes da {school}. Em quatro semanas, receba soluções orientadas por mentores e conheça talentos em ação.
  es-mx: Propón un reto real a los estudiantes de {school}. En cuatro semanas recibe soluciones guiadas por mentores y conoce al talento en acción.

blocks:
  - type: hero
    title:
      pt-br: Um problema seu. Várias equipes. Quatro semanas.
      es-mx: Un problema tuyo. Varios equipos. Cuatro semanas.
    text:
      pt-br: Tire da gaveta aquela pergunta para a qual ninguém tem tempo. Nossos estudantes competem para respondê-la, e você vê como cada um trabalha.
      es-mx: Saca del cajón esa pregunta para la que nadie tiene tiempo. Nuestros estudiantes compiten por responderla, y tú ves cómo trabaja cada quien.
    image: ../images/scenes/challenge.svg
    button:
      label:
        pt-br: Propor um desafio
        es-mx: Proponer un reto
    background: soft

  - type: features
    title:
      pt-br: Perguntas que viraram desafio
      es-mx: Preguntas que se volvieron reto
    look: pictures
    items:
      - label: Cardume Log
        image: ../images/spots/charts.svg
        title:
          pt-br: Por que as entregas atrasam às terças?
          es-mx: ¿Por qué se retrasan las entregas los martes?
        text:
          pt-br: A equipe vencedora cruzou rotas e horários de carga e encontrou o gargalo em uma única doca. O painel que ela montou segue em uso.
          es-mx: El equipo ganador cruzó rutas y horarios de carga, y encontró el cuello de botella en un solo andén. Su tablero sigue en uso.
      - label: Jacarandá Pay
        image: ../images/spots/app.svg
        title:
          pt-br: Dá para abrir uma conta em cinco telas?
          es-mx: ¿Se puede abrir una cuenta en cinco pantallas?
        text:
          pt-br: Seis protótipos foram testados com feirantes. O melhor virou a base do novo cadastro, e duas autoras foram contratadas.
          es-mx: Se probaron seis prototipos con comerciantes de mercado. El mejor fue la base del nuevo registro, y dos de sus autoras fueron contratadas.
      - label: Girasol Market
        image: ../images/spots/packaging.svg
        title:
          pt-br: Que cara teria a nossa marca própria?
          es-mx: ¿Cómo se vería nuestra marca propia?
        text:
          pt-br: Cada equipe entregou nome, embalagem e campanha de lançamento. Os clientes votaram na favorita dentro das lojas.
          es-mx: Cada equipo entregó nombre, empaque y campaña de lanzamiento. Los clientes votaron por su favorita en las tiendas.

  - type: features
    title:
      pt-br: O calendário de um desafio
      es-mx: El calendario de un reto
    items:
      - label: Semana 1
        title:
          pt-br: Largada
          es-mx: Arranque
        text:
          pt-br: Você apresenta o problema e as equipes fazem perguntas.
          es-mx: Presentas el problema y los equipos hacen preguntas.
        note:
          pt-br: 2 horas suas
          es-mx: 2 horas tuyas
      - label: Semana 2
        title:
          pt-br: Pesquisa
          es-mx: Investigación
        text:
          pt-br: As equipes exploram os dados e ouvem os usuários.
          es-mx: Los equipos exploran los datos y escuchan a los usuarios.
        note:
          pt-br: Só por mensagem
          es-mx: Solo por mensaje
      - label: Semana 3
        title:
          pt-br: Protótipo
          es-mx: Prototipo
        text:
          pt-br: Os mentores revisam as soluções e você corrige o rumo.
          es-mx: Los mentores revisan las soluciones y tú ajustas el rumbo.
        note:
          pt-br: 1 hora sua
          es-mx: 1 hora tuya
      - label: Semana 4
        title: Final
        text:
          pt-br: As melhores equipes se apresentam e você escolhe a vencedora.
          es-mx: Los mejores equipos presentan y tú eliges al ganador.
        note:
          pt-br: 2 horas suas
          es-mx: 2 horas tuyas

  - type: picture
    title:
      pt-br: O que fica combinado
      es-mx: Lo que queda acordado
    points:
      - pt-br: Os dados são anonimizados antes de chegar às equipes
        es-mx: Los datos se anonimizan antes de llegar a los equipos
      - pt-br: Todos os participantes assinam um termo de sigilo
        es-mx: Cada participante firma un acuerdo de confidencialidad
      - pt-br: O prêmio e os direitos de uso são definidos antes da largada
        es-mx: El premio y los derechos de uso se definen antes del arranque
      - pt-br: Você pode convidar qualquer participante para uma entrevista
        es-mx: Puedes invitar a cualquier participante a una entrevista
    background: dark

  - type: form
    title:
      pt-br: Qual é a sua pergunta?
      es-mx: ¿Cuál es tu pregunta?
    text:
      pt-br: Descreva o problema em duas ou três frases, sem dados sigilosos. Nós ajudamos a transformá-lo em desafio.
      es-mx: Describe el problema en dos o tres frases, sin datos confidenciales. Te ayudamos a convertirlo en un reto.
    action:
      pt-br: Enviar meu desafio
      es-mx: Enviar mi reto
    success:
      title:
        pt-br: Desafio recebido!
        es-mx: ¡Recibimos tu reto!
      text:
        pt-br: A coordenação vai entrar em contato para ajustar o escopo e sugerir datas.
        es-mx: La coordinación te contactará para afinar el alcance y proponer fechas.
    asksCompany: true
    asksComment: true
