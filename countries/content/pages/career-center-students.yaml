slug: career-center-students
title:
  pt-br: Centro de carreiras para estudantes
  es-mx: Centro de carreras para estudiantes
description:
  pt-br: "Plano de busca, revisão de currículo e portfólio, treino de entrevistas e indicação a empresas: veja como a {school} ajuda você a conseguir trabalho."
  es-mx: "Plan de búsqueda, revisión de CV y portafolio, práctica de entrevistas y contacto con empresas: así te ayuda {school} a conseguir trabajo."

blocks:
  - type: hero
    title:
      pt-br: Do último projeto à primeira vaga
      es-mx: Del último proyecto al primer empleo
    text:
      pt-br: Procurar trabalho também se aprende. Um orientador acompanha a sua busca e prepara você para cada etapa da seleção.
      es-mx: Buscar trabajo también se aprende. Un orientador sigue tu búsqueda y te prepara para cada etapa del proceso.
    image: ../images/scenes/career.svg
    button:
      label:
        pt-br: Falar com um orientador
        es-mx: Hablar con un orientador
    background: soft

  - type: steps
    title:
      pt-br: Como é o acompanhamento
      es-mx: Así es el acompañamiento
    items:
      - title:
          pt-br: Defina o alvo
          es-mx: Define tu meta
        text:
          pt-br: Em uma conversa individual, escolhemos cargos, empresas e uma faixa salarial realista.
          es-mx: En una sesión individual elegimos puestos, empresas y un rango de sueldo realista.
      - title:
          pt-br: Arrume a vitrine
          es-mx: Pule tu perfil
        text:
          pt-br: Currículo, perfil profissional e portfólio são revisados linha por linha.
          es-mx: Revisamos tu CV, tu perfil profesional y tu portafolio línea por línea.
      - title:
          pt-br: Ensaie
          es-mx: Ensaya
        text:
          pt-br: Você faz uma entrevista com um recrutador e outra técnica, e recebe comentários por escrito.
          es-mx: Haces una entrevista con un reclutador y otra técnica, y recibes comentarios por escrito.
      - title:
          pt-br: Candidate-se
          es-mx: Postúlate
        text:
          pt-br: Indicamos o seu perfil a empresas e ajudamos a avaliar cada proposta.
          es-mx: Recomendamos tu perfil a empresas y te ayudamos a evaluar cada oferta.

  - type: features
    title:
      pt-br: A mesma experiência, mais bem contada
      es-mx: La misma experiencia, mejor contada
    text:
      pt-br: O que você já fez vale na área nova. Veja o que muda em um currículo depois da revisão.
      es-mx: Lo que ya hiciste cuenta en tu nueva área. Mira cómo cambia un CV después de la revisión.
    items:
      - before:
          pt-br: Responsável por planilhas e relatórios.
          es-mx: Responsable de hojas de cálculo y reportes.
        label:
          pt-br: Depois
          es-mx: Después
        title:
          pt-br: "Automatizei o relatório semanal de vendas: de seis horas para vinte minutos."
          es-mx: "Automaticé el reporte semanal de ventas: de seis horas a veinte minutos."
      - before:
          pt-br: Conhecimentos de Figma e UX.
          es-mx: Conocimientos de Figma y UX.
        label:
          pt-br: Depois
          es-mx: Después
        title:
          pt-br: Redesenhei o agendamento de uma clínica depois de testá-lo com oito pacientes.
          es-mx: Rediseñé el sistema de citas de una clínica tras probarlo con ocho pacientes.
      - before:
          pt-br: Sem experiência em programação.
          es-mx: Sin experiencia en programación.
        label:
          pt-br: Depois
          es-mx: Después
        title:
          pt-br: Criei e mantenho o cardápio online do restaurante onde trabalho.
          es-mx: Construí y mantengo el menú en línea del restaurante donde trabajo.

  - type: guarantee

  - type: testimonials

  # These companies are fictional.
  - type: logos
    title:
      pt-br: Empresas que contratam na {school}
      es-mx: Empresas que contratan en {school}
    beside: true
    items:
      - name: Jacarandá Pay
        logo: ../images/partners/jacaranda.svg
      - name: Cardume Log
        logo: ../images/partners/cardume.svg
      - name: Altiplano Data
        logo: ../images/partners/altiplano.svg
      - name: Girasol Market
        logo: ../images/partners/girasol.svg
      - name: Tucano Studio
        logo: ../images/partners/tucano.svg
      - name: Ceiba Labs
        logo: ../images/partners/ceiba.svg

  - type: form
    title:
      pt-br: Vamos planejar a sua busca?
      es-mx: ¿Planeamos tu búsqueda?
    text:
      pt-br: Já estuda conosco ou ainda está decidindo? Deixe seu contato e converse com um orientador sobre o cargo que você quer.
      es-mx: ¿Ya estudias con nosotros o lo estás pensando? Déjanos tus datos y habla con un orientador sobre el puesto que quieres.
    action:
      pt-br: Quero orientação
      es-mx: Quiero orientación
    success:
      title:
        pt-br: Pedido recebido!
        es-mx: ¡Recibimos tu solicitud!
      text:
        pt-br: Um orientador vai falar com você. Se já tiver um currículo, deixe-o à mão.
        es-mx: Un orientador te contactará. Si ya tienes un CV, tenlo a la mano.
