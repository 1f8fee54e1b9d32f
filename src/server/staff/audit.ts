/** Who may make a back-office call, and the record of who did. */
import { randomUUID } from 'node:crypto';
import type { Context, MiddlewareHandler } from 'hono';
import { nameOf, type Call } from '#src/contracts/call.ts';
import { mayMake } from '#src/contracts/back-office.ts';
import { TOKEN_ACTOR } from '#src/contracts/staff.ts';
import type { Database } from '../db/tables.ts';
import { refuseOtherHosts } from '../http/cors.ts';
import type { Actor, ServerEnv } from '../http/env.ts';
import { Refusal } from '../http/refusal.ts';
import { refuseUnknownCountry } from '../http/request.ts';
import { bearerToken, requireToken } from '../http/token.ts';
import type { Services } from '../services.ts';
import { signedInMember } from './sessions.ts';
import type { AuditRow } from './tables.ts';

type Entry = Pick<AuditRow, 'actor' | 'route'> & Partial<Pick<AuditRow, 'target' | 'country' | 'status'>>;

const BY_TOKEN: Actor = { id: null, name: TOKEN_ACTOR, role: 'administrator' };

/** Never give it a body or a query: the log outlives a person's erasure. */
export async function record(db: Database, entry: Entry, now: Date): Promise<string> {
  const id = randomUUID();
  await db
    .insertInto('audit_log')
    .values({ target: '', details: '{}', ...entry, id, created_at: now.toISOString() })
    .execute();
  return id;
}

async function createdIn(response: Response): Promise<string | undefined> {
  if (response.status !== 201 && response.status !== 202) return undefined;
  const { data } = (await response.clone().json()) as { data?: Partial<Record<string, string>> };
  return data?.code ?? data?.id ?? data?.userId;
}

/** The entry is committed before the work starts, so nothing is done without one. */
export async function audited(
  { db, now, log }: Services,
  context: Context<ServerEnv>,
  call: Call,
  work: () => Promise<void>,
): Promise<void> {
  const { actor, country } = context.var;
  const parts = (call.base + call.path).split('/');
  const ids = context.req.path.split('/').filter((_, index) => parts[index]?.startsWith(':'));
  const entry = { actor: actor.name, route: nameOf(call), target: ids.join(' '), country: country.code };
  const id = await record(db, entry, now());

  // The work stands by now, and its answer must get out even if the outcome cannot be noted.
  const conclude = (outcome: Partial<AuditRow>): Promise<unknown> =>
    db
      .updateTable('audit_log')
      .set({ ...outcome, details: JSON.stringify(context.get('auditDetails') ?? {}) })
      .where('id', '=', id)
      .execute()
      .catch((err: unknown) => log.error({ err, id }, 'audit outcome not stored'));

  await work().catch(async (error: unknown) => {
    await conclude({ status: Refusal.from(error).status });
    throw error;
  });
  const target = context.var.auditTarget ?? (entry.target || (await createdIn(context.res)));
  await conclude({ status: context.res.status, target });
}

/** Stands before all of /api/admin, and finds who is asking: a member by their cookie, or ADMIN_TOKEN. */
export function identifyStaff({ db, now, workspace }: Services): MiddlewareHandler<ServerEnv> {
  const byToken = requireToken(workspace.environment.ADMIN_TOKEN);

  return async (context, next) => {
    const hasToken = Boolean(bearerToken(context));
    if (!hasToken) await refuseOtherHosts(context, () => Promise.resolve());
    const member = hasToken ? undefined : await signedInMember(context, db, now());
    context.set('actor', member ? { id: member.id, name: member.email, role: member.role } : BY_TOKEN);
    return member ? next() : byToken(context, next);
  };
}

/** Stands before one call: checks the role, and audits writes, exports and refusals. */
export function requireRole(services: Services, call: Call): MiddlewareHandler<ServerEnv> {
  return (context, next) => {
    const isAllowed = mayMake(context.var.actor.role, call);
    const proceed = async (): Promise<void> => {
      if (!isAllowed) throw new Refusal('forbidden');
      refuseUnknownCountry(services.workspace, context);
      await next();
    };
    const isAudited = !isAllowed || (call.method !== 'GET' && !call.isAutomatic) || call.isExport;
    return isAudited ? audited(services, context, call, proceed) : proceed();
  };
}
