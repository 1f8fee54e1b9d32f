meta:
  title:
    pt-br: 'Blog: guias de carreira, tecnologia e criação'
    es-mx: 'Blog: guías de carrera, tecnología y creatividad'
  description:
    pt-br: Guias práticos de programação, dados, design, marketing e carreira, escritos por quem dá aula e trabalha na área.
    es-mx: Guías prácticas de programación, datos, diseño, marketing y carrera, escritas por quienes dan clase y trabajan en el área.

intro:
  title:
    pt-br: Ideias para o seu próximo passo
    es-mx: Ideas para tu siguiente paso
  text:
    pt-br: Guias práticos dos nossos professores, para ler hoje e aplicar amanhã.
    es-mx: Guías prácticas de nuestros profesores, para leer hoy y aplicar mañana.

# Stands in for the cover of a post that has neither a picture nor a direction.
image: ../images/scenes/career.svg

# Beside the form under the posts.
invitation:
  title:
    pt-br: Quer ir além da leitura?
    es-mx: ¿Quieres ir más allá de la lectura?
  text:
    pt-br: Deixe seu contato. Um consultor ajuda a transformar o assunto que chamou sua atenção em um plano de estudos, sem compromisso.
    es-mx: Déjanos tus datos. Un asesor te ayuda a convertir el tema que te interesó en un plan de estudios, sin compromiso.
