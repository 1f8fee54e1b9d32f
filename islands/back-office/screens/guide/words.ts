import { gapMessages, guideMessages, paymentTrialMessages } from '#src/i18n/messages/office-guide.ts';
import { translated } from '../../words.ts';

export const guide = translated(guideMessages);
export const gapWords = translated(gapMessages);
export const paymentTrials = translated(paymentTrialMessages);
