import type { MiddlewareHandler } from 'hono';
import { mayMake } from '#src/contracts/back-office.ts';
import type { Call } from '#src/contracts/call.ts';
import { TOKEN_ACTOR } from '#src/contracts/staff.ts';
import { refuseOtherHosts } from '../http/cors.ts';
import type { ServerEnv } from '../http/env.ts';
import { refuseUnknownCountry } from '../http/query.ts';
import { Refusal } from '../http/refusal.ts';
import { bearerToken, requireToken } from '../http/token.ts';
import type { Services } from '../services.ts';
import { audited } from './audit.ts';
import { signedInMember } from './sessions.ts';

/** Stands before all of /api/admin, and finds who is asking: a member by their cookie, or ADMIN_TOKEN. */
export function identifyStaff({ db, now, workspace }: Services): MiddlewareHandler<ServerEnv> {
  const byToken = requireToken(workspace.environment.ADMIN_TOKEN);

  return async (context, next) => {
    const hasToken = Boolean(bearerToken(context));
    if (!hasToken) await refuseOtherHosts(context, () => Promise.resolve());
    const member = hasToken ? undefined : await signedInMember(context, db, now());
    context.set('actor', { name: member?.email ?? TOKEN_ACTOR, role: member?.role ?? 'administrator' });
    return member ? next() : byToken(context, next);
  };
}

/** Stands before one call: checks the role, and audits writes, exports and refusals. */
export function requireRole(services: Services, call: Call): MiddlewareHandler<ServerEnv> {
  return (context, next) => {
    const isAllowed = mayMake(context.var.actor.role, call);
    const proceed = async (): Promise<void> => {
      if (!isAllowed) throw new Refusal('forbidden');
      refuseUnknownCountry(context);
      await next();
    };
    const isAudited = !isAllowed || call.method !== 'GET' || call.isExport;
    return isAudited ? audited(services, context, call, proceed) : proceed();
  };
}
