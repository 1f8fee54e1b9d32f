/** What a person has turned down, with or without an account. `chooseMail` changes it. */
import { MAIL_KINDS, type MailKind, type MailRules } from '#src/contracts/mail.ts';
import type { MailChoices } from '#src/contracts/student-page.ts';
import { mailboxOf } from '#src/domain/email.ts';
import type { Database } from '../db/tables.ts';

export async function mailChoicesOf(db: Database, email: string): Promise<MailChoices> {
  const row = await db
    .selectFrom('mail_choices')
    .select(['wants_marketing', 'wants_reminders'])
    .where('mailbox', '=', mailboxOf(email))
    .executeTakeFirst();
  return { marketing: row?.wants_marketing !== 0, reminders: row?.wants_reminders !== 0 };
}

export async function hasRefusedMarketing(db: Database, email: string): Promise<boolean> {
  return !(await mailChoicesOf(db, email)).marketing;
}

/** The mail choice by which its person can turn a message down, if there is one. */
export function choiceOver({
  channel,
  mailKind,
  payload,
}: {
  channel: string;
  mailKind?: MailKind | null;
  payload: object;
}): keyof MailChoices | undefined {
  if (mailKind) return (MAIL_KINDS[mailKind] as MailRules).choice;
  // The news of the choice itself always goes.
  const isMarketing = /\/(visitorEvents|customerAttributes)$/.test(channel) && !('unsubscribed' in payload);
  return isMarketing ? 'marketing' : undefined;
}
