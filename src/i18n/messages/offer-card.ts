import { defineMessages } from '../define.ts';

/** The offer that an event's host shows, as those who watch read it. */
export const offerCardMessages = defineMessages({
  'es-mx': {
    title: 'Oferta en vivo',
    announcement: (course: string, price: string) => `Oferta en vivo: ${course}, por ${price}.`,
    withCode: (code: string) => `Cupón ${code}`,
    withGift: (course: string) => `De regalo: ${course}`,
    was: 'de',
    now: 'a',
    orInParts: (count: number, amount: string) => `o ${count} pagos de ${amount} con tarjeta`,
    buy: 'Comprar ahora',
    inNewTab: '(se abre en otra pestaña)',
  },
  'pt-br': {
    title: 'Oferta ao vivo',
    announcement: (course, price) => `Oferta ao vivo: ${course}, por ${price}.`,
    withCode: (code) => `Cupom ${code}`,
    withGift: (course) => `De presente: ${course}`,
    was: 'de',
    now: 'por',
    orInParts: (count, amount) => `ou ${count}x de ${amount} no cartão`,
    buy: 'Comprar agora',
    inNewTab: '(abre em outra aba)',
  },
});
