/** Who has whom: a consultant takes a person, and a manager moves people and sets each consultant's terms. */
import { randomUUID } from 'node:crypto';
import { consultantCalls, sellingCalls, type Seller } from '#src/contracts/consultants.ts';
import type { Person } from '#src/contracts/desk.ts';
import { codesOf } from '#src/settings/countries.ts';
import { digestOf } from '../../accounts/secrets.ts';
import type { Database } from '../../db/tables.ts';
import { answer, type Answer, type Asked } from '../../http/answer.ts';
import { noteInAudit, type Actor } from '../../http/env.ts';
import { found, Refusal } from '../../http/refusal.ts';
import { idempotencyKey } from '../../http/request.ts';
import { lockAddresses } from '../../people/addresses.ts';
import type { PersonRow } from '../../people/tables.ts';
import type { Services } from '../../services.ts';
import { handOver, lockSeller, peopleByMember, SELLING_ROLES } from '../../staff/hand-over.ts';
import { currentMembers } from '../../staff/members.ts';
import type { StaffRow } from '../../staff/tables.ts';
import { addNote } from '../notes.ts';
import { personSeenBy, presentPerson } from '../records.ts';
import { changePerson } from '../work.ts';
import { countriesOf } from './dealing.ts';
import { conflict, invalid } from './refusals.ts';

/** The name of the member who is to get people, or none. */
async function lockRecipient(transaction: Database, id: string): Promise<string> {
  const name = id && (await lockSeller(transaction, id));
  if (name === undefined) throw invalid('to', (t) => t.notSeller);
  return name;
}

/** Whoever works an unassigned person takes them. Call it with the person locked, and store the consultant that it gives. */
export async function claim(
  db: Database,
  person: PersonRow,
  actor: Actor,
  now: Date,
): Promise<string | null> {
  if (person.consultant_id || !actor.id) return person.consultant_id;
  const name = await lockSeller(db, actor.id);
  if (name === undefined) throw new Refusal('forbidden');
  await addNote(db, person, { kind: 'assigned', text: name, author: actor.name }, now);
  return actor.id;
}

export function assigningRoutes(services: Services): Answer[] {
  const { db, now, workspace } = services;

  /** Reads the record again, for the name of its new consultant. */
  async function reassign(
    ...[asked, change]: [Parameters<typeof changePerson>[1], Parameters<typeof changePerson>[2]]
  ): Promise<{ data: Person }> {
    await changePerson(services, asked, change);
    return { data: presentPerson(await personSeenBy(db, asked.actor, asked.params.id)) };
  }

  const sellers = currentMembers(db).where('role', 'in', SELLING_ROLES);
  async function sellerNamed({
    context,
    params,
  }: Asked<typeof consultantCalls.handOver | typeof consultantCalls.setTerms>): Promise<StaffRow> {
    const seller = found(await sellers.where('id', '=', params.id).executeTakeFirst());
    context.set('auditTarget', seller.email);
    noteInAudit(context, { subject: seller.name });
    return seller;
  }

  return [
    answer(sellingCalls.take, (asked) =>
      reassign(asked, async (person, transaction) => {
        if (!asked.actor.id) throw conflict((t) => t.needsLogin);
        const consultant_id = await claim(transaction, person, asked.actor, now());
        if (consultant_id !== asked.actor.id) throw conflict((t) => t.alreadyTaken);
        return { consultant_id };
      }),
    ),

    answer(sellingCalls.noteContact, (asked) =>
      reassign(asked, async (person, transaction) => {
        const author = asked.actor.name;
        const consultant_id = await claim(transaction, person, asked.actor, now());
        const id = digestOf(
          `whatsapp ${person.id} ${author} ${idempotencyKey(asked.context) ?? randomUUID()}`,
        );
        await addNote(transaction, person, { id, kind: 'whatsapp', text: '', author }, now());
        return {
          consultant_id,
          stage: person.stage === 'new' ? 'contacted' : person.stage,
          waiting_since: null,
        };
      }),
    ),

    answer(consultantCalls.assign, (asked) =>
      reassign(asked, async (person, transaction) => {
        const consultant_id = asked.body.to || null;
        if (consultant_id === person.consultant_id) return {};
        const text = await lockRecipient(transaction, asked.body.to);
        await addNote(transaction, person, { kind: 'assigned', text, author: asked.actor.name }, now());
        return { consultant_id };
      }),
    ),

    answer(consultantCalls.list, async () => {
      const people = await peopleByMember(db);
      const present = (member: StaffRow): Seller => ({
        ...{ id: member.id, name: member.name, email: member.email, role: member.role },
        hasPassword: member.password_hash !== null,
        countries: countriesOf(member),
        receivesLeads: member.role === 'consultant' && member.receives_leads === 1,
        discountLimit: member.discount_limit,
        people: people.get(member.id) ?? 0,
      });
      return { data: (await sellers.orderBy('name').orderBy('email').execute()).map(present) };
    }),

    answer(consultantCalls.setTerms, async (asked) => {
      const { id, role } = await sellerNamed(asked);
      const { countries, receivesLeads, discountLimit } = asked.body;
      if (role !== 'consultant') throw conflict((t) => t.notConsultant);
      if (countries?.some((code) => !codesOf(workspace).includes(code)))
        throw invalid('countries', (t) => t.countryLeft);
      noteInAudit(asked.context, { discountLimit });
      await db
        .updateTable('staff')
        .set({ id, discount_limit: discountLimit })
        .$if(countries !== undefined, (member) =>
          member.set({ countries: countries && JSON.stringify([...new Set(countries)]) }),
        )
        .$if(receivesLeads !== undefined, (member) => member.set({ receives_leads: receivesLeads ? 1 : 0 }))
        .where('id', '=', id)
        .execute();
    }),

    answer(consultantCalls.handOver, async (asked) => {
      const [{ id, name }, { to }] = [await sellerNamed(asked), asked.body];
      if (to === id) throw invalid('to', (t) => t.sameSeller);
      const moved = await db.transaction().execute(async (transaction) => {
        await lockAddresses(transaction);
        const recipient = await lockRecipient(transaction, to);
        if (recipient) noteInAudit(asked.context, { subject: `${name} → ${recipient}` });
        return handOver(transaction, id, to || null);
      });
      return { data: { moved } };
    }),
  ];
}
