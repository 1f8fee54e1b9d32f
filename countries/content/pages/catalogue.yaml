meta:
  title:
    pt-br: Todos os cursos e profissões online
    es-mx: Todos los cursos y profesiones en línea
  description:
    pt-br: Compare cursos e profissões por área, duração e preço. Todos são online, com projetos reais e mentores, e alguns são grátis.
    es-mx: Compara cursos y profesiones por área, duración y precio. Todos son en línea, con proyectos reales y mentores, y algunos son gratis.

# The top of the home page in the countries where it leads with the catalogue.
intro:
  title:
    pt-br: Encontre o curso que muda a sua carreira
    es-mx: Encuentra el curso que cambia tu carrera
  text:
    pt-br: Estude online, no seu ritmo, e pague na sua moeda.
    es-mx: Estudia en línea, a tu ritmo, y paga en tu moneda.

# Completes "online and …" under the heading of a list that has no text of its own.
strength: { pt-br: com projetos reais, es-mx: con proyectos reales }
