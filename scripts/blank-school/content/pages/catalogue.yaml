meta:
  title: { pt-br: Todos os cursos, es-mx: Todos los cursos }
  description:
    pt-br: Veja o que você pode aprender com a gente e faça a sua inscrição online.
    es-mx: Mira lo que puedes aprender con nosotros e inscríbete en línea.

# The top of the home page in the countries where it leads with the catalogue.
intro:
  title:
    pt-br: Aprenda algo novo, de onde você estiver
    es-mx: Aprende algo nuevo, desde donde estés
  text:
    pt-br: Estude online e pague na sua moeda.
    es-mx: Estudia en línea y paga en tu moneda.
