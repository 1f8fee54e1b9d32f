import type { CountryFacts } from '#src/contracts/back-office.ts';
import { NOT_SET } from '#src/contracts/tracking.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { dayOf } from '#src/domain/days.ts';
import { formatMoney, type Currency } from '#src/domain/money.ts';
import { $preferences, $session } from './state.ts';
import { leads } from './words.ts';

export function countryFacts(country = $preferences.get().country): CountryFacts {
  const facts = $session.get()?.countries[country];
  if (!facts) throw new Error('Screens are drawn only with a session');
  return facts;
}

export function money(amount: number, currency: Currency = countryFacts().currency): string {
  return formatMoney(amount, currency);
}

export function count(value: number): string {
  return value.toLocaleString($preferences.get().locale);
}

export function inWords(list: string[]): string {
  return new Intl.ListFormat($preferences.get().locale).format(list);
}

/** On a country's clock, by default the chosen one's. */
export function moment(instant: string | null | undefined, country?: CountryCode): string {
  if (!instant) return '';
  const style = { dateStyle: 'short', timeStyle: 'short', hourCycle: 'h23' } as const;
  return new Date(instant).toLocaleString($preferences.get().locale, {
    ...style,
    timeZone: countryFacts(country).timeZone,
  });
}

/** On the chosen country's calendar. */
export function today(): string {
  return dayOf(new Date(), countryFacts().timeZone);
}

export function fullDay(day: string): string {
  return new Date(day).toLocaleDateString($preferences.get().locale, { timeZone: 'UTC' });
}

export function shortDay(day: string): string {
  const style = { day: 'numeric', month: 'short', timeZone: 'UTC' } as const;
  return new Date(day).toLocaleDateString($preferences.get().locale, style);
}

/** A filter asks for those with no campaign as `not_set`, since an empty one asks for all. */
export function campaignName(campaign: string): string {
  return campaign && campaign !== NOT_SET ? campaign : leads.noCampaign;
}

/** Excel splits columns at the semicolon on a computer whose decimal sign is the comma. */
export function csvDelimiter(): 'semicolon' | 'comma' {
  return (0.5).toLocaleString().includes(',') ? 'semicolon' : 'comma';
}
