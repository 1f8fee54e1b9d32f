slug: career-center-company
title:
  pt-br: Contrate talentos formados na prática
  es-mx: Contrata talento formado en la práctica
description:
  pt-br: Descreva a vaga e receba perfis de estudantes da {school} com portfólio avaliado, em tecnologia, dados, design e marketing.
  es-mx: Describe tu vacante y recibe perfiles de estudiantes de {school} con portafolio evaluado, en tecnología, datos, diseño y marketing.

blocks:
  - type: hero
    title:
      pt-br: Veja o trabalho antes da entrevista
      es-mx: Conoce su trabajo antes de la entrevista
    text:
      pt-br: Você descreve a vaga. Nós apresentamos uma pré-seleção de pessoas, com os projetos que fizeram e a avaliação de quem os corrigiu.
      es-mx: Tú describes la vacante. Nosotros te presentamos una preselección de personas, con sus proyectos y la evaluación de quien los revisó.
    button:
      label:
        pt-br: Pedir uma seleção
        es-mx: Pedir una selección
    background: dark

  - type: features
    title:
      pt-br: Exemplo de pré-seleção
      es-mx: Ejemplo de preselección
    background: soft
    items:
      - image: ../images/people/aline.svg
        label:
          pt-br: Analista de dados
          es-mx: Analista de datos
        title: Aline M.
        text:
          pt-br: "Projeto: painel de entregas em SQL e Power BI"
          es-mx: "Proyecto: tablero de entregas en SQL y Power BI"
      - image: ../images/people/mateo.svg
        label:
          pt-br: Desenvolvedor front-end
          es-mx: Desarrollador front-end
        title: Mateo C.
        text:
          pt-br: "Projeto: loja acessível em React, com testes"
          es-mx: "Proyecto: tienda accesible en React, con pruebas"
      - image: ../images/people/priscila.svg
        label:
          pt-br: Designer UX/UI
          es-mx: Diseñadora UX/UI
        title: Priscila R.
        text:
          pt-br: "Projeto: aplicativo de matrícula escolar"
          es-mx: "Proyecto: aplicación de inscripciones escolares"

  - type: directions
    title:
      pt-br: Quem você encontra aqui
      es-mx: A quién encuentras aquí
    text:
      pt-br: Abra uma formação para ver exatamente o que cada pessoa estudou.
      es-mx: Abre una profesión para ver exactamente qué estudió cada persona.
    professions: true

  - type: steps
    title:
      pt-br: Da vaga aberta à contratação
      es-mx: De la vacante a la contratación
    items:
      - title:
          pt-br: Conte o que precisa
          es-mx: Dinos qué necesitas
        text:
          pt-br: Em meia hora, entendemos as tarefas, a equipe e a faixa salarial.
          es-mx: En media hora entendemos las tareas, el equipo y el rango de sueldo.
      - title:
          pt-br: Receba os perfis
          es-mx: Recibe los perfiles
        text:
          pt-br: Só indicamos quem leu a vaga, se interessou e autorizou o envio.
          es-mx: Solo recomendamos a quien leyó la vacante, se interesó y autorizó el envío.
      - title:
          pt-br: Entreviste e decida
          es-mx: Entrevista y decide
        text:
          pt-br: Organizamos a agenda. A seleção e o contrato seguem as regras da sua empresa.
          es-mx: Coordinamos la agenda. La selección y el contrato siguen las reglas de tu empresa.

  - type: testimonials
    items:
      - text:
          pt-br: Deixamos de aplicar o teste técnico para vagas júnior. O portfólio comentado já dizia o que queríamos saber, e a entrevista virou uma conversa sobre decisões.
          es-mx: Dejamos de aplicar la prueba técnica para puestos junior. El portafolio comentado ya decía lo que queríamos saber, y la entrevista se volvió una charla sobre decisiones.
        name: Helena Bastos
        role:
          pt-br: Gerente de talentos, Jacarandá Pay
          es-mx: Gerente de talento, Jacarandá Pay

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
      pt-br: Quem a sua equipe procura?
      es-mx: ¿A quién busca tu equipo?
    text:
      pt-br: Na mensagem, conte o cargo, o número de vagas e se o trabalho é remoto, híbrido ou presencial.
      es-mx: En el mensaje, indica el puesto, el número de vacantes y si el trabajo es remoto, híbrido o presencial.
    action:
      pt-br: Quero receber perfis
      es-mx: Quiero recibir perfiles
    success:
      title:
        pt-br: Recebemos a sua vaga!
        es-mx: ¡Recibimos tu vacante!
      text:
        pt-br: O centro de carreiras vai entrar em contato para entender o perfil que a sua empresa procura.
        es-mx: El centro de carreras te contactará para entender el perfil que busca tu empresa.
    asksCompany: true
    asksComment: true
