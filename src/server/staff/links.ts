/** One-time links. Nobody is ever given a password: each member chooses their own through one. */
import { addDays } from 'date-fns/addDays';
import { BACK_OFFICE_PATH } from '#src/contracts/back-office.ts';
import { staffRefusals } from '#src/i18n/messages/office-staff.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { digestOf, newSecret } from '../accounts/secrets.ts';
import type { Database } from '../db/tables.ts';
import { Refusal } from '../http/refusal.ts';

export const LINK_DAYS = 3;

/** A site on a static host has no API beside it, so its staff work on the API's host. */
export function backOfficeUrl({ apiOrigin, origin }: CountrySettings): string {
  return (apiOrigin ?? origin) + BACK_OFFICE_PATH;
}

export async function revokeLinks(db: Database, staffId: string | null): Promise<void> {
  await db
    .deleteFrom('staff_links')
    .where('staff_id', staffId ? '=' : 'is', staffId)
    .execute();
}

/** With no member, it makes the first administrator. Earlier links for the same purpose stop working. */
export async function newLink(
  db: Database,
  country: CountrySettings,
  { staffId, madeBy }: { staffId: string | null; madeBy: string },
  now: Date,
): Promise<string> {
  const token = newSecret();
  await revokeLinks(db, staffId);
  await db
    .insertInto('staff_links')
    .values({
      token_hash: digestOf(token),
      staff_id: staffId,
      made_by: madeBy,
      expires_at: addDays(now, LINK_DAYS).toISOString(),
    })
    .execute();
  // In the fragment, the token reaches no log and no Referer.
  return `${backOfficeUrl(country)}#${staffId ? 'password' : 'first'}/${token}`;
}

function spentLink(): Refusal {
  return new Refusal('linkExpired', { message: (locale) => staffRefusals(locale).spentLink });
}

/** Whose password a link would set, or null for the first administrator's. It stays good. */
export async function ownerOfLink(db: Database, token: string, now: Date): Promise<string | null> {
  const { email } = await db
    .selectFrom('staff_links')
    .leftJoin('staff', 'staff.id', 'staff_links.staff_id')
    .select('email')
    .where('token_hash', '=', digestOf(token))
    .where('expires_at', '>', now.toISOString())
    .executeTakeFirstOrThrow(spentLink);
  return email;
}

/** Uses the link up and gives its member. Call it in the transaction that acts on it. */
export async function redeemLink(db: Database, token: string, now: Date): Promise<string | null> {
  const { staff_id } = await db
    .deleteFrom('staff_links')
    .where('token_hash', '=', digestOf(token))
    .where('expires_at', '>', now.toISOString())
    .returning('staff_id')
    .executeTakeFirstOrThrow(spentLink);
  return staff_id;
}
