import { digestOf } from '../accounts/secrets.ts';

/** Stands for a person in the audit log. Given the address, staff can still find what was done for them. */
export function pseudonymOf(email: string): string {
  return `person:${digestOf(email).slice(0, 12)}`;
}
