/** Apart from the back office's other words, so that they are fetched with the editor. */
import { blockFormMessages } from '#src/i18n/messages/office-blocks.ts';
import { entryFormMessages, entryMessages } from '#src/i18n/messages/office-content.ts';
import { translated } from '../../words.ts';

export const entries = translated(entryMessages);
export const form = translated(entryFormMessages);
export const blocks = translated(blockFormMessages);
