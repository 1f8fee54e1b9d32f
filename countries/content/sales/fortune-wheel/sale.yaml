id: 9
design: new
endDate: +21d
image: ../../images/scenes/challenge.svg
backgroundColor: '#FBEBC4'
fortuneWheel:
  - percent: 55
    weight: 60
    label:
      pt-br: 55% de desconto
      es-mx: 55% de descuento
  - percent: 60
    weight: 30
    label:
      pt-br: 60% de desconto
      es-mx: 60% de descuento
  - course: public-speaking
    weight: 5
    label:
      pt-br: Curso de oratória grátis
      es-mx: Curso de oratoria gratis
  - course: lettering
    weight: 5
    label:
      pt-br: Curso de lettering grátis
      es-mx: Curso de lettering gratis
