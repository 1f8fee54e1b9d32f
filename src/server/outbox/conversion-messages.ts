/** A conversion waits as a reference to its record. What is sent, and whether, is settled as it leaves. */
import type { Tracking } from '#src/contracts/attribution.ts';
import { AD_PLATFORMS, type AdPlatform } from '#src/contracts/conversions.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { NewMessage } from './queue.ts';

export interface WaitingConversion {
  kind: 'lead' | 'purchase';
  /** Of the lead, the registration or the order. */
  id: string;
  /** By which an export or an erasure finds the message. */
  email: string;
}

/** An hour short of the oldest event that each takes. */
const HOURS_TO_SEND: Record<AdPlatform, number> = { meta: 7 * 24 - 1, ga4: 72 - 1 };

export function adPlatformsOf(country: CountrySettings): AdPlatform[] {
  return AD_PLATFORMS.filter((name) => country[`${name}Conversions`]);
}

export function conversionMessages(country: CountrySettings, payload: WaitingConversion): NewMessage[] {
  return adPlatformsOf(country).map((name) => ({
    id: `${payload.id}-${name}`,
    channel: `${country.code}/${name}`,
    expiry: { hours: HOURS_TO_SEND[name] },
    payload,
  }));
}

export function leadConversions(
  country: CountrySettings,
  { id, email }: { id: string; email: string },
  tracking: Tracking,
): NewMessage[] {
  return tracking.cookie_consent === 'granted'
    ? conversionMessages(country, { kind: 'lead', id, email })
    : [];
}
