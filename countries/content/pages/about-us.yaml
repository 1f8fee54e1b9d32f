slug: about-us
title:
  pt-br: "Sobre nós: história, método e professores"
  es-mx: "Nosotros: historia, método y docentes"
description:
  pt-br: "Conheça a {school}: como a escola começou, no que acreditamos e quem são os profissionais que corrigem os seus projetos."
  es-mx: "Conoce {school}: cómo empezó la escuela, en qué creemos y quiénes son los profesionales que revisan tus proyectos."

blocks:
  - type: hero
    title:
      pt-br: Ninguém muda de carreira sozinho
      es-mx: Nadie cambia de carrera a solas
    text:
      pt-br: "Somos professores, mentores e orientadores de seis países, com um trabalho em comum: caminhar com você da primeira aula ao primeiro crachá."
      es-mx: "Somos docentes, mentores y orientadores de seis países con un trabajo en común: acompañarte desde la primera clase hasta tu primer empleo."
    image: ../images/scenes/team.svg

  - type: school
    awards: true
    awardsTitle:
      pt-br: Reconhecimentos
      es-mx: Reconocimientos

  - type: features
    title:
      pt-br: O caminho até aqui
      es-mx: El camino hasta aquí
    look: columns
    items:
      - label: 2017
        title:
          pt-br: Uma sala emprestada
          es-mx: Un salón prestado
        text:
          pt-br: Doze pessoas se reúnem aos sábados, em São Paulo, para aprender a programar revisando o código umas das outras.
          es-mx: Doce personas se reúnen los sábados, en São Paulo, para aprender a programar revisando el código de las demás.
      - label: 2019
        title:
          pt-br: A turma vai para a internet
          es-mx: El grupo se muda a internet
        text:
          pt-br: As aulas passam a ser gravadas. A correção continua sendo feita por gente, projeto por projeto.
          es-mx: Las clases empiezan a grabarse. La revisión la siguen haciendo personas, proyecto por proyecto.
      - label: 2021
        title:
          pt-br: Chegamos ao México
          es-mx: Llegamos a México
        text:
          pt-br: Nasce o centro de carreiras, e os cursos ganham professores e exemplos em espanhol.
          es-mx: Nace el centro de carreras, y los cursos estrenan docentes y ejemplos en español.
      - label: 2024
        title:
          pt-br: Seis países, uma escola
          es-mx: Seis países, una escuela
        text:
          pt-br: Argentina, Chile, Peru e Colômbia entram no mapa, com atendimento e preços locais.
          es-mx: Argentina, Chile, Perú y Colombia se suman al mapa, con atención y precios locales.

  - type: features
    title:
      pt-br: No que acreditamos
      es-mx: En qué creemos
    text:
      pt-br: Quatro ideias decidem o que entra em um curso e o que fica de fora.
      es-mx: Cuatro ideas deciden qué entra en un curso y qué se queda fuera.
    look: tinted
    beside: true
    items:
      - title:
          pt-br: A prática vem primeiro
          es-mx: La práctica va primero
        text:
          pt-br: A teoria aparece quando o projeto precisa dela. Se uma aula não ajuda você a fazer algo, ela sai do programa.
          es-mx: La teoría aparece cuando el proyecto la necesita. Si una lección no te ayuda a hacer algo, sale del temario.
      - title:
          pt-br: Retorno sincero é cuidado
          es-mx: Ser sinceros es cuidarte
        text:
          pt-br: Dizemos o que está bom, o que não está e como melhorar. É melhor ouvir aqui do que na entrevista.
          es-mx: Te decimos qué está bien, qué no y cómo mejorarlo. Más vale oírlo aquí que en la entrevista.
      - title:
          pt-br: O estudo cabe na vida
          es-mx: El estudio cabe en tu vida
        text:
          pt-br: Nossos estudantes trabalham, cuidam de alguém e pegam ônibus. As aulas são feitas para essa rotina.
          es-mx: Nuestros estudiantes trabajan, cuidan de alguien y cruzan la ciudad. Las clases están hechas para esa rutina.
      - title:
          pt-br: Ensina quem faz
          es-mx: Enseña quien lo hace
        text:
          pt-br: Os professores continuam no mercado e trazem para a aula os problemas que resolveram na semana.
          es-mx: Los docentes siguen ejerciendo y llevan a clase los problemas que resolvieron esa semana.

  - type: teachers
    title:
      pt-br: Quem corrige os seus projetos
      es-mx: Quiénes revisan tus proyectos
    text:
      pt-br: Profissionais que ainda se lembram de como é começar.
      es-mx: Profesionales que todavía se acuerdan de cómo es empezar.
    featured: true

  - type: form
