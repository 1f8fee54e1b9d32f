/** What staff change on a record as they work a sale. */
import { randomUUID } from 'node:crypto';
import { dateField } from '#src/content/fields/typed-date.ts';
import { deskCalls, type Person } from '#src/contracts/desk.ts';
import { deskRefusals } from '#src/i18n/messages/office-desk.ts';
import { codesOf, countryOfAccount } from '#src/settings/countries.ts';
import { digestOf } from '../accounts/secrets.ts';
import { invalidField } from '../billing/refusals.ts';
import type { Database } from '../db/tables.ts';
import { answer, type Answer, type Asked } from '../http/answer.ts';
import { Refusal } from '../http/refusal.ts';
import { idempotencyKey } from '../http/request.ts';
import { phoneCountryOf, storedPhone } from '../leads/form-fields.ts';
import { addressesOf, lockAddresses } from '../people/addresses.ts';
import { pseudonymOf } from '../people/feature.ts';
import type { PersonRow } from '../people/tables.ts';
import type { Services } from '../services.ts';
import { catchUp } from './gather.ts';
import { givenWith, searchTextOf } from './given.ts';
import { addNote, mayRemoveNote } from './notes.ts';
import { noteTyped } from './own-details.ts';
import { lockPeople, personSeenBy, presentPerson } from './records.ts';

type Change = (person: PersonRow, transaction: Database) => Promise<Partial<PersonRow>> | Partial<PersonRow>;

export function refusedField(field: string, words: keyof ReturnType<typeof deskRefusals>): Refusal {
  return new Refusal('invalid', { fields: { [field]: (locale) => deskRefusals(locale)[words] } });
}

/** Changes a record that the actor may see, under its lock, and gives it as it then stands. */
export async function changePerson(
  services: Services,
  { context, actor, params: { id } }: Pick<Asked, 'context' | 'actor'> & { params: { id: string } },
  change: Change,
): Promise<{ data: Person }> {
  // Or a form that came before this change would be taken for news after it.
  await catchUp(services);
  return services.db.transaction().execute(async (transaction) => {
    // A change may go on to lock a member or an order, which a hand-over or a correction locks before the person.
    await lockAddresses(transaction);
    await lockPeople(transaction, [id]);
    const person = await personSeenBy(transaction, actor, id);
    context.set('auditTarget', pseudonymOf(person.email));
    const changes = await change(person, transaction);
    await transaction
      .updateTable('people')
      .set({ id, ...changes })
      .where('id', '=', id)
      .execute();
    return { data: presentPerson({ ...person, ...changes }) };
  });
}

export function workRoutes(services: Services): Answer[] {
  const { now, workspace } = services;
  return [
    answer(deskCalls.setStage, (asked) => {
      const { stage, reason, note } = asked.body;
      if (stage === 'lost' && !reason) throw refusedField('reason', 'needsReason');
      const lost_reason = (stage === 'lost' && reason) || null;

      return changePerson(services, asked, async (person, db) => {
        const author = asked.actor.name;
        const isChange = person.stage !== stage || person.lost_reason !== lost_reason;
        const text = [stage, lost_reason ?? []].flat().join(' ');
        if (isChange) await addNote(db, person, { kind: 'stage', text, author }, now());
        const id = digestOf(`${person.id} ${text} ${note} ${idempotencyKey(asked.context) ?? randomUUID()}`);
        if (note) await addNote(db, person, { id, kind: 'note', text: note, author }, now());
        const ended = stage === 'lost' && { next_step: null, next_step_at: null };
        return { stage, lost_reason, waiting_since: null, ...ended };
      });
    }),

    answer(deskCalls.setNextStep, (asked) => {
      const { text, at } = asked.body;
      if (!text && !at) return changePerson(services, asked, () => ({ next_step: null, next_step_at: null }));
      if (!at) throw refusedField('at', 'needsDate');
      const clock = { timeZone: asked.country.timeZone, firstStart: now() };
      const { data: due } = dateField(clock, 'startOfDay').safeParse(at);
      if (!due) throw invalidField('at', (t) => t.dateInvalid);
      const step = { next_step: text, next_step_at: new Date(due).toISOString(), waiting_since: null };
      return changePerson(services, asked, () => step);
    }),

    answer(deskCalls.addNote, async (asked) => {
      const { context, actor, params, body } = asked;
      const id = digestOf(`${params.id} ${actor.name} ${idempotencyKey(context) ?? randomUUID()}`);
      await changePerson(services, asked, async (person, db) => {
        await addNote(db, person, { id, kind: 'note', text: body.text, author: actor.name }, now());
        const stored = await db.selectFrom('person_notes').select('text').where('id', '=', id).execute();
        if (stored[0]?.text !== body.text) throw new Refusal('keyReused');
        return {};
      });
      return { data: { id } };
    }),

    answer(deskCalls.removeNote, async (asked) => {
      const { actor, params } = asked;
      await changePerson(services, asked, async ({ email }, db) => {
        const note = await db
          .deleteFrom('person_notes')
          .where((row) => row.and({ id: params.noteId, kind: 'note' }))
          .where('email', 'in', await addressesOf(db, email))
          .returning('author')
          .executeTakeFirst();
        if (note && !mayRemoveNote(actor, note.author)) throw new Refusal('forbidden');
        return {};
      });
    }),

    answer(deskCalls.setDetails, (asked) =>
      changePerson(services, asked, async (person, db) => {
        const { name, phone: typed, country = person.country } = asked.body;
        if (country !== person.country && !codesOf(workspace).includes(country))
          throw Refusal.field('country', 'invalid');
        // A cheaper country's prices would be a discount with no limit.
        if (country !== person.country && asked.actor.role === 'consultant')
          throw refusedField('country', 'countryByManager');
        const phone = typed && storedPhone(typed, phoneCountryOf({}, countryOfAccount(workspace, country)));
        await noteTyped(db, person, { name, phone });
        const addresses = await addressesOf(db, person.email);
        const search = searchTextOf({ name, phone }, addresses, await givenWith(db, addresses));
        return { name, phone, country, search, confirmed_at: now().toISOString() };
      }),
    ),
  ];
}
