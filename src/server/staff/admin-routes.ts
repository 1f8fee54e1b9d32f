import { Hono, type Context } from 'hono';
import { sql } from 'kysely';
import { ROLES } from '#src/contracts/back-office.ts';
import { line } from '#src/contracts/fields.ts';
import { invitationSchema, roleSchema, type AuditDetails, type AuditEntry } from '#src/contracts/staff.ts';
import { normaliseEmail } from '#src/domain/email.ts';
import { staffRefusals } from '#src/i18n/messages/office-staff.ts';
import { digestOf, newSecret } from '../accounts/secrets.ts';
import { pageOf } from '../db/page.ts';
import type { ServerEnv } from '../http/env.ts';
import { paging, readQuery } from '../http/query.ts';
import { Refusal } from '../http/refusal.ts';
import { idempotencyKey, readJson } from '../http/request.ts';
import { pseudonymOf } from '../people/pseudonym.ts';
import type { Services } from '../services.ts';
import { newLink } from './links.ts';
import { addMember, changeMember, findMember, memberLister, presentMember } from './members.ts';
import type { AuditRow, StaffRow } from './tables.ts';

function presentEntry({ created_at, details, ...entry }: AuditRow): AuditEntry {
  return { ...entry, details: JSON.parse(details) as AuditDetails, createdAt: created_at };
}

export function staffAdminRoutes({ db, now }: Services): Hono<ServerEnv> {
  async function namedMember(context: Context<ServerEnv>): Promise<StaffRow> {
    const member = await db
      .selectFrom('staff')
      .selectAll()
      .where('id', '=', context.req.param('id') ?? '')
      .executeTakeFirstOrThrow(() => new Refusal('notFound'));
    context.set('auditTarget', member.email);
    return member;
  }

  /** Administrators cannot demote or remove themselves. */
  async function colleague(context: Context<ServerEnv>): Promise<StaffRow> {
    const member = await namedMember(context);
    if (member.email === context.var.actor.name)
      throw new Refusal('forbidden', { message: (locale) => staffRefusals(locale).notYourself });
    return member;
  }

  function linkFor({ var: { country, actor } }: Context<ServerEnv>, staffId: string): Promise<string> {
    return newLink(db, country, { staffId, madeBy: actor.name }, now());
  }

  return new Hono<ServerEnv>()
    .get('/staff', async (context) => {
      const members = db.selectFrom('staff').selectAll().orderBy('email');
      return context.json(await pageOf(members, readQuery(context, paging), await memberLister(db, now())));
    })

    .post('/staff', async (context) => {
      const invited = await readJson(context, invitationSchema);
      context.set('auditTarget', `${invited.email} ${invited.role}`);
      // A retry whose first answer was lost finds its own member by this id.
      const id = digestOf(`${invited.email} ${idempotencyKey(context) ?? newSecret()}`);
      const member =
        (await addMember(db, { ...invited, id }, now())) ?? (await findMember(db, invited.email));
      if (member?.id !== id) throw new Refusal('exists');

      const url = await linkFor(context, id);
      return context.json({ data: { ...presentMember(member), url } }, 201);
    })

    .post('/staff/:id/link', async (context) => {
      const { id } = await namedMember(context);
      return context.json({ data: { url: await linkFor(context, id) } }, 201);
    })

    .patch('/staff/:id', async (context) => {
      const member = await colleague(context);
      const { role } = await readJson(context, roleSchema);
      context.set('auditTarget', `${member.email} ${role}`);
      await changeMember(db, member, role, context.var.actor.name);
      return context.json({ data: presentMember({ ...member, role }) });
    })

    .delete('/staff/:id', async (context) => {
      await changeMember(db, await colleague(context), null, context.var.actor.name);
      return context.body(null, 204);
    })

    .get('/audit', async (context) => {
      const { search, ...page } = readQuery(context, { ...paging, search: line(254) });
      const email = normaliseEmail(search);
      let entries = db
        .selectFrom('audit_log')
        .selectAll()
        .orderBy('created_at', 'desc')
        .orderBy('id', 'desc');
      if (search) {
        const targets = [search, email, pseudonymOf(email), ...ROLES.map((role) => `${email} ${role}`)];
        // From the start of a value, so that "order" does not find every entry that has one.
        const detail = `%:${JSON.stringify(search).slice(0, -1).replace(/[!%_]/g, '!$&')}%`;
        entries = entries.where((row) =>
          row.or([
            row('actor', 'in', [search, email]),
            row('target', 'in', [...targets, search.toUpperCase()]),
            sql<boolean>`lower(details) like lower(${detail}) escape '!'`,
          ]),
        );
      }
      return context.json(await pageOf(entries, page, presentEntry));
    });
}
