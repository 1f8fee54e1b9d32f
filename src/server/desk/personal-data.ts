import type { PersonalData } from '../feature.ts';
import { lockAddresses } from '../people/addresses.ts';
import { gatherFormsAgain } from './corrections.ts';
import { catchUp } from './gather.ts';
import { beforeMerge, holdRecordOf, takeOut } from './merge.ts';

/** A merge is staff's guess, so nothing of a shared record goes to someone who has proven only one address of it. */
export const contact: PersonalData = {
  async find(services, email, askedBy) {
    const { db } = services;
    await catchUp(services);
    const row = await db
      .selectFrom('person_addresses')
      .innerJoin('people', 'people.id', 'person_id')
      .selectAll('people')
      .select(['person_id', 'before_merge'])
      .where('person_addresses.email', '=', email)
      .executeTakeFirst();
    if (!row) return [];

    const known = askedBy && row.email === email ? row : (beforeMerge(row) ?? row);
    const { country, name, phone, stage, lost_reason, next_step, next_step_at, campaign } = known;
    // Who on the staff wrote a note is not the person's data.
    const notes = await db
      .selectFrom('person_notes')
      .select(['kind', 'text', 'created_at'])
      .where('email', '=', email)
      .where('kind', 'in', ['note', 'stage', 'whatsapp'])
      .$if(!askedBy, (all) => all.where('is_shared', '=', 0))
      .orderBy('created_at')
      .execute();
    return [{ email, country, name, phone, stage, lost_reason, next_step, next_step_at, campaign, notes }];
  },

  erase: ({ db: pool }, email) =>
    pool.transaction().execute(async (db) => {
      await lockAddresses(db);
      // The account is erased last, and must not start a record meanwhile.
      await db.updateTable('users').set({ to_gather: null }).where('email', '=', email).execute();
      const held = await holdRecordOf(db, email);
      if (!held) return;

      // What was written on a shared record may be about them.
      const emails = held.addresses.map((address) => address.email);
      await db.deleteFrom('person_notes').where('email', 'in', emails).where('is_shared', '=', 1).execute();
      const person = { ...held.person, next_step: held.person.next_step && '' };
      const taken = (await takeOut(db, { ...held, person }, email))?.taken ?? person;
      await db.deleteFrom('people').where('id', '=', taken.id).execute();
      // One that came in the midst of the erasure.
      await gatherFormsAgain(db, email, 'new');
    }),
};
