import ky from 'ky';
import type { AdPlatform } from '#src/contracts/conversions.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { adPlatformSecret } from '#src/settings/environment.ts';
import type { Failure } from '../outbox/attempts.ts';
import type { WaitingConversion } from '../outbox/conversion-messages.ts';
import type { Sender } from '../outbox/worker.ts';
import type { Services } from '../services.ts';
import { conversionOf } from './conversion.ts';
import { ga4 } from './ga4.ts';
import { meta } from './meta.ts';

const DESTINATIONS = { meta, ga4 };

/** A redirect would take the secret somewhere else. */
const client = ky.create({ timeout: 30_000, throwHttpErrors: false, redirect: 'manual' });

/** None is final: Meta answers 400 to a wrong token or pixel too, and mending those mends what waits. */
function failure(reason: string): Failure {
  return { reason: `platform ${reason}`, isFinal: false };
}

/** Settings, secret and consent are read at each attempt. */
export function conversionSender(servicesOf: () => Services): Sender {
  return async ({ channel, payload }, signal) => {
    const services = servicesOf();
    const { countries, environment } = services.workspace;
    const [code, platform] = channel.split('/') as [CountryCode, AdPlatform];
    const country = countries[code];
    const destination = country && DESTINATIONS[platform](country);
    if (!destination) return 'withdrawn';

    const conversion = await conversionOf(services, country, JSON.parse(payload) as WaitingConversion);
    if (!conversion || (conversion.purchase?.isTest && !destination.isTrial)) return 'withdrawn';
    const { secret } = adPlatformSecret(environment, code, platform);
    if (!secret) return failure('has no secret');

    const { url, json } = destination.request(conversion, secret);
    try {
      const response = await client.post(url, { json, signal });
      void response.body?.cancel().catch(() => undefined);
      return response.ok ? undefined : failure(`answered ${response.status}`);
    } catch {
      // Not the error's own message, which repeats an address that holds the secret.
      return failure('could not be reached');
    }
  };
}
