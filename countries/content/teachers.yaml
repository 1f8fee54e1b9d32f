marina-teixeira:
  id: 1
  name: Marina Teixeira
  role:
    pt-br: Engenheira de front-end e mobile
    es-mx: Ingeniera de front-end y aplicaciones móviles
  bio:
    pt-br: Há doze anos constrói sites e aplicativos para bancos e lojas virtuais, com atenção especial à acessibilidade. Nas revisões de código, costuma fazer uma pergunta antes de mostrar a resposta.
    es-mx: Lleva doce años construyendo sitios y apps para bancos y tiendas en línea, siempre pendiente de la accesibilidad. Cuando revisa código, prefiere hacerte una pregunta antes que darte la respuesta.
  photo: images/people/marina-teixeira.svg

diego-arriaga:
  id: 2
  name: Diego Arriaga
  role:
    pt-br: Engenheiro de back-end e infraestrutura
    es-mx: Ingeniero de back-end e infraestructura
  bio:
    pt-br: Começou no suporte técnico e chegou a liderar a equipe de plataforma de uma empresa de pagamentos. Transformou anos de plantão em exercícios sobre sistemas que quebram.
    es-mx: Empezó en soporte técnico y llegó a dirigir el equipo de plataforma de una empresa de pagos. Sus años de guardias nocturnas son hoy ejercicios sobre sistemas que fallan.
  photo: images/people/diego-arriaga.svg

camila-quispe:
  id: 3
  name: Camila Quispe
  role:
    pt-br: Líder de análise de dados
    es-mx: Líder de análisis de datos
  bio:
    pt-br: Economista, montou do zero a área de dados de uma rede de supermercados. Ensina a desconfiar de um número bonito até saber de onde ele veio.
    es-mx: Es economista y creó desde cero el área de datos de una cadena de supermercados. Enseña a dudar de cualquier cifra hasta saber de dónde salió.
  photo: images/people/camila-quispe.svg

rafael-nogueira:
  id: 4
  name: Rafael Nogueira
  role:
    pt-br: Cientista de dados
    es-mx: Científico de datos
  bio:
    pt-br: Mestre em estatística, desenvolve modelos de previsão de demanda e de risco de crédito. Explica cada fórmula com um desenho antes de abrir o Python.
    es-mx: Tiene una maestría en estadística y desarrolla modelos de demanda y de riesgo crediticio. Antes de abrir Python, explica cada fórmula con un dibujo.
  photo: images/people/rafael-nogueira.svg

valeria-montoya:
  id: 5
  name: Valeria Montoya
  role:
    pt-br: Designer de produto e pesquisadora
    es-mx: Diseñadora de producto e investigadora
  bio:
    pt-br: Projetou aplicativos de saúde e de transporte e já conduziu mais de trezentas entrevistas com usuários. Para ela, um protótipo só fica pronto depois que alguém de fora tentou usá-lo.
    es-mx: Ha diseñado apps de salud y transporte, y suma más de trescientas entrevistas con usuarios. No da por terminado un prototipo hasta que alguien ajeno al equipo lo prueba.
  photo: images/people/valeria-montoya.svg

thiago-barreto:
  id: 6
  name: Thiago Barreto
  role:
    pt-br: Diretor de arte e arquiteto
    es-mx: Director de arte y arquitecto
  bio:
    pt-br: Dirige um estúdio que cria a marca e o espaço de cafés, livrarias e pequenos hotéis. Coleciona fotos de letreiros pintados à mão, que sempre acabam aparecendo nas aulas.
    es-mx: Su estudio diseña la marca y el espacio de cafeterías, librerías y hoteles pequeños. Colecciona fotos de rótulos pintados a mano que tarde o temprano aparecen en clase.
  photo: images/people/thiago-barreto.svg

luana-figueira:
  id: 7
  name: Luana Figueira
  role:
    pt-br: Estrategista de conteúdo e redatora
    es-mx: Estratega de contenidos y redactora
  bio:
    pt-br: Trocou a redação de jornal pelo marketing e cuidou da voz de marcas de beleza, alimentação e educação. É conhecida por devolver os textos com metade do tamanho e o dobro da clareza.
    es-mx: Dejó el periodismo por el marketing y ha dado voz a marcas de belleza, alimentos y educación. Tiene fama de devolver los textos con la mitad de palabras y el doble de claridad.
  photo: images/people/luana-figueira.svg

emiliano-rivas:
  id: 8
  name: Emiliano Rivas
  role:
    pt-br: Especialista em mídia paga e SEO
    es-mx: Especialista en medios pagados y SEO
  bio:
    pt-br: 'Passou dez anos em agências, cuidando de campanhas de lojas de bairro a grandes varejistas. Toda aula dele termina na mesma conta: quanto entrou e quanto saiu.'
    es-mx: 'Durante diez años manejó campañas en agencias, lo mismo para negocios de barrio que para grandes cadenas. Sus clases siempre cierran con una cuenta: cuánto entró y cuánto salió.'
  photo: images/people/emiliano-rivas.svg

ximena-olvera:
  id: 9
  name: Ximena Olvera
  role:
    pt-br: Ilustradora editorial e de livros infantis
    es-mx: Ilustradora editorial y de libros infantiles
  bio:
    pt-br: Ilustrou mais de vinte livros, misturando guache, colagem e pintura digital. Não sai de casa sem um caderno e pede o mesmo às suas turmas.
    es-mx: Ha ilustrado más de veinte libros con una mezcla de gouache, collage y pintura digital. Nunca sale sin su libreta y les pide lo mismo a sus grupos.
  photo: images/people/ximena-olvera.svg

caio-drummond:
  id: 10
  name: Caio Drummond
  role:
    pt-br: Quadrinista e designer de personagens
    es-mx: Historietista y diseñador de personajes
  bio:
    pt-br: Publica quadrinhos independentes, com letras feitas à mão, e cria personagens para séries de animação. Gosta de mostrar os esboços que deram errado antes da página final.
    es-mx: Publica cómics independientes que él mismo rotula y crea personajes para series animadas. Le gusta enseñar los bocetos fallidos antes de la página terminada.
  photo: images/people/caio-drummond.svg

renata-sandoval:
  id: 11
  name: Renata Sandoval
  role:
    pt-br: Game designer e roteirista
    es-mx: Diseñadora y guionista de videojuegos
  bio:
    pt-br: Escreveu missões e equilibrou as regras de sete jogos para computador e celular. Organiza game jams e testa quase toda ideia primeiro com papel e dados.
    es-mx: Escribió misiones y balanceó las reglas de siete juegos para computadora y celular. Organiza game jams y prueba casi todas sus ideas con papel y dados.
  photo: images/people/renata-sandoval.svg

tomas-echeverri:
  id: 12
  name: Tomás Echeverri
  role:
    pt-br: Desenvolvedor de jogos e artista técnico
    es-mx: Desarrollador de videojuegos y artista técnico
  bio:
    pt-br: Cofundador de um estúdio independente, divide o dia entre código, modelos 3D e pixel art. Sua especialidade é fazer um jogo bonito rodar em máquina modesta.
    es-mx: Cofundó un estudio independiente, donde reparte el día entre código, modelos 3D y pixel art. Su especialidad es lograr que un juego vistoso corra en un equipo modesto.
  photo: images/people/tomas-echeverri.svg

beatriz-amaral:
  id: 13
  name: Beatriz Amaral
  role:
    pt-br: Diretora de produto
    es-mx: Directora de producto
  bio:
    pt-br: Liderou equipes de produto em empresas de logística e de educação e hoje orienta gestores de primeira viagem. Usa em aula os lançamentos que deram certo e os que precisou cancelar.
    es-mx: Encabezó equipos de producto en logística y educación, y hoy asesora a quienes se estrenan como líderes. En clase analiza tanto sus lanzamientos exitosos como los que tuvo que cancelar.
  photo: images/people/beatriz-amaral.svg

andres-villalba:
  id: 14
  name: Andrés Villalba
  role:
    pt-br: Consultor de finanças e operações
    es-mx: Consultor de finanzas y operaciones
  bio:
    pt-br: Foi gerente de projetos na indústria antes de abrir e vender a própria loja virtual. Ajuda pequenas empresas a pôr caixa, estoque e prazos em ordem.
    es-mx: Fue gerente de proyectos en la industria antes de fundar y vender su propia tienda en línea. Ahora ayuda a pequeñas empresas a ordenar su flujo de efectivo, su inventario y sus entregas.
  photo: images/people/andres-villalba.svg

julieta-ferraro:
  id: 15
  name: Julieta Ferraro
  role:
    pt-br: Diretora e montadora
    es-mx: Directora y editora de cine
  bio:
    pt-br: Veio da fotografia e há quinze anos escreve e monta documentários e filmes publicitários. Ensina a justificar cada corte pelo que a história pede.
    es-mx: Se formó como fotógrafa y desde hace quince años escribe y edita documentales y comerciales. Enseña a justificar cada corte por lo que pide la historia.
  photo: images/people/julieta-ferraro.svg

otavio-lacerda:
  id: 16
  name: Otávio Lacerda
  role:
    pt-br: Produtor de áudio e motion designer
    es-mx: Productor de audio y diseñador de animación
  bio:
    pt-br: Produz trilhas, podcasts e vinhetas animadas em um estúdio que começou no quarto de casa. Baterista, trata animação e mixagem como questões de ritmo.
    es-mx: Produce música, pódcast y cortinillas animadas en un estudio que nació en su cuarto. Como buen baterista, entiende la animación y la mezcla a partir del ritmo.
  photo: images/people/otavio-lacerda.svg
