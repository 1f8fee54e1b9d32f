import type { HttpBindings } from '@hono/node-server';
import type { CountrySettings } from '#src/settings/country-schema.ts';

export interface ServerEnv {
  Bindings: HttpBindings;
  Variables: {
    country: CountrySettings;
    clientAddress: string;
  };
}
