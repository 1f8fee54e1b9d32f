/** How often one person may be followed up. The outbox's cap is on the mail that a visitor asks for. */
import { subDays } from 'date-fns/subDays';
import { dayOf } from '#src/domain/days.ts';
import { mailboxOf } from '#src/domain/email.ts';
import { isMarketing, MARKETING_A_WEEK, type FollowUpKind } from '#src/domain/follow-ups.ts';
import { addressesOf } from '../people/addresses.ts';
import type { Scene } from './reason.ts';

const SLIPS_A_DAY = 2;

/** Counts every spelling of each of the person's addresses, in every country. */
export async function isWithinFrequency(
  { db, now, country }: Scene,
  kind: FollowUpKind,
  email: string,
): Promise<boolean> {
  // Only staff can approve a loan.
  if (kind === 'due' || kind === 'late') return true;
  const thisWeek = await db
    .selectFrom('follow_ups')
    .select(['kind', 'created_at'])
    .where('mailbox', 'in', (await addressesOf(db, email)).map(mailboxOf))
    .where('created_at', '>', subDays(now(), 7).toISOString())
    .execute();
  const isToday = ({ created_at }: { created_at: string }): boolean =>
    dayOf(created_at, country.timeZone) === dayOf(now(), country.timeZone);

  if (kind === 'slip')
    return thisWeek.filter((mail) => mail.kind === kind && isToday(mail)).length < SLIPS_A_DAY;
  const marketing = thisWeek.filter((mail) => isMarketing(mail.kind));
  if (kind === 'abandoned' && marketing.some((mail) => mail.kind === kind)) return false;
  return marketing.length < MARKETING_A_WEEK && !marketing.some(isToday);
}
