# The price, programme and teachers come from the course.
slug: ilustracao-landing
title: Transforme o seu desenho em profissão
countries: [br]
description: "Do caderno de esboços ao primeiro cliente: conheça a formação em ilustração da {school}, com correção sobre o seu desenho e portfólio pronto."
course: 127
hideMenu: true

blocks:
  - type: hero
    title: Tire o seu desenho da gaveta
    text: Você já desenha na margem do caderno. Agora aprenda a terminar, apresentar e cobrar pelo que cria.
    button:
      label: Quero me inscrever
      link: "#lead"

  - type: gallery
    look: pinned
    background: soft
    items:
      - image: ../images/spots/storybook.svg
        caption: Livros
      - image: ../images/spots/character.svg
        caption: Personagens
      - image: ../images/spots/comic.svg
        caption: Quadrinhos
      - image: ../images/spots/packaging.svg
        caption: Embalagens

  - type: picture
    title: Talento ajuda. Método resolve.
    text: "Mãos difíceis, cor sem vida, desenho que nunca fica pronto: cada trava tem um exercício. Você pratica, recebe a correção por cima do seu traço e tenta de novo, até o estilo aparecer."
    image: ../images/heroes/create-desktop.svg
    side: right

  - type: steps
    course: 127

  - type: testimonials
    items:
      - text: Eu tinha onze cadernos cheios e nenhum desenho terminado. O que mudou tudo foi ter um prazo e alguém esperando para ver.
        name: Daniela Robles
        role: Ilustradora freelancer
        photo: ../images/people/daniela.svg

  - type: teachers
    course: 127

  - type: picture
    title: O que colocar na mesa
    points:
      - Lápis, borracha e papel comum para começar
      - Um celular para fotografar os exercícios
      - Tablet ou mesa digitalizadora, só quando chegar à pintura digital
      - "Um programa de desenho: o Krita é gratuito"
    background: dark

  - type: guarantee
    course: 127

  - type: offer
    course: 127

  - type: form
    title: A página em branco acaba aqui
    text: Deixe seu contato. Um consultor ouve o que você gosta de desenhar e explica como a formação funciona.
    action: Quero me inscrever
    course: 127

thanks:
  title: O primeiro traço está feito
  text: Recebemos seu contato. Um consultor vai falar com você sobre a formação em ilustração.
  blocks:
    - type: steps
      title: Enquanto espera, aqueça a mão
      items:
        - title: Pegue uma xícara
          text: Desenhe o contorno por dois minutos, sem olhar para o papel.
        - title: Procure as sombras
          text: Desenhe de novo, agora pintando só as partes escuras.
        - title: Dê vida a ela
          text: Transforme a xícara em personagem e anote a data. Você vai gostar de comparar depois.
