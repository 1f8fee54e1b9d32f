meta:
  title: { pt-br: Todos os cursos, es-mx: Todos los cursos }
  description:
    pt-br: Veja o que você pode aprender com a gente e faça a sua inscrição online.
    es-mx: Mira lo que puedes aprender con nosotros e inscríbete en línea.
