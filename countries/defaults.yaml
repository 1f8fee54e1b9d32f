# Settings shared by every country. A country's own file overrides any of them.
# Every key is described in docs/hosting/settings.md.
locale: es-mx

formWithCheckbox: false
successDialogSeconds: 20

documents:
  terms:
    link: /documents/terminos-de-uso.pdf
  privacy:
    link: /documents/aviso-de-privacidad.pdf
  serviceAgreement:
    link: /documents/contrato-de-servicios.pdf

social:
  instagram: https://instagram.example/vereda.latam
  facebook: https://facebook.example/vereda.latam
  youtube: https://youtube.example/@vereda
  linkedin: https://linkedin.example/school/vereda

blog:
  withBlog: true
