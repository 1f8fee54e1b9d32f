import { BILLING_BASE } from '#src/contracts/orders.ts';
import { settings } from './settings.ts';

/** A call of the billing API, the built-in one or the country's own. */
export function billingAddress(path: string): string {
  return (settings.outsideBilling?.base ?? settings.apiOrigin + BILLING_BASE) + path;
}
