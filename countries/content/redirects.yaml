about:
  name: Sobre
  from: { pt-br: /sobre, es-mx: /nosotros }
  page: about-us
