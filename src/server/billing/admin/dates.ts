import { dateField } from '#src/content/fields/typed-date.ts';
import { billingErrorMessages } from '#src/i18n/messages/billing-errors.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { Refusal } from '../../http/refusal.ts';

/** Reads a date as content does. A bare day starts a period at its first second, and ends one at its last. */
export function instantOf(
  field: 'startsAt' | 'expiresAt',
  typed: string,
  { timeZone }: CountrySettings,
  now: Date,
): string | undefined {
  if (!typed) return undefined;
  const schema = dateField({ timeZone, firstStart: now }, field === 'startsAt' ? 'startOfDay' : 'endOfDay');
  const { data } = schema.safeParse(typed);
  if (!data)
    throw new Refusal('invalid', {
      fields: { [field]: (locale) => billingErrorMessages(locale).dateInvalid },
    });
  return data;
}
