slug: para-empresas/corporate-education
title:
  pt-br: Educação corporativa para equipes
  es-mx: Capacitación corporativa para equipos
description:
  pt-br: "Capacite a sua equipe em dados, tecnologia e liderança com a {school}: licenças, turmas fechadas ou programas sob medida, com relatório de progresso."
  es-mx: "Capacita a tu equipo en datos, tecnología y liderazgo con {school}: licencias, grupos cerrados o programas a la medida, con reporte de avance."

blocks:
  - type: hero
    title:
      pt-br: Treinamento que aparece no trabalho
      es-mx: Capacitación que se nota en el trabajo
    text:
      pt-br: Sua equipe aprende resolvendo tarefas parecidas com as de segunda-feira, e você acompanha o progresso pelo que foi entregue.
      es-mx: Tu equipo aprende resolviendo tareas como las del lunes por la mañana, y tú sigues el avance por lo que entrega.
    image: ../images/scenes/companies.svg
    button:
      label:
        pt-br: Pedir uma proposta
        es-mx: Pedir una propuesta
    background: soft

  - type: features
    title:
      pt-br: Um formato para cada equipe
      es-mx: Un formato para cada equipo
    look: tinted
    items:
      - label:
          pt-br: A partir de 5 pessoas
          es-mx: Desde 5 personas
        title:
          pt-br: Licenças
          es-mx: Licencias
        text:
          pt-br: Cada pessoa escolhe um curso do catálogo e estuda no próprio horário.
          es-mx: Cada persona elige un curso del catálogo y estudia en su propio horario.
        points:
          - pt-br: Projetos corrigidos por mentores
            es-mx: Proyectos revisados por mentores
          - pt-br: Relatório mensal
            es-mx: Reporte mensual
          - pt-br: Certificado de conclusão
            es-mx: Certificado al terminar
      - label:
          pt-br: De 15 a 40 pessoas
          es-mx: De 15 a 40 personas
        title:
          pt-br: Turma fechada
          es-mx: Grupo cerrado
        text:
          pt-br: A equipe faz o mesmo curso, com calendário próprio e um professor só para ela.
          es-mx: El equipo toma el mismo curso, con calendario propio y un docente exclusivo.
        points:
          - pt-br: Tudo o que há nas licenças
            es-mx: Todo lo de las licencias
          - pt-br: Encontros semanais ao vivo
            es-mx: Sesiones semanales en vivo
          - pt-br: Apresentação final à liderança
            es-mx: Presentación final ante la dirección
      - label:
          pt-br: Para áreas inteiras
          es-mx: Para áreas completas
        title:
          pt-br: Sob medida
          es-mx: A la medida
        text:
          pt-br: Montamos o programa com as ferramentas e os casos da sua empresa.
          es-mx: Armamos el programa con las herramientas y los casos de tu empresa.
        points:
          - Diagnóstico de habilidades
          - pt-br: Exercícios com os seus dados
            es-mx: Ejercicios con tus datos
          - pt-br: Turmas em português e espanhol
            es-mx: Grupos en español y portugués

  - type: figures
    title:
      pt-br: Saiba quem avança e quem precisa de ajuda
      es-mx: Entérate de quién avanza y quién necesita apoyo
    text:
      pt-br: Horas de vídeo dizem pouco. O relatório mostra os projetos aprovados em cada equipe e o que os mentores recomendam para o mês seguinte.
      es-mx: Las horas de video dicen poco. El reporte muestra los proyectos aprobados en cada equipo y lo que los mentores recomiendan para el mes siguiente.
    caption:
      pt-br: "Exemplo: projetos aprovados por equipe"
      es-mx: "Ejemplo: proyectos aprobados por equipo"
    look: bars
    items:
      - figure: 92%
        text:
          pt-br: Financeiro
          es-mx: Finanzas
      - figure: 81%
        text: Marketing
      - figure: 67%
        text:
          pt-br: Operações
          es-mx: Operaciones
      - figure: 54%
        text:
          pt-br: Vendas
          es-mx: Ventas

  # A course that the country does not have is left out.
  - type: courses
    title:
      pt-br: Por onde as equipes costumam começar
      es-mx: Por dónde suelen empezar los equipos
    courses:
      - 113
      - 111
      - 141

  - type: faq
    title:
      pt-br: Perguntas frequentes
      es-mx: Preguntas frecuentes
    items:
      - title:
          pt-br: Quanto tempo a equipe precisa reservar?
          es-mx: ¿Cuánto tiempo debe apartar el equipo?
        text:
          pt-br: Recomendamos de três a cinco horas por semana, de preferência dentro do expediente.
          es-mx: Recomendamos de tres a cinco horas por semana, de preferencia en horario laboral.
      - title:
          pt-br: E se alguém sair da empresa?
          es-mx: ¿Y si alguien deja la empresa?
        text:
          pt-br: A licença pode passar para outra pessoa enquanto o contrato estiver em vigor.
          es-mx: La licencia puede pasar a otra persona mientras el contrato siga vigente.
      - title:
          pt-br: Como é calculado o preço?
          es-mx: ¿Cómo se calcula el precio?
        text:
          pt-br: Pelo formato, pelo número de pessoas e pela duração. A proposta detalha cada item.
          es-mx: Por el formato, el número de personas y la duración. La propuesta desglosa cada concepto.

  - type: form
    title:
      pt-br: Receba uma proposta
      es-mx: Recibe una propuesta
    text:
      pt-br: Na mensagem, conte quantas pessoas vão estudar e o que elas precisam aprender a fazer.
      es-mx: En el mensaje, dinos cuántas personas van a estudiar y qué necesitan aprender a hacer.
    action:
      pt-br: Pedir proposta
      es-mx: Pedir propuesta
    success:
      title:
        pt-br: Pedido de proposta recebido!
        es-mx: ¡Recibimos tu solicitud!
      text:
        pt-br: Nosso time corporativo vai entrar em contato para entender as metas da sua equipe.
        es-mx: Nuestra área corporativa te contactará para entender las metas de tu equipo.
    asksCompany: true
    asksComment: true
