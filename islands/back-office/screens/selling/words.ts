import { consultantMessages, sellingMessages, todaySections } from '#src/i18n/messages/office-selling.ts';
import { translated } from '../../words.ts';

export const roster = translated(consultantMessages);
export const sections = translated(todaySections);
export const selling = translated(sellingMessages);
