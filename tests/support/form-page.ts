/** A campaign page whose form asks a question of each kind and mails a file. */
export const GUIDE_PAGE = `slug: guia
title: Guia de carreira
blocks:
  - type: hero
    title: O guia de quem quer trabalhar com dados
  - type: form
    title: Receba o guia
    questions:
      - { label: Sua cidade, required: true, crmName: city }
      - { label: 'Qual é o seu momento?', answer: oneChoice, required: true, options: [Estudo, Quero mudar de área] }
      - { label: 'O que você quer aprender?', answer: severalChoices, options: [Planilhas, 'SQL & <b>"bancos"</b>', Python] }
      - { label: 'Já trabalha com dados?', answer: yesNo }
      - { label: Conte mais, answer: longText }
    download:
      title: Guia de carreira em dados
      file: ../courses/data-analyst/program-pt.pdf
`;
