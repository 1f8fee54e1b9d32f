import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import type { Role } from '#src/contracts/back-office.ts';
import type { AuditDetails } from '#src/contracts/staff.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';

/** A staff member, named by e-mail address, or `ADMIN_TOKEN`, which has no id. */
export interface Actor {
  id: string | null;
  name: string;
  role: Role;
}

export interface ServerEnv {
  Bindings: HttpBindings;
  Variables: {
    country: CountrySettings;
    /** What limits count a visitor by. With TRUST_PROXY_HOPS unset it may be a guess. */
    clientAddress: string;
    /** The address that may be stored as theirs. */
    trustedAddress: string;
    /** `clientAddress` may be that of a proxy, and so stand for every visitor. */
    mayBeProxy: boolean;
    /** On admin routes. */
    actor: Actor;
    /** What the audit log says was acted on, where the path and the answer do not tell. */
    auditTarget?: string;
    auditDetails?: AuditDetails;
  };
}

/** Adds to this request's entry. Call it before the work, so that a failed attempt has it too. */
export function noteInAudit(context: Context<ServerEnv>, details: AuditDetails): void {
  context.set('auditDetails', { ...context.get('auditDetails'), ...details });
}
