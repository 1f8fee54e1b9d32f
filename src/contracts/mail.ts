/** Mail has two channels in the outbox, so that an event's reminders hold up no confirmation. */
export const MAIL_CHANNELS = { single: 'mail', bulk: 'bulk-mail' } as const;

export function isMailChannel(channel: string): boolean {
  return Object.values<string>(MAIL_CHANNELS).includes(channel);
}

/** Each is counted apart, so using one up takes nothing from another. */
export const MAIL_CAPS = ['account', 'notice', 'prize', 'download'] as const;

export interface MailRules {
  /** Urgent mail lets someone in, and waits for no other. Bulk mail goes to a whole audience at once. */
  pace?: 'urgent' | 'bulk';
  /** For mail that anyone can cause by typing an address. See src/server/outbox/mail-cap.ts. */
  cap?: (typeof MAIL_CAPS)[number];
  /** The mail choice by which its person can turn it down. */
  choice?: 'marketing' | 'reminders';
  /** It is dropped if it has waited this long, unless its letter gives a time of its own. */
  usefulHours?: number;
}

/** Each mail that the school sends. The outbox stores its name, so a name never changes. */
export const MAIL_KINDS = {
  access: { pace: 'urgent' },
  passwordReset: { pace: 'urgent', cap: 'account', usefulHours: 24 },
  loginLink: { pace: 'urgent', cap: 'account', usefulHours: 24 },
  freeCourse: { pace: 'urgent', cap: 'account' },
  addressProof: { pace: 'urgent', cap: 'account' },
  trial: { pace: 'urgent', usefulHours: 1 },
  prize: { cap: 'prize' },
  download: { cap: 'download' },
  refund: {},
  'refund.declined': {},
  'loan.approved': {},
  'loan.rejected': {},
  'event.registered': { cap: 'notice' },
  'event.waitlisted': { cap: 'notice' },
  'event.promoted': {},
  'event.rescheduled': { pace: 'bulk' },
  'event.cancelled': { cap: 'notice' },
  'event.calledOff': { pace: 'bulk' },
  'event.displaced': { cap: 'notice' },
  'event.reminder': { pace: 'bulk', choice: 'reminders' },
  'followUp.abandoned': { pace: 'bulk', choice: 'marketing' },
  'followUp.slip': {},
  'followUp.due': { pace: 'bulk' },
  'followUp.late': { pace: 'bulk' },
  'followUp.came': { pace: 'bulk', choice: 'marketing' },
  'followUp.missed': { pace: 'bulk', choice: 'marketing' },
  'event.message': { pace: 'bulk', choice: 'reminders' },
  'event.afterword': { pace: 'bulk', choice: 'marketing' },
} satisfies Record<string, MailRules>;

export type MailKind = keyof typeof MAIL_KINDS;
