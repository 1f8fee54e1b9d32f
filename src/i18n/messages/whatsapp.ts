import { defineMessages } from '../define.ts';

/** What a consultant's WhatsApp opens with, unless the school has written its own. */
export const whatsAppMessages = defineMessages({
  'es-mx': {
    greeting:
      '¡Hola, {nombre}! Soy {asesor}, de {escuela}. Vi tu interés en {curso}. ¿Te ayudo con alguna duda?',
    followUp: '¡Hola, {nombre}! Soy {asesor}, de {escuela}. ¿Seguimos hablando de {curso}?',
    offer:
      '¡Hola, {nombre}! Esta es tu oferta de {curso}: {precio}, válida hasta el {fecha}. Puedes pagar aquí: {enlace}',
    anyCourse: 'nuestros cursos',
  },
  'pt-br': {
    greeting:
      'Olá, {nome}! Aqui é {consultor}, da {escola}. Vi seu interesse em {curso}. Posso ajudar com alguma dúvida?',
    followUp: 'Olá, {nome}! Aqui é {consultor}, da {escola}. Vamos continuar a conversa sobre {curso}?',
    offer:
      'Olá, {nome}! Esta é a sua oferta de {curso}: {preço}, válida até {data}. Você pode pagar aqui: {link}',
    anyCourse: 'nossos cursos',
  },
});
