import { deskCalls, type Person } from '#src/contracts/desk.ts';
import { deskRefusals } from '#src/i18n/messages/office-desk.ts';
import { reviewCredit } from '../billing/orders/credit.ts';
import type { Database } from '../db/tables.ts';
import { answer, type Answer } from '../http/answer.ts';
import { noteInAudit, type Actor } from '../http/env.ts';
import { found, Refusal } from '../http/refusal.ts';
import { lockAddresses } from '../people/addresses.ts';
import { pseudonymOf } from '../people/feature.ts';
import type { Services } from '../services.ts';
import { catchUp } from './gather.ts';
import { beforeMerge, holdRecord, holdRecordOf, merge, takeOut, type Held } from './merge.ts';
import { addNote } from './notes.ts';
import { personSeenBy, presentPerson } from './records.ts';
import { refusedField } from './work.ts';

function changedMeanwhile(): Refusal {
  return new Refusal('conflict', { message: (locale) => deskRefusals(locale).changedMeanwhile });
}

function hasTakenIn(record: Held | undefined, id: string): record is Held {
  return Boolean(record?.addresses.some((address) => beforeMerge(address)?.id === id));
}

export function mergeRoutes(services: Services): Answer[] {
  const { now } = services;

  /** `work` gives the id of the record to answer with. */
  async function inTurn(actor: Actor, work: (db: Database) => Promise<string>): Promise<{ data: Person }> {
    await catchUp(services);
    return services.db.transaction().execute(async (db) => {
      await lockAddresses(db);
      return { data: presentPerson(await personSeenBy(db, actor, await work(db))) };
    });
  }

  return [
    answer(deskCalls.merge, ({ context, actor, params: { id }, body: { otherId } }) =>
      inTurn(actor, async (db) => {
        if (id === otherId) throw refusedField('otherId', 'sameRecord');
        const [kept, other] = [await holdRecord(db, id), await holdRecord(db, otherId)];
        if (!kept || !other) {
          // A repeat, or a colleague has just merged the same two, either way round.
          if (hasTakenIn(kept, otherId)) return id;
          if (hasTakenIn(other, id)) return otherId;
          throw (kept ?? other) ? changedMeanwhile() : new Refusal('notFound');
        }
        context.set('auditTarget', pseudonymOf(kept.person.email));
        noteInAudit(context, { person: pseudonymOf(other.person.email) });
        await merge(db, kept, other);
        await reviewCredit(db, [...kept.addresses, ...other.addresses]);
        await addNote(db, kept.person, { kind: 'merged', text: '', author: actor.name }, now());
        return id;
      }),
    ),

    answer(deskCalls.separate, ({ context, actor, params: { id }, body: { email } }) =>
      inTurn(actor, async (db) => {
        const record = found(await holdRecordOf(db, email));
        context.set('auditTarget', pseudonymOf(email));
        // A repeat finds the address already on its own.
        if (record.addresses.length === 1) return record.person.id;
        if (record.person.id !== id) throw changedMeanwhile();
        const { taken, left } = found(await takeOut(db, record, email));
        await reviewCredit(db, record.addresses);
        for (const person of [taken, left])
          await addNote(db, person, { kind: 'separated', text: '', author: actor.name }, now());
        return taken.id;
      }),
    ),
  ];
}
