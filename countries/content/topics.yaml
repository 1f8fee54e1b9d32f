web-development:
  id: 1
  name:
    pt-br: Desenvolvimento web
    es-mx: Desarrollo web
  slug:
    pt-br: desenvolvimento-web
    es-mx: desarrollo-web

javascript:
  id: 2
  name: JavaScript
  slug: javascript

python:
  id: 3
  name: Python
  slug: python

git:
  id: 4
  name: Git
  slug: git

testing:
  id: 5
  name:
    pt-br: Testes de software
    es-mx: Pruebas de software
  slug:
    pt-br: testes-de-software
    es-mx: pruebas-de-software

infrastructure:
  id: 6
  name:
    pt-br: Nuvem e infraestrutura
    es-mx: Nube e infraestructura
  slug:
    pt-br: nuvem-e-infraestrutura
    es-mx: nube-e-infraestructura

automation:
  id: 7
  name:
    pt-br: Automação
    es-mx: Automatización
  slug:
    pt-br: automacao
    es-mx: automatizacion

sql:
  id: 8
  name: SQL
  slug: sql

data-visualisation:
  id: 9
  name:
    pt-br: Visualização de dados
    es-mx: Visualización de datos
  slug:
    pt-br: visualizacao-de-dados
    es-mx: visualizacion-de-datos

spreadsheets:
  id: 10
  name:
    pt-br: Planilhas
    es-mx: Hojas de cálculo
  slug:
    pt-br: planilhas
    es-mx: hojas-de-calculo

artificial-intelligence:
  id: 11
  name:
    pt-br: Inteligência artificial
    es-mx: Inteligencia artificial
  slug: inteligencia-artificial

analytics:
  id: 12
  name:
    pt-br: Métricas e análise
    es-mx: Métricas y análisis
  slug:
    pt-br: metricas-e-analise
    es-mx: metricas-y-analisis

user-experience:
  id: 13
  name:
    pt-br: Experiência do usuário
    es-mx: Experiencia de usuario
  slug:
    pt-br: experiencia-do-usuario
    es-mx: experiencia-de-usuario

figma:
  id: 14
  name: Figma
  slug: figma

branding:
  id: 15
  name: Branding
  slug: branding

typography:
  id: 16
  name:
    pt-br: Tipografia
    es-mx: Tipografía
  slug: tipografia

colour-and-composition:
  id: 17
  name:
    pt-br: Cor e composição
    es-mx: Color y composición
  slug:
    pt-br: cor-e-composicao
    es-mx: color-y-composicion

3d-modelling:
  id: 18
  name:
    pt-br: Modelagem 3D
    es-mx: Modelado 3D
  slug:
    pt-br: modelagem-3d
    es-mx: modelado-3d

social-media:
  id: 19
  name:
    pt-br: Redes sociais
    es-mx: Redes sociales
  slug:
    pt-br: redes-sociais
    es-mx: redes-sociales

advertising:
  id: 20
  name:
    pt-br: Publicidade online
    es-mx: Publicidad digital
  slug:
    pt-br: publicidade-online
    es-mx: publicidad-digital

content:
  id: 21
  name:
    pt-br: Criação de conteúdo
    es-mx: Creación de contenido
  slug:
    pt-br: criacao-de-conteudo
    es-mx: creacion-de-contenido

writing:
  id: 22
  name:
    pt-br: Escrita
    es-mx: Escritura
  slug:
    pt-br: escrita
    es-mx: escritura

sales:
  id: 23
  name:
    pt-br: Vendas
    es-mx: Ventas
  slug:
    pt-br: vendas
    es-mx: ventas

drawing:
  id: 24
  name:
    pt-br: Desenho
    es-mx: Dibujo
  slug:
    pt-br: desenho
    es-mx: dibujo

digital-art:
  id: 25
  name: Arte digital
  slug: arte-digital

characters:
  id: 26
  name:
    pt-br: Personagens
    es-mx: Personajes
  slug:
    pt-br: personagens
    es-mx: personajes

storytelling:
  id: 27
  name: Storytelling
  slug: storytelling

game-design:
  id: 28
  name:
    pt-br: Game design
    es-mx: Diseño de videojuegos
  slug:
    pt-br: game-design
    es-mx: diseno-de-videojuegos

game-engines:
  id: 29
  name:
    pt-br: Motores de jogos
    es-mx: Motores de videojuegos
  slug:
    pt-br: motores-de-jogos
    es-mx: motores-de-videojuegos

animation:
  id: 30
  name:
    pt-br: Animação
    es-mx: Animación
  slug:
    pt-br: animacao
    es-mx: animacion

management:
  id: 31
  name:
    pt-br: Gestão
    es-mx: Gestión
  slug:
    pt-br: gestao
    es-mx: gestion

communication:
  id: 32
  name:
    pt-br: Comunicação
    es-mx: Comunicación
  slug:
    pt-br: comunicacao
    es-mx: comunicacion

entrepreneurship:
  id: 33
  name:
    pt-br: Empreendedorismo
    es-mx: Emprendimiento
  slug:
    pt-br: empreendedorismo
    es-mx: emprendimiento

photo-and-video:
  id: 34
  name:
    pt-br: Foto e vídeo
    es-mx: Foto y video
  slug:
    pt-br: foto-e-video
    es-mx: foto-y-video

audio:
  id: 35
  name:
    pt-br: Áudio
    es-mx: Audio
  slug: audio
