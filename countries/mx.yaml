code: mx
timeZone: America/Mexico_City
currency: MXN
phoneMask: mx
# domain: mx.school.example

formWithCheckbox: true
supportWidget: true
jobGuarantee: true
saleBanner: true
withWebinars: true
jobBoardUrl: https://empleos.vereda.example
footer:
  company: true
  paymentSystems: true

sourceIds:
  home: 10003
  sale: 11000
  basket: 11000

documents:
  employability:
    link: /documents/programa-de-empleabilidad.pdf
    attributes:
      target: _blank

social:
  tiktok: https://tiktok.example/@vereda.mx
