/** The messages that a consultant's WhatsApp opens with. */
import { placeholdersIn } from '#src/domain/placeholders.ts';
import { MAX_MESSAGE_LENGTH, MESSAGE_VALUES, type WhatsAppMessage } from '#src/domain/whatsapp.ts';
import { whatsAppMessages } from '#src/i18n/messages/whatsapp.ts';
import { checked, field, optional, refusal, type Field } from '../fields/field.ts';
import { optionalGroup } from '../fields/groups.ts';
import { longText } from '../fields/plain.ts';

function message(name: WhatsAppMessage, en: string, pt: string, es: string): Field<string | undefined> {
  const allowed: readonly string[] = MESSAGE_VALUES[name];
  const kind = checked(longText, (text, place) => {
    if (text.length > MAX_MESSAGE_LENGTH) throw refusal(place, ['slugTooLong', MAX_MESSAGE_LENGTH]);
    const used = placeholdersIn(text);
    const unknown = used.find((each) => !allowed.includes(each.name));
    if (unknown) throw refusal(place, ['notPlaceholder', unknown.typed]);
    if (name === 'offer' && !used.some((each) => each.name === 'link')) throw refusal(place, 'needsLink');
  });
  return field(optional(kind), {
    en: `${en} It takes ${allowed.map((each) => `\`{${each}}\``).join(', ')}.`,
    pt: [pt, `Se ficar vazio: “${whatsAppMessages('pt-br')[name]}”`],
    es: [es, `Si queda vacío: “${whatsAppMessages('es-mx')[name]}”`],
  });
}

export const whatsApp = optionalGroup({
  greeting: message('greeting', 'To a new lead.', 'Primeiro contato', 'Primer contacto'),
  followUp: message('followUp', 'To anyone else.', 'Retomar a conversa', 'Retomar la conversación'),
  offer: message('offer', 'With an offer.', 'Enviar uma oferta', 'Enviar una oferta'),
});
