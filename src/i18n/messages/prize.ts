import { defineMessages } from '../define.ts';

/** The wheel's mail, and its refusals. */
export const prizeMessages = defineMessages({
  'es-mx': {
    subject: 'Tu premio de la ruleta',
    opening: (prize: string, code: string) => `Ganaste: ${prize}. Tu cupón es ${code}.`,
    action: 'Usar mi premio',
    closing: 'El cupón sirve una sola vez, con este e-mail, mientras dure la promoción.',
    claimWithin: (hours: number) =>
      `Este premio es limitado. Úsalo con este e-mail dentro de las ${hours} horas siguientes al giro, y antes de que termine la promoción.`,
    saleOver: 'Esta promoción ya terminó.',
    noneLeft: 'Ya se acabaron los premios de esta ruleta.',
  },
  'pt-br': {
    subject: 'Seu prêmio da roleta',
    opening: (prize, code) => `Você ganhou: ${prize}. Seu cupom é ${code}.`,
    action: 'Usar meu prêmio',
    closing: 'O cupom vale uma única vez, com este e-mail, enquanto durar a promoção.',
    claimWithin: (hours) =>
      `Este prêmio é limitado. Use-o com este e-mail em até ${hours} horas depois do giro, e antes do fim da promoção.`,
    saleOver: 'Esta promoção já terminou.',
    noneLeft: 'Os prêmios desta roleta acabaram.',
  },
});
