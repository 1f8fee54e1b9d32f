# The price, programme and teachers come from the course.
slug: analista-de-dados-landing
title: Torne-se analista de dados começando do zero
countries: [br]
description: Aprenda planilhas, SQL, Python e Power BI respondendo a perguntas de negócio. Veja o programa e o preço e fale com um consultor da {school}.
course: 108
hideMenu: true

blocks:
  - type: hero
    title: Seja a pessoa que responde com dados
    text: Toda empresa tem mais perguntas do que gente capaz de respondê-las. Aprenda a ir da planilha bagunçada à recomendação, começando do zero.
    button:
      label: Quero me inscrever
      link: "#lead"
    background: dark

  - type: figures
    title: Qual canal traz clientes que voltam?
    text: Exercício com dados fictícios
    code: |-
      SELECT canal, AVG(voltou)
      FROM clientes
      GROUP BY canal;
    background: soft
    look: bars
    items:
      - figure: 64%
        text: Indicação
      - figure: 41%
        text: Busca
      - figure: 18%
        text: Anúncios

  - type: features
    title: Uma ferramenta para cada pergunta
    look: tinted
    items:
      - label: Planilhas
        title: Quanto vendemos em cada loja?
      - label: SQL
        title: Quem cancelou no segundo mês?
      - label: Python
        title: O que os atrasos têm em comum?
      - label: Power BI
        title: Como estamos hoje em relação à meta?

  - type: picture
    title: É para você que…
    image: ../images/heroes/data-mobile.svg
    points:
      - Passa horas montando o mesmo relatório toda semana
      - Conhece bem um negócio e quer provar suas ideias com números
      - Quer entrar em tecnologia sem virar programador
      - Gosta de perguntar por quê até chegar à causa

  - type: steps
    course: 108

  - type: teachers
    course: 108

  - type: guarantee
    course: 108

  - type: offer
    course: 108

  - type: faq
    title: Antes de decidir
    items:
      - title: Preciso ser bom em matemática?
        text: Porcentagem e regra de três bastam para começar. A estatística é ensinada aos poucos, sempre com um caso prático.
      - title: Preciso saber programar?
        text: Não. Você começa pelas planilhas e só chega ao Python depois de se sentir à vontade com SQL.
      - title: Consigo estudar trabalhando?
        text: Sim. As aulas são gravadas, e cerca de uma hora por dia mantém você no ritmo.

  - type: form
    title: Dê o primeiro passo em dados
    text: Deixe seu contato. Um consultor avalia o seu ponto de partida e monta com você um plano de estudos.
    action: Quero me inscrever
    course: 108

thanks:
  title: Primeiro passo dado!
  text: Recebemos seu contato. Um consultor vai falar com você sobre a formação em análise de dados.
  blocks:
    - type: steps
      title: Enquanto espera, pense como analista
      items:
        - title: Escolha uma pergunta
          text: "Por exemplo: para onde foi o meu dinheiro no mês passado?"
        - title: Junte os dados
          text: Copie o extrato para uma planilha e dê uma categoria a cada gasto.
        - title: Conclua em uma frase
          text: Some por categoria e escreva o que faria diferente. Isso já é uma análise.
