import { hash } from 'node:crypto';
import type { InferOutput } from 'valibot';
import type { FieldErrors } from '#src/contracts/errors.ts';
import { promoCalls, promoCodeSchema, type PromoCode } from '#src/contracts/promo.ts';
import { MAX_INTEGER } from '#src/contracts/query.ts';
import type { Locale } from '#src/domain/countries.ts';
import { formatMoney } from '#src/domain/money.ts';
import { codeProblem, normaliseCode, type PromoRules } from '#src/domain/promo-codes.ts';
import { billingErrorMessages } from '#src/i18n/messages/billing-errors.ts';
import { officePromoMessages } from '#src/i18n/messages/office-promo.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { pageOf } from '../../db/page.ts';
import { answer, type Answer } from '../../http/answer.ts';
import { noteInAudit } from '../../http/env.ts';
import { Refusal, type Wording } from '../../http/refusal.ts';
import { idempotencyKey } from '../../http/request.ts';
import type { Services } from '../../services.ts';
import { findCode, insertCode, rulesOf } from '../promo/store.ts';
import type { PromoCodeRow } from '../promo/tables.ts';
import { holdsOn, usesHeld } from '../promo/uses.ts';
import { invalidField } from '../refusals.ts';
import { instantOf, offersOf } from './staff-order.ts';

async function promoCodeOf({ db, now }: Services, row: PromoCodeRow): Promise<PromoCode> {
  const rules = rulesOf(row);
  const left = Math.max(0, (rules.usageLimit ?? Infinity) - rules.used);
  const held = Math.min(left, usesHeld(await holdsOn(db, row.country, row.code, now())));
  const used = rules.used + held;
  const state = codeProblem(rules, now().getTime())?.status ?? (held === left ? 'held' : 'usable');
  return { ...rules, used, held, state, email: row.email ?? undefined, createdAt: row.created_at };
}

async function checkedRules(
  { content, now }: Services,
  country: CountrySettings,
  asked: InferOutput<typeof promoCodeSchema>,
): Promise<Omit<PromoRules, 'used'>> {
  const { percent, amount, freeCourseId, courseIds } = asked;
  if ([percent, amount, freeCourseId].filter((reward) => reward !== undefined).length !== 1)
    throw invalidField('percent', (t) => t.oneReward);
  if (courseIds.length) offersOf(await content.of(country.code), courseIds, now());
  if (freeCourseId !== undefined)
    offersOf(await content.of(country.code), [freeCourseId], now(), 'freeCourseId');

  const startsAt = instantOf('startsAt', asked.startsAt, country, now());
  const expiresAt = instantOf('expiresAt', asked.expiresAt, country, now());
  if (startsAt && expiresAt && expiresAt <= startsAt)
    throw invalidField('expiresAt', (t) => t.endsBeforeStart);
  return { ...asked, courseType: asked.courseType ?? undefined, startsAt, expiresAt };
}

function codeMessages(locale: Locale, { currency }: CountrySettings): FieldErrors {
  const { percentRange, amountRange, limitRange } = officePromoMessages(locale);
  const { codeShape } = billingErrorMessages(locale);
  return {
    percentRange,
    limitRange,
    codeShape,
    amountRange: amountRange(formatMoney(MAX_INTEGER, currency)),
  };
}

export function promoAdminRoutes(services: Services): Answer[] {
  const { db, now } = services;

  return [
    answer(promoCalls.list, async ({ country, query: { q, ...page } }) => {
      let matching = db.selectFrom('promo_codes').where('country', '=', country.code);
      // A code has no character that LIKE reads, but for the underscore, which also matches itself.
      if (q) matching = matching.where('code', 'like', `${normaliseCode(q).replace(/[%\\]/g, '?')}%`);

      const ordered = matching.selectAll().orderBy('created_at', 'desc').orderBy('code');
      const { data, meta } = await pageOf(ordered, page, (row) => promoCodeOf(services, row));
      return { data: await Promise.all(data), meta };
    }),

    answer(
      promoCalls.create,
      async ({ context, country, body: asked }) => {
        noteInAudit(context, { subject: asked.code });
        const key = idempotencyKey(context);
        // The key and what was asked with it, so that a repeat is told from a reuse.
        const attempt = key && `${hash('sha256', key)} ${hash('sha256', JSON.stringify(asked))}`;
        const earlier =
          key &&
          (await db
            .selectFrom('promo_codes')
            .select('idempotency_key')
            .where('country', '=', country.code)
            .where('idempotency_key', 'like', `${hash('sha256', key)} %`)
            .executeTakeFirst());
        if (earlier && earlier.idempotency_key !== attempt) throw new Refusal('keyReused');

        const columns = { country: country.code, idempotency_key: attempt, created_at: now().toISOString() };
        const created = await insertCode(db, await checkedRules(services, country, asked), columns);
        const row = created ?? (await findCode(db, country.code, asked.code));
        if (!row || (!created && row.idempotency_key !== attempt)) {
          const taken: Wording = (locale) => billingErrorMessages(locale).codeTaken;
          throw new Refusal('conflict', { message: taken, fields: { code: taken } });
        }
        return { data: await promoCodeOf(services, row) };
      },
      codeMessages,
    ),

    answer(promoCalls.setActive, async ({ context, country, params, body: { active } }) => {
      const code = normaliseCode(params.code);
      noteInAudit(context, { subject: code, choice: active ? 'switchOn' : 'switchOff' });
      const row = await db
        .updateTable('promo_codes')
        .set({ active: active ? 1 : 0 })
        .where('country', '=', country.code)
        .where('code', '=', code)
        .returningAll()
        .executeTakeFirstOrThrow(() => new Refusal('notFound'));
      return { data: await promoCodeOf(services, row) };
    }),
  ];
}
