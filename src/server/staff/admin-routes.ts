import type { Context } from 'hono';
import { sql } from 'kysely';
import { ROLES } from '#src/contracts/back-office.ts';
import { staffCalls, type AuditDetails, type AuditEntry } from '#src/contracts/staff.ts';
import { normaliseEmail } from '#src/domain/email.ts';
import { staffRefusals } from '#src/i18n/messages/office-staff.ts';
import { digestOf, newSecret } from '../accounts/secrets.ts';
import { pageOf } from '../db/page.ts';
import { answer, type Answer } from '../http/answer.ts';
import type { ServerEnv } from '../http/env.ts';
import { Refusal } from '../http/refusal.ts';
import { idempotencyKey } from '../http/request.ts';
import { pseudonymOf } from '../people/feature.ts';
import type { Services } from '../services.ts';
import { newLink } from './links.ts';
import {
  addMember,
  changeMember,
  currentMembers,
  findMember,
  memberLister,
  presentMember,
} from './members.ts';
import type { AuditRow, StaffRow } from './tables.ts';

function presentEntry({ created_at, details, ...entry }: AuditRow): AuditEntry {
  return { ...entry, details: JSON.parse(details) as AuditDetails, createdAt: created_at };
}

export function staffAdminRoutes({ db, now }: Services): Answer[] {
  async function namedMember(context: Context<ServerEnv>): Promise<StaffRow> {
    const member = await currentMembers(db)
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

  return [
    answer(staffCalls.list, async ({ query }) => {
      const members = currentMembers(db).orderBy('email');
      return pageOf(members, query, await memberLister(db, now()));
    }),

    answer(staffCalls.invite, async ({ context, body: invited }) => {
      context.set('auditTarget', `${invited.email} ${invited.role}`);
      // A retry whose first answer was lost finds its own member by this id.
      const id = digestOf(`${invited.email} ${idempotencyKey(context) ?? newSecret()}`);
      const member =
        (await addMember(db, { ...invited, id }, now())) ?? (await findMember(db, invited.email));
      if (member?.id !== id) throw new Refusal('exists');

      const url = await linkFor(context, id);
      return { data: { ...presentMember(member), url } };
    }),

    answer(staffCalls.newLink, async ({ context }) => {
      const { id } = await namedMember(context);
      return { data: { url: await linkFor(context, id) } };
    }),

    answer(staffCalls.changeRole, async ({ context, actor, body: { role } }) => {
      const member = await colleague(context);
      context.set('auditTarget', `${member.email} ${role}`);
      await changeMember(db, member, role, actor.name, now());
      return { data: presentMember({ ...member, role }) };
    }),

    answer(staffCalls.remove, async ({ context, actor }) => {
      await changeMember(db, await colleague(context), null, actor.name, now());
    }),

    answer(staffCalls.audit, async ({ query: { search, ...page } }) => {
      const email = normaliseEmail(search);
      let entries = db
        .selectFrom('audit_log')
        .selectAll()
        .orderBy('created_at', 'desc')
        .orderBy('id', 'desc');
      if (search) {
        const targets = [search, email, pseudonymOf(email), ...ROLES.map((role) => `${email} ${role}`)];
        // From the start of a value, so that "order" does not find every entry that has one.
        const start = email.includes('@') ? pseudonymOf(email) : search;
        const detail = `%:${JSON.stringify(start).slice(0, -1).replace(/[!%_]/g, '!$&')}%`;
        entries = entries.where((row) =>
          row.or([
            row('actor', 'in', [search, email]),
            row('target', 'in', [...targets, search.toUpperCase()]),
            sql<boolean>`lower(details) like lower(${detail}) escape '!'`,
          ]),
        );
      }
      return pageOf(entries, page, presentEntry);
    }),
  ];
}
