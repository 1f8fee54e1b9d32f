import { omissible } from '#src/content/collections/sections.ts';
import { blockType } from '#src/content/fields/blocks.ts';
import { refusal } from '#src/content/fields/field.ts';
import { background, button, eventId, heading, saleId } from '../fields.ts';

export const countdown = blockType({
  en: "Counts down to a sale's start and then its end, to an event's start, or else to the page's end. Afterwards it goes.",
  pt: [
    'Contagem regressiva',
    'Até o fim de uma promoção, o início de um evento ou o fim da página. Depois, some.',
  ],
  es: [
    'Cuenta regresiva',
    'Hasta el fin de una promoción, el inicio de un evento o el fin de la página. Luego desaparece.',
  ],
  fields: {
    ...heading,
    saleId: omissible(saleId),
    eventId: omissible(eventId),
    button: omissible(button),
    background: background('brand'),
  },
  check(block, place) {
    if (block.saleId !== undefined && block.eventId !== undefined)
      throw refusal(place, 'saleAndEvent', 'event');
  },
});

export function countsToPageEnd(block: {
  type: string;
  hidden?: boolean | undefined;
  saleId?: number;
  eventId?: number;
}): boolean {
  return block.type === 'countdown' && !block.hidden && (block.saleId ?? block.eventId) === undefined;
}
