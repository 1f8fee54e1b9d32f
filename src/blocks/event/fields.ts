import { blockType } from '#src/content/fields/blocks.ts';
import { background, eventId, heading } from '../fields.ts';

export const event = blockType({
  en: "An event's date and its registration, as on the event's own page.",
  pt: ['Inscrição em evento', 'A data de um evento e o formulário de inscrição.'],
  es: ['Registro a un evento', 'La fecha de un evento y su formulario de registro.'],
  isOnce: true,
  fields: {
    eventId,
    title: { ...heading.title, en: "The event's name by default." },
    text: { ...heading.text, en: 'Its summary by default.' },
    background: background('soft'),
  },
});
