programming:
  id: 1
  sort: 10
  backgroundColor: '#DCE9F8'
  image: images/directions/programming.svg
  name:
    pt-br: Programação
    es-mx: Programación
  slug:
    pt-br: programacao
    es-mx: programacion
  metaTitle:
    pt-br: Cursos de programação online
    es-mx: Cursos de programación en línea
  metaDescription:
    pt-br: Aprenda a criar sites, APIs e aplicativos escrevendo código desde a primeira aula, com revisão de quem programa todo dia.
    es-mx: 'Aprende a crear sitios, API y aplicaciones: escribe código desde la primera clase y recibe la revisión de quienes viven de programar.'
  seoText:
    pt-br: |
      Programar é dividir um problema em passos pequenos e conferir cada um. Por isso as aulas são curtas e a maior parte do tempo você passa no editor, com exercícios que viram projetos publicados.

      Se gosta de ver o resultado na tela, comece por **front-end**. Se prefere lógica e dados, vá de **Python**. O curso gratuito de Git serve para os dois caminhos e mostra como é estudar aqui.
    es-mx: |
      Nadie aprende a programar solo viendo videos. Aquí pasas la mayor parte del tiempo en el editor, y cada entrega regresa con comentarios línea por línea, como en un equipo de desarrollo.

      ¿No sabes por dónde empezar? Elige **front-end** si te atrae lo visual o **Python** si lo tuyo es la lógica. El curso gratuito de Git te servirá en cualquiera de las dos rutas.

data:
  id: 2
  sort: 20
  backgroundColor: '#D9EEE3'
  image: images/directions/data.svg
  name:
    pt-br: Dados
    es-mx: Datos
  slug:
    pt-br: dados
    es-mx: datos
  metaTitle:
    pt-br: Cursos de dados online
    es-mx: Cursos de datos en línea
  metaDescription:
    pt-br: 'Da primeira planilha ao modelo preditivo: estude Excel, SQL, Power BI e Python para responder a perguntas de negócio com dados.'
    es-mx: 'De tu primera hoja de cálculo a un modelo predictivo: domina Excel, SQL, Power BI y Python para decidir con datos en la mano.'
  seoText:
    pt-br: |
      Toda empresa registra vendas, acessos e reclamações, mas poucas sabem o que esses registros dizem. Nos cursos de dados você trabalha com bases incompletas e bagunçadas, como as do dia a dia, até chegar a uma conclusão que se sustenta.

      A ordem mais tranquila é **Excel, SQL e uma ferramenta de painéis**. Python e estatística vêm depois, quando as perguntas ficam maiores que a planilha. A experiência que você já tem em outra área conta a favor.
    es-mx: |
      ¿Por qué bajaron las ventas? ¿Qué clientes están por irse? Trabajar con datos consiste en contestar preguntas así con evidencia. Practicarás con tablas que traen huecos y duplicados, igual que las de cualquier oficina.

      Si partes de cero, te sugerimos **Excel, luego SQL y después tableros**. Con esa base, dar el salto a Python y al aprendizaje automático cuesta mucho menos.

design:
  id: 3
  sort: 30
  backgroundColor: '#E9DFF4'
  image: images/directions/design.svg
  name:
    pt-br: Design
    es-mx: Diseño
  slug:
    pt-br: design
    es-mx: diseno
  metaTitle:
    pt-br: Cursos de design online
    es-mx: Cursos de diseño en línea
  metaDescription:
    pt-br: Projete interfaces, marcas e ambientes, aprenda a defender suas escolhas e monte um portfólio com crítica a cada entrega.
    es-mx: Diseña interfaces, marcas y espacios, aprende a argumentar tus decisiones y arma un portafolio con crítica en cada entrega.
  seoText:
    pt-br: |
      Um bom projeto começa antes do software: para quem é, o que precisa resolver e quanto pode custar. Você aprende a fazer essas perguntas e a respondê-las com tipografia, cor, fluxo e espaço.

      Não é preciso saber desenhar. **UX/UI** leva aos produtos digitais, **design gráfico** às marcas e publicações, e **interiores** às casas e lojas. Para experimentar, faça o curso gratuito de Figma.
    es-mx: |
      El ojo se entrena. Con ejercicios breves, buenas referencias y varias rondas de correcciones, vas entendiendo por qué una pantalla, un cartel o una sala funcionan y otros no.

      Puedes especializarte en **UX/UI**, **diseño gráfico** o **interiores** sin saber dibujar. En los tres casos terminas con proyectos que muestran tu proceso, además del resultado.

marketing:
  id: 4
  sort: 40
  backgroundColor: '#FBEBC4'
  image: images/directions/marketing.svg
  name:
    pt-br: Marketing
    es-mx: Marketing
  slug:
    pt-br: marketing
    es-mx: marketing
  metaTitle:
    pt-br: Cursos de marketing digital online
    es-mx: Cursos de marketing digital en línea
  metaDescription:
    pt-br: 'Planeje campanhas, escreva textos que vendem e meça o retorno de cada canal: anúncios, busca, redes sociais e e-mail.'
    es-mx: 'Planea campañas, escribe textos que venden y mide cuánto te deja cada canal: anuncios, buscadores, redes sociales y correo.'
  seoText:
    pt-br: |
      Curtida não paga boleto. Nossos cursos de marketing ligam cada ação a um número que importa para o negócio, como o custo de conquistar um cliente e quantas vezes ele volta a comprar.

      As profissões dão a visão completa para trabalhar em agência ou empresa. Já os cursos de **tráfego pago, SEO, copywriting e e-mail** aprofundam um canal e podem ser aplicados no seu próprio negócio.
    es-mx: |
      Las plataformas cambian cada temporada, pero las preguntas son las mismas: a quién le vendes, qué le ofreces y cuánto te cuesta convencerlo. Empezamos por ahí y luego pasamos a las herramientas.

      Estudia una profesión completa si buscas entrar a una agencia o a una marca. Si ya tienes negocio, ve directo al canal que te urge: **anuncios, SEO, copywriting o correo**.

illustration:
  id: 5
  sort: 50
  backgroundColor: '#FBDFDF'
  image: images/directions/illustration.svg
  name:
    pt-br: Ilustração
    es-mx: Ilustración
  slug:
    pt-br: ilustracao
    es-mx: ilustracion
  metaTitle:
    pt-br: Cursos de ilustração e desenho online
    es-mx: Cursos de ilustración y dibujo en línea
  metaDescription:
    pt-br: Solte o traço, crie personagens e conte histórias com imagens, no papel ou no tablet, do primeiro esboço à arte-final.
    es-mx: Suelta la mano, crea personajes y cuenta historias con imágenes, en papel o en tableta, del primer boceto al arte final.
  seoText:
    pt-br: |
      Desenhar se aprende observando e repetindo. Os exercícios vão das formas simples à luz, à cor e à figura humana, e os professores corrigem desenhando por cima do seu trabalho.

      Lápis e papel bastam para o curso gratuito de desenho. Depois, escolha entre **personagens, quadrinhos e lettering** ou siga a formação completa, que também ensina a cobrar e a licenciar suas imagens.
    es-mx: |
      El estilo propio aparece después de llenar muchas libretas. Te damos un orden para practicar y correcciones trazadas sobre tus dibujos, para que veas justo qué ajustar.

      Arranca con lápiz y papel en el curso gratuito. Más adelante puedes explorar **personajes, cómic o lettering**, o prepararte para recibir encargos de editoriales y marcas.

games:
  id: 6
  sort: 60
  backgroundColor: '#DFE0FA'
  image: images/directions/games.svg
  name:
    pt-br: Games
    es-mx: Videojuegos
  slug:
    pt-br: games
    es-mx: videojuegos
  metaTitle:
    pt-br: Cursos de criação de games online
    es-mx: Cursos de creación de videojuegos en línea
  metaDescription:
    pt-br: 'Crie jogos que dá para jogar de verdade: programação, regras, arte e narrativa, do protótipo à versão publicada.'
    es-mx: 'Haz videojuegos que otros quieran jugar: programación, mecánicas, arte y narrativa, desde el prototipo hasta la publicación.'
  seoText:
    pt-br: |
      Um jogo pequeno e terminado ensina mais que um mundo aberto na gaveta. Você faz protótipos rápidos, coloca outras pessoas para jogar e melhora o projeto a partir do que observou.

      Há lugar para perfis bem diferentes: quem **programa**, quem **desenha as regras**, quem **faz a arte** e quem **escreve**. Escolha a sua função e aprenda o bastante das outras para trabalhar em equipe.
    es-mx: |
      Detrás de un salto que se siente bien hay decenas de pruebas. En estos cursos construyes prototipos, miras cómo los juega alguien más y los ajustas hasta que resultan divertidos.

      Elige tu lugar en el estudio: **programación, diseño, arte o guion**. Cada ruta te deja piezas terminadas para tu portafolio y herramientas para tu primera game jam.

business:
  id: 7
  sort: 70
  backgroundColor: '#E8EFCF'
  image: images/directions/business.svg
  name:
    pt-br: Negócios
    es-mx: Negocios
  slug:
    pt-br: negocios
    es-mx: negocios
  metaTitle:
    pt-br: Cursos de negócios e gestão online
    es-mx: Cursos de negocios y gestión en línea
  metaDescription:
    pt-br: Conduza produtos, projetos e equipes, entenda as contas da empresa e apresente suas ideias com clareza e segurança.
    es-mx: Dirige productos, proyectos y equipos, entiende los números de tu empresa y presenta tus ideas con claridad y confianza.
  seoText:
    pt-br: |
      Gerir é decidir com pouco tempo e informação incompleta. As aulas partem de situações conhecidas, como um prazo estourado, um caixa apertado ou uma conversa difícil, e dão método para lidar com cada uma.

      As formações em **produto** e **projetos** preparam para mudar de cargo. Os cursos de liderança, finanças, e-commerce e oratória ajudam quem acabou de assumir uma equipe ou abrir uma empresa.
    es-mx: |
      Muchas personas llegan a dirigir un equipo o un negocio sin que nadie les haya enseñado cómo. Aquí practicas con casos: recortar un alcance, fijar un precio, dar una mala noticia a tiempo.

      Fórmate en **gestión de producto** o **de proyectos** para cambiar de puesto, o refuerza una habilidad concreta con liderazgo, finanzas, comercio electrónico y oratoria.

audiovisual:
  id: 8
  sort: 80
  backgroundColor: '#FCE2D0'
  image: images/directions/audiovisual.svg
  name:
    pt-br: Audiovisual
    es-mx: Audiovisual
  slug:
    pt-br: audiovisual
    es-mx: audiovisual
  metaTitle:
    pt-br: Cursos de audiovisual online
    es-mx: Cursos de producción audiovisual en línea
  metaDescription:
    pt-br: Fotografe, grave, edite e anime com o equipamento que você já tem e aprenda a contar histórias com imagem e som.
    es-mx: Fotografía, graba, edita y anima con el equipo que ya tienes, y aprende a contar historias con imagen y sonido.
  seoText:
    pt-br: |
      Luz, ritmo e som limpo fazem mais diferença que uma câmera cara. Você treina essas três coisas em produções curtas, passando pelo roteiro, pela captação e pela finalização.

      **Edição de vídeo** e **motion design** são formações para quem quer viver disso. Fotografia, podcast, roteiro e produção musical ajudam a tirar um projeto autoral do papel.
    es-mx: |
      Un celular, una ventana y un cuarto silencioso alcanzan para comenzar. Lo demás es oficio: saber dónde poner la cámara, cuándo cortar y qué debe escucharse en cada momento.

      Prepara tu demo reel con **edición de video** o **motion design**, o dale forma a ese proyecto pendiente con los cursos de fotografía, pódcast, guion y producción musical.

languages:
  id: 9
  sort: 777
  backgroundColor: '#D6EEF0'
  image: images/directions/languages.svg
  name:
    pt-br: Idiomas
    es-mx: Idiomas
  slug:
    pt-br: idiomas
    es-mx: idiomas
  metaTitle:
    pt-br: Cursos de idiomas online
    es-mx: Cursos de idiomas en línea
  metaDescription:
    pt-br: Estamos preparando cursos de idiomas para o trabalho, com foco em entrevistas, reuniões e conversas com equipes de outros países.
    es-mx: Estamos preparando cursos de idiomas para el trabajo, enfocados en entrevistas, reuniones y charlas con equipos de otros países.
  seoText:
    pt-br: |
      Explicar um projeto em outra língua abre portas que a técnica sozinha não abre. Os cursos de idiomas vão partir de situações do trabalho, como se apresentar, tirar uma dúvida e negociar um prazo.

      As matrículas ainda não estão abertas. Enquanto isso, conheça os cursos gratuitos das outras áreas.
    es-mx: |
      Leer documentación en otro idioma es una cosa; defender tu propuesta en una videollamada es otra. Los cursos que estamos preparando se centran en hablar en situaciones de trabajo.

      Todavía no abrimos inscripciones. Mientras tanto, date una vuelta por los cursos gratuitos de las demás áreas.
