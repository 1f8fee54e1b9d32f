import type { CountrySettings } from '#src/settings/country-schema.ts';
import { toEndpoint } from './endpoints.ts';
import type { NewMessage } from './queue.ts';

interface Person {
  email: string;
  name: string;
  phone: string | null;
}

export function attributeMessages(country: CountrySettings, { email, name, phone }: Person): NewMessage[] {
  return toEndpoint(country, 'customerAttributes', {
    cio_client_id: email,
    email,
    name,
    ...(phone && { phone }),
  });
}

/** What the marketing tools hear of a person's step. They know people by e-mail address. */
export function visitorMessages(
  country: CountrySettings,
  event: 'lead' | 'sign_up' | 'login',
  person: Person,
  now: Date,
): NewMessage[] {
  return [
    ...toEndpoint(country, 'visitorEvents', {
      event,
      cio_client_id: person.email,
      created_at: now.toISOString(),
    }),
    ...(event === 'login' ? [] : attributeMessages(country, person)),
  ];
}
