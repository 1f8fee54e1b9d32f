/** Changes what a person has turned down. `enqueue` holds back anything new, and this deals with what came before. */
import type { MailChoices } from '#src/contracts/student-page.ts';
import { mailboxOf } from '#src/domain/email.ts';
import { followUpMailMessages } from '#src/i18n/messages/follow-up-mail.ts';
import { withQuery } from '#src/routing/urls.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Database } from '../db/tables.ts';
import { takeTurn } from '../db/take-turn.ts';
import type { PersonalData } from '../feature.ts';
import { withdraw } from '../outbox/attempts.ts';
import { toEndpoint } from '../outbox/endpoints.ts';
import { choiceOver, mailChoicesOf } from '../outbox/mail-choices.ts';
import { enqueue, unsentTo } from '../outbox/queue.ts';
import type { Services } from '../services.ts';

export const UNSUBSCRIBE_PATH = '/api/mail/unsubscribe';

/** A marketing mail's last link. Only its reader may know the token. */
export function unsubscribeLink(
  { origin, apiOrigin = origin, code, locale }: CountrySettings,
  token: string,
): { label: string; url: string } {
  const url = withQuery(`${apiOrigin}${UNSUBSCRIBE_PATH}/${token}`, { country: code });
  return { label: followUpMailMessages(locale).unsubscribe, url };
}

/** Gives each spelling of the mailbox that has ever chosen. */
async function store(db: Database, email: string, choices: MailChoices, now: Date): Promise<string[]> {
  const mailbox = mailboxOf(email);
  const columns = {
    wants_marketing: choices.marketing ? 1 : 0,
    wants_reminders: choices.reminders ? 1 : 0,
    chosen_at: now.toISOString(),
  } as const;
  await db
    .insertInto('mail_choices')
    .values({ email, mailbox, ...columns })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const spellings = db.updateTable('mail_choices').set(columns).where('mailbox', '=', mailbox);
  return (await spellings.returning('email').execute()).map((row) => row.email);
}

/** The tools already know the address and would go on mailing it, so each that may have it is told. */
async function tellMarketingTools(
  { db, now, workspace }: Services,
  here: CountrySettings,
  email: string,
  isWanted: boolean,
): Promise<void> {
  const countries = new Set([here.code]);
  for (const table of ['users', 'leads', 'attendees'] as const) {
    const rows = db.selectFrom(table).select('country').distinct().where('email', '=', email);
    for (const { country } of await rows.execute()) countries.add(country);
  }
  const fields = { cio_client_id: email, email, unsubscribed: String(!isWanted) };
  const notices = Object.values(workspace.countries)
    .filter(({ code }) => countries.has(code))
    .flatMap((country) => toEndpoint(country, 'customerAttributes', fields));
  await enqueue(db, notices, now());
}

/** Only for someone who has shown that they read the address's mail. */
export async function chooseMail(
  services: Services,
  here: CountrySettings,
  address: string,
  changes: Partial<MailChoices>,
): Promise<void> {
  await services.db.transaction().execute(async (db) => {
    await takeTurn(db, `choices ${mailboxOf(address)}`);
    const before = await mailChoicesOf(db, address);
    const choices = { ...before, ...changes };
    const isMarketingChanged = before.marketing !== choices.marketing;
    if (!isMarketingChanged && before.reminders === choices.reminders) return;

    for (const email of await store(db, address, choices, services.now())) {
      for (const message of await unsentTo(db, email)) {
        const payload = JSON.parse(message.payload) as object;
        const choice = choiceOver({ channel: message.channel, mailKind: message.mail_kind, payload });
        // An earlier word to the marketing tool must not arrive after this one.
        const isOutdated = isMarketingChanged && 'unsubscribed' in payload;
        if (isOutdated || (choice && !choices[choice])) await withdraw(db, message);
      }
      if (isMarketingChanged) await tellMarketingTools({ ...services, db }, here, email, choices.marketing);
    }
  });
  services.outbox.wake();
}

export const mailChoices: PersonalData = {
  find: ({ db }, email) =>
    db
      .selectFrom('mail_choices')
      .select(['wants_marketing', 'wants_reminders', 'chosen_at'])
      .where('email', '=', email)
      .execute(),
  erase: ({ db }, email) => db.deleteFrom('mail_choices').where('email', '=', email).execute(),
};
