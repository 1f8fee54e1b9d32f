import { campaignMessages, unnamedRows } from '#src/i18n/messages/office-campaigns.ts';
import { translated } from '../../words.ts';

export const t = translated(campaignMessages);
export const unnamed = translated(unnamedRows);
