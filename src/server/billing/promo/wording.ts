import { formatDate } from '#src/domain/dates.ts';
import { formatMoney } from '#src/domain/money.ts';
import type { PromoResult } from '#src/domain/promo-codes.ts';
import { promoMessages } from '#src/i18n/messages/promo.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';

export function promoMessage(result: PromoResult, { locale, currency, timeZone }: CountrySettings): string {
  const t = promoMessages(locale);
  if ('percent' in result) return t.percent(result.percent);
  if ('amount' in result) return t.amount(formatMoney(result.amount, currency));
  if ('name' in result) return t[result.status](result.name);
  if ('date' in result) return t[result.status](formatDate(result.date, timeZone));
  return t[result.status];
}
