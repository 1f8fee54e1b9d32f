aline:
  id: 1
  title:
    pt-br: Aline Moura
    es-mx: Aline Moura
  subtitle:
    pt-br: De auxiliar administrativa a analista de dados
    es-mx: De auxiliar administrativa a analista de datos
  description:
    pt-br: Eu passava a sexta-feira inteira copiando números de uma planilha para outra. No terceiro mês de curso automatizei o relatório, e foi esse projeto que mostrei na entrevista para a equipe de dados.
    es-mx: Se me iba todo el viernes copiando cifras de una hoja a otra. Al tercer mes del curso automaticé el reporte, y ese fue el proyecto que presenté en mi entrevista con el equipo de datos.
  image: images/people/aline.svg
  showOnMain: true
  video:
    pt-br: videos/aline-pt.mp4
    es-mx: videos/aline-es.mp4

mateo:
  id: 2
  title:
    pt-br: Mateo Cárdenas
    es-mx: Mateo Cárdenas
  subtitle:
    pt-br: De garçom a desenvolvedor front-end
    es-mx: De mesero a desarrollador front-end
  description:
    pt-br: Estudava de manhã, antes do turno no restaurante. Meu primeiro projeto voltou com vinte comentários e quase desisti. Hoje vejo que foi ali que aprendi a trabalhar em equipe.
    es-mx: Estudiaba en las mañanas, antes de mi turno en el restaurante. Mi primer proyecto regresó con veinte comentarios y casi tiro la toalla. Ahora sé que ahí aprendí a trabajar en equipo.
  image: images/people/mateo.svg
  showOnMain: true
  video:
    pt-br: videos/mateo-pt.mp4
    es-mx: videos/mateo-es.mp4

priscila:
  id: 3
  title:
    pt-br: Priscila Rezende
    es-mx: Priscila Rezende
  subtitle:
    pt-br: De professora a designer UX/UI
    es-mx: De maestra a diseñadora UX/UI
  description:
    pt-br: Achava que ia começar do zero, mas dez anos de sala de aula me ensinaram a perceber quando alguém não entendeu. O curso me deu o método, o Figma e três estudos de caso para provar isso.
    es-mx: Creí que empezaría de cero, pero diez años frente a grupo me enseñaron a notar cuando alguien no entiende. El curso me dio el método, el manejo de Figma y tres casos para demostrarlo.
  image: images/people/priscila.svg
  showOnMain: true

joaquin:
  id: 4
  title:
    pt-br: Joaquín Paredes
    es-mx: Joaquín Paredes
  subtitle: De vendedor a analista de marketing
  description:
    pt-br: Usei a loja de bicicletas do meu tio em todos os exercícios. Pela primeira vez soubemos qual anúncio trazia cliente, e com esses números consegui minha vaga em uma agência.
    es-mx: Hice todos los ejercicios con la tienda de bicis de mi tío. Por primera vez supimos qué anuncio traía clientes, y con esos números conseguí mi lugar en una agencia.
  image: images/people/joaquin.svg
  showOnMain: true

daniela:
  id: 5
  title:
    pt-br: Daniela Robles
    es-mx: Daniela Robles
  subtitle:
    pt-br: De recepcionista a ilustradora freelancer
    es-mx: De recepcionista a ilustradora independiente
  description:
    pt-br: Sempre desenhei, só não sabia terminar um trabalho nem quanto cobrar. Saí com um portfólio enxuto e um modelo de orçamento. A primeira capa de livro veio quatro meses depois.
    es-mx: Siempre dibujé, pero no sabía cerrar una pieza ni cuánto cobrar. Salí con un portafolio bien escogido y un formato de cotización. Mi primera portada llegó cuatro meses después.
  image: images/people/daniela.svg
  showOnMain: true

wesley:
  id: 6
  title:
    pt-br: Wesley Prado
    es-mx: Wesley Prado
  subtitle:
    pt-br: De motorista de aplicativo a editor de vídeo
    es-mx: De conductor de aplicación a editor de video
  description:
    pt-br: Via as aulas no celular entre uma corrida e outra e editava à noite. Levei mais tempo que o previsto, e tudo bem. Hoje tenho três clientes fixos e o carro fica na garagem.
    es-mx: Veía las clases en el celular entre viaje y viaje, y editaba de noche. Me tardé más de lo planeado y no pasó nada. Hoy tengo tres clientes fijos y el coche se queda en casa.
  image: images/people/wesley.svg
  showOnMain: true
