slug: vacancies
title:
  pt-br: Vagas para quem está começando
  es-mx: Vacantes para quienes empiezan
description:
  pt-br: Estágios, vagas júnior e projetos freelance das empresas parceiras da {school}, com dicas para ler um anúncio e se candidatar com segurança.
  es-mx: Prácticas, puestos junior y proyectos freelance de las empresas aliadas de {school}, con consejos para leer un anuncio y postularte con seguridad.

blocks:
  - type: hero
    title:
      pt-br: Vagas que não pedem cinco anos de experiência
      es-mx: Vacantes que no piden cinco años de experiencia
    text:
      pt-br: Reunimos oportunidades de empresas dispostas a contratar pelo portfólio.
      es-mx: Reunimos oportunidades de empresas dispuestas a contratar por portafolio.
    image: ../images/scenes/vacancies.svg
    button:
      label:
        pt-br: Enviar meu perfil
        es-mx: Enviar mi perfil

  # Shown where the country has a jobBoardUrl; withoutBoard is shown where it has none.
  - type: jobBoard
    board:
      title:
        pt-br: Mural de vagas
        es-mx: Bolsa de trabajo
      text:
        pt-br: Veja as oportunidades abertas e candidate-se direto com a empresa.
        es-mx: Consulta las oportunidades abiertas y postúlate directo con la empresa.
      action:
        pt-br: Abrir o mural
        es-mx: Abrir la bolsa de trabajo
    withoutBoard:
      title:
        pt-br: Vagas por indicação
        es-mx: Vacantes por recomendación
      text:
        pt-br: O centro de carreiras apresenta as oportunidades de acordo com o seu perfil.
        es-mx: El centro de carreras te presenta las oportunidades que van con tu perfil.
      action:
        pt-br: Contar o que procuro
        es-mx: Contar qué busco

  - type: features
    title:
      pt-br: Três portas de entrada
      es-mx: Tres puertas de entrada
    look: pictures
    items:
      - title:
          pt-br: Estágio
          es-mx: Prácticas
        text:
          pt-br: Meio período e um tutor por perto, para quem ainda está estudando.
          es-mx: Medio tiempo y un tutor cerca, para quien sigue estudiando.
        image: ../images/spots/branches.svg
      - title:
          pt-br: Vaga júnior
          es-mx: Puesto junior
        text:
          pt-br: O primeiro contrato na área, para quem já tem projetos para mostrar.
          es-mx: El primer contrato en el área, para quien ya tiene proyectos que mostrar.
        image: ../images/spots/schedule.svg
      - title:
          pt-br: Projeto freelance
          es-mx: Proyecto freelance
        text:
          pt-br: Escopo e prazo definidos, para ganhar experiência sem largar o emprego.
          es-mx: Alcance y plazo definidos, para ganar experiencia sin dejar tu empleo.
        image: ../images/spots/packaging.svg

  - type: features
    title:
      pt-br: Como ler um anúncio
      es-mx: Cómo leer un anuncio
    look: columns
    items:
      - title:
          pt-br: Desejável
          es-mx: Deseable
        text:
          pt-br: Não é obrigatório. Se você cumpre os requisitos principais, candidate-se.
          es-mx: No es obligatorio. Si cumples los requisitos principales, postúlate.
      - title:
          pt-br: Experiência comprovada
          es-mx: Experiencia comprobable
        text:
          pt-br: Projetos de curso, trabalho voluntário e freelas contam, desde que você mostre o resultado.
          es-mx: Los proyectos de curso, el voluntariado y los encargos cuentan, siempre que muestres el resultado.
      - title:
          pt-br: Salário a combinar
          es-mx: Sueldo a convenir
        text:
          pt-br: Pesquise a faixa do cargo e pergunte na primeira conversa, antes de fazer qualquer teste.
          es-mx: Investiga el rango del puesto y pregunta en la primera llamada, antes de hacer cualquier prueba.

  - type: picture
    title:
      pt-br: Candidate-se com segurança
      es-mx: Postúlate con seguridad
    points:
      - pt-br: Nunca pague para participar de uma seleção
        es-mx: Nunca pagues por participar en un proceso
      - pt-br: Envie documentos só depois de uma proposta por escrito
        es-mx: Envía documentos solo después de una oferta por escrito
      - pt-br: Confira se o e-mail vem do domínio da empresa
        es-mx: Revisa que el correo venga del dominio de la empresa
    background: dark

  - type: form
    title:
      pt-br: Que vaga você procura?
      es-mx: ¿Qué vacante buscas?
    text:
      pt-br: Na mensagem, conte a sua área e a sua cidade. Se tiver portfólio, inclua o link.
      es-mx: En el mensaje, dinos tu área y tu ciudad. Si tienes portafolio, incluye el enlace.
    action:
      pt-br: Enviar meu perfil
      es-mx: Enviar mi perfil
    success:
      title:
        pt-br: Perfil recebido!
        es-mx: ¡Recibimos tu perfil!
      text:
        pt-br: O centro de carreiras vai falar com você sobre as oportunidades na sua área.
        es-mx: El centro de carreras te contactará para hablar de las oportunidades en tu área.
    asksComment: true
