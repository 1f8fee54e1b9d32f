/** What becomes of a sale whose offer ends unpaid. */
import { LOCALES, localeOf } from '#src/domain/countries.ts';
import { deskSteps } from '#src/i18n/messages/office-desk.ts';
import type { Database } from '../db/tables.ts';
import type { PersonRow } from '../people/tables.ts';
import { hasPaidOrder } from './records.ts';
import type { AddressedSign } from './signs.ts';

/** One that has had a payment is a sale by now. */
async function hasOpenOffer(db: Database, addresses: string[]): Promise<boolean> {
  const orders = await db
    .selectFrom('orders')
    .select(['status', 'credit'])
    .where('email', 'in', addresses)
    .where('kind', '!=', 'basket')
    .execute();
  return orders.some(({ status, credit }) => !credit && ['open', 'requested', 'review'].includes(status));
}

/** With their last offer the stage goes back. An expiry gives their consultant a step, unless one is planned. */
export async function afterOfferEnded(
  db: Database,
  person: PersonRow,
  addresses: string[],
  { kind, at }: AddressedSign,
): Promise<PersonRow> {
  if (person.stage !== 'offered' || (await hasOpenOffer(db, addresses))) return person;
  const isToTell = kind === 'expiry' && person.consultant_id && !person.next_step_at;
  return {
    ...person,
    stage: (await hasPaidOrder(db, addresses)) ? 'won' : 'contacted',
    ...(isToTell && { next_step: deskSteps(localeOf(person.country)).offerExpired, next_step_at: at }),
  };
}

/** A new offer or a payment has done that step. */
export function withoutExpiryStep(person: PersonRow): PersonRow {
  const hasIt = LOCALES.some((locale) => deskSteps(locale).offerExpired === person.next_step);
  return hasIt ? { ...person, next_step: null, next_step_at: null } : person;
}
