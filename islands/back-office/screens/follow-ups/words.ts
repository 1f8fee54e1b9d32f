import { DELAY_HOURS, type FollowUpKind } from '#src/domain/follow-ups.ts';
import { officeFollowUpMessages } from '#src/i18n/messages/office-follow-ups.ts';
import { mailKinds, translated } from '../../words.ts';

export const t = translated(officeFollowUpMessages);

export function nameOf(kind: FollowUpKind): string {
  return mailKinds[`followUp.${kind}`];
}

export function whenItGoes(kind: FollowUpKind): string {
  return kind === 'slip' ? t.slipWhen() : t[`${kind}When`](Math.abs(DELAY_HOURS[kind]));
}
