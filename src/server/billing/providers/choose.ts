import type { FieldMistake } from '#src/content/problems.ts';
import type { CountrySettings, ProviderName } from '#src/settings/country-schema.ts';
import { mercadoPagoKeys, type Environment } from '#src/settings/environment.ts';
import type { Workspace } from '#src/settings/workspace.ts';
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

/** Judged by the address that the site has now, so dropping its domain too does not open the sandbox. */
export function fallsToSandbox(
  environment: Environment,
  running: CountrySettings | undefined,
  next: CountrySettings,
): boolean {
  if (
    running?.payments.provider !== 'mercadoPago' ||
    next.payments.provider !== 'sandbox' ||
    next.api.billing
  )
    return false;
  return paymentsProblem(environment, running, 'sandbox') !== undefined;
}

/** What in a change of settings would stop the checkout. A fault that it has already holds up no other change. */
export function paymentMistakes(
  { environment, countries }: Workspace,
  next: CountrySettings,
): FieldMistake[] {
  const [running, path] = [countries[next.code], ['payments', 'provider']];
  if (fallsToSandbox(environment, running, next)) return [{ path, mistake: 'sandboxInPublic' }];
  if (next.payments.provider === 'sandbox' || next.api.billing || !paymentsProblem(environment, next))
    return [];
  if (running?.payments.provider === 'mercadoPago' && paymentsProblem(environment, running)) return [];

  const [{ token, secret }, suffix] = [mercadoPagoKeys(environment, next.code), next.code.toUpperCase()];
  if (token && secret) return [{ path: ['domain'], mistake: 'needsSecureDomain' }];
  return [
    { path, mistake: ['needsPaymentKeys', `MERCADO_PAGO_TOKEN_${suffix}`, `MERCADO_PAGO_SECRET_${suffix}`] },
  ];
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
