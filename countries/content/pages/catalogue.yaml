meta:
  title:
    pt-br: Todos os cursos e profissões online
    es-mx: Todos los cursos y profesiones en línea
  description:
    pt-br: Compare cursos e profissões por área, duração e preço. Todos são online, com projetos reais e mentores, e alguns são grátis.
    es-mx: Compara cursos y profesiones por área, duración y precio. Todos son en línea, con proyectos reales y mentores, y algunos son gratis.

# Completes "online and …" under the heading of a list that has no text of its own.
strength: {pt-br: com projetos reais, es-mx: con proyectos reales}
