import { randomInt } from 'node:crypto';
import { Hono } from 'hono';
import { BILLING_PATHS, type Prize } from '#src/contracts/orders.ts';
import { isRunning, prizeAt } from '#src/domain/sales.ts';
import { billingErrorMessages } from '#src/i18n/messages/billing-errors.ts';
import { billingMailMessages } from '#src/i18n/messages/billing-mail.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Sale } from '#src/snapshot/schema.ts';
import type { ServerEnv } from '../../http/env.ts';
import { Refusal } from '../../http/refusal.ts';
import { readForm, siteOriginOf, wantsJson } from '../../http/request.ts';
import { takeLead } from '../../leads/take.ts';
import { letterheadOf, toMail } from '../../mail/compose.ts';
import { enqueue } from '../../outbox/queue.ts';
import type { Services } from '../../services.ts';
import { findOffer } from '../cart.ts';
import { readableId } from '../readable-id.ts';
import { insertCode, promoCodeOf } from './store.ts';
import type { PromoCodeRow } from './tables.ts';

/** Draws a prize and mails it, unless the address already has one: then that one is the answer. */
async function spin(
  { db, now, content }: Services,
  country: CountrySettings,
  sale: Sale,
  email: string,
): Promise<PromoCodeRow> {
  const prize = prizeAt(sale.prizes, randomInt(sale.prizes.reduce((sum, { weight }) => sum + weight, 0)));
  if (!prize) throw new Error('The draw fell outside the wheel');
  const { label, percent, amount, courseId } = prize;
  const code = readableId(10);

  const t = billingMailMessages(country.locale);
  const mail = toMail(await letterheadOf({ content }, country), {
    kind: 'prize',
    to: email,
    subject: t.prizeSubject,
    opening: t.prizeOpening(label, code),
    action: {
      label: t.prizeAction,
      url: country.origin + urlBuilder(country.locale)('sale-sale', { sale: sale.slug }),
    },
    closing: t.prizeClosing,
  });

  await db.transaction().execute(async (transaction) => {
    const isFirstSpin = await insertCode(
      transaction,
      {
        code,
        percent,
        amount,
        freeCourseId: courseId,
        courseIds: [],
        usageLimit: 1,
        active: true,
        expiresAt: sale.endDate,
      },
      {
        country: country.code,
        email,
        wheel_sale_id: sale.id,
        prize_label: label,
        created_at: now().toISOString(),
      },
    );
    if (isFirstSpin) await enqueue(transaction, [mail], now());
  });
  return db
    .selectFrom('promo_codes')
    .selectAll()
    .where('email', '=', email)
    .where('country', '=', country.code)
    .where('wheel_sale_id', '=', sale.id)
    .executeTakeFirstOrThrow();
}

/** A spin is a lead form with a `sale`. */
export function wheelRoutes(services: Services): Hono<ServerEnv> {
  return new Hono<ServerEnv>().post(BILLING_PATHS.wheelSpins, async (context) => {
    const { country } = context.var;
    const form = await readForm(context);
    const snapshot = await services.content.of(country.code);
    const sale = snapshot.sales.find(({ slug, prizes }) => slug === form.sale && prizes.length);
    if (!sale) throw new Refusal('notFound');

    const { fields } = await takeLead(context, services, { ...form, form: 'sale' });
    if (!isRunning(sale, services.now().getTime())) {
      throw new Refusal('conflict', { message: (locale) => billingErrorMessages(locale).saleOver });
    }
    const row = await spin(services, country, sale, fields.email);
    services.outbox.wake();

    // Without scripts, the prize is in the mail.
    if (!wantsJson(context)) {
      return context.redirect(
        siteOriginOf(country) + urlBuilder(country.locale)('sale-thankyou', { query: { sale: sale.slug } }),
        303,
      );
    }
    const gift = findOffer(snapshot, promoCodeOf(row).freeCourseId, sale);
    const label = row.prize_label ?? '';
    const position = sale.prizes.findIndex((prize) => prize.label === label);
    const prize: Prize = {
      position,
      label,
      code: row.code,
      course: gift && { id: gift.course.id, price: gift.price.amount },
    };
    return context.json({ data: prize }, 201);
  });
}
