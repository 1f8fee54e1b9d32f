# What each picture shows, and what a crop must keep in view. A key is the picture's path.
images/scenes/team.svg:
  description:
    pt-br: Ilustração da equipe da escola
    es-mx: Ilustración del equipo de la escuela
