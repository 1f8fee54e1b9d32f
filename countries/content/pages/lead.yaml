invitation:
  image: ../images/scenes/contact.svg
  title:
    pt-br: Não sabe por onde começar?
    es-mx: ¿No sabes por dónde empezar?
  text:
    pt-br: Deixe seu contato. Um consultor tira suas dúvidas e ajuda a escolher o curso e a forma de pagamento, sem compromisso.
    es-mx: Déjanos tus datos. Un asesor resuelve tus dudas y te ayuda a elegir el curso y la forma de pago, sin compromiso.

# Beside the form on a course's page.
enrolment:
  pt-br: Deixe seu contato. Um consultor confirma se o curso combina com o seu objetivo e cuida da sua inscrição.
  es-mx: Déjanos tus datos. Un asesor confirma que el curso va con tu objetivo y te acompaña en la inscripción.

# Shown in a dialog once a lead is stored, and on the thank-you page.
success:
  image: ../images/scenes/success.svg
  title:
    pt-br: Recebemos seus dados!
    es-mx: ¡Recibimos tus datos!
  text:
    pt-br: Um consultor vai falar com você por telefone ou WhatsApp em até um dia útil.
    es-mx: Un asesor te contactará por teléfono o WhatsApp a más tardar el siguiente día hábil.
  button:
    pt-br: Continuar explorando
    es-mx: Seguir explorando
