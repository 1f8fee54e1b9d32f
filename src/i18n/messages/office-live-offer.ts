import { defineMessages } from '../define.ts';

/** The offer that an event's host shows, as the host prepares it. */
export const liveOfferMessages = defineMessages({
  'es-mx': {
    tab: 'Oferta en vivo',
    prepare: 'Prepara la oferta',
    about: 'El precio es el del checkout. Para dar un descuento, usa un cupón.',
    course: 'Curso',
    code: 'Cupón (opcional)',
    line: 'Una frase (opcional)',
    preview: 'Lo que verá el público',
    chooseFirst: 'Elige un curso para ver la oferta.',
    show: 'Mostrar a todos',
    replace: 'Cambiar la oferta',
    takeDown: 'Quitar la oferta',
    showing: 'Al aire',
    since: (moment: string, watching: string) => `Desde ${moment}. Conectados: ${watching}.`,
    notOnAir: 'Solo se puede mostrar durante la transmisión, desde 10 minutos antes del inicio.',
    notForSale: 'Este curso no está a la venta: es gratuito, está agotado o no tiene inscripciones abiertas.',
    isPrize: 'Este cupón es un premio de la ruleta, y solo sirve a quien lo ganó.',
    noBetter: 'Este cupón no baja el precio actual del curso: los descuentos no se acumulan.',
    hostEnding: (moment: string) => `La oferta se quitó: ${moment}.`,
    offAirEnding: (moment: string) => `La oferta se quitó al terminar la transmisión: ${moment}.`,
    courseEnding: (moment: string) =>
      `La oferta se quitó sola porque el curso dejó de estar a la venta: ${moment}.`,
    codeEnding: (moment: string) =>
      `La oferta se quitó sola porque el cupón dejó de ser válido o se agotó: ${moment}.`,
  },
  'pt-br': {
    tab: 'Oferta ao vivo',
    prepare: 'Prepare a oferta',
    about: 'O preço é o do checkout. Para dar desconto, use um cupom.',
    course: 'Curso',
    code: 'Cupom (opcional)',
    line: 'Uma frase (opcional)',
    preview: 'O que o público vai ver',
    chooseFirst: 'Escolha um curso para ver a oferta.',
    show: 'Mostrar para todos',
    replace: 'Trocar a oferta',
    takeDown: 'Tirar do ar',
    showing: 'No ar',
    since: (moment, watching) => `Desde ${moment}. Conectados: ${watching}.`,
    notOnAir: 'Só é possível mostrar durante a transmissão, a partir de 10 minutos antes do início.',
    notForSale: 'Este curso não está à venda: é gratuito, está esgotado ou não tem matrículas abertas.',
    isPrize: 'Este cupom é um prêmio da roleta, e só vale para quem o ganhou.',
    noBetter: 'Este cupom não baixa o preço atual do curso: os descontos não se somam.',
    hostEnding: (moment) => `A oferta saiu do ar: ${moment}.`,
    offAirEnding: (moment) => `A oferta saiu do ar com o fim da transmissão: ${moment}.`,
    courseEnding: (moment) => `A oferta saiu do ar sozinha porque o curso não está mais à venda: ${moment}.`,
    codeEnding: (moment) =>
      `A oferta saiu do ar sozinha porque o cupom deixou de valer ou se esgotou: ${moment}.`,
  },
});
