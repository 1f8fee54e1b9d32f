/** Mail has two channels in the outbox, so that an event's reminders hold up no confirmation. */
export const MAIL_CHANNELS = { single: 'mail', bulk: 'bulk-mail' } as const;

export function isMailChannel(channel: string): boolean {
  return Object.values<string>(MAIL_CHANNELS).includes(channel);
}

/** Which mail a message is. The outbox stores it, so a name never changes. */
export type MailKind =
  | 'access'
  | 'passwordReset'
  | 'prize'
  | 'loan.approved'
  | 'loan.rejected'
  | 'event.registered'
  | 'event.waitlisted'
  | 'event.promoted'
  | 'event.rescheduled'
  | 'event.cancelled'
  | 'event.reminder';
