# Seasonal bands for the catalogue. Preview one with /cursos?branding=<id>; see docs/school/content.md.
back-to-school:
  id: 1
  active: false
  backgroundColor: '#FBEBC4'
  image: images/scenes/career.svg
  title:
    pt-br: Volta às aulas
    es-mx: Regreso a clases
  text:
    pt-br: Retome o ritmo com um curso gratuito, no seu horário.
    es-mx: Retoma el ritmo con un curso gratis, en tu horario.
  link:
    pt-br: /pt-br/cursos?free=true
    es-mx: /cursos?free=true
  linkLabel:
    pt-br: Ver cursos gratuitos
    es-mx: Ver cursos gratis

november-deals:
  id: 2
  active: false
  backgroundColor: '#231B17'
  image: images/directions/marketing.svg
  title:
    pt-br: Black Friday na {school}
    mx: Buen Fin en {school}
    es-mx: Black Friday en {school}
  text:
    pt-br: Profissões completas com até 50% de desconto.
    es-mx: Profesiones completas con hasta 50% de descuento.
  link:
    pt-br: /pt-br/cursos?types=profession
    es-mx: /cursos?types=profession
  linkLabel:
    pt-br: Ver profissões
    es-mx: Ver profesiones
