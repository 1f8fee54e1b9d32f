import type { CountrySettings, ProviderName } from '#src/settings/country-schema.ts';
import { mercadoPagoKeys, type Environment } from '#src/settings/environment.ts';
import type { Services } from '../../services.ts';
import { billingRefusal } from '../refusals.ts';
import { mercadoPago } from './mercado-pago.ts';
import type { Provider } from './provider.ts';
import { sandbox } from './sandbox.ts';

const LOCAL_HOST = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/;

/** Anyone who reaches the sandbox can approve their own order. */
export function isSandboxAllowed({ ALLOW_SANDBOX_PAYMENTS }: Environment, ...addresses: string[]): boolean {
  return ALLOW_SANDBOX_PAYMENTS || addresses.every((address) => LOCAL_HOST.test(new URL(address).hostname));
}

/** What an operator has to mend before the country can take payments, if anything. */
export function paymentsProblem(
  environment: Environment,
  { code, origin, apiOrigin = origin, payments }: CountrySettings,
  name: ProviderName = payments.provider,
): string | undefined {
  if (name === 'sandbox') {
    return isSandboxAllowed(environment, origin, apiOrigin)
      ? undefined
      : `${code}.yaml: payments.provider: the sandbox takes no money, and runs only locally unless ALLOW_SANDBOX_PAYMENTS is set`;
  }
  const { token, secret } = mercadoPagoKeys(environment, code);
  const suffix = code.toUpperCase();
  if (!token || !secret)
    return `environment: set MERCADO_PAGO_TOKEN_${suffix} and MERCADO_PAGO_SECRET_${suffix}`;
  const isSecure = [origin, apiOrigin].every((address) => address.startsWith('https:'));
  return isSecure ? undefined : `${code}.yaml: domain: Mercado Pago returns buyers only to an https address`;
}

/** The country's provider, or the one that an earlier payment went through. */
export function providerOf(
  { db, workspace: { environment, countries }, log }: Services,
  country: CountrySettings,
  name: ProviderName = country.payments.provider,
): Provider {
  // Accounts are shared, so one country's sandbox would open courses in a country that is live.
  const concerned = name === 'sandbox' ? Object.values(countries) : [country];
  const problem = concerned.map((each) => paymentsProblem(environment, each, name)).find(Boolean);
  if (problem) {
    log.error({ problem }, 'payments are off');
    throw billingRefusal('unavailable', (t) => t.paymentsOff);
  }
  const { token = '' } = mercadoPagoKeys(environment, country.code);
  return name === 'sandbox' ? sandbox(db, country) : mercadoPago(country, token);
}
