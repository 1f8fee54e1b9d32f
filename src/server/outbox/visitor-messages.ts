import type { CountrySettings } from '#src/settings/country-schema.ts';
import { toEndpoint } from './endpoints.ts';
import type { NewMessage } from './queue.ts';

interface Person {
  email: string;
  name: string;
  phone: string | null;
}

/** What the marketing tools hear of a person's step. They know people by e-mail address. */
export function visitorMessages(
  country: CountrySettings,
  event: 'lead' | 'sign_up' | 'login',
  { email, name, phone }: Person,
  now: Date,
): NewMessage[] {
  const attributes = { cio_client_id: email, email, name, ...(phone && { phone }) };
  return [
    ...toEndpoint(country, 'visitorEvents', { event, cio_client_id: email, created_at: now.toISOString() }),
    ...(event === 'login' ? [] : toEndpoint(country, 'customerAttributes', attributes)),
  ];
}
