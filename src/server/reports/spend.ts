/** What staff say that each campaign cost. */
import { hash, randomUUID } from 'node:crypto';
import { campaignCalls, type Spend } from '#src/contracts/campaigns.ts';
import type { FieldErrors } from '#src/contracts/errors.ts';
import type { CountryCode, Locale } from '#src/domain/countries.ts';
import { splitAmount } from '#src/domain/money.ts';
import { campaignMessages } from '#src/i18n/messages/office-campaigns.ts';
import { ruleWords } from '#src/i18n/messages/office-rules.ts';
import { pageOf } from '../db/page.ts';
import type { Database } from '../db/tables.ts';
import { answer, type Answer, type Asked } from '../http/answer.ts';
import { noteInAudit } from '../http/env.ts';
import { found, Refusal } from '../http/refusal.ts';
import { idempotencyKey } from '../http/request.ts';
import type { Services } from '../services.ts';
import { checkedDays, eachDay, type Days } from './period.ts';
import type { SpendRow } from './tables.ts';

type Entry = Pick<SpendRow, 'campaign' | 'first_day' | 'last_day' | 'amount'>;

/** Each entry is spread evenly over its days, and those within the period count. */
export async function spendIn(
  db: Database,
  country: CountryCode,
  { from, to }: Days,
): Promise<Pick<Spend, 'campaign' | 'amount'>[]> {
  const entries = await db
    .selectFrom('campaign_spend')
    .selectAll()
    .where('country', '=', country)
    .where('last_day', '>=', from)
    .where('first_day', '<=', to)
    .orderBy('created_at')
    .execute();
  return entries.map(({ campaign, first_day, last_day, amount }) => {
    const days = eachDay({ from: first_day, to: last_day });
    const shares = splitAmount(amount, days.length);
    const within = days.map((day, index) => (day >= from && day <= to ? (shares[index] ?? 0) : 0));
    return { campaign, amount: within.reduce((sum, share) => sum + share, 0) };
  });
}

function present({ id, campaign, first_day, last_day, amount }: SpendRow): Spend {
  return { id, campaign, from: first_day, to: last_day, amount };
}

function audit({ context, country }: Asked, { campaign, amount }: Entry): void {
  noteInAudit(context, { subject: campaign, money: { amount, currency: country.currency } });
}

function entryOf(asked: Asked<typeof campaignCalls.addSpend>): Entry {
  const { from, to } = checkedDays(asked.body);
  const entry = { campaign: asked.body.campaign, first_day: from, last_day: to, amount: asked.body.amount };
  audit(asked, entry);
  return entry;
}

function ownMessages(locale: Locale): FieldErrors {
  const [{ notDay, notWhole }, t] = [ruleWords(locale), campaignMessages(locale)];
  return { notDay, notWhole, noCampaign: t.needsCampaign, noAmount: t.needsAmount, tooMuch: t.tooMuch };
}

export function spendRoutes({ db, now }: Services): Answer[] {
  async function add(asked: Asked<typeof campaignCalls.addSpend>): Promise<{ data: Spend }> {
    const [entry, country] = [entryOf(asked), asked.country.code];
    const id = hash('sha256', country + (idempotencyKey(asked.context) ?? randomUUID()), 'base64url');
    const fingerprint = hash('sha256', JSON.stringify(entry), 'base64url');
    const stored = await db
      .insertInto('campaign_spend')
      .values({ ...entry, id, country, fingerprint, created_at: now().toISOString() })
      // It changes nothing, and gives a repeat the first request's row.
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ country }))
      .returningAll()
      .executeTakeFirstOrThrow();
    if (stored.fingerprint !== fingerprint) throw new Refusal('keyReused');
    return { data: present(stored) };
  }

  async function change(asked: Asked<typeof campaignCalls.changeSpend>): Promise<{ data: Spend }> {
    const stored = await db
      .updateTable('campaign_spend')
      .set(entryOf(asked))
      .where((row) => row.and({ id: asked.params.id, country: asked.country.code }))
      .returningAll()
      .executeTakeFirst();
    return { data: present(found(stored)) };
  }

  return [
    answer(campaignCalls.spend, ({ country, query }) => {
      const entries = db.selectFrom('campaign_spend').selectAll().where('country', '=', country.code);
      return pageOf(entries.orderBy('last_day', 'desc').orderBy('campaign').orderBy('id'), query, present);
    }),
    answer(campaignCalls.addSpend, add, ownMessages),
    answer(campaignCalls.changeSpend, change, ownMessages),
    answer(campaignCalls.removeSpend, async (asked) => {
      const removed = await db
        .deleteFrom('campaign_spend')
        .where((row) => row.and({ id: asked.params.id, country: asked.country.code }))
        .returningAll()
        .executeTakeFirst();
      audit(asked, found(removed));
    }),
  ];
}
