# Under br, so that no other country reads it. Price, program and teachers come from the course.
br:
  courseId: 108
  meta:
    title: Torne-se analista de dados começando do zero
    description: Aprenda planilhas, SQL, Python e Power BI respondendo a perguntas de negócio. Veja o programa e o preço e fale com um consultor da {school}.
  hero:
    title: Seja a pessoa que responde com dados
    text: Toda empresa tem mais perguntas do que gente capaz de respondê-las. Aprenda a ir da planilha bagunçada à recomendação, começando do zero.
  example:
    question: Qual canal traz clientes que voltam?
    query: |-
      SELECT canal, AVG(voltou)
      FROM clientes
      GROUP BY canal;
    rows:
      - label: Indicação
        percent: 64
      - label: Busca
        percent: 41
      - label: Anúncios
        percent: 18
    note: Exercício com dados fictícios
  tools:
    title: Uma ferramenta para cada pergunta
    items:
      - tool: Planilhas
        question: Quanto vendemos em cada loja?
      - tool: SQL
        question: Quem cancelou no segundo mês?
      - tool: Python
        question: O que os atrasos têm em comum?
      - tool: Power BI
        question: Como estamos hoje em relação à meta?
  audience:
    title: É para você que…
    image: ../images/heroes/data-mobile.svg
    items:
      - Passa horas montando o mesmo relatório toda semana
      - Conhece bem um negócio e quer provar suas ideias com números
      - Quer entrar em tecnologia sem virar programador
      - Gosta de perguntar por quê até chegar à causa
  faq:
    title: Antes de decidir
    items:
      - title: Preciso ser bom em matemática?
        text: Porcentagem e regra de três bastam para começar. A estatística é ensinada aos poucos, sempre com um caso prático.
      - title: Preciso saber programar?
        text: Não. Você começa pelas planilhas e só chega ao Python depois de se sentir à vontade com SQL.
      - title: Consigo estudar trabalhando?
        text: Sim. As aulas são gravadas, e cerca de uma hora por dia mantém você no ritmo.
  lead:
    title: Dê o primeiro passo em dados
    text: Deixe seu contato. Um consultor avalia o seu ponto de partida e monta com você um plano de estudos.
  thanks:
    title: Primeiro passo dado!
    text: Recebemos seu contato. Um consultor vai falar com você sobre a formação em análise de dados.
    meanwhile:
      title: Enquanto espera, pense como analista
      steps:
        - title: Escolha uma pergunta
          text: 'Por exemplo: para onde foi o meu dinheiro no mês passado?'
        - title: Junte os dados
          text: Copie o extrato para uma planilha e dê uma categoria a cada gasto.
        - title: Conclua em uma frase
          text: Some por categoria e escreva o que faria diferente. Isso já é uma análise.
