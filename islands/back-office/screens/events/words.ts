import { mailingMessages } from '#src/i18n/messages/office-event-mailings.ts';
import { liveOfferMessages } from '#src/i18n/messages/office-live-offer.ts';
import { translated } from '../../words.ts';

export const liveOffers = translated(liveOfferMessages);
export const mailings = translated(mailingMessages);
