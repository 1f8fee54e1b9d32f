import { defineMessages } from '../define.ts';

export const supportMessages = defineMessages({
  'es-mx': {
    support: 'Soporte',
    ways: 'Escríbenos aquí, llámanos o búscanos por WhatsApp: elige lo que te quede mejor.',
    title: '¿En qué te ayudamos?',
    intro: 'Cuéntanos tu duda sobre un curso, un pago o tu acceso, y te respondemos por correo o WhatsApp.',
    send: 'Enviar mensaje',
    sentTitle: 'Recibimos tu mensaje',
    sentText: 'Te responderemos por correo o WhatsApp lo antes posible.',
    done: 'Listo',
  },
  'pt-br': {
    support: 'Suporte',
    ways: 'Escreva por aqui, ligue ou chame no WhatsApp: escolha o que for melhor para você.',
    title: 'Como podemos ajudar?',
    intro:
      'Conte a sua dúvida sobre um curso, um pagamento ou o seu acesso, e respondemos por e-mail ou WhatsApp.',
    send: 'Enviar mensagem',
    sentTitle: 'Recebemos sua mensagem',
    sentText: 'Vamos responder por e-mail ou WhatsApp o quanto antes.',
    done: 'Pronto',
  },
});
