import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { matchedRoutes } from 'hono/route';
import { TOKEN_ACTOR } from '#src/contracts/staff.ts';
import { refuseOtherHosts } from '../http/cors.ts';
import type { ServerEnv } from '../http/env.ts';
import { refuseUnknownCountry } from '../http/query.ts';
import { Refusal } from '../http/refusal.ts';
import { bearerToken, requireToken } from '../http/token.ts';
import type { Services } from '../services.ts';
import { mayUse, routeName } from './access.ts';
import { audited } from './audit.ts';
import { signedInMember } from './sessions.ts';

/** The reads that hand over personal data in bulk, or a mail with its password link. */
const EXPORTS = /\.csv$|^GET \/mail(box|\/)/;

/** The handler that will answer, as `GET /leads`. Middleware has no method, or ends in a star. */
function routeOf(context: Context): { name: string; ids: string[] } {
  const route = matchedRoutes(context).find(({ method, path }) => method !== 'ALL' && !path.endsWith('*'));
  if (!route) throw new Refusal('notFound');
  const pattern = route.path.split('/');
  return {
    name: routeName(route),
    ids: context.req.path.split('/').filter((_, index) => pattern[index]?.startsWith(':')),
  };
}

function identify({ db, now, workspace }: Services): MiddlewareHandler<ServerEnv> {
  const byToken = requireToken(workspace.environment.ADMIN_TOKEN);

  return async (context, next) => {
    const member = bearerToken(context) ? undefined : await signedInMember(context, db, now());
    context.set('actor', { name: member?.email ?? TOKEN_ACTOR, role: member?.role ?? 'administrator' });
    return member ? next() : byToken(context, next);
  };
}

const ownHostOrToken: MiddlewareHandler<ServerEnv> = (context, next) =>
  bearerToken(context) ? next() : refuseOtherHosts(context, next);

/** Stands before every admin route: finds who is asking, checks their role and keeps the record. */
export function staffGate(services: Services): Hono<ServerEnv> {
  return new Hono<ServerEnv>().use(ownHostOrToken).use(identify(services), (context, next) => {
    const route = routeOf(context);
    const isAllowed = mayUse(services, context.var.actor.role, route.name);
    const proceed = async (): Promise<void> => {
      if (!isAllowed) throw new Refusal('forbidden');
      refuseUnknownCountry(context);
      await next();
    };
    const isRecorded = !isAllowed || !route.name.startsWith('GET ') || EXPORTS.test(route.name);
    return isRecorded ? audited(services, context, route, proceed) : proceed();
  });
}
