/** Mail has two channels in the outbox, so that an event's reminders hold up no confirmation. */
export const MAIL_CHANNELS = { single: 'mail', bulk: 'bulk-mail' } as const;

export function isMailChannel(channel: string): boolean {
  return Object.values<string>(MAIL_CHANNELS).includes(channel);
}
