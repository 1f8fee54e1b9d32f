invitation:
  title: { pt-br: Vamos conversar?, es-mx: ¿Hablamos? }
  text:
    pt-br: Deixe o seu contato para tirar dúvidas e saber dos nossos cursos em primeira mão.
    es-mx: Déjanos tus datos para resolver tus dudas y enterarte de nuestros cursos antes que nadie.

# Beside the form on a course's page.
enrolment:
  pt-br: Deixe o seu contato, e a nossa equipe ajuda você com a inscrição.
  es-mx: Déjanos tus datos y nuestro equipo te ayuda con la inscripción.

# Shown in a dialog once a lead is stored, and on the thank-you page.
success:
  title: { pt-br: Recebemos seus dados!, es-mx: ¡Recibimos tus datos! }
  text:
    pt-br: Agradecemos o seu interesse. Vamos entrar em contato com você.
    es-mx: Gracias por tu interés. Nos pondremos en contacto contigo.
  button: { pt-br: Continuar no site, es-mx: Seguir en el sitio }
