import { hash } from 'node:crypto';
import { Hono } from 'hono';
import type { InferOutput } from 'valibot';
import { promoCodeSchema, promoSwitchSchema } from '#src/contracts/billing-admin.ts';
import { line } from '#src/contracts/fields.ts';
import { normaliseCode, type PromoRules } from '#src/domain/promo-codes.ts';
import { billingErrorMessages } from '#src/i18n/messages/billing-errors.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { pageOf } from '../../db/page.ts';
import type { ServerEnv } from '../../http/env.ts';
import { paging, readQuery } from '../../http/query.ts';
import { parseOrRefuse, Refusal, type Wording } from '../../http/refusal.ts';
import { idempotencyKey, readJson, readJsonObject } from '../../http/request.ts';
import type { Services } from '../../services.ts';
import { findCode, insertCode, promoCodeOf } from '../promo/store.ts';
import { instantOf } from './dates.ts';
import { offersOf } from './staff-order.ts';

async function rulesOf(
  { content, now }: Services,
  country: CountrySettings,
  asked: InferOutput<typeof promoCodeSchema>,
): Promise<Omit<PromoRules, 'used'>> {
  const { percent, amount, freeCourseId, courseIds } = asked;
  if ([percent, amount, freeCourseId].filter((reward) => reward !== undefined).length !== 1) {
    throw new Refusal('invalid', { fields: { percent: (locale) => billingErrorMessages(locale).oneReward } });
  }
  if (courseIds.length) offersOf(await content.of(country.code), courseIds);
  if (freeCourseId !== undefined) offersOf(await content.of(country.code), [freeCourseId], 'freeCourseId');

  const startsAt = instantOf('startsAt', asked.startsAt, country, now());
  const expiresAt = instantOf('expiresAt', asked.expiresAt, country, now());
  if (startsAt && expiresAt && expiresAt <= startsAt)
    throw new Refusal('invalid', {
      fields: { expiresAt: (locale) => billingErrorMessages(locale).endsBeforeStart },
    });
  return { ...asked, courseType: asked.courseType ?? undefined, startsAt, expiresAt };
}

export function promoAdminRoutes(services: Services): Hono<ServerEnv> {
  const { db, now } = services;

  return new Hono<ServerEnv>()
    .get('/promo-codes', async (context) => {
      const { q, ...page } = readQuery(context, { ...paging, q: line(254) });
      let matching = db.selectFrom('promo_codes').where('country', '=', context.var.country.code);
      // A code has no character that LIKE reads, but for the underscore, which also matches itself.
      if (q) matching = matching.where('code', 'like', `${normaliseCode(q).replace(/[%\\]/g, '?')}%`);

      const ordered = matching.selectAll().orderBy('created_at', 'desc').orderBy('code');
      return context.json(await pageOf(ordered, page, promoCodeOf));
    })

    .post('/promo-codes', async (context) => {
      const { country } = context.var;
      const asked = parseOrRefuse(promoCodeSchema, await readJsonObject(context), (locale) => ({
        codeShape: billingErrorMessages(locale).codeShape,
      }));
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
      const created = await insertCode(db, await rulesOf(services, country, asked), columns);
      const row = created ?? (await findCode(db, country.code, asked.code));
      if (!row || (!created && row.idempotency_key !== attempt)) {
        const taken: Wording = (locale) => billingErrorMessages(locale).codeTaken;
        throw new Refusal('conflict', { message: taken, fields: { code: taken } });
      }
      return context.json({ data: promoCodeOf(row) }, 201);
    })

    .patch('/promo-codes/:code', async (context) => {
      const { active } = await readJson(context, promoSwitchSchema);
      const row = await db
        .updateTable('promo_codes')
        .set({ active: active ? 1 : 0 })
        .where('country', '=', context.var.country.code)
        .where('code', '=', normaliseCode(context.req.param('code')))
        .returningAll()
        .executeTakeFirstOrThrow(() => new Refusal('notFound'));
      return context.json({ data: promoCodeOf(row) });
    });
}
