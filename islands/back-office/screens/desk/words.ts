import { deskMessages, lostReasonNames, stageNames } from '#src/i18n/messages/office-desk.ts';
import { translated } from '../../words.ts';

export const desk = translated(deskMessages);
export const lostReasons = translated(lostReasonNames);
export const stages = translated(stageNames);
