import { addHours } from 'date-fns/addHours';
import { spinWheel, type Prize } from '#src/contracts/orders.ts';
import { mailboxOf } from '#src/domain/email.ts';
import { isRunning } from '#src/domain/sales.ts';
import { prizeMessages } from '#src/i18n/messages/prize.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Sale } from '#src/content/snapshot.ts';
import { userIfSignedIn } from '../../accounts/credentials.ts';
import { answer, type Answer } from '../../http/answer.ts';
import { found, Refusal } from '../../http/refusal.ts';
import { siteOriginOf, wantsJson } from '../../http/request.ts';
import { takeLead } from '../../leads/take.ts';
import { letterheadOf, toMail } from '../../mail/compose.ts';
import { enqueue } from '../../outbox/queue.ts';
import type { Services } from '../../services.ts';
import { findOffer } from '../cart.ts';
import { CLAIM_HOURS, drawPrize } from './draw.ts';
import { rulesOf } from './store.ts';
import type { PromoCodeRow } from './tables.ts';

/** Spinning again sends the code again, at most once an hour. Its link puts the prize in the basket. */
async function mailPrize(
  { db, now, content, outbox }: Services,
  country: CountrySettings,
  sale: Sale,
  prize: PromoCodeRow,
  to: string,
): Promise<void> {
  const t = prizeMessages(country.locale);
  const { code, freeCourseId, expiresAt } = rulesOf(prize);
  const page = country.origin + urlBuilder(country.locale)('sale-sale', { sale: sale.slug });
  const mail = toMail(await letterheadOf({ content }, country), {
    kind: 'prize',
    to,
    subject: t.subject,
    opening: t.opening(prize.prize_label ?? '', code),
    action: { label: t.action, url: `${page}#prize=${code}${freeCourseId ? `&course=${freeCourseId}` : ''}` },
    closing: prize.stock_place ? t.claimWithin(CLAIM_HOURS) : t.closing,
    expiresAt: expiresAt ? new Date(expiresAt) : undefined,
  });

  await db.transaction().execute(async (transaction) => {
    const { numUpdatedRows } = await transaction
      .updateTable('promo_codes')
      .set({ mailed_at: now().toISOString() })
      .where((row) => row.and({ country: country.code, code }))
      .where((row) => row('mailed_at', 'is', null).or('mailed_at', '<', addHours(now(), -1).toISOString()))
      .executeTakeFirstOrThrow();
    // The page would say that a mail is on its way. The prize is kept for the next spin.
    if (numUpdatedRows && !(await enqueue(transaction, [mail], now())))
      throw new Refusal('tooManyRequests', { retryAfterSeconds: 3600 });
  });
  outbox.wake();
}

/** A spin is a lead form with a `sale`. Anyone can type any address, so having the code is what proves it. */
export function wheelRoutes(services: Services): Answer[] {
  const { db, now, content } = services;

  return [
    answer(spinWheel, async ({ context, country, body: form }) => {
      const snapshot = await content.of(country.code);
      const sale = found(snapshot.sales.find(({ slug, prizes }) => slug === form.sale && prizes.length));

      const { email } = (await takeLead(context, services, { ...form, form: 'sale' })).fields;
      if (!isRunning(sale, now().getTime()))
        throw new Refusal('conflict', { message: (locale) => prizeMessages(locale).saleOver });
      const row = await drawPrize(db, country.code, sale, email, now());
      if (!row) throw new Refusal('soldOut', { message: (locale) => prizeMessages(locale).noneLeft });
      await mailPrize(services, country, sale, row, email);

      if (!wantsJson(context)) {
        return context.redirect(
          siteOriginOf(country) + urlBuilder(country.locale)('sale-thankyou', { query: { sale: sale.slug } }),
          303,
        );
      }
      const user = await userIfSignedIn(context, services);
      const gift = findOffer(snapshot, rulesOf(row).freeCourseId, now().getTime(), sale);
      const label = row.prize_label ?? '';
      const prize: Prize = {
        position: sale.prizes.findIndex((each) => each.label === label),
        label,
        code: user?.isProven && mailboxOf(user.email) === mailboxOf(email) ? row.code : undefined,
        course: gift && { id: gift.course.id, price: gift.price.amount },
      };
      return { data: prize };
    }),
  ];
}
