/** What a person has turned down. `enqueue` holds back anything new, and this deals with what came before. */
import type { MailChoices } from '#src/contracts/student-page.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { UserRow } from '../accounts/tables.ts';
import { lockUser } from '../accounts/users.ts';
import { toEndpoint } from '../outbox/endpoints.ts';
import { choiceOver, enqueue, unsentTo } from '../outbox/queue.ts';
import type { Services } from '../services.ts';

export function mailChoicesOf({ wants_marketing, wants_reminders }: UserRow): MailChoices {
  return { marketing: wants_marketing === 1, reminders: wants_reminders === 1 };
}

export async function chooseMail(
  { db, now, outbox, workspace }: Services,
  here: CountrySettings,
  { id, email }: UserRow,
  choices: MailChoices,
): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    const before = await lockUser(transaction, { id });
    if (!before) return;
    await transaction
      .updateTable('users')
      .set({ wants_marketing: choices.marketing ? 1 : 0, wants_reminders: choices.reminders ? 1 : 0 })
      .where('id', '=', id)
      .execute();
    const isMarketingChanged = mailChoicesOf(before).marketing !== choices.marketing;

    for (const { id, channel, mail_kind, payload } of await unsentTo(transaction, email)) {
      const content = JSON.parse(payload) as object;
      const choice = choiceOver({ channel, mailKind: mail_kind, payload: content });
      // An earlier word to the marketing tool must not arrive after this one.
      const isOutdated = isMarketingChanged && 'unsubscribed' in content;
      if (isOutdated || (choice && !choices[choice]))
        await transaction.deleteFrom('outbox').where('id', '=', id).execute();
    }
    if (!isMarketingChanged) return;

    // The tools already know the address and would go on mailing it, so each that may have it is told.
    const countries = new Set([here.code, before.country]);
    for (const table of ['leads', 'attendees'] as const) {
      const rows = transaction.selectFrom(table).select('country').distinct().where('email', '=', email);
      for (const { country } of await rows.execute()) countries.add(country);
    }
    const fields = { cio_client_id: email, email, unsubscribed: String(!choices.marketing) };
    const notices = Object.values(workspace.countries)
      .filter(({ code }) => countries.has(code))
      .flatMap((country) => toEndpoint(country, 'customerAttributes', fields));
    await enqueue(transaction, notices, now());
  });
  outbox.wake();
}
