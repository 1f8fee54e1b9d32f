import { addDays } from 'date-fns/addDays';
import { digestOf, newSecret } from '#src/server/accounts/secrets.ts';
import { countOf } from '#src/server/db/page.ts';
import type { Database } from '#src/server/db/tables.ts';
import { gather } from '#src/server/desk/gather.ts';
import { isAnyLeft } from '#src/server/desk/signs.ts';
import type { Services } from '#src/server/services.ts';
import { SESSION_COOKIE } from '#src/server/staff/sessions.ts';

/** As after an upgrade. Gives the number of records. */
export async function gatherAll(services: Services): Promise<number> {
  while (await isAnyLeft(services.db, 'earlier')) await gather(services);
  return countOf(services.db.selectFrom('people'));
}

/**
 * Gives four consultants a sixteenth of the people each, by the first digit of an id, and spreads those
 * over the stages by the second. Gives one consultant's session and one of their people.
 */
export async function workManyPeople(db: Database): Promise<{ cookie: string; personId: string }> {
  const created_at = new Date().toISOString();
  const states = [
    { from: '0', to: '1', set: { waiting_since: created_at } },
    { from: '1', to: '2', set: { stage: 'contacted', next_step: 'Ligar', next_step_at: created_at } },
    { from: '2', to: '5', set: { stage: 'offered' } },
    { from: '5', to: '7', set: { stage: 'won' } },
    { from: '7', to: 'g', set: { stage: 'lost', lost_reason: 'noAnswer' } },
  ] as const;
  for (const digit of [1, 2, 3, 4]) {
    const id = `consultant-${digit}`;
    const member = { id, name: id, email: `${id}@example.com`, role: 'consultant', created_at } as const;
    await db.insertInto('staff').values(member).execute();
    for (const { from, to, set } of states) {
      const theirs = db
        .updateTable('people')
        .where('id', '>=', digit + from)
        .where('id', '<', digit + to);
      await theirs.set({ ...set, consultant_id: id }).execute();
    }
  }

  const [token, staff_id] = [newSecret(), 'consultant-1'];
  const expires_at = addDays(created_at, 1).toISOString();
  await db
    .insertInto('staff_sessions')
    .values({ token_hash: digestOf(token), staff_id, needs_proof: 0, expires_at })
    .execute();
  const person = db.selectFrom('people').select('id').where('consultant_id', '=', staff_id).limit(1);
  return { cookie: `${SESSION_COOKIE}=${token}`, personId: (await person.executeTakeFirstOrThrow()).id };
}
