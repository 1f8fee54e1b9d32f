import { deskCalls } from '#src/contracts/desk.ts';
import type { Feature } from '../feature.ts';
import { answer, type Answer } from '../http/answer.ts';
import { addressesOf } from '../people/addresses.ts';
import type { Services } from '../services.ts';
import { catchUp, gather, GATHER_EVERY_MS } from './gather.ts';
import { listRoutes } from './list.ts';
import { mergeRoutes } from './merge-routes.ts';
import { contact } from './personal-data.ts';
import { peopleSeenBy, personSeenBy, presentPerson } from './records.ts';
import { timelineOf } from './timeline.ts';
import { workRoutes } from './work.ts';

const MAX_SUGGESTIONS = 5;

function readRoutes(services: Services): Answer[] {
  const { db } = services;
  return [
    answer(deskCalls.get, async ({ actor, params }) => {
      await catchUp(services);
      const person = await personSeenBy(db, actor, params.id);
      const addresses = [...new Set([person.email, ...(await addressesOf(db, person.email))])];
      const others = peopleSeenBy(db, actor).where('phone', '=', person.phone).where('id', '!=', person.id);
      const samePhone = person.phone
        ? (await others.limit(MAX_SUGGESTIONS).execute()).map(presentPerson)
        : [];
      const timeline = await timelineOf(services, addresses, actor);
      return { data: { ...presentPerson(person), addresses, samePhone, timeline } };
    }),
  ];
}

export const desk: Feature = {
  calls: [listRoutes, readRoutes, workRoutes, mergeRoutes],
  schedule: (services) => services.jobs.every('gather-people', GATHER_EVERY_MS, () => gather(services)),
  personalData: { contact },
};
