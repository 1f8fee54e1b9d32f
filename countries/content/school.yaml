# The brand, the contacts and the marketing claims. {school} in any text stands for this name.
name: Vereda
logo: images/logo.svg
shareImage: images/heroes/design-mobile.svg

tagline:
  pt-br: A escola online de quem aprende fazendo.
  es-mx: La escuela en línea para aprender haciendo.

contacts:
  phone:
    br: +55 11 5555-0100
    mx: +52 55 5555 0100
    ar: +54 11 5555-0100
    cl: +56 2 2555 0100
    pe: +51 1 555 0100
    co: +57 601 555 0100
  whatsapp:
    br: +55 11 95555-0100
    mx: +52 55 5555 0101
    ar: +54 9 11 5555-0101
    cl: +56 9 5555 0101
    pe: +51 955 550 101
    co: +57 300 555 0101
  email:
    pt-br: ola@vereda.example
    es-mx: hola@vereda.example

company:
  br:
    legalEntity: '{school} Educação Online Ltda. · CNPJ 00.000.000/0001-00'
    address: Rua das Trilhas, 120, Pinheiros, São Paulo, SP
  mx:
    legalEntity: '{school} Educación en Línea, S.A. de C.V.'
    address: Calle de los Senderos 120, Col. Roma Norte, Ciudad de México

description:
  pt-br: >-
    A {school} nasceu para encurtar a distância entre querer mudar de carreira e conseguir. Aqui você
    estuda com quem trabalha na área, recebe retorno em cada projeto e termina com um portfólio que
    fala por você.
  es-mx: >-
    {school} nació para acortar la distancia entre querer cambiar de carrera y lograrlo. Aquí estudias
    con gente que trabaja en el área, recibes comentarios en cada proyecto y terminas con un portafolio
    que habla por ti.

facts:
  - figure: 150+
    text: { pt-br: cursos online, es-mx: cursos en línea }
  - figure: 145 mil
    text: { pt-br: estudantes na América Latina, es-mx: estudiantes en América Latina }
  - figure: 40+
    text: { pt-br: empresas parceiras, es-mx: empresas aliadas }
  - figure: 78%
    text: { pt-br: encontram trabalho na área, es-mx: encuentran trabajo en su área }

promises:
  instalments:
    pt-br: Até 12x sem juros no cartão
    es-mx: Hasta 12 cuotas sin interés con tarjeta
    mx: Hasta 12 meses sin intereses con tarjeta
  refund:
    pt-br: 7 dias para pedir reembolso
    es-mx: 7 días para pedir tu reembolso
  access:
    pt-br: Acesso por e-mail em até 5 minutos
    es-mx: Acceso por correo en menos de 5 minutos

jobGuarantee:
  image: images/scenes/guarantee.svg
  title:
    pt-br: Emprego ou seu dinheiro de volta
    es-mx: Consigues empleo o te devolvemos tu dinero
  text:
    pt-br: >-
      Ao concluir 20% do programa, você já começa a buscar vagas com o nosso centro de carreiras. Se
      não conseguir emprego em até 6 meses depois de se formar, devolvemos o que você pagou.
    es-mx: >-
      Al completar el 20% del programa empiezas a buscar trabajo con nuestro centro de carreras. Si no
      lo consigues en los 6 meses después de graduarte, te devolvemos lo que pagaste.

awards:
  - image: images/awards/learning.svg
    name: { pt-br: Prêmio Aprender Fazendo, es-mx: Premio Aprender Haciendo }
  - image: images/awards/choice.svg
    name: { pt-br: Escolha dos Estudantes, es-mx: Elección de los Estudiantes }
  - image: images/awards/employers.svg
    name: { pt-br: Selo Ponte para o Emprego, es-mx: Sello Puente al Empleo }
