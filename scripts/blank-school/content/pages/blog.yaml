# The blog appears with its first post.
meta:
  title: Blog
  description:
    pt-br: '{school}: artigos e novidades da escola.'
    es-mx: '{school}: artículos y novedades de la escuela.'

intro:
  title: Blog
  text: { pt-br: Artigos e novidades da escola., es-mx: Artículos y novedades de la escuela. }

# Beside the form under the posts.
invitation:
  title: { pt-br: Quer ir além da leitura?, es-mx: ¿Quieres ir más allá de la lectura? }
  text:
    pt-br: Deixe o seu contato para saber dos nossos cursos.
    es-mx: Déjanos tus datos para conocer nuestros cursos.
