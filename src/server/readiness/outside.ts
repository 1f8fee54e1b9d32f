/** What only the database or the payment provider can say, and so only `vereda check` asks. */
import { setTimeout as pause } from 'node:timers/promises';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { mercadoPagoKeys, type Environment } from '#src/settings/environment.ts';
import { paymentsProblem } from '../billing/providers/choose.ts';
import { isTestAccount } from '../billing/providers/mercado-pago.ts';
import { ProviderError } from '../billing/providers/provider.ts';
import { listen, notify } from '../chat/notifications.ts';
import type { Database } from '../db/tables.ts';
import { createLog } from '../log.ts';

const HEARING_MS = 5000;
/** No event has this slug, so the servers that hear it too do nothing. */
const NO_ROOM = '/check';

/** A pooler in transaction mode takes `LISTEN` without complaint, and then delivers nothing. */
export async function poolerGaps(address: string, db: Database): Promise<string[]> {
  const [heard, done] = [Promise.withResolvers<boolean>(), new AbortController()];
  const { signal } = done;
  const listening = listen(address, {
    onListening: () => void notify(db, NO_ROOM).catch(() => undefined),
    onChange: () => heard.resolve(true),
    log: createLog('silent'),
    signal,
  });
  const isHeard = await Promise.race([heard.promise, pause(HEARING_MS, false, { signal })]);
  done.abort();
  await listening;
  return isHeard
    ? []
    : [
        'environment: DATABASE_URL: passes on no notifications; put its pooler in session mode, or name the database itself',
      ];
}

export async function paymentAccountGaps(
  environment: Environment,
  country: CountrySettings,
): Promise<string[]> {
  const { code, api, payments } = country;
  if (api.billing || payments.provider !== 'mercadoPago' || paymentsProblem(environment, country)) return [];
  const { token = '' } = mercadoPagoKeys(environment, code);
  const place = `environment: MERCADO_PAGO_TOKEN_${code.toUpperCase()}`;
  // The check of the files has named it.
  if (token.startsWith('TEST-')) return [];
  try {
    return (await isTestAccount(country, token))
      ? [`${place}: belongs to a test account, which takes no money; set the school's own`]
      : [];
  } catch (error) {
    if (!(error instanceof ProviderError)) throw error;
    return [`${place}: could not be verified: ${error.message}`];
  }
}
