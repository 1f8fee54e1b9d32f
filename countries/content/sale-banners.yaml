# The first banner that is running is the current one.
career-week:
  sale: career-week
  backgroundColor: '#E9DFF4'
  name:
    pt-br: Até 60% de desconto em cursos e profissões
    es-mx: Hasta 60% de descuento en cursos y profesiones
  linkLabel:
    pt-br: Ver ofertas
    es-mx: Ver ofertas

free-courses:
  eternal: true
  backgroundColor: '#D9EEE3'
  name:
    pt-br: Comece hoje com um curso gratuito
    es-mx: Empieza hoy con un curso gratis
  link:
    pt-br: /pt-br/cursos?free=true
    es-mx: /cursos?free=true
  linkLabel:
    pt-br: Escolher curso
    es-mx: Elegir curso
