slug: ambassadors
title:
  pt-br: Programa de embaixadores
  es-mx: Programa de embajadores
description:
  pt-br: Conte o que você aprende na {school}, ajude outras pessoas a começar e receba mentorias, cursos e espaço para mostrar o seu trabalho.
  es-mx: Cuenta lo que aprendes en {school}, ayuda a otras personas a empezar y recibe mentorías, cursos y espacio para mostrar tu trabajo.

blocks:
  - type: hero
    title:
      pt-br: Sua história pode ser o começo de outra
      es-mx: Tu historia puede ser el inicio de otra
    text:
      pt-br: Embaixadores são estudantes e ex-estudantes que mostram como é aprender de verdade, com os acertos e os tropeços. Não importa o número de seguidores.
      es-mx: Los embajadores son estudiantes y egresados que muestran cómo es aprender de verdad, con aciertos y tropiezos. No importa cuántos seguidores tengas.
    image: ../images/scenes/ambassadors.svg
    button:
      label:
        pt-br: Quero me candidatar
        es-mx: Quiero postularme
    layout: left
    background: soft

  - type: features
    items:
      - title:
          pt-br: O que você faz
          es-mx: Lo que haces
        points:
          - pt-br: Publica duas vezes por mês sobre o que está estudando
            es-mx: Publicas dos veces al mes sobre lo que estudias
          - pt-br: Responde às dúvidas de quem pensa em começar
            es-mx: Respondes las dudas de quien piensa empezar
          - pt-br: Testa aulas novas e diz o que mudaria
            es-mx: Pruebas lecciones nuevas y nos dices qué cambiarías
      - title:
          pt-br: O que você recebe
          es-mx: Lo que recibes
        points:
          - pt-br: Oficinas de escrita, vídeo e apresentação
            es-mx: Talleres de escritura, video y oratoria
          - pt-br: Seus projetos divulgados nos canais da escola
            es-mx: Difusión de tus proyectos en los canales de la escuela
          - pt-br: Uma rede de colegas em toda a América Latina
            es-mx: Una red de colegas en toda América Latina

  - type: features
    title:
      pt-br: Três degraus, no seu ritmo
      es-mx: Tres escalones, a tu ritmo
    look: tinted
    items:
      - label:
          pt-br: Ao entrar
          es-mx: Al entrar
        title: Voz
        text:
          pt-br: Você recebe o guia do programa, entra na comunidade e publica o seu primeiro relato com a nossa ajuda.
          es-mx: Recibes la guía del programa, entras a la comunidad y publicas tu primer relato con nuestra ayuda.
        note:
          pt-br: Um curso curto à sua escolha
          es-mx: Un curso corto a tu elección
      - label:
          pt-br: Após 3 meses
          es-mx: A los 3 meses
        title:
          pt-br: Guia
          es-mx: Guía
        text:
          pt-br: Você acolhe uma turma nova e conduz um grupo de estudos online.
          es-mx: Das la bienvenida a una nueva generación y diriges un grupo de estudio en línea.
        note:
          pt-br: Mentoria individual todo mês
          es-mx: Mentoría individual cada mes
      - label:
          pt-br: Após 1 ano
          es-mx: Al año
        title:
          pt-br: Referência
          es-mx: Referente
        text:
          pt-br: Você organiza encontros na sua cidade e divide o palco com os professores.
          es-mx: Organizas encuentros en tu ciudad y compartes escenario con los docentes.
        note:
          pt-br: Bolsa para uma profissão completa
          es-mx: Beca para una profesión completa

  - type: testimonials
    items:
      - text:
          pt-br: Postei o meu primeiro desenho torto ao lado do mais recente. Uma mulher me escreveu dizendo que tinha voltado a desenhar depois de quinze anos. É por isso que continuo.
          es-mx: Publiqué mi primer dibujo, todo chueco, junto al más reciente. Una mujer me escribió que había vuelto a dibujar después de quince años. Por eso sigo aquí.
        name: Daniela Robles
        role:
          pt-br: Ilustradora e embaixadora
          es-mx: Ilustradora y embajadora
        photo: ../images/people/daniela.svg

  - type: faq
    title:
      pt-br: Perguntas frequentes
      es-mx: Preguntas frecuentes
    items:
      - title:
          pt-br: Preciso ter terminado um curso?
          es-mx: ¿Necesito haber terminado un curso?
        text:
          pt-br: "Não. Basta ter entregado o primeiro projeto: quem está no meio do caminho tem muito a contar."
          es-mx: "No. Basta con haber entregado tu primer proyecto: quien va a medio camino tiene mucho que contar."
      - title:
          pt-br: Existe meta de vendas?
          es-mx: ¿Hay metas de venta?
        text:
          pt-br: Não. Pedimos apenas que você fale da sua experiência e identifique as publicações como parceria.
          es-mx: No. Solo te pedimos hablar de tu experiencia e identificar las publicaciones como colaboración.
      - title:
          pt-br: Posso fazer uma pausa?
          es-mx: ¿Puedo tomarme una pausa?
        text:
          pt-br: Pode. Avise a coordenação e volte no mesmo degrau quando a rotina permitir.
          es-mx: Claro. Avisa a la coordinación y regresa al mismo escalón cuando tu rutina lo permita.

  - type: form
    title:
      pt-br: Conte a sua história
      es-mx: Cuéntanos tu historia
    text:
      pt-br: Na mensagem, diga qual curso você faz e onde gosta de publicar. Se tiver, inclua o link do seu perfil.
      es-mx: En el mensaje, dinos qué curso tomas y dónde te gusta publicar. Si quieres, incluye el enlace a tu perfil.
    action:
      pt-br: Enviar candidatura
      es-mx: Enviar mi postulación
    success:
      title:
        pt-br: Candidatura recebida!
        es-mx: ¡Recibimos tu postulación!
      text:
        pt-br: A coordenação do programa vai ler a sua história e escrever para marcar uma conversa.
        es-mx: La coordinación del programa leerá tu historia y te escribirá para agendar una charla.
    asksComment: true
