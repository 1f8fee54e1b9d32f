import type { HttpBindings } from '@hono/node-server';
import type { Role } from '#src/contracts/back-office.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';

export interface ServerEnv {
  Bindings: HttpBindings;
  Variables: {
    country: CountrySettings;
    clientAddress: string;
    /** On admin routes: a staff member, named by e-mail address, or `ADMIN_TOKEN`. */
    actor: { name: string; role: Role };
    /** What the audit log says was acted on, where the path and the answer do not tell. */
    auditTarget?: string;
  };
}
