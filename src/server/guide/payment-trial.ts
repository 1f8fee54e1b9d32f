import { randomUUID } from 'node:crypto';
import { addMinutes } from 'date-fns/addMinutes';
import type { PaymentTrial } from '#src/contracts/guide.ts';
import { minorUnits } from '#src/domain/money.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { mercadoPagoKeys, type Environment } from '#src/settings/environment.ts';
import { paymentsProblem } from '../billing/providers/choose.ts';
import { isTestAccount, mercadoPago } from '../billing/providers/mercado-pago.ts';
import { ProviderError } from '../billing/providers/provider.ts';

/** Above the provider's least amount in every currency. */
const WHOLE_UNITS = 5000;

/** Keys are tried as soon as they are set, so that a school knows they work before it leaves the sandbox. */
export async function tryPayments(
  environment: Environment,
  country: CountrySettings,
  now: Date,
): Promise<PaymentTrial> {
  const { code, currency, origin, api, payments } = country;
  const { token, secret } = mercadoPagoKeys(environment, code);
  if (api.billing) return 'outside';
  if (!token || !secret) return paymentsProblem(environment, country) ? 'noKeys' : 'sandbox';
  if (paymentsProblem(environment, country, 'mercadoPago')) return 'noDomain';

  try {
    await mercadoPago(country, token).checkout({
      ...{ reference: `trial-${randomUUID()}`, title: origin, currency },
      amount: minorUnits(WHOLE_UNITS, currency),
      buyer: { name: 'Test', email: `test@${new URL(origin).hostname}` },
      returnTo: { success: origin, failure: origin },
      expiresAt: addMinutes(now, 1).toISOString(),
    });
    if (token.startsWith('TEST-') || (await isTestAccount(country, token))) return 'testKeys';
  } catch (error) {
    if (!(error instanceof ProviderError)) throw error;
    const { answered = 500 } = error;
    if (answered >= 500 || answered === 429) return 'unreachable';
    return answered === 401 || answered === 403 ? 'wrongKeys' : 'refused';
  }
  return payments.provider === 'mercadoPago' ? 'works' : 'notChosen';
}
