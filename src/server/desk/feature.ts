import { deskCalls } from '#src/contracts/desk.ts';
import type { Feature, PersonalData } from '../feature.ts';
import { answer, type Answer } from '../http/answer.ts';
import { addressesOf } from '../people/addresses.ts';
import type { Services } from '../services.ts';
import { catchUp, gather, GATHER_EVERY_MS } from './gather.ts';
import { lockAddresses, personSeenBy, presentPerson } from './records.ts';
import { workRoutes } from './work.ts';

function readRoutes(services: Services): Answer[] {
  const { db } = services;
  return [
    answer(deskCalls.get, async ({ actor, params }) => {
      await catchUp(services);
      const person = await personSeenBy(db, actor, params.id);
      const addresses = [...new Set([person.email, ...(await addressesOf(db, person.email))])];
      return { data: { ...presentPerson(person), addresses } };
    }),
  ];
}

const contact: PersonalData = {
  async find(services, email) {
    await catchUp(services);
    return services.db
      .selectFrom('people')
      .select(['name', 'phone', 'stage'])
      .where('email', '=', email)
      .execute();
  },
  erase: ({ db }, email) =>
    db.transaction().execute(async (transaction) => {
      await lockAddresses(transaction);
      await transaction.updateTable('users').set({ to_gather: null }).where('email', '=', email).execute();
      const owner = transaction.selectFrom('person_addresses').select('person_id').where('email', '=', email);
      await transaction.deleteFrom('people').where('id', 'in', owner).execute();
    }),
};

export const desk: Feature = {
  calls: [readRoutes, workRoutes],
  schedule: (services) => services.jobs.every('gather-people', GATHER_EVERY_MS, () => gather(services)),
  personalData: { contact },
};
