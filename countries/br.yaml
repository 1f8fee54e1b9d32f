code: br
locale: pt-br
timeZone: America/Sao_Paulo
currency: BRL
phoneMask: br
# domain: www.school.example

jobGuarantee: true
saleBanner: true
withWebinars: true
jobBoardUrl: https://vagas.vereda.example
footer:
  company: true

sourceIds:
  home: 8
  sale: 132
  basket: 131

documents:
  terms:
    link: /documents/termos-de-uso.pdf
  privacy:
    link: /documents/politica-de-privacidade.pdf
  serviceAgreement:
    link: /documents/contrato-de-servicos.pdf
  employability:
    link: /documents/programa-de-empregabilidade.pdf
    attributes:
      target: _blank

social:
  instagram: https://instagram.example/vereda.br
  facebook: https://facebook.example/vereda.br
  tiktok: https://tiktok.example/@vereda.br
